/* The map's terrain, and the letters that are drawn on it. */
#include "format/builder.h"

#include <ctype.h>
#include <string.h>

enum { MOST_UNKNOWN_LETTERS = 100 };

static int find_terrain(const Builder *builder, char mark)
{
    return fr_find_mark(builder->encounter.terrains, builder->encounter.terrain_count, mark);
}

char fr_other_case(char letter)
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
        const char other[] = {fr_other_case(letter.bytes[0]), '\0'};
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

static bool scan_map(Builder *builder, const Value *map, FrayTerrainId *tiles)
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
            if (!fr_add_placement(builder, (Placement){.id = unit->key->text,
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

bool fr_build_map(Builder *builder)
{
    const Value *map = fr_field(builder->draft, TOP_MAP);
    if (map && map->drawing.height == 0) {
        fr_error(builder->reader, map->key->place, "the map has no rows: indent them below it");
    } else if (map) {
        const size_t area = (size_t)map->drawing.width * (size_t)map->drawing.height;
        FrayTerrainId *tiles = FR_ARENA_NEW(&builder->arena, FrayTerrainId, area);
        if (!tiles || !scan_map(builder, map, tiles)) {
            builder->placement_count = 0;
            return false;
        }
        builder->encounter.map = tiles;
        builder->encounter.width = map->drawing.width;
        builder->encounter.height = map->drawing.height;
    }
    return true;
}
