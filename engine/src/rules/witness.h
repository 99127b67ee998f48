/* Telling each team of the events that it witnesses, in a battle that has secrets: fog or guards.
 * In any other, all sides read the one log. */
#ifndef FRAY_RULES_WITNESS_H
#define FRAY_RULES_WITNESS_H

#include "model/battle.h"

/* Passes on the events that are new since the last call. Who sees whom changes only after that. */
void fr_publish(FrayBattle *battle);

/* Before a move or a strike, so that each is witnessed as the board stood when it began. */
static inline void fr_catch_up(FrayBattle *battle)
{
    if (battle->view.encounter->fog && !battle->imagined) {
        fr_publish(battle);
    }
}

/* Under fog, for each step of a move. `step` is that step alone, as a `moved` event. */
void fr_witness_step(FrayBattle *battle, const FrayEvent *step, bool last);

/* When an order or a tick is done. */
void fr_tell_the_teams(FrayBattle *battle);

#endif
