#include "fray/encounter.h"

#include <string.h>

const FrayTerrain fray_built_in_terrains[FRAY_BUILT_IN_TERRAINS] = {
    [FRAY_VOID] = {.name = "void", .mark = ' ', .blocks_sight = true},
    [FRAY_FLOOR] = {.name = "floor", .mark = '.', .cost = 1},
    [FRAY_WALL] = {.name = "wall", .mark = '#', .cover = 40, .blocks_sight = true},
    [FRAY_CRATE] = {.name = "crate", .mark = '=', .cover = 20},
    [FRAY_WATER] = {.name = "water", .mark = '~', .cost = 2},
    [FRAY_PIT] = {.name = "pit", .mark = '^', .deadly = true},
    [FRAY_CLOSED_DOOR] = {.name = "closed door", .mark = '+', .cost = 1, .blocks_sight = true},
    [FRAY_OPEN_DOOR] = {.name = "open door", .mark = '/', .cost = 1},
};

const char *fray_style_name(FrayStyle style)
{
    static const char *const names[FRAY_STYLE_COUNT] = {"quick", "strong", "feint"};
    return names[style];
}

const char *fray_direction_name(FrayDirection direction)
{
    static const char *const names[FRAY_DIRECTION_COUNT] = {
        "none",   "up-left", "up",        "up-right", "left",
        "thrust", "right",   "down-left", "down",     "down-right",
    };
    return names[direction];
}

/* Searches an array of structs whose first member is their name. */
static int16_t find_named(const void *items, size_t item_size, int16_t count, const char *name)
{
    for (int16_t i = 0; i < count; i++) {
        const void *item = (const char *)items + (size_t)i * item_size;
        if (strcmp(*(const char *const *)item, name) == 0) {
            return i;
        }
    }
    return FRAY_NONE;
}

FrayUnitId fray_find_unit(const FrayEncounter *encounter, const char *id)
{
    return find_named(encounter->units, sizeof(FrayUnitDef), encounter->unit_count, id);
}

FraySideId fray_find_side(const FrayEncounter *encounter, const char *name)
{
    return find_named(encounter->sides, sizeof(FraySide), encounter->side_count, name);
}

FrayZoneId fray_find_zone(const FrayEncounter *encounter, const char *name)
{
    return find_named(encounter->zones, sizeof(FrayZone), encounter->zone_count, name);
}

FrayAttackId fray_find_attack(const FrayUnitDef *unit, const char *name)
{
    return find_named(unit->attacks, sizeof(FrayAttack), unit->attack_count, name);
}
