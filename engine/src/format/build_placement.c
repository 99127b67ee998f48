/* Which unit stands where under what id. */
#include "base/numbers.h"
#include "format/builder.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* What the map has made of one entry of `units`. */
typedef struct Usage {
    int32_t on_map, numbered;
    bool placed;  /* by `at` */
    bool refines; /* it is an id such as g2, and adds keys to one of several g */
} Usage;

static bool is_letter(const char *name)
{
    fr_take_glyph(&name);
    return *name == '\0';
}

bool fr_add_placement(Builder *builder, Placement placement)
{
    if (builder->placement_count == FRAY_MAX_UNITS) {
        fr_error(builder->reader, placement.place, "more than the limit of %d units",
                 FRAY_MAX_UNITS);
        return false;
    }
    Placement *grown = fr_grow(&builder->reader->arena, builder->placements,
                               builder->placement_count, sizeof *grown);
    if (grown) {
        builder->placements = grown;
        grown[builder->placement_count++] = placement;
    }
    return grown != NULL;
}

/* `--set` may move a unit that is drawn, and so may a test file one of its `encounter`'s. */
static bool overrules_map(const Builder *builder, const Value *at)
{
    const char *own = builder->draft->node->place.file;
    const Value *map = fr_field(builder->draft, TOP_MAP);
    return fr_is_override(at->node) ||
           (builder->shared && strcmp(at->node->place.file, own) == 0 &&
            !fr_is_override(map->node) && strcmp(map->node->place.file, own) != 0);
}

/* Gives one of several units with the same letter its number, and any keys of its own. */
static void number_unit(Builder *builder, Placement *placement, int32_t number, Usage *usages)
{
    enum { ID_BYTES = sizeof(Glyph) + sizeof "2147483647" };
    char *id = FR_ARENA_NEW(&builder->reader->arena, char, ID_BYTES);
    if (!id) {
        return;
    }
    snprintf(id, ID_BYTES, "%s%d", placement->id, number);
    placement->id = id;

    const Value *units = fr_field(builder->draft, TOP_UNITS);
    const int32_t own = fr_position(units, id);
    const Value *at = own == FRAY_NONE ? NULL : fr_field(units->items[own], UNIT_AT);
    if (own != FRAY_NONE && (!at || overrules_map(builder, at))) {
        usages[own].refines = true;
        if (!placement->unit->unset) {
            placement->unit = fr_value_merge(builder->reader, placement->unit, units->items[own]);
        }
    }
}

static void finish_letter(Builder *builder, Placement *placement, Usage *usages)
{
    const char *letter = placement->id;
    Usage *usage = &usages[fr_position(fr_field(builder->draft, TOP_UNITS), letter)];
    if (usage->on_map > 1) {
        number_unit(builder, placement, ++usage->numbered, usages);
    }
    placement->unit = fr_inherit(builder->reader, builder->draft, placement->unit);
    const Value *at = fr_field(placement->unit, UNIT_AT);
    if (at && overrules_map(builder, at)) {
        placement->at = at->tile;
        placement->place = at->node->place;
    } else if (at) {
        fr_error(builder->reader, at->node->place, "%s is on the map, so it can't also have 'at'",
                 QUOTED(letter));
    }
}

/* The same letter in the other case, if that one is placed. */
static const char *placed_twin(const Value *units, const Usage *usages, const char *letter)
{
    const char other[] = {fr_other_case(letter[0]), '\0'};
    const int32_t twin = fr_position(units, other);
    const bool placed = twin != FRAY_NONE && (usages[twin].on_map > 0 || usages[twin].placed);
    return placed ? units->items[twin]->key->text : NULL;
}

/* A letter may be left undrawn, unless all signs are that another was meant. */
static void report_undrawn_letter(Builder *builder, const Value *unit, const Usage *usages)
{
    const char *letter = unit->key->text;
    const char *twin = placed_twin(fr_field(builder->draft, TOP_UNITS), usages, letter);
    const bool is_fragment = fr_lacks(unit, UNIT_SIDE) && fr_lacks(unit, UNIT_KIND);
    if (twin || is_fragment) {
        (twin && is_fragment ? fr_error : fr_warning)(
            builder->reader, unit->key->place, "unit %s is not on the map%s", QUOTED(letter),
            is_fragment ? ", and has no 'side' or 'kind'" : "");
        fr_suggest(builder->reader, twin);
    }
}

static void report_unplaced(Builder *builder, const Value *unit)
{
    const char *id = unit->key->text;
    const bool numbered = fr_letter_entry(fr_field(builder->draft, TOP_UNITS), id) != NULL;
    fr_error(builder->reader, unit->key->place, "unit %s is not on the map: %s", QUOTED(id),
             numbered ? "a letter's units are numbered from 1, and only if there are several"
                      : "give it 'at: [x, y]', or a one-letter name to draw it with");
    FraySuggestion suggestion = {.word = id};
    for (size_t i = 0; !numbered && fr_wants_hints(builder->reader) && i < builder->placement_count;
         i++) {
        fray_suggestion_offer(&suggestion, builder->placements[i].id);
    }
    fr_suggest(builder->reader, suggestion.best);
}

static void check_absent_entry(Builder *builder, const Value *entry, const Usage *usages)
{
    const Value *unit = fr_inherit(builder->reader, builder->draft, entry);
    fr_check_absent_unit(builder, unit);
    if (!builder->encounter.map || !fr_lacks(unit, UNIT_AT)) {
        return;
    }
    const bool in_file = !fr_is_override(entry->key);
    const bool offered = fr_entry(fr_field(builder->shared, TOP_UNITS), entry->key->text) != NULL;
    if (in_file && is_letter(entry->key->text)) {
        report_undrawn_letter(builder, unit, usages);
    } else if (!(in_file && offered)) {
        report_unplaced(builder, entry);
    }
}

/* A letter that the author has made terrain may still start a longer id. */
static bool starts_with_terrain(const Builder *builder, const char *id)
{
    const FrayEncounter *encounter = &builder->encounter;
    return fr_terrain_of(id[0]) != FRAY_NONE ||
           (id[1] == '\0' &&
            fr_find_mark(encounter->terrains, encounter->terrain_count, id[0]) != FRAY_NONE);
}

static void place_listed_units(Builder *builder, Usage *usages)
{
    const Value *units = fr_field(builder->draft, TOP_UNITS);
    for (size_t i = 0; i < fr_count(units); i++) {
        const Value *entry = units->items[i];
        if (usages[i].on_map > 0 || usages[i].refines) {
            continue;
        }
        const Value *at =
            fr_field(fr_inherit_quietly(builder->reader, builder->draft, entry), UNIT_AT);
        usages[i].placed = at != NULL;
        if (at && !fr_add_placement(builder, (Placement){.id = entry->key->text,
                                                         .unit = fr_inherit(builder->reader,
                                                                            builder->draft, entry),
                                                         .at = at->tile,
                                                         .place = at->node->place})) {
            return;
        }
    }
    for (size_t i = 0; i < fr_count(units); i++) {
        const Value *entry = units->items[i];
        const bool used = usages[i].on_map > 0 || usages[i].refines || usages[i].placed;
        if (starts_with_terrain(builder, entry->key->text)) {
            fr_error(builder->reader, entry->key->place,
                     "'%c' is terrain, so it can't stand for a unit", entry->key->text[0]);
        } else if (!used && !entry->hides && !fr_is_shared(builder->shared, TOP_UNITS, entry)) {
            check_absent_entry(builder, entry, usages);
        }
    }
}

static bool is_order_word(const char *id)
{
    static const char *const words[] = {"end",  "concede", "undo", "wait",
                                        "move", "attack",  "hold", "with"};
    for (size_t i = 0; i < FR_COUNT(words); i++) {
        if (strcasecmp(id, words[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void register_id(Builder *builder, size_t index)
{
    Reader *reader = builder->reader;
    const Placement *placement = &builder->placements[index];
    const FrayPlace place = placement->unit->key->place;
    const int32_t earlier = fr_index_find(&builder->ids, placement->id);
    if (strchr(placement->id, ' ')) {
        fr_error(reader, place, "the id %s must be one word, for orders; 'name' may have spaces",
                 QUOTED(placement->id));
    } else if (is_order_word(placement->id)) {
        fr_error(reader, place, "%s is a word of orders, so it can't be a unit's id",
                 QUOTED(placement->id));
    } else if (earlier != FRAY_NONE) {
        const FrayTile other = builder->placements[earlier].at;
        fr_error(reader, place, "the id %s is taken by the unit drawn at [%d, %d]",
                 QUOTED(placement->id), other.x, other.y);
    }
    fr_index_set(&builder->ids, &reader->arena, placement->id, (int32_t)index);
}

bool fr_place_reserve(Builder *builder, Placement placement)
{
    const bool added = fr_add_placement(builder, placement);
    if (added) {
        register_id(builder, builder->placement_count - 1);
    }
    return added;
}

void fr_place_units(Builder *builder)
{
    const Value *units = fr_field(builder->draft, TOP_UNITS);
    Usage *usages = FR_ARENA_NEW(&builder->reader->arena, Usage, fr_count(units));
    if (!usages || !fr_build_map(builder)) {
        return;
    }
    for (size_t i = 0; i < builder->placement_count; i++) {
        usages[fr_position(units, builder->placements[i].id)].on_map++;
    }
    size_t kept = 0;
    for (size_t i = 0; i < builder->placement_count; i++) {
        finish_letter(builder, &builder->placements[i], usages);
        if (!builder->placements[i].unit->unset) {
            builder->placements[kept++] = builder->placements[i];
        }
    }
    builder->placement_count = kept;
    place_listed_units(builder, usages);
    for (size_t i = 0; i < builder->placement_count; i++) {
        register_id(builder, i);
    }
}
