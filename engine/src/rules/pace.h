/* Rest: the turns that an AI side's unit sits out after one in which it attacked. */
#ifndef FRAY_RULES_PACE_H
#define FRAY_RULES_PACE_H

#include "model/battle.h"

static inline bool fr_needs_rest(const FrayView *view, FrayUnitId id)
{
    const FrayPace *pace = &view->encounter->units[id].pace;
    return pace->rest + pace->fluctuation > 0 &&
           view->encounter->sides[view->units[id].side].control == FRAY_AI;
}

/* At the end of a turn in which it attacked. */
void fr_start_rest(FrayBattle *battle, FrayUnitId id);

#endif
