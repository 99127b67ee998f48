/* Random encounters and orders for property tests. The same seed gives the same scenario. */
#ifndef FRAY_TESTS_SCENARIO_H
#define FRAY_TESTS_SCENARIO_H

#include "base/random.h"
#include "fray/fray.h"

enum {
    SCENARIO_SIZE = 24,
    SCENARIO_UNITS = 24,
    SCENARIO_ATTACKS = 3,
    SCENARIO_SIDES = 4,
    SCENARIO_POOLS = 2,
};

/* It points into itself, so it must not be copied. */
typedef struct Scenario {
    FrayEncounter encounter;
    FrayTerrainId map[SCENARIO_SIZE * SCENARIO_SIZE];
    FrayTerrain terrains[FRAY_BUILT_IN_TERRAINS];
    FraySide sides[SCENARIO_SIDES];
    FrayUnitDef units[SCENARIO_UNITS];
    FrayAttack attacks[SCENARIO_UNITS][SCENARIO_ATTACKS];
    FrayTile patrols[SCENARIO_UNITS][2];
    FrayZone zone;
    FrayPool pools[SCENARIO_POOLS];
    Random random;
} Scenario;

/* An open field, a maze, a corridor or a swamp, with two to four AI sides of assorted units. They
 * only move, hurt and heal, and aggression is off. */
void scenario_make(Scenario *scenario, uint64_t seed);
/* Adds stuns, slides, wind-ups, dodges, overwatch, counters, immunities and rest. */
void scenario_add_tactics(Scenario *scenario);
/* Turns aggression on, with random settings, pools, values and weights. */
void scenario_add_limits(Scenario *scenario);
/* Makes some attacks directional, and gives some units a predictor. */
void scenario_add_duels(Scenario *scenario);
/* Turns fog on, and shortens sight so that it matters. */
void scenario_add_fog(Scenario *scenario);
/* Starts in real time, with the first team human and the rest sentries in groups, some of which
 * wander or patrol. */
void scenario_add_real_time(Scenario *scenario);

/* Starts a unit afresh as a file would with no keys, but for its side and tile. */
FrayUnitDef *scenario_plain_unit(Scenario *scenario, FrayUnitId id);
/* It always hits, and does no damage. */
FrayAttack plain_attack(const char *name, int32_t range);

/* From `least` to `most`. */
int32_t scenario_pick(Scenario *scenario, int32_t least, int32_t most);
bool one_in(Scenario *scenario, int32_t count);
/* Usually 0. */
int32_t sometimes(Scenario *scenario, int32_t most);
FrayTile scenario_tile(Scenario *scenario);
/* Legal about half of the time. The rest go wrong in every way, bad ids included. */
FrayOrder scenario_order(Scenario *scenario, const FrayView *view);

#endif
