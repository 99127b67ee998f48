/* Attacks that are paid for in one turn and land at the start of the next. */
#ifndef FRAY_RULES_WINDUP_H
#define FRAY_RULES_WINDUP_H

#include "model/battle.h"

static inline bool fr_is_winding_up(const Unit *unit)
{
    return unit->windup.target != FRAY_NONE;
}

/* Ends the unit's actions. If it needs a token, it must have been granted one. */
void fr_start_windup(FrayBattle *battle, FrayUnitId id, FrayWindup windup);
/* Does nothing to a unit that is not winding up. */
void fr_break_windup(FrayBattle *battle, FrayUnitId id, FrayReason cause);
/* FRAY_GRANTED while its target is within range and line of fire, and else why it breaks. */
FrayReason fr_judge_windup(const FrayView *view, FrayUnitId id);
void fr_land_windup(FrayBattle *battle, FrayUnitId id);

#endif
