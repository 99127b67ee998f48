/* Encounters in which some side or unit can take no part. */
#include "format/regions.h"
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
    Regions regions = fr_regions(arena, encounter, shooters ? JOINED_BY_SHOTS : JOINED_BY_CORNERS);
    /* By region, a bit for each team that lives there. */
    uint8_t *teams = FR_ARENA_NEW(arena, uint8_t, (size_t)encounter->unit_count + 1);
    for (FrayUnitId id = 0; !arena->failed && id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        if (unit->hp > 0) {
            teams[fr_region_of(&regions, unit)] |= team_bit(encounter, unit);
        }
    }
    for (FrayUnitId id = 0; !arena->failed && id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        const bool seeks = unit->hp > 0 && unit->stats.move > 0 && unit->goal == FRAY_NONE;
        if (seeks && shoots(unit) == shooters &&
            teams[fr_region_of(&regions, unit)] == team_bit(encounter, unit)) {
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
