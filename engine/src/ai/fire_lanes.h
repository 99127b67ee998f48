/* Keeping out of allies' lines of fire. */
#ifndef FRAY_AI_FIRE_LANES_H
#define FRAY_AI_FIRE_LANES_H

#include "ai/choice.h"

/* A line along which an ally shoots, or the one tile that it needs. */
typedef struct Lane {
    FrayTile from, to;
    bool held; /* with a token or a wind-up */
} Lane;

enum { MOST_LANES = 16 };

typedef struct FireLanes {
    int32_t count;
    Lane items[MOST_LANES];
} FireLanes;

/* Adds those of the unit's allies that hold a token or are winding up, if it could get to them. */
void fr_note_held_lanes(const FrayView *view, FrayUnitId self, FireLanes *lanes);
/* Adds those of its allies that have the target in range and sight. */
void fr_note_shooters(const FrayView *view, FrayUnitId self, const Unit *target, FireLanes *lanes);

/* Whether the line crosses the inside of the tile, or starts on it. */
bool fr_is_in_lane(Lane lane, FrayTile tile);

/* If the choice is a move that would spoil an ally's wind-up or token, and a tile beside its end
 * serves as well, it goes there instead. */
void fr_mind_the_lanes(const FrayView *view, FrayUnitId id, Choice *choice);

#endif
