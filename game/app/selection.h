/* Choosing units, targets and attacks. */
#ifndef GAME_SELECTION_H
#define GAME_SELECTION_H

#include "ui/state.h"

/* The next unit after `from` (which may be FRAY_NONE) that can still act, going round in
 * `direction`, 1 or -1. FRAY_NONE if there is none. */
FrayUnitId next_ready_unit(const State *state, FrayUnitId from, int direction);

void select_unit(State *state, FrayUnitId unit);
void inspect_unit(State *state, FrayUnitId unit);
/* Brings it into view, with the keyboard's cursor on it. */
void look_at_unit(State *state, FrayUnitId unit);
/* After the battle has changed, moves on from a unit that is spent. */
void refresh_selection(State *state);

/* The unit whose decision the player most likely wants to see. */
FrayUnitId unit_to_inspect(const State *state);
void cycle_units(State *state, int direction);
void cycle_targets(State *state, int direction);
/* Choosing the same attack again goes back to the best for each target. */
void choose_attack(State *state, int attack);
void cycle_attacks(State *state);

#endif
