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
    camera_frame(&app->state.ui.camera, layout_for(app->canvas.bounds).board, app->canvas.scale);
}

static bool open_state(State *state, const FrayEncounter *encounter, uint64_t seed)
{
    state->ui = (Ui){
        .camera.map = {encounter->width, encounter->height},
        .selected = FRAY_NONE,
        .attack = FRAY_NONE,
        .inspected = FRAY_NONE,
    };
    state->preview = preview_new(encounter);
    if (state->preview && match_open(&state->match, encounter, seed) &&
        cast_open(&state->cast, encounter) && scene_open(&state->scene, &state->cast)) {
        return true;
    }
    SDL_OutOfMemory();
    return false;
}

App *app_new(const FrayEncounter *encounter, uint64_t seed)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (!open_state(&app->state, encounter, seed) ||
        !canvas_open(&app->canvas, phrase("%s – Fray", readable(encounter->name).text).text)) {
        const Phrase cause = phrase("%s", SDL_GetError());
        app_free(app);
        SDL_SetError("%s", cause.text);
        return NULL;
    }
    /* Else an input method would take the letter keys. */
    SDL_StopTextInput();
    app->hud.canvas = &app->canvas;
    fit_window(app);
    flow_begin(&app->state);
    return app;
}

void app_free(App *app)
{
    canvas_close(&app->canvas);
    preview_free(app->state.preview);
    scene_close(&app->state.scene);
    cast_close(&app->state.cast);
    match_close(&app->state.match);
    free(app);
}

void app_update(App *app, float milliseconds)
{
    State *state = &app->state;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            stamps_clear(&app->canvas.stamps);
        }
        input_handle(state, &app->hud, &event);
    }
    fit_window(app);
    flow_advance(state, milliseconds);
    input_track_mouse(state);
    preview_update(state->preview, &state->match, &state->ui,
                   animation_is_playing(&state->animation));
}

void app_draw(App *app)
{
    Canvas *canvas = &app->canvas;
    canvas_clip(canvas, canvas->bounds);
    paint_fill(canvas, canvas->bounds, BACKDROP);
    draw_board(canvas, &app->state);
    draw_hud(&app->hud, &app->state);
    canvas_present(canvas);
    app->state.ui.scroll = SDL_min(app->state.ui.scroll, app->hud.scroll_limit);
}

void app_run(App *app)
{
    uint64_t previous = SDL_GetTicks64();
    while (!app->state.quitting) {
        if (flow_is_idle(&app->state)) {
            SDL_WaitEvent(NULL);
            previous = SDL_GetTicks64();
        }
        const uint64_t start = SDL_GetTicks64();
        app_update(app, (float)SDL_min(start - previous, LONGEST_FRAME));
        app_draw(app);
        previous = start;
        const uint64_t spent = SDL_GetTicks64() - start;
        if (spent < FRAME_TIME) {
            SDL_Delay((Uint32)(FRAME_TIME - spent));
        }
    }
}
