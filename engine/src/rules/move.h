/* Moving: where one move can end, the path that it takes, and making it. */
#ifndef FRAY_RULES_MOVE_H
#define FRAY_RULES_MOVE_H

#include "model/battle.h"

typedef struct Path {
    int32_t length;
    uint8_t steps[FRAY_MAX_TILES]; /* each a Direction */
} Path;

/* Whether one move covers a walk of that many steps and points. */
static inline bool fr_move_covers(const Unit *unit, int32_t steps, int32_t points)
{
    return (points <= fray_points(unit->stats.move)) | ((steps == 1) & (unit->stats.move > 0));
}

/* Whether the unit could stand on the tile, however far away it is. */
FrayRefusal fr_check_destination(const FrayView *view, const Unit *unit, FrayTile to);

/* Finds the path of a move to a destination that has been checked: the first in Direction order of
 * the cheapest that pass no foe. Any start of such a path is itself one. */
FrayRefusal fr_find_path(const FrayView *view, const Unit *unit, FrayTile to, Path *path);

/* The tiles on which one move can end, nearest first, found only as they are asked for. */
typedef struct Reach {
    const FrayView *view;
    const Unit *unit;
    int32_t next;        /* in the workspace's `reach` flood */
    Direction next_step; /* of the single steps, tried once the flood is done */
} Reach;

/* Ends any other Reach. */
Reach fr_reach_start(const FrayView *view, const Unit *unit);
bool fr_reach_next(Reach *reach, Cell *cell);

void fr_move(FrayBattle *battle, FrayUnitId id, const Path *path);

#endif
