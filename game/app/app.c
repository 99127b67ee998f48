#include "app/app.h"

#include "app/flow.h"
#include "app/input.h"
#include "board/board.h"
#include "hud/hud.h"

#include <stdlib.h>

/* Milliseconds. After a longer stall animation carries on, rather than leaping ahead. */
enum { FRAME_TIME = 16, LONGEST_FRAME = 100 };

static void fit_window(App *app)
{
    canvas_measure(&app->canvas);
    camera_frame(&app->state->ui.camera, layout_for(app->canvas.bounds).board, app->canvas.scale);
}

static bool open_seat(State *state, Match *match, int seat)
{
    const FrayEncounter *encounter = match->encounter;
    state->match = match;
    state->animation.reel = &match->witnesses[seat].reel;
    state->ui.camera.map = (Point){encounter->width, encounter->height};
    state->preview = preview_new(encounter);
    return state->preview && cast_open(&state->cast, encounter, match->seat_sides[seat]) &&
           scene_open(&state->scene, &state->cast);
}

static bool open_seats(App *app, const FrayEncounter *encounter, uint64_t seed)
{
    bool opened = match_open(&app->match, encounter, seed);
    for (int seat = 0; opened && seat < app->match.seat_count; seat++) {
        opened = open_seat(&app->seats[seat], &app->match, seat);
    }
    app->state = app->seats;
    if (!opened) {
        SDL_OutOfMemory();
    }
    return opened;
}

/* Gives the screen to the viewer's seat. Only what belongs to the window goes with it. */
static void take_seat(App *app)
{
    const State *last = app->state;
    State *state = app->state = &app->seats[match_seat(&app->match)];
    if (state == last && state->battle == app->match.battles) {
        return;
    }
    state->ui.mouse = last->ui.mouse;
    state->ui.speed = last->ui.speed;
    state->hush = last->hush;
    fit_window(app);
    if (state->battle != app->match.battles) {
        flow_begin(state);
    }
}

/* Where the last player was pointing is a secret too. */
static void park_pointer(App *app)
{
    SDL_Window *window = app->canvas.window;
    app->state->ui.mouse.active = false;
    if (SDL_GetMouseFocus() == window) {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(window, &width, &height);
        SDL_WarpMouseInWindow(window, width / 2, height / 8);
    }
}

App *app_new(const FrayEncounter *encounter, uint64_t seed)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (!open_seats(app, encounter, seed) ||
        !canvas_open(&app->canvas, phrase("%s – Fray", readable(encounter->name).text).text)) {
        const Phrase cause = phrase("%s", SDL_GetError());
        app_free(app);
        SDL_SetError("%s", cause.text);
        return NULL;
    }
    /* Else an input method would take the letter keys. */
    SDL_StopTextInput();
    app->hud.canvas = &app->canvas;
    take_seat(app);
    return app;
}

void app_free(App *app)
{
    canvas_close(&app->canvas);
    for (int seat = 0; seat < app->match.seat_count; seat++) {
        preview_free(app->seats[seat].preview);
        scene_close(&app->seats[seat].scene);
        cast_close(&app->seats[seat].cast);
    }
    match_close(&app->match);
    free(app);
}

bool app_update(App *app, float milliseconds)
{
    const uint32_t revision = app->match.revision;
    bool changed = !flow_is_still(app->state);
    for (SDL_Event event; !app->state->quitting && SDL_PollEvent(&event); changed = true) {
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            stamps_clear(&app->canvas.stamps);
        }
        input_handle(app->state, &app->hud, &event);
        take_seat(app);
    }
    State *state = app->state;
    fit_window(app);
    flow_advance(state, milliseconds);
    if (app->match.awaited != FRAY_NONE && !app->hud.curtained) {
        park_pointer(app);
    }
    input_track_mouse(state);
    preview_update(state->preview, state->match, &state->ui,
                   animation_is_playing(&state->animation));
    return changed || revision != app->match.revision;
}

void app_draw(App *app)
{
    Canvas *canvas = &app->canvas;
    State *state = app->state;
    canvas_clip(canvas, canvas->bounds);
    paint_fill(canvas, canvas->bounds, BACKDROP);
    if (app->match.awaited != FRAY_NONE) {
        draw_curtain(&app->hud, state);
    } else {
        draw_board(canvas, state);
        draw_hud(&app->hud, state);
        state->ui.scroll = SDL_min(state->ui.scroll, app->hud.scroll_limit);
    }
    canvas_present(canvas);
}

void app_run(App *app)
{
    app_draw(app);
    uint64_t previous = SDL_GetTicks64();
    while (!app->state->quitting) {
        if (flow_is_idle(app->state)) {
            SDL_WaitEvent(NULL);
            previous = SDL_GetTicks64();
        } else if (flow_is_still(app->state)) {
            SDL_WaitEventTimeout(NULL, flow_until_tick(app->state));
        }
        const uint64_t start = SDL_GetTicks64();
        if (app_update(app, (float)SDL_min(start - previous, LONGEST_FRAME))) {
            app_draw(app);
        }
        previous = start;
        const uint64_t spent = SDL_GetTicks64() - start;
        if (spent < FRAME_TIME) {
            SDL_Delay((Uint32)(FRAME_TIME - spent));
        }
    }
}
