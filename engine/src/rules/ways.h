/* Finding a way among other units to any of a set of tiles. */
#ifndef FRAY_RULES_WAYS_H
#define FRAY_RULES_WAYS_H

#include "model/view.h"

typedef struct Goals {
    FrayTile *tiles;
    size_t count;
} Goals;

/* Searches for the cheapest way, of at most `limit` points, to a goal that is free. It passes no
 * foe, and no more allies in a row than one move can cross. If there is one, returns true, and the
 * workspace's `search` flood leads along it. */
bool fr_find_way(const FrayView *view, const Unit *unit, Goals goals, int32_t limit);

#endif
