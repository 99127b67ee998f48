/* Input: turns SDL's events into commands. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include "hud/widgets.h"
#include "ui/state.h"

/* Clicks are matched against the buttons as they were last drawn. */
void input_handle(State *state, const Hud *hud, const SDL_Event *event);
/* Keeps the cursor on the tile under the mouse, which the camera may have moved. */
void input_track_mouse(State *state);

#endif
