/* A walker's way in real time, and how it gets past others on it. */
#ifndef FRAY_RULES_TRAFFIC_H
#define FRAY_RULES_TRAFFIC_H

#include "model/battle.h"
#include "rules/footpath.h"

/* It plans by what its side knows, and steps by what is true. */
static inline const FrayView *fr_own_view(const FrayBattle *battle, FrayUnitId id)
{
    return &battle->sides[battle->state.units[id].side];
}

/* Keeps as much of the path as fits. */
void fr_set_way(Stroll *stroll, const Path *path);
/* A wanderer keeps to its room, whatever the courtesy. */
bool fr_find_stroll(FrayBattle *battle, FrayUnitId id, Cell to, Courtesy courtesy, Path *path);
/* Finds its way again from where it stands. False if there is none. */
bool fr_replan(FrayBattle *battle, FrayUnitId id, Courtesy courtesy);

/* How many steps it takes now. Behind another walker it waits; else it goes round, or where there
 * is no room for that, as in a doorway, through. */
int32_t fr_negotiate(FrayBattle *battle, FrayUnitId id);
/* For one that can take none: whether it should give up its walk. */
bool fr_waits_in_vain(const FrayBattle *battle, FrayUnitId id);

#endif
