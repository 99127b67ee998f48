/* Encounters in which some side or unit can take no part. */
#include "format/warnings.h"

#include <string.h>

static bool is_opposed(const FrayEncounter *encounter, FraySideId *team)
{
    *team = FRAY_NONE;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        if (unit->hp > 0 && *team != FRAY_NONE && *team != encounter->sides[unit->side].team) {
            return true;
        }
        if (unit->hp > 0) {
            *team = encounter->sides[unit->side].team;
        }
    }
    return false;
}

/* The parts of the map that nothing joins, even by a corner. */
typedef struct Regions {
    const FrayEncounter *encounter;
    bool shots_join; /* and not only steps */
    int16_t *labels; /* by tile: 0, or one more than the first unit in its region */
    uint8_t *teams;  /* by label: a bit for each team that lives there */
    FrayTile *stack;
} Regions;

static size_t index_of(const Regions *regions, FrayTile tile)
{
    return (size_t)tile.y * (size_t)regions->encounter->width + (size_t)tile.x;
}

static bool is_unvisited(const Regions *regions, FrayTile tile)
{
    const FrayEncounter *encounter = regions->encounter;
    if (tile.x < 0 || tile.y < 0 || tile.x >= encounter->width || tile.y >= encounter->height ||
        regions->labels[index_of(regions, tile)] != 0) {
        return false;
    }
    const FrayTerrain *terrain = &encounter->terrains[encounter->map[index_of(regions, tile)]];
    return terrain->cost > 0 || (regions->shots_join && !terrain->blocks_sight);
}

static void fill(Regions *regions, FrayTile start, int16_t label)
{
    size_t count = 0;
    regions->stack[count++] = start;
    while (count > 0) {
        const FrayTile centre = regions->stack[--count];
        for (int i = 0; i < 3 * 3; i++) {
            const FrayTile tile = {(int16_t)(centre.x + i % 3 - 1),
                                   (int16_t)(centre.y + i / 3 - 1)};
            if (is_unvisited(regions, tile)) {
                regions->labels[index_of(regions, tile)] = label;
                regions->stack[count++] = tile;
            }
        }
    }
}

static uint8_t team_bit(const FrayEncounter *encounter, const FrayUnitDef *unit)
{
    return (uint8_t)(1U << encounter->sides[unit->side].team);
}

static bool shoots(const FrayUnitDef *unit)
{
    bool found = false;
    for (FrayAttackId i = 0; i < unit->attack_count; i++) {
        found |= unit->attacks[i].range > 1;
    }
    return found;
}

/* The first unit of those that shoot, or of those that don't, with no foe in its region. One that
 * stands still or has a goal isn't meant to seek any. NULL if there is none. */
static const FrayUnitDef *find_stranded(Arena *arena, const FrayEncounter *encounter, bool shooters)
{
    const size_t area = (size_t)encounter->width * (size_t)encounter->height;
    Regions regions = {encounter, shooters, FR_ARENA_NEW(arena, int16_t, area),
                       FR_ARENA_NEW(arena, uint8_t, (size_t)encounter->unit_count + 1),
                       FR_ARENA_NEW(arena, FrayTile, area)};
    for (FrayUnitId id = 0; !arena->failed && id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        if (unit->hp > 0) {
            fill(&regions, unit->at, (int16_t)(id + 1));
            regions.teams[regions.labels[index_of(&regions, unit->at)]] |=
                team_bit(encounter, unit);
        }
    }
    for (FrayUnitId id = 0; !arena->failed && id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        const bool seeks = unit->hp > 0 && unit->stats.move > 0 && unit->goal == FRAY_NONE;
        if (seeks && shoots(unit) == shooters &&
            regions.teams[regions.labels[index_of(&regions, unit->at)]] ==
                team_bit(encounter, unit)) {
            return unit;
        }
    }
    return NULL;
}

static void warn_of_stranded_unit(Reader *reader, const FrayEncounter *encounter, const Value *map)
{
    const FrayUnitDef *unit = find_stranded(&reader->arena, encounter, false);
    unit = unit ? unit : find_stranded(&reader->arena, encounter, true);
    if (unit) {
        const bool spaced = strstr(map->drawing.rows, ". .") != NULL;
        fr_warning(reader, fr_drawing_place(map->node, &map->drawing, unit->at),
                   "%s can neither walk to a foe nor shoot one%s", QUOTED(unit->id),
                   spaced ? ": a space on the map is void, so put none between tiles" : "");
    }
}

void fr_warn_of_no_contest(Reader *reader, const FrayEncounter *encounter, const Value *draft)
{
    FraySideId team = FRAY_NONE;
    if (!is_opposed(encounter, &team)) {
        fr_warning(reader, fr_field(draft, TOP_UNITS)->key->place, "%s, so the battle ends at once",
                   team == FRAY_NONE ? "no unit is alive" : "only one team has living units");
        return;
    }
    warn_of_stranded_unit(reader, encounter, fr_field(draft, TOP_MAP));
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (!fr_side_has_units(encounter, side)) {
            fr_warning(reader, fr_field(draft, TOP_SIDES)->items[side]->key->place,
                       "side %s has no units", QUOTED(encounter->sides[side].name));
        }
    }
}
