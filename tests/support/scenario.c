#include "support/scenario.h"

#include "grid/grid.h"
#include "model/event_table.h"

int32_t scenario_pick(Scenario *scenario, int32_t least, int32_t most)
{
    return least + fr_random_below(&scenario->random, most - least + 1);
}

static bool one_in(Scenario *scenario, int32_t count)
{
    return scenario_pick(scenario, 1, count) == 1;
}

/* Usually 0. */
static int32_t sometimes(Scenario *scenario, int32_t most)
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

static FrayAttack make_attack(Scenario *scenario, const char *name)
{
    FrayAttack attack = {.name = name};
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

static void make_unit(Scenario *scenario, FrayUnitId id)
{
    static const char *const ids[SCENARIO_UNITS] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                                    "i", "j", "k", "l", "m", "n", "o", "p",
                                                    "q", "r", "s", "t", "u", "v", "w", "x"};
    static const char *const attack_names[SCENARIO_ATTACKS] = {"first", "second", "third"};
    FrayUnitDef *unit = &scenario->units[id];
    *unit = (FrayUnitDef){.id = ids[id], .letter = ids[id], .name = ids[id]};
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
    unit->attacks = scenario->attacks[id];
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

static FrayOrder wild_order(Scenario *scenario)
{
    const int32_t units = scenario->encounter.unit_count;
    FrayOrder order = {.kind = (FrayOrderKind)scenario_pick(scenario, 0, FRAY_ORDER_ATTACK)};
    order.kind += one_in(scenario, 20) ? 100 : 0;
    order.unit = (FrayUnitId)scenario_pick(scenario, -2, units + 1);
    order.target = (FrayUnitId)scenario_pick(scenario, -2, units + 1);
    order.attack = (FrayAttackId)scenario_pick(scenario, -2, SCENARIO_ATTACKS);
    order.to.x = (int16_t)scenario_pick(scenario, -3, SCENARIO_SIZE + 3);
    order.to.y = (int16_t)(one_in(scenario, 9) ? INT16_MAX : scenario_pick(scenario, -3, 9));
    return order;
}

FrayOrder scenario_order(Scenario *scenario, const FrayView *view)
{
    if (one_in(scenario, 12)) {
        return one_in(scenario, 40) ? fray_order_concede() : fray_order_end();
    }
    if (one_in(scenario, 5)) {
        return wild_order(scenario);
    }
    const int32_t last = scenario->encounter.unit_count - 1;
    FrayUnitId id = 0;
    for (int32_t tries = 0; tries < 8; tries++) {
        id = (FrayUnitId)scenario_pick(scenario, 0, last);
        if (fray_view_check(view, fray_order_hold(id)) == FRAY_ALLOWED) {
            break;
        }
    }
    if (one_in(scenario, 3)) {
        return fray_decide(view, id).order;
    }
    if (one_in(scenario, 2)) {
        const FrayUnitId target = (FrayUnitId)scenario_pick(scenario, 0, last);
        return fray_order_attack(id, target, (FrayAttackId)scenario_pick(scenario, FRAY_NONE, 1));
    }
    const FrayTile at = fray_view_unit(view, id).at;
    const int32_t x = at.x + scenario_pick(scenario, -4, 4);
    return fray_order_move(id, fr_tile(x, at.y + scenario_pick(scenario, -3, 3)));
}

static uint64_t digest_tile(uint64_t digest, FrayTile tile)
{
    return fr_mix(digest + (uint64_t)(tile.y * FRAY_MAX_MAP_SIZE + tile.x));
}

static uint64_t digest_field(uint64_t digest, const FrayEvent *event, const EventField *field)
{
    switch (field->type) {
    case FIELD_ROSTER: return digest;
    case FIELD_TILE: return digest_tile(digest, fr_event_tile(event, field));
    case FIELD_PATH:
        for (int32_t i = 0; i < event->path_length; i++) {
            digest = digest_tile(digest, event->path[i]);
        }
        return digest;
    default: return fr_mix(digest + (uint64_t)fr_event_number(event, field));
    }
}

uint64_t digest_events(FrayEvents events)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < events.count; i++) {
        digest = fr_mix(digest + events.items[i].kind + 1);
        for (const EventField *field = fr_event_fields(events.items[i].kind); field->name;
             field++) {
            digest = digest_field(digest, &events.items[i], field);
        }
    }
    return digest;
}
