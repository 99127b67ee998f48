/* Choosing where one move should end. Each way of choosing brings the unit strictly nearer by a
 * measure that doesn't depend on where it stands, so none can make it shuttle. */
#ifndef FRAY_AI_APPROACH_H
#define FRAY_AI_APPROACH_H

#include "rules/move.h"

/* A unit going after a target. */
typedef struct Chase {
    const FrayView *view;
    const Unit *unit;
    const Unit *target; /* NULL if it is only going somewhere */
    int32_t range;      /* from which it means to attack; 0 if it has nothing to attack with */
} Chase;

typedef struct Walk {
    FrayTile to;     /* the last free tile of the move; the unit's own if there is none */
    bool hindered;   /* a unit stands where the move would have ended */
    Cell room_ahead; /* the first free cell from there on; 0 if a foe or the target comes first */
} Walk;

/* Follows the field for one move, stopping at the first free tile to attack from. */
Walk fr_walk_along(const Chase *chase, Field field, Path *path);

/* Each of these returns false, and leaves `to` alone, if it finds no such move. */

/* To the nearest tile to attack from, if this move can get there. */
bool fr_step_into_position(const Chase *chase, FrayTile *to);
/* Along the cheapest way, round units, to any free tile to attack from. */
bool fr_go_round(const Chase *chase, FrayTile *to);
/* To the tile in reach with the shortest walk to the goal, if that is shorter than its own. */
bool fr_close_in_on(const Chase *chase, Cell goal, FrayTile *to);
/* Toward the tiles, of those it could ever walk to, that are closest to the target. */
bool fr_head_for_closest(const Chase *chase, FrayTile *to);
bool fr_head_for_zone(const Chase *chase, const FrayZone *zone, FrayTile *to);

#endif
