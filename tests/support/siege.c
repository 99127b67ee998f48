#include "support/siege.h"

#include "grid/grid.h"

static FrayTerrainId *terrain_at(Scenario *scenario, int32_t x, int32_t y)
{
    return &scenario->map[y * scenario->encounter.width + x];
}

static bool is_walkable(Scenario *scenario, int32_t x, int32_t y)
{
    return x >= 0 && x < scenario->encounter.width && y >= 0 && y < scenario->encounter.height &&
           scenario->terrains[*terrain_at(scenario, x, y)].cost > 0;
}

static void spread(Scenario *scenario, int32_t x, int32_t y, bool *joined)
{
    if (is_walkable(scenario, x, y) && !joined[y * scenario->encounter.width + x]) {
        joined[y * scenario->encounter.width + x] = true;
        spread(scenario, x - 1, y, joined);
        spread(scenario, x + 1, y, joined);
        spread(scenario, x, y - 1, joined);
        spread(scenario, x, y + 1, joined);
    }
}

static void wall_up_islands(Scenario *scenario, FrayTile mainland)
{
    bool joined[SCENARIO_SIZE * SCENARIO_SIZE] = {false};
    spread(scenario, mainland.x, mainland.y, joined);
    for (size_t i = 0; i < FR_COUNT(joined); i++) {
        if (!joined[i] && scenario->terrains[scenario->map[i]].cost > 0) {
            scenario->map[i] = FRAY_WALL;
        }
    }
}

static FrayTerrainId terrain_of(Scenario *scenario, Ground ground)
{
    static const FrayTerrainId rubble[] = {FRAY_WALL, FRAY_WALL, FRAY_CRATE, FRAY_PIT};
    if (ground == GROUND_RUINS && one_in(scenario, 4)) {
        return rubble[scenario_pick(scenario, 0, FR_COUNT(rubble) - 1)];
    }
    return ground == GROUND_SWAMP && one_in(scenario, 2) ? FRAY_WATER : FRAY_FLOOR;
}

static FrayTile build_doorway(Scenario *scenario, FrayTile door)
{
    for (int32_t y = 0; y < scenario->encounter.height; y++) {
        *terrain_at(scenario, door.x, y) = FRAY_WALL;
    }
    *terrain_at(scenario, door.x, door.y) = one_in(scenario, 2) ? FRAY_CLOSED_DOOR : FRAY_OPEN_DOOR;
    return fr_tile(door.x + scenario_pick(scenario, -2, 2), door.y);
}

FrayTile scenario_lay_ground(Scenario *scenario, Ground ground)
{
    FrayEncounter *encounter = &scenario->encounter;
    encounter->width = (int16_t)scenario_pick(scenario, 13, 19);
    encounter->height = (int16_t)(ground == GROUND_CORRIDOR ? scenario_pick(scenario, 1, 3)
                                                            : scenario_pick(scenario, 13, 17));
    scenario->terrains[FRAY_WATER] = fray_built_in_terrains[FRAY_WATER];
    scenario->zone.corner = fr_tile(0, 0);
    for (int32_t i = 0; i < encounter->width * encounter->height; i++) {
        scenario->map[i] = terrain_of(scenario, ground);
    }
    FrayTile heart = fr_tile(encounter->width / 2, encounter->height / 2);
    if (ground == GROUND_CORNER || (ground == GROUND_CORRIDOR && one_in(scenario, 2))) {
        heart = fr_tile(0, 0);
    } else if (ground == GROUND_DOORWAY) {
        heart = build_doorway(scenario, heart);
    }
    for (int32_t x = heart.x - 3; ground == GROUND_RUINS && x <= heart.x + 3; x++) {
        *terrain_at(scenario, x, heart.y) = FRAY_FLOOR; /* so that it is no tiny island */
    }
    *terrain_at(scenario, heart.x, heart.y) = FRAY_FLOOR;
    wall_up_islands(scenario, heart);
    return heart;
}

bool scenario_place(Scenario *scenario, FrayUnitId id)
{
    for (int32_t tries = 0; tries < 500; tries++) {
        const FrayTile at = scenario_tile(scenario);
        bool free = is_walkable(scenario, at.x, at.y) &&
                    *terrain_at(scenario, at.x, at.y) != FRAY_CLOSED_DOOR;
        for (FrayUnitId other = 0; other < id; other++) {
            free &= !fray_same_tile(at, scenario->units[other].at);
        }
        if (free) {
            scenario->units[id].at = at;
            return true;
        }
    }
    return false;
}

void siege_make(Scenario *scenario, Ground ground, int32_t heroes, int32_t crowd)
{
    FrayEncounter *encounter = &scenario->encounter;
    const FrayTile heart = scenario_lay_ground(scenario, ground);
    const FraySideId human = one_in(scenario, 2);
    const FraySideId besiegers = (FraySideId)!human;
    encounter->aggression.off = false;
    encounter->side_count = 2;
    scenario->sides[human].control = FRAY_HUMAN;
    encounter->unit_count = 0;
    for (FrayUnitId id = 0; id < heroes + crowd && id == encounter->unit_count; id++) {
        FrayUnitDef *unit = scenario_plain_unit(scenario, id);
        unit->side = (FraySideId)(id < heroes ? human : besiegers);
        unit->at = heart;
        unit->attack_count = (int16_t)(id >= heroes);
        scenario->attacks[id][0] = plain_attack("stab", 1);
        encounter->unit_count = (int16_t)(id + (id == 0 || scenario_place(scenario, id)));
    }
}

static FrayAttack make_attack(Scenario *scenario, const char *name)
{
    FrayAttack attack = plain_attack(name, one_in(scenario, 3) ? scenario_pick(scenario, 2, 7) : 1);
    attack.accuracy = one_in(scenario, 2) ? 100 : scenario_pick(scenario, 30, 100);
    attack.cooldown = sometimes(scenario, 3);
    attack.cost = 1 + one_in(scenario, 8);
    attack.windup = one_in(scenario, 6);
    return attack;
}

static void make_kind(Scenario *scenario, FrayUnitId id)
{
    FrayUnitDef *unit = &scenario->units[id];
    unit->stats.ap = one_in(scenario, 2) ? 2 : scenario_pick(scenario, 1, 3);
    unit->stats.move = one_in(scenario, 2) ? 4 : scenario_pick(scenario, one_in(scenario, 2), 6);
    unit->distance = one_in(scenario, 10) ? FRAY_BY_STRAIGHT_LINE : FRAY_BY_WALKING;
    unit->pace.rest = sometimes(scenario, 2);
    unit->overwatch = one_in(scenario, 10);
    unit->attack_count = (int16_t)(1 + one_in(scenario, 3));
    for (int32_t i = 0; i < unit->attack_count; i++) {
        FrayAttack *attack = &scenario->attacks[id][i];
        *attack = make_attack(scenario, i == 0 ? "first" : "second");
        attack->cost = fr_min(attack->cost, unit->stats.ap);
    }
}

void siege_vary_crowd(Scenario *scenario, int32_t heroes)
{
    FrayEncounter *encounter = &scenario->encounter;
    const FraySideId besiegers = (FraySideId)!scenario->units[0].side;
    const int32_t kinds = scenario_pick(scenario, 1, 4);
    const bool two_sides = one_in(scenario, 4);
    encounter->side_count = (int16_t)(2 + two_sides);
    scenario->sides[2] = (FraySide){"green", FRAY_AI, besiegers};
    for (FrayUnitId id = (FrayUnitId)heroes; id < encounter->unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        unit->side = (FraySideId)(two_sides && id > heroes && one_in(scenario, 2) ? 2 : besiegers);
        if (id < heroes + kinds) {
            make_kind(scenario, id);
            continue;
        }
        const FrayUnitDef *kin = &scenario->units[id - kinds];
        unit->stats = kin->stats;
        unit->distance = kin->distance;
        unit->pace = kin->pace;
        unit->attack_count = kin->attack_count;
        for (int32_t i = 0; i < unit->attack_count; i++) {
            scenario->attacks[id][i] = kin->attacks[i];
        }
    }
}
