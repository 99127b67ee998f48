/* The map, and which unit stands where under what id. */
#include "base/numbers.h"
#include "format/builder.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_UNKNOWN_LETTERS = 100 };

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

static int find_terrain(const Builder *builder, char mark)
{
    return fr_find_mark(builder->encounter.terrains, builder->encounter.terrain_count, mark);
}

static bool add_placement(Builder *builder, Placement placement)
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

static char other_case(char letter)
{
    const unsigned char byte = (unsigned char)letter;
    return (char)(isupper(byte) ? tolower(byte) : toupper(byte));
}

/* Each letter is reported once, at its first use. */
static void report_unknown_letter(Builder *builder, NameIndex *reported, Glyph letter,
                                  FrayPlace place)
{
    Reader *reader = builder->reader;
    if (fr_in_doubt(builder->draft, TOP_UNITS) || fr_in_doubt(builder->draft, TOP_TERRAIN) ||
        reported->count == MOST_UNKNOWN_LETTERS ||
        fr_index_find(reported, letter.bytes) != FRAY_NONE) {
        return;
    }
    const char *kept = fr_arena_string(&reader->arena, letter.bytes, strlen(letter.bytes));
    if (kept) {
        fr_index_set(reported, &reader->arena, kept, 0);
    }
    if (letter.bytes[0] == '\t') {
        fr_error(reader, place, "a tab on the map has no width: use '.' or spaces");
    } else if (strcmp(letter.bytes, "\u2026") == 0) {
        fr_error(reader, place, "three dots on the map have become one character: retype them");
    } else {
        fr_error(reader, place, "%s on the map is neither terrain nor a letter in 'units'",
                 QUOTED(letter.bytes));
        const char other[] = {other_case(letter.bytes[0]), '\0'};
        fr_suggest(reader, fr_entry(fr_field(builder->draft, TOP_UNITS), other) ? other : NULL);
    }
}

/* Where a comment that holds the character at `x` starts, or 0. Unlike a wall, its '#' follows a
 * space and is the last in the row, and no terrain comes between. */
static int16_t find_comment(const Glyph *row, int16_t width, int16_t x)
{
    int16_t hash = (int16_t)(width - 1);
    while (hash > 0 && row[hash].bytes[0] != '#' && (hash > x || row[hash].bytes[0] != '.')) {
        hash--;
    }
    bool follows_row = false;
    for (int16_t i = 0; i < hash; i++) {
        follows_row |= row[i].bytes[0] != ' ';
    }
    const bool found = follows_row && hash < x && row[hash].bytes[0] == '#' &&
                       isblank((unsigned char)row[hash - 1].bytes[0]);
    return (int16_t)(found ? hash : 0);
}

static bool report_comment(Builder *builder, const Value *map, const Glyph *row, FrayTile at)
{
    if (!fr_wants_hints(builder->reader) || fr_in_doubt(builder->draft, TOP_UNITS)) {
        return false;
    }
    at.x = find_comment(row, map->drawing.width, at.x);
    if (at.x > 0) {
        fr_error(
            builder->reader, fr_drawing_place(map->node, &map->drawing, at),
            "a comment can't follow a row of the map, where '#' is a wall: move it above 'map'");
    }
    return at.x > 0;
}

static bool scan_map(Builder *builder, const Value *map, FrayTerrainId *tiles, Usage *usages)
{
    const Drawing *drawing = &map->drawing;
    const Value *units = fr_field(builder->draft, TOP_UNITS);
    const char *rows = drawing->rows;
    NameIndex unknown = {0};
    Glyph row[FRAY_MAX_MAP_SIZE];
    for (FrayTile at = {0, 0}; at.y < drawing->height; at.y++) {
        fr_drawing_take_row(&rows, drawing->width, row);
        for (at.x = 0; at.x < drawing->width; at.x++) {
            const int terrain = find_terrain(builder, row[at.x].bytes[0]);
            tiles[at.y * drawing->width + at.x] =
                (FrayTerrainId)(terrain == FRAY_NONE ? FRAY_FLOOR : terrain);
            if (terrain != FRAY_NONE) {
                continue;
            }
            const FrayPlace place = fr_drawing_place(map->node, drawing, at);
            const int32_t entry = fr_position(units, row[at.x].bytes);
            if (entry == FRAY_NONE && fr_index_find(&unknown, row[at.x].bytes) == FRAY_NONE &&
                report_comment(builder, map, row, at)) {
                break;
            }
            if (entry == FRAY_NONE) {
                report_unknown_letter(builder, &unknown, row[at.x], place);
                continue;
            }
            const Value *unit = units->items[entry];
            usages[entry].on_map++;
            if (!add_placement(builder, (Placement){.id = unit->key->text,
                                                    .unit = unit,
                                                    .at = at,
                                                    .place = place,
                                                    .family = unit->key->text})) {
                return false;
            }
        }
    }
    return true;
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
    if (own != FRAY_NONE && (!at || fr_is_override(at->node))) {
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
    if (at && fr_is_override(at->node)) {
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
    const char other[] = {other_case(letter[0]), '\0'};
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
    return fr_terrain_of(id[0]) != FRAY_NONE ||
           (id[1] == '\0' && find_terrain(builder, id[0]) != FRAY_NONE);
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
        if (at && !add_placement(builder, (Placement){.id = entry->key->text,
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
    const bool added = add_placement(builder, placement);
    if (added) {
        register_id(builder, builder->placement_count - 1);
    }
    return added;
}

void fr_place_units(Builder *builder)
{
    const Value *map = fr_field(builder->draft, TOP_MAP);
    const size_t entries = fr_count(fr_field(builder->draft, TOP_UNITS));
    Usage *usages = FR_ARENA_NEW(&builder->reader->arena, Usage, entries);
    if (!usages) {
        return;
    }
    if (map && map->drawing.height == 0) {
        fr_error(builder->reader, map->key->place, "the map has no rows: indent them below it");
    } else if (map) {
        const size_t area = (size_t)map->drawing.width * (size_t)map->drawing.height;
        FrayTerrainId *tiles = FR_ARENA_NEW(&builder->arena, FrayTerrainId, area);
        if (!tiles || !scan_map(builder, map, tiles, usages)) {
            builder->placement_count = 0;
            return;
        }
        builder->encounter.map = tiles;
        builder->encounter.width = map->drawing.width;
        builder->encounter.height = map->drawing.height;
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
