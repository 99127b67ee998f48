#include "lab/position.h"

#include "lab/rows.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

void fr_write_yaml_name(const char *name, FrayText *out)
{
    bool plain = isalpha((unsigned char)name[0]) && name[strlen(name) - 1] != ' ' &&
                 strcasecmp(name, "null") != 0;
    for (const char *next = name; *next != '\0'; next++) {
        plain &= isalnum((unsigned char)*next) || strchr(" _-", *next);
    }
    fray_text_append(out, plain ? "" : "\"");
    for (; *name != '\0'; name++) {
        fray_text_printf(out, strchr("\"\\", *name) ? "\\%c" : "%c", *name);
    }
    fray_text_append(out, plain ? "" : "\"");
}

/* Letters on the map say ids, floor and unit order as well as tiles: all of it must be true. */
static bool can_be_drawn(const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    int32_t previous = -1;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        const int32_t reading_order = unit.at.y * encounter->width + unit.at.x;
        if (strcmp(unit.def->id, unit.def->letter) != 0 || unit.hp == 0 ||
            fray_view_terrain(view, unit.at) != FRAY_FLOOR || reading_order <= previous) {
            return false;
        }
        previous = reading_order;
    }
    return true;
}

static void write_map(const FrayView *view, bool drawn, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const Turn unturned = {FRAY_AS_DRAWN, encounter->width, encounter->height};
    if (!drawn) {
        fray_text_append(out,
                         "# The units are placed with `at`, which keeps their ids and order:\n");
        fr_write_rows(view, unturned, (RowStyle){"#   ", true}, out);
    }
    const bool starts_with_void = fray_view_terrain(view, (FrayTile){0, 0}) == FRAY_VOID;
    fray_text_append(out, starts_with_void ? "map: |2\n" : "map: |\n");
    fr_write_rows(view, unturned, (RowStyle){"  ", drawn}, out);
}

static void write_sides(const FrayEncounter *encounter, FraySideId first, FrayText *out)
{
    fray_text_append(out, "sides:\n");
    for (int i = 0; i < encounter->side_count; i++) {
        const int id = (first + i) % encounter->side_count;
        const FraySide *side = &encounter->sides[id];
        fray_text_append(out, "  ");
        fr_write_yaml_name(side->name, out);
        fray_text_printf(out, ": {control: %s", side->control == FRAY_AI ? "ai" : "human");
        if (side->team != id) {
            fray_text_append(out, ", team: ");
            fr_write_yaml_name(encounter->sides[side->team].name, out);
        }
        fray_text_append(out, "}\n");
    }
}

static void write_zones(const FrayEncounter *encounter, FrayText *out)
{
    for (FrayZoneId id = 0; id < encounter->zone_count; id++) {
        const FrayZone *zone = &encounter->zones[id];
        fray_text_append(out, id == 0 ? "zones:\n  " : "  ");
        fr_write_yaml_name(zone->name, out);
        fray_text_printf(out, ": [%d, %d, %d, %d]\n", zone->corner.x, zone->corner.y, zone->width,
                         zone->height);
    }
}

void fr_write_position(const FrayView *view, FrayUnitId actor, FrayText *out)
{
    const bool drawn = can_be_drawn(view);
    write_map(view, drawn, out);
    write_sides(fray_view_encounter(view), fray_view_unit(view, actor).side, out);
    fray_text_append(out, "aggression: off\n"); /* the rule that the decision was made under */
    write_zones(fray_view_encounter(view), out);
    fr_write_position_units(view, actor, drawn, out);
}
