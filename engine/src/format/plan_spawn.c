/* `spawn`. Each unit that a trigger may bring is placed at the start, as a reserve. */
#include "base/numbers.h"
#include "format/regions.h"
#include "format/scripter.h"

#include <string.h>

/* By default, a repeating spawn has room for at least this many of its waves at once. */
enum { USUAL_WAVES = 4 };

/* What its units are named after: its `id`, or else its kind. */
static const Node *find_family(Scripter *scripter, const Value *spawn)
{
    const Value *id = fr_field(spawn, SPAWN_ID);
    if (id) {
        return id->node;
    }
    const Value *kind = fr_field(spawn, UNIT_KIND);
    const bool will_do = kind && !strchr(kind->node->text, ' ');
    return fr_yaml_scalar(scripter->reader, will_do ? kind->node->text : "spawn",
                          spawn->node->place);
}

/* Spawns may share an id, and are then numbered on from each other. */
static bool check_family(Scripter *scripter, const Node *family)
{
    const Builder *builder = scripter->builder;
    for (size_t i = 0; i < builder->placement_count; i++) {
        const Placement *other = &builder->placements[i];
        const bool kin = other->family && strcmp(other->family, family->text) == 0;
        if (kin ? !other->reserve : strcmp(other->id, family->text) == 0) {
            fr_error(scripter->reader, family->place,
                     "%s already names a unit: give this spawn an 'id' of its own",
                     QUOTED(family->text));
            return false;
        }
    }
    return true;
}

/* imp, imp2, imp3: the first that is free after `*number`. */
static const char *next_id(Scripter *scripter, const char *family, int32_t *number)
{
    FrayText id = {0};
    do {
        fray_text_free(&id);
        fray_text_append(&id, family);
        if (++*number > 1) {
            fray_text_printf(&id, "%d", *number);
        }
    } while (!id.failed &&
             fr_index_find(&scripter->builder->ids, fray_text_string(&id)) != FRAY_NONE);
    return fr_take_text(scripter->reader, &id);
}

/* Copies take the walkable tiles of the area in turn, in reading order. */
static FrayTile next_tile(const FrayEncounter *encounter, FrayZone area, int32_t *cursor)
{
    const int32_t size = area.width * area.height;
    for (int32_t tried = 0; tried < size && *cursor != FRAY_NONE; tried++) {
        const FrayTile tile = {(int16_t)(area.corner.x + *cursor % area.width),
                               (int16_t)(area.corner.y + *cursor / area.width)};
        *cursor = (*cursor + 1) % size;
        if (encounter->terrains[fr_terrain_at(encounter, tile)].cost > 0) {
            return tile;
        }
    }
    *cursor = FRAY_NONE; /* there is none, unless a trigger makes one */
    return area.corner;
}

static FrayZone read_arrival(Scripter *scripter, const Value *spawn)
{
    FrayZone area = {.width = 1, .height = 1};
    const Value *at = fr_field(spawn, UNIT_AT);
    if (at) {
        fr_read_area(&scripter->patterns, at, &area);
    } else if (fr_lacks(spawn, UNIT_AT)) {
        fr_error(scripter->reader, spawn->node->place,
                 "a spawn needs 'at': a tile such as [3, 1], or a zone");
    }
    return area;
}

static void check_keys(Reader *reader, const Value *unit, const Value *spawn)
{
    const Value *hp = fr_field(unit, UNIT_HP);
    if (hp && hp->number == 0) {
        fr_error(reader, hp->node->place, "a spawn can't arrive dead: give it an 'hp' above 0");
    }
    for (int key = UNIT_AP_SPENT; key < UNIT_KEY_COUNT; key++) {
        const Value *field = fr_field(spawn, key);
        if (field) {
            fr_error(reader, field->key->place, "%s is only for units that start on the map",
                     QUOTED(field->key->text));
        }
    }
}

static int32_t count_copies(Scripter *scripter, const Value *spawn, bool repeats)
{
    const int32_t count = fr_field_number(spawn, SPAWN_COUNT);
    const Value *limit = fr_field(spawn, SPAWN_LIMIT);
    if (limit && limit->number < count) {
        fr_error(scripter->reader, limit->node->place,
                 "a 'limit' of %d leaves no room for a 'count' of %d", limit->number, count);
    }
    if (!repeats || limit) {
        return repeats ? limit->number : count;
    }
    /* Half of the room is left for other spawns. */
    const int32_t room = (FRAY_MAX_UNITS - (int32_t)scripter->builder->placement_count) / 2;
    const int32_t usual = fr_max(fr_field_number(spawn, SPAWN_LIMIT), USUAL_WAVES * count);
    return fr_max(count, fr_min(usual, room));
}

/* As an entry of `units` would be, with its kinds filled in. NULL if memory runs out. */
static const Value *as_unit(Scripter *scripter, const Value *spawn, const Node *family)
{
    Value *unit = fr_value_new(scripter->reader, &fr_unit_shape, family, spawn->node);
    if (!unit) {
        return NULL;
    }
    memcpy(unit->items, spawn->items, UNIT_KEY_COUNT * sizeof(const Value *));
    unit->items[UNIT_AT] = NULL;
    unit->incomplete = spawn->incomplete;
    return fr_inherit(scripter->reader, scripter->builder->draft, unit);
}

void fr_plan_spawn(Scripter *scripter, const Value *spawn, bool repeats, Plan *plan)
{
    Builder *builder = scripter->builder;
    const bool full = scripter->lost_units && builder->placement_count == FRAY_MAX_UNITS;
    const Node *family = spawn->bad || full ? NULL : find_family(scripter, spawn);
    const Value *unit = family ? as_unit(scripter, spawn, family) : NULL;
    if (!unit || !check_family(scripter, family)) {
        return;
    }
    check_keys(scripter->reader, unit, spawn);
    const FrayZone area = read_arrival(scripter, spawn);
    const int32_t count = count_copies(scripter, spawn, repeats);
    Troupe copies = {.units = FR_ARENA_NEW(&builder->arena, FrayUnitId, (size_t)count)};
    int32_t number = 0;
    int32_t cursor = 0;
    for (; copies.units && copies.count < count; copies.count++) {
        copies.units[copies.count] = (FrayUnitId)builder->placement_count;
        const Placement placement = {
            .id = next_id(scripter, family->text, &number),
            .family = family->text,
            .unit = unit,
            .at = next_tile(&builder->encounter, area, &cursor),
            .place = spawn->node->place,
            .reserve = true,
            .spare = copies.count >= fr_field_number(spawn, SPAWN_COUNT),
        };
        if (!fr_place_reserve(builder, placement)) {
            scripter->lost_units = true;
            return;
        }
    }
    fr_add_deed(scripter, plan, (Deed){.key = DO_SPAWN, .value = spawn, .copies = copies});
}
