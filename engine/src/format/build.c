/* Turns a draft into an encounter, checking all that the engine takes on trust. */
#include "format/builder.h"

#include <string.h>

/* An encounter, and the arena that holds both it and all that it points to. */
typedef struct OwnedEncounter {
    FrayEncounter encounter;
    Arena arena;
} OwnedEncounter;

const char *fr_keep_text(Builder *builder, const char *text)
{
    return text ? fr_arena_string(&builder->arena, text, strlen(text)) : NULL;
}

/* A table that was within its limit in each file may be past it once they are merged. */
static size_t count_within_limit(Builder *builder, const Value *table)
{
    const size_t count = fr_count(table);
    if (count == 0 || count <= (size_t)table->shape->most) {
        return count;
    }
    fr_error(builder->reader, table->items[table->shape->most]->key->place,
             "more than the limit of %d %ss", table->shape->most, table->shape->noun);
    return 0;
}

static const char *team_of(const Value *side)
{
    return fr_field_text(side, SIDE_TEAM, side->key->text);
}

static void build_sides(Builder *builder)
{
    const Value *table = fr_field(builder->draft, TOP_SIDES);
    const size_t count = count_within_limit(builder, table);
    FraySide *sides = FR_ARENA_NEW(&builder->arena, FraySide, count);
    for (size_t i = 0; sides && i < count; i++) {
        const Value *side = table->items[i];
        const bool human_by_default = i == 0 && !fr_field(side, SIDE_CONTROL);
        sides[i].name = fr_keep_text(builder, side->key->text);
        sides[i].control =
            human_by_default ? FRAY_HUMAN : (FrayControl)fr_field_number(side, SIDE_CONTROL);
        while (strcmp(team_of(table->items[sides[i].team]), team_of(side)) != 0) {
            sides[i].team++;
        }
    }
    builder->encounter.sides = sides;
    builder->encounter.side_count = (int16_t)count;
}

static void build_zones(Builder *builder)
{
    FrayEncounter *encounter = &builder->encounter;
    const Value *table = fr_field(builder->draft, TOP_ZONES);
    const size_t count = count_within_limit(builder, table);
    FrayZone *zones = FR_ARENA_NEW(&builder->arena, FrayZone, count);
    for (size_t i = 0; zones && i < count; i++) {
        const Value *entry = table->items[i];
        FrayZone *zone = &zones[i];
        *zone = entry->rectangle;
        zone->name = fr_keep_text(builder, entry->key->text);
        if (encounter->map && (zone->corner.x + zone->width > encounter->width ||
                               zone->corner.y + zone->height > encounter->height)) {
            fr_error(builder->reader, entry->node->place,
                     "zone %s reaches outside the map, which is %d x %d", QUOTED(entry->key->text),
                     encounter->width, encounter->height);
        }
    }
    encounter->zones = zones;
    encounter->zone_count = (int16_t)count;
}

/* `standing` holds, for each tile, one more than the index of the living unit on it. */
static void check_tile(Builder *builder, size_t index, bool alive, int16_t *standing)
{
    const FrayEncounter *encounter = &builder->encounter;
    const Placement *placement = &builder->placements[index];
    const FrayTile at = placement->at;
    if (at.x >= encounter->width || at.y >= encounter->height) {
        fr_error(builder->reader, placement->place, "[%d, %d] is outside the map, which is %d x %d",
                 at.x, at.y, encounter->width, encounter->height);
        return;
    }
    const size_t tile = (size_t)at.y * (size_t)encounter->width + (size_t)at.x;
    const FrayTerrainId terrain = encounter->map[tile];
    if (!alive) {
        return;
    }
    if (encounter->terrains[terrain].cost == 0 || terrain == FRAY_CLOSED_DOOR) {
        fr_error(builder->reader, placement->place, "%s can't stand in the %s at [%d, %d]",
                 QUOTED(placement->id), encounter->terrains[terrain].name, at.x, at.y);
    } else if (standing[tile] > 0) {
        const Placement *other = &builder->placements[standing[tile] - 1];
        fr_error(builder->reader, (other->place.line == 0 ? other : placement)->place,
                 "%s and %s both stand on [%d, %d]", QUOTED(other->id), QUOTED(placement->id), at.x,
                 at.y);
    } else {
        standing[tile] = (int16_t)(index + 1);
    }
}

static void build_units(Builder *builder)
{
    FrayEncounter *encounter = &builder->encounter;
    FrayUnitDef *units = FR_ARENA_NEW(&builder->arena, FrayUnitDef, builder->placement_count);
    int16_t *standing = FR_ARENA_NEW(&builder->reader->arena, int16_t,
                                     (size_t)encounter->width * (size_t)encounter->height);
    for (size_t i = 0; units && standing && i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        const char *id = placement->id;
        units[i].id = fr_keep_text(builder, id);
        units[i].letter = fr_keep_text(builder, fr_take_glyph(&id).bytes);
        units[i].at = placement->at;
        fr_define_unit(builder, placement->unit, &units[i]);
        if (encounter->map) {
            check_tile(builder, i, units[i].hp > 0, standing);
        }
    }
    encounter->units = units;
    encounter->unit_count = (int16_t)builder->placement_count;
    builder->reader->arena.failed |= builder->arena.failed;
    for (size_t i = 0; units && i < builder->placement_count; i++) {
        fr_define_underway(builder, builder->placements[i].unit, &units[i]);
    }
}

/* With no `name`, an encounter is called after its file. */
static const char *build_name(Builder *builder)
{
    const char *name = fr_field_text(builder->draft, TOP_NAME, "");
    if (name[0] != '\0') {
        return fr_keep_text(builder, name);
    }
    const char *path = builder->draft->node->place.file;
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    return fr_arena_string(&builder->arena, file, strcspn(file, "."));
}

const FrayEncounter *fr_build_encounter(Reader *reader, const Value *draft, const Value *spare,
                                        const FrayLoadOptions *options)
{
    Builder builder = {.reader = reader, .options = options, .draft = draft, .spare = spare};
    FrayEncounter *encounter = &builder.encounter;
    encounter->name = build_name(&builder);
    encounter->description = fr_keep_text(&builder, fr_field_text(draft, TOP_DESCRIPTION, ""));
    encounter->terrains = fray_built_in_terrains;
    encounter->terrain_count = FRAY_BUILT_IN_TERRAINS;
    if (fr_lacks(draft, TOP_MAP)) {
        fr_error(reader, draft->node->place, "the %s has no 'map'", draft->shape->noun);
    }
    build_sides(&builder);
    fr_place_units(&builder);
    build_zones(&builder);
    build_units(&builder);
    if (encounter->unit_count == 0 && !fr_reader_failed(reader)) {
        fr_error(reader, draft->items[TOP_MAP]->key->place, "there is no unit on the map");
    }

    OwnedEncounter *owned = FR_ARENA_NEW(&builder.arena, OwnedEncounter, 1);
    reader->arena.failed |= builder.arena.failed;
    if (!owned || fr_reader_failed(reader)) {
        fr_arena_free(&builder.arena);
        return NULL;
    }
    *owned = (OwnedEncounter){builder.encounter, builder.arena};
    return &owned->encounter;
}

void fray_encounter_free(const FrayEncounter *encounter)
{
    if (encounter) {
        fr_arena_free(&((OwnedEncounter *)encounter)->arena);
    }
}
