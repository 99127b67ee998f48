/* Where one move can end, and the path that it takes. */
#ifndef FRAY_RULES_MOVE_H
#define FRAY_RULES_MOVE_H

#include "model/view.h"

typedef struct Path {
    int32_t length;
    uint8_t steps[FRAY_MAX_TILES]; /* each a Direction */
} Path;

/* A unit, and the move that is being considered for it. */
typedef struct Mover {
    const Unit *unit;
    Cell from; /* if not where it stands, that tile counts as free */
    int32_t tiles;
    bool slips; /* through foes */
} Mover;

static inline Mover fr_mover(const Unit *unit)
{
    return (Mover){unit, unit->cell, unit->stats.move, false};
}

static inline Mover fr_dodger(const FrayView *view, FrayUnitId id)
{
    return (Mover){&view->units[id], view->units[id].cell, view->encounter->units[id].dodge, true};
}

/* Whether one move covers a walk of that many steps and points. */
static inline bool fr_move_covers(const Unit *unit, int32_t steps, int32_t points)
{
    return (points <= fray_points(unit->stats.move)) | ((steps == 1) & (unit->stats.move > 0));
}

/* Whether it could stand on the tile, however far away that is. */
FrayRefusal fr_check_destination(const FrayView *view, Mover mover, FrayTile to);

/* Finds the path of a move to a destination that has been checked: the first in Direction order of
 * the cheapest that no foe bars. Any start of such a path is itself one. */
FrayRefusal fr_find_path(const FrayView *view, Mover mover, FrayTile to, Path *path);

/* Checks the destination, finds the path, and writes it out as tiles. It names no watcher. */
FrayRefusal fr_preview_path(const FrayView *view, Mover mover, FrayTile to, Path *found,
                            FrayPath *path);

/* The tiles that one move can get to, nearest first, found only as they are asked for. */
typedef struct Reach {
    const FrayView *view;
    Mover mover;
    int32_t next;        /* in the workspace's `reach` flood */
    Direction next_step; /* of the single steps, tried once the flood is done */
} Reach;

/* Ends any other Reach. */
Reach fr_reach_start(const FrayView *view, Mover mover);
/* The next on which the move can end. */
bool fr_reach_next(Reach *reach, Cell *cell);
/* The same, but it may be one that the mover can only pass through. */
bool fr_reach_next_passable(Reach *reach, Cell *cell);

#endif
