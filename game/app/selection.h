/* Choosing units, targets and attacks. */
#ifndef GAME_SELECTION_H
#define GAME_SELECTION_H

#include "ui/state.h"

/* Where a battle opens: at one of the viewer's units, or else at any. */
FrayUnitId first_unit_to_show(const State *state);

void select_unit(State *state, FrayUnitId unit);
void inspect_unit(State *state, FrayUnitId unit);
/* Brings it into view, with the keyboard's cursor on it. */
void look_at_unit(State *state, FrayUnitId unit);
/* Whether a trigger has taken the selected unit away, or to another side. */
bool has_lost_selection(const State *state);
/* After the battle has changed, moves on from a unit that is spent. */
void refresh_selection(State *state);

/* The unit whose decision the player most likely wants to see. */
FrayUnitId unit_to_inspect(const State *state);
void cycle_units(State *state, int direction);
void cycle_targets(State *state, int direction);
/* By its position in the bar. Choosing the same attack again goes back to the best for each target.
 */
void choose_attack(State *state, int position);
void cycle_attacks(State *state);
/* Choosing the same stance again goes back to the usual one. */
void choose_stance(State *state, Stance stance);

#endif
