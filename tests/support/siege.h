/* Scenarios in which an AI crowd besets heroes that can't die and never strike back. */
#ifndef FRAY_TESTS_SIEGE_H
#define FRAY_TESTS_SIEGE_H

#include "support/scenario.h"

typedef enum Ground {
    GROUND_OPEN, /* the first hero has room all round it */
    GROUND_CORRIDOR,
    GROUND_DOORWAY, /* the first hero is in or by it */
    GROUND_CORNER,
    GROUND_RUINS,
    GROUND_SWAMP,
    GROUND_COUNT,
} Ground;

/* Replaces the map. Every walkable tile can be walked to from the one that is returned. */
FrayTile scenario_lay_ground(Scenario *scenario, Ground ground);
/* Puts a unit on a walkable tile that no earlier unit has, at random. False if there is none. */
bool scenario_place(Scenario *scenario, FrayUnitId id);

/* The heroes are the first units, of a human side. The crowd is of plain melee units under the
 * default settings, and is smaller than asked for if the map is. */
void siege_make(Scenario *scenario, Ground ground, int32_t heroes, int32_t crowd);
/* Makes the crowd of a few random kinds, and perhaps of two allied sides. */
void siege_vary_crowd(Scenario *scenario, int32_t heroes);

#endif
