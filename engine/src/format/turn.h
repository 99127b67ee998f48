/* Rotations and reflections of a map, and of all that stands on it. */
#ifndef FRAY_FORMAT_TURN_H
#define FRAY_FORMAT_TURN_H

#include "base/arena.h"
#include "fray/lab.h"
#include "script/pattern.h"

typedef struct Turn {
    FrayOrientation orientation;
    int16_t width, height; /* of the map as drawn */
} Turn;

/* A tile off the map stays off it. */
FrayTile fr_turn_tile(Turn turn, FrayTile tile);
FrayZone fr_turn_zone(Turn turn, FrayZone zone);
/* A copy that shares only the names of zones. NULL if memory runs out. */
const Pattern *fr_copy_pattern(Turn turn, const Pattern *pattern, Arena *arena);
/* A copy that shares all that doesn't turn, ids and unit order too. NULL if memory runs out. */
const FrayEncounter *fr_turn_encounter(Turn turn, const FrayEncounter *drawn, Arena *arena);

#endif
