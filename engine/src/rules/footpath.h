/* The way that a unit walks in real time, however long it is. */
#ifndef FRAY_RULES_FOOTPATH_H
#define FRAY_RULES_FOOTPATH_H

#include "rules/move.h"

/* The allies that it walks round, if that is not much longer. It passes through the rest. */
typedef enum Courtesy {
    ROUND_IDLERS,
    ROUND_EVERYONE,
    WITHIN_ITS_ROOM, /* a wanderer: round everyone, past no door, and never out of its radius */
} Courtesy;

/* The path to a walkable cell, or as much of it as there is room for. False if there is none. */
bool fr_find_footpath(const FrayView *view, FrayUnitId id, Cell goal, Courtesy courtesy,
                      Path *path);

/* Floods the workspace's `reach` with the tiles that a wanderer could walk to, its own first. */
const Flood *fr_flood_room(const FrayView *view, FrayUnitId id);

/* Checks a move order in real time, and finds its path. */
FrayRefusal fr_check_walk(const FrayView *view, FrayUnitId id, FrayTile to, Path *path);

#endif
