#include "app/app.h"

#include "app/flow.h"
#include "app/input.h"
#include "board/board.h"
#include "gfx/pictures.h"
#include "hud/hud.h"

#include <stdlib.h>
#include <string.h>

/* Milliseconds. After a longer stall animation carries on, rather than leaping ahead. */
enum { FRAME_TIME = 16, LONGEST_FRAME = 100 };

static void fit_window(App *app)
{
    app->state->problems = app->source ? &app->source->problems : NULL;
    canvas_measure(&app->canvas);
    camera_frame(&app->state->ui.camera, layout_for(&app->canvas, app->state).board,
                 app->canvas.scale);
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

static void close_seats(App *app)
{
    for (int seat = 0; seat < app->match.seat_count; seat++) {
        preview_free(app->seats[seat].preview);
        scene_close(&app->seats[seat].scene);
        cast_close(&app->seats[seat].cast);
    }
    match_close(&app->match);
    SDL_zeroa(app->seats);
    SDL_zero(app->match);
}

static Phrase window_title(const FrayEncounter *encounter)
{
    return phrase("%s – Fray", readable(encounter->name).text);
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
    state->hides_warnings = last->hides_warnings;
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
        SDL_WarpMouseInWindow(window, width / 2, 2);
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
        !canvas_open(&app->canvas, window_title(encounter).text)) {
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
    close_seats(app);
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
    fit_window(app); /* the objectives above the board may have changed */
    if (app->match.awaited != FRAY_NONE && !app->hud.curtained) {
        park_pointer(app);
    }
    input_track_mouse(state);
    preview_update(state->preview, state->match, &state->ui,
                   animation_is_playing(&state->animation));
    return changed || revision != app->match.revision;
}

/* An author who is working on one corner of the map keeps looking at it. */
static void carry_over(App *app, const Ui *before, bool same_briefing)
{
    Ui *ui = &app->state->ui;
    ui->mouse = before->mouse;
    ui->speed = before->speed;
    take_seat(app);
    if (app->match.seat_count == 1 && point_distance(ui->camera.map, before->camera.map) == 0) {
        flow_finish_animation(app->state);
        ui->camera = before->camera;
        ui->free_camera = true;
    }
    if (same_briefing && before->dialog != DIALOG_BRIEFING && ui->dialog == DIALOG_BRIEFING) {
        ui->dialog = DIALOG_NONE;
    }
}

static void replace_encounter(App *app, const FrayEncounter *encounter)
{
    const Ui before = app->state->ui;
    const bool same_briefing = strcmp(app->match.encounter->briefing, encounter->briefing) == 0;
    const bool hides_warnings = app->state->hides_warnings && !app->source->has_news;
    const uint64_t seed = fray_view_status(match_view(&app->match)).seed;
    close_seats(app);
    if (!open_seats(app, encounter, seed)) {
        fray_diagnostics_add(&app->source->problems, FRAY_ERROR,
                             (FrayPlace){app->source->file, 0, 0}, "out of memory");
        print_problems(&app->source->problems);
        app->state->quitting = true;
        return;
    }
    forget_pictures(&app->canvas);
    SDL_SetWindowTitle(app->canvas.window, window_title(encounter).text);
    app->state->hides_warnings = hides_warnings;
    carry_over(app, &before, same_briefing);
    const FrayDiagnostics *warnings = &app->source->problems;
    notify(&app->state->ui, warnings->count > 0 ? WARNING : GOOD,
           warnings->count == 0
               ? phrase("Reloaded")
               : phrase("Reloaded, with %s", counted((int64_t)warnings->count, "warning").text));
    app_update(app, 0);
}

bool app_follow_source(App *app, uint64_t now)
{
    if (!app->source || !source_is_due(app->source, now)) {
        return false;
    }
    const FrayEncounter *replaced = NULL;
    if (source_load(app->source, now, &replaced)) {
        replace_encounter(app, app->source->encounter);
        fray_encounter_free(replaced);
    } else {
        fit_window(app); /* errors have taken the place of any warnings */
    }
    return true;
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
        state->ui.page = SDL_min(state->ui.page, app->hud.page_limit);
    }
    if (app->source && app->source->problems.errors > 0) {
        draw_load_errors(&app->hud, &app->source->problems, state->ui.camera.frame);
    }
    canvas_present(canvas);
}

/* Milliseconds until the source wants a look, or -1 for never. */
static int until_poll(const App *app)
{
    const uint64_t now = SDL_GetTicks64();
    return app->source ? (int)(SDL_max(app->source->next_poll, now) - now) : -1;
}

void app_run(App *app)
{
    fit_window(app);
    app_draw(app);
    uint64_t previous = SDL_GetTicks64();
    while (!app->state->quitting) {
        if (flow_is_idle(app->state)) {
            SDL_WaitEventTimeout(NULL, until_poll(app));
            previous = SDL_GetTicks64();
        } else if (flow_is_still(app->state)) {
            SDL_WaitEventTimeout(NULL, flow_until_tick(app->state));
        }
        const uint64_t start = SDL_GetTicks64();
        const bool changed = app_update(app, (float)SDL_min(start - previous, LONGEST_FRAME));
        const bool reloaded = !app->state->quitting && app_follow_source(app, start);
        if ((changed || reloaded) && !app->state->quitting) {
            app_draw(app);
        }
        previous = start;
        const uint64_t spent = SDL_GetTicks64() - start;
        if (spent < FRAME_TIME) {
            SDL_Delay((Uint32)(FRAME_TIME - spent));
        }
    }
}
