#include "support/scenario.h"

#include "grid/grid.h"

int32_t scenario_pick(Scenario *scenario, int32_t least, int32_t most)
{
    return least + fr_random_below(&scenario->random, most - least + 1);
}

bool one_in(Scenario *scenario, int32_t count)
{
    return scenario_pick(scenario, 1, count) == 1;
}

int32_t sometimes(Scenario *scenario, int32_t most)
{
    return one_in(scenario, 4) ? scenario_pick(scenario, 1, most) : 0;
}

FrayTile scenario_tile(Scenario *scenario)
{
    const int32_t x = scenario_pick(scenario, 0, scenario->encounter.width - 1);
    return fr_tile(x, scenario_pick(scenario, 0, scenario->encounter.height - 1));
}

static void make_map(Scenario *scenario)
{
    FrayEncounter *encounter = &scenario->encounter;
    encounter->width = (int16_t)scenario_pick(scenario, 4, SCENARIO_SIZE);
    encounter->height =
        (int16_t)scenario_pick(scenario, 1, one_in(scenario, 4) ? 3 : SCENARIO_SIZE);
    const int32_t walls = scenario_pick(scenario, 0, 30);
    const int32_t features = one_in(scenario, 3) ? 0 : scenario_pick(scenario, 0, 40);
    for (int32_t i = 0; i < encounter->width * encounter->height; i++) {
        const int32_t roll = scenario_pick(scenario, 0, 99);
        scenario->map[i] = roll < walls ? FRAY_WALL : FRAY_FLOOR;
        if (roll >= 100 - features) {
            scenario->map[i] = (FrayTerrainId)scenario_pick(scenario, 0, FRAY_OPEN_DOOR);
        }
    }
    for (int32_t i = 0; i < FRAY_BUILT_IN_TERRAINS; i++) {
        scenario->terrains[i] = fray_built_in_terrains[i];
    }
    if (one_in(scenario, 4)) {
        scenario->terrains[FRAY_WATER].cost =
            (uint8_t)scenario_pick(scenario, 3, FRAY_MAX_TERRAIN_COST);
    }
    scenario->zone = (FrayZone){"goal", scenario_tile(scenario), 1, 1};
    scenario->zone.width = (int16_t)fr_min(2, encounter->width - scenario->zone.corner.x);
}

FrayAttack plain_attack(const char *name, int32_t range)
{
    return (FrayAttack){
        .name = name,
        .range = range,
        .accuracy = 100,
        .cost = 1,
        .value = 1,
        .pool = FRAY_NONE,
    };
}

static FrayAttack make_attack(Scenario *scenario, const char *name)
{
    FrayAttack attack = plain_attack(name, 1);
    attack.amount.count = (int16_t)scenario_pick(scenario, 0, 2);
    attack.amount.sides = (int16_t)(attack.amount.count > 0 ? scenario_pick(scenario, 1, 6) : 0);
    attack.amount.bonus = scenario_pick(scenario, -1, 3);
    attack.heals = one_in(scenario, 8);
    attack.range = one_in(scenario, 2) ? 1 : scenario_pick(scenario, 2, 20);
    attack.area = sometimes(scenario, 2);
    attack.accuracy = scenario_pick(scenario, 40, 120);
    attack.crit = sometimes(scenario, 100);
    attack.cooldown = sometimes(scenario, 3);
    attack.cost = one_in(scenario, 4) ? scenario_pick(scenario, attack.cooldown == 0, 3) : 1;
    return attack;
}

/* Clears a tile that no earlier unit has. */
static FrayTile make_room(Scenario *scenario, FrayUnitId id)
{
    FrayTile at;
    bool taken = false;
    do {
        at = scenario_tile(scenario);
        taken = false;
        for (FrayUnitId other = 0; other < id; other++) {
            taken |= fray_same_tile(at, scenario->units[other].at);
        }
    } while (taken);
    FrayTerrainId *terrain = &scenario->map[at.y * scenario->encounter.width + at.x];
    *terrain = *terrain == FRAY_WATER ? FRAY_WATER : FRAY_FLOOR;
    return at;
}

FrayUnitDef *scenario_plain_unit(Scenario *scenario, FrayUnitId id)
{
    static const char *const ids[SCENARIO_UNITS] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                                    "i", "j", "k", "l", "m", "n", "o", "p",
                                                    "q", "r", "s", "t", "u", "v", "w", "x"};
    scenario->units[id] = (FrayUnitDef){
        .id = ids[id],
        .letter = ids[id],
        .name = ids[id],
        .attacks = scenario->attacks[id],
        .hp = 10,
        .stats = {.max_hp = 10, .ap = 2, .move = 4, .sight = 12},
        .weight = 1,
        .speed = 3,
        .goal = FRAY_NONE,
        .aggression = scenario->encounter.aggression,
    };
    return &scenario->units[id];
}

static void make_unit(Scenario *scenario, FrayUnitId id)
{
    static const char *const attack_names[SCENARIO_ATTACKS] = {"first", "second", "third"};
    FrayUnitDef *unit = scenario_plain_unit(scenario, id);
    unit->side =
        (FraySideId)(id < 2 ? id : scenario_pick(scenario, 0, scenario->encounter.side_count - 1));
    unit->at = make_room(scenario, id);
    unit->stats.max_hp = scenario_pick(scenario, 1, 16);
    unit->hp = id >= 2 && one_in(scenario, 12) ? 0 : scenario_pick(scenario, 1, unit->stats.max_hp);
    unit->stats.ap = scenario_pick(scenario, 1, 3);
    unit->stats.move = scenario_pick(scenario, 0, 6);
    unit->stats.sight = scenario_pick(scenario, 0, 30);
    unit->stats.armor = sometimes(scenario, 3);
    unit->stats.evasion = sometimes(scenario, 50);
    unit->distance = one_in(scenario, 6) ? FRAY_BY_STRAIGHT_LINE : FRAY_BY_WALKING;
    unit->goal = one_in(scenario, 16) ? 0 : FRAY_NONE;
    unit->attack_count = (int16_t)scenario_pick(scenario, !one_in(scenario, 4), SCENARIO_ATTACKS);
    for (int32_t i = 0; i < unit->attack_count; i++) {
        scenario->attacks[id][i] = make_attack(scenario, attack_names[i]);
    }
}

void scenario_make(Scenario *scenario, uint64_t seed)
{
    static const char *const side_names[SCENARIO_SIDES] = {"blue", "red", "green", "gold"};
    FrayEncounter *encounter = &scenario->encounter;
    *scenario = (Scenario){.random = fr_random_seeded(~seed)};
    *encounter = (FrayEncounter){
        .name = "Random",
        .description = "",
        .map = scenario->map,
        .terrains = scenario->terrains,
        .terrain_count = FRAY_BUILT_IN_TERRAINS,
        .sides = scenario->sides,
        .units = scenario->units,
        .zones = &scenario->zone,
        .zone_count = 1,
        .pools = scenario->pools,
        .calm_rounds = 3,
        .aggression = {.limits = fray_default_limits, .danger_radius = 3, .off = true},
    };
    make_map(scenario);
    encounter->side_count = (int16_t)(2 + sometimes(scenario, SCENARIO_SIDES - 2));
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const bool allied = side >= 2 && one_in(scenario, 2);
        scenario->sides[side] =
            (FraySide){side_names[side], FRAY_AI, (FraySideId)(allied ? side - 2 : side)};
    }
    const int32_t room = fr_min(encounter->width * encounter->height / 2, SCENARIO_UNITS);
    encounter->unit_count = (int16_t)scenario_pick(scenario, 2, room);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        make_unit(scenario, id);
    }
}
