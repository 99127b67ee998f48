/* Random encounters and orders for property tests. The same seed gives the same scenario. */
#ifndef FRAY_TESTS_SCENARIO_H
#define FRAY_TESTS_SCENARIO_H

#include "base/random.h"
#include "fray/fray.h"

enum { SCENARIO_SIZE = 24, SCENARIO_UNITS = 24, SCENARIO_ATTACKS = 3, SCENARIO_SIDES = 4 };

/* It points into itself, so it must not be copied. */
typedef struct Scenario {
    FrayEncounter encounter;
    FrayTerrainId map[SCENARIO_SIZE * SCENARIO_SIZE];
    FrayTerrain terrains[FRAY_BUILT_IN_TERRAINS];
    FraySide sides[SCENARIO_SIDES];
    FrayUnitDef units[SCENARIO_UNITS];
    FrayAttack attacks[SCENARIO_UNITS][SCENARIO_ATTACKS];
    FrayZone zone;
    Random random;
} Scenario;

/* An open field, a maze, a corridor or a swamp, with two to four sides of assorted units. */
void scenario_make(Scenario *scenario, uint64_t seed);

/* From `least` to `most`. */
int32_t scenario_pick(Scenario *scenario, int32_t least, int32_t most);
FrayTile scenario_tile(Scenario *scenario);
/* Legal about half of the time. The rest go wrong in every way, bad ids included. */
FrayOrder scenario_order(Scenario *scenario, const FrayView *view);

/* A hash of every field of every event. */
uint64_t digest_events(FrayEvents events);

#endif
