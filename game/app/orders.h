/* Turning the player's choices into orders. */
#ifndef GAME_ORDERS_H
#define GAME_ORDERS_H

#include "ui/command.h"
#include "ui/state.h"

/* Gives exactly the order that is previewed, or opens the pad to finish it. */
void act_as_previewed(State *state);
/* DO_DODGE, DO_OVERWATCH, DO_GUARD or DO_HOLD, for the selected unit. */
void order_selected(State *state, Verb verb);
/* Any command, while the pad is open. */
void work_pad(State *state, Command command);

#endif
