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

/* Where to go when units or terrain are in the way. */
typedef enum Approach {
    INTO_POSITION, /* to the nearest tile to attack from, if this move can get there */
    ROUND_UNITS,   /* along the cheapest way, round units, to any free tile to attack from */
    NEARER_CELL,   /* to the tile in reach with the shortest walk to a cell, if that is progress */
    TO_CLOSEST_TILE, /* toward those, of the tiles it could ever walk to, closest to the target */
    TO_CELL,         /* along the cheapest way, round units, to one free cell */
    TO_ZONE,
} Approach;

/* `goal` is the Cell or FrayZoneId of an approach that needs one, else 0. Returns false, and leaves
 * `to` alone, if there is no such move. */
bool fr_approach(const Chase *chase, Approach approach, int32_t goal, FrayTile *to);

#endif
