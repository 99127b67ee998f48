/* Turns a draft into an encounter, checking all that the engine takes on trust. */
#include "base/numbers.h"
#include "format/regions.h"
#include "format/script_text.h"
#include "format/scripter.h"
#include "format/warnings.h"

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

const char *fr_keep_prose(Builder *builder, const char *text)
{
    return fr_arena_string(&builder->arena, text, fr_prose_length(text));
}

size_t fr_count_within_limit(Builder *builder, const Value *table)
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

/* Allies name the same team, or one names the other. A team's number is its first side's. */
static void join_teams(const Value *table, FraySide *sides, size_t count)
{
    /* Each pass carries the number at least one side further along a chain of allies. */
    for (size_t pass = 0; pass < count; pass++) {
        for (size_t i = 0; i < count; i++) {
            const char *team = team_of(table->items[i]);
            for (size_t j = 0; j < count; j++) {
                const Value *other = table->items[j];
                if (strcmp(team, team_of(other)) == 0 || strcmp(team, other->key->text) == 0) {
                    sides[i].team = sides[j].team =
                        (FraySideId)fr_min(sides[i].team, sides[j].team);
                }
            }
        }
    }
}

static void build_sides(Builder *builder)
{
    const Value *table = fr_field(builder->draft, TOP_SIDES);
    const size_t count = fr_count_within_limit(builder, table);
    FraySide *sides = FR_ARENA_NEW(&builder->arena, FraySide, count);
    for (size_t i = 0; sides && i < count; i++) {
        const Value *side = table->items[i];
        const bool human_by_default = i == 0 && !fr_field(side, SIDE_CONTROL);
        sides[i].name = fr_keep_text(builder, side->key->text);
        sides[i].control =
            human_by_default ? FRAY_HUMAN : (FrayControl)fr_field_number(side, SIDE_CONTROL);
        sides[i].team = (FraySideId)i;
    }
    join_teams(table, sides, sides ? count : 0);
    builder->encounter.sides = sides;
    builder->encounter.side_count = (int16_t)count;
}

bool fr_side_has_units(const FrayEncounter *encounter, FraySideId side)
{
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (encounter->units[id].side == side) {
            return true;
        }
    }
    return false;
}

/* Sides that only absent units mention come last. A test keeps them, as its steps may name them. */
static void drop_unmentioned_sides(Builder *builder)
{
    FrayEncounter *encounter = &builder->encounter;
    const bool listed = fr_field(builder->draft, TOP_SIDES)->key != NULL;
    while (!listed && !builder->shared &&
           !fr_side_has_units(encounter, (FraySideId)(encounter->side_count - 1))) {
        encounter->side_count--;
    }
}

void fr_report_missing_zone(Reader *reader, const FrayEncounter *encounter, const Value *zones,
                            const Node *name)
{
    const Value *entry = fr_entry(zones, name->text);
    if (!entry) {
        fr_report_not_in(reader, "zone", name, zones);
    } else if (entry->unset) {
        fr_error(reader, name->place, "zone %s has been set to null", QUOTED(name->text));
    } else {
        fr_error(reader, entry->node->place, "zone %s reaches outside the map, which is %d x %d",
                 QUOTED(name->text), encounter->width, encounter->height);
    }
}

/* A shared zone that doesn't fit is left out, and is an error only if something names it. */
static void build_zones(Builder *builder)
{
    FrayEncounter *encounter = &builder->encounter;
    const Value *table = fr_field(builder->draft, TOP_ZONES);
    const size_t count = fr_count_within_limit(builder, table);
    FrayZone *zones = FR_ARENA_NEW(&builder->arena, FrayZone, count);
    for (size_t i = 0; zones && i < count; i++) {
        const Value *entry = table->items[i];
        FrayZone zone = entry->rectangle;
        zone.name = fr_keep_text(builder, entry->key->text);
        const bool fits = !encounter->map || (zone.corner.x + zone.width <= encounter->width &&
                                              zone.corner.y + zone.height <= encounter->height);
        if (fits && !entry->unset && zone.name) {
            zones[encounter->zone_count++] = zone;
        } else if (!fits && !fr_is_shared(builder->shared, TOP_ZONES, entry)) {
            fr_report_missing_zone(builder->reader, encounter, table, entry->key);
        }
    }
    encounter->zones = zones;
}

const FrayTerrain *fr_terrain_on_map(Builder *builder, FrayTile tile, FrayPlace place)
{
    const FrayEncounter *encounter = &builder->encounter;
    if (tile.x >= encounter->width || tile.y >= encounter->height) {
        fr_error(builder->reader, place, "[%d, %d] is outside the map, which is %d x %d", tile.x,
                 tile.y, encounter->width, encounter->height);
        return NULL;
    }
    return &encounter->terrains[fr_terrain_at(encounter, tile)];
}

/* `standing` holds, for each tile, one more than the index of the living unit on it. */
static void check_tile(Builder *builder, size_t index, bool alive, int16_t *standing)
{
    const FrayEncounter *encounter = &builder->encounter;
    const Placement *placement = &builder->placements[index];
    const FrayTile at = placement->at;
    const FrayTerrain *terrain = fr_terrain_on_map(builder, at, placement->place);
    if (!terrain || !alive) {
        return;
    }
    const size_t tile = (size_t)at.y * (size_t)encounter->width + (size_t)at.x;
    if (terrain->cost == 0 || encounter->map[tile] == FRAY_CLOSED_DOOR) {
        fr_error(builder->reader, placement->place, "%s can't stand in the %s at [%d, %d]",
                 QUOTED(placement->id), terrain->name, at.x, at.y);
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
        units[i].reserve = placement->reserve;
        fr_define_unit(builder, placement->unit, &units[i]);
        if (encounter->map && !placement->reserve) {
            check_tile(builder, i, units[i].hp > 0, standing);
        }
    }
    encounter->units = builder->units = units;
    encounter->unit_count = (int16_t)builder->placement_count;
    builder->reader->arena.failed |= builder->arena.failed;
    const bool trusted = !fr_reader_failed(builder->reader);
    for (size_t i = 0; units && i < builder->placement_count && !units[i].reserve; i++) {
        fr_define_underway(builder, builder->placements[i].unit, &units[i], trusted);
    }
}

/* With no map, most of a script would only give errors that follow from that. */
static void build_units_and_script(Builder *builder)
{
    Scripter scripter = {.builder = builder, .reader = builder->reader};
    const bool has_map = builder->encounter.map && !fr_out_of_memory(builder);
    if (has_map) {
        fr_plan_script(&scripter);
    }
    build_units(builder);
    if (has_map) {
        fr_build_script(&scripter);
    }
}

static FrayDuelRules build_duel(const Value *draft)
{
    const Value none = {.shape = &fr_shape_key(draft->shape, TOP_DUEL)->shape};
    const Value *duel = fr_field(draft, TOP_DUEL) ? fr_field(draft, TOP_DUEL) : &none;
    return (FrayDuelRules){
        .high_damage = fr_field_number(duel, DUEL_HIGH_DAMAGE),
        .high_accuracy = fr_field_number(duel, DUEL_HIGH_ACCURACY),
        .low_damage = fr_field_number(duel, DUEL_LOW_DAMAGE),
        .low_accuracy = fr_field_number(duel, DUEL_LOW_ACCURACY),
        .thrust_pierce = fr_field_number(duel, DUEL_THRUST_PIERCE),
        .strong_cost = fr_field_number(duel, DUEL_STRONG_COST),
        .strong_damage = fr_field_number(duel, DUEL_STRONG_DAMAGE),
        .strong_parried = fr_field_number(duel, DUEL_STRONG_PARRIED),
        .feint_damage = fr_field_number(duel, DUEL_FEINT_DAMAGE),
        .feint_stun = fr_field_number(duel, DUEL_FEINT_STUN),
    };
}

/* Such players can't share real time. */
static bool has_human_foes(const FrayEncounter *encounter)
{
    const FraySide *first = NULL;
    for (FraySideId id = 0; id < encounter->side_count; id++) {
        const FraySide *side = &encounter->sides[id];
        if (side->control == FRAY_HUMAN) {
            first = first ? first : side;
            if (side->team != first->team) {
                return true;
            }
        }
    }
    return false;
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

const FrayEncounter *fr_build_encounter(Reader *reader, const Value *draft, const Value *shared,
                                        const FrayLoadOptions *options, const char *const *files)
{
    Builder builder = {.reader = reader, .options = options, .draft = draft, .shared = shared};
    FrayEncounter *encounter = &builder.encounter;
    encounter->name = build_name(&builder);
    encounter->description = fr_keep_text(&builder, fr_field_text(draft, TOP_DESCRIPTION, ""));
    encounter->briefing = fr_keep_prose(&builder, fr_field_text(draft, TOP_BRIEFING, ""));
    encounter->outlasts_foes = fr_field_number(draft, TOP_VICTORY) == VICTORY_OBJECTIVES;
    for (; files && *files; files++) {
        fr_note_file(&builder, *files);
    }
    if (fr_lacks(draft, TOP_MAP)) {
        fr_error(reader, draft->node->place, "the %s has no 'map'", draft->shape->noun);
    }
    encounter->fog = fr_field_number(draft, TOP_FOG);
    encounter->calm_rounds = fr_field_number(draft, TOP_CALM_ROUNDS);
    encounter->duel = build_duel(draft);
    builder.retunes =
        fr_triggers_touch(draft, "aggression") || fr_triggers_touch(draft, "difficulty");
    fr_build_aggression(&builder);
    build_sides(&builder);
    fr_build_terrain(&builder);
    fr_place_units(&builder);
    build_zones(&builder);
    build_units_and_script(&builder);
    fr_list_files(&builder);
    if (!fr_reader_failed(reader) && !fr_triggers_touch(draft, "terrain")) {
        fr_check_patrols(&builder);
    }
    if (encounter->unit_count == 0 && !fr_reader_failed(reader)) {
        fr_error(reader, draft->items[TOP_MAP]->key->place, "there is no unit on the map");
    }

    OwnedEncounter *owned = FR_ARENA_NEW(&builder.arena, OwnedEncounter, 1);
    reader->arena.failed |= builder.arena.failed;
    if (!owned || fr_reader_failed(reader)) {
        fr_arena_free(&builder.arena);
        return NULL;
    }
    drop_unmentioned_sides(&builder);
    encounter->explores =
        fr_field_number(draft, TOP_START) == START_EXPLORE && !has_human_foes(encounter);
    fr_warn_of_pools(&builder);
    fr_warn_of_sprites(&builder);
    fr_warn_of_idle_keys(&builder);
    if (!shared) {
        fr_warn_of_prospects(&builder);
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
