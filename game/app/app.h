/* The application: a window with a battle in it. SDL's video must be running. */
#ifndef GAME_APP_H
#define GAME_APP_H

#include "app/source.h"
#include "hud/widgets.h"
#include "ui/state.h"

typedef struct App {
    Match match;
    State seats[FRAY_MAX_SIDES];
    State *state; /* the seat that has the screen */
    Canvas canvas;
    Hud hud;
    Source *source; /* of the encounter, to follow as it is edited; or NULL */
} App;

/* NULL on failure, with the cause in SDL_GetError. The encounter must outlive it. */
App *app_new(const FrayEncounter *encounter, uint64_t seed);
void app_free(App *app);

/* One frame is an update, which takes the waiting input and lets time pass, and then a drawing.
 * Returns false if the last drawing still stands. */
bool app_update(App *app, float milliseconds);
void app_draw(App *app);
/* Starts again, with the same seed, if the source has been saved; or shows why it can't. `now` is
 * in milliseconds. Returns false if the last drawing still stands. */
bool app_follow_source(App *app, uint64_t now);
/* Runs frames until the player quits, and sleeps while nothing moves. */
void app_run(App *app);

#endif
