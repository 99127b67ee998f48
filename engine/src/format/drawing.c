#include "format/drawing.h"

#include "fray/encounter.h"

#include <string.h>

int fr_terrain_of(char mark)
{
    for (int id = 0; id < FRAY_BUILT_IN_TERRAINS; id++) {
        if (fray_built_in_terrains[id].mark == mark) {
            return id;
        }
    }
    return FRAY_NONE;
}

/* The end of the row's last mark. Moves `*rows` to the next row. */
static const char *take_line(const char **rows)
{
    const char *start = *rows;
    const char *end = start + strcspn(start, "\n");
    *rows = *end == '\n' ? end + 1 : end;
    while (end > start && strchr(" \t\r", end[-1])) {
        end--;
    }
    return end;
}

void fr_drawing_take_row(const char **rows, int16_t width, Glyph *row)
{
    const char *next = *rows;
    const char *end = take_line(rows);
    for (int16_t x = 0; x < width; x++) {
        row[x] = next < end ? fr_take_glyph(&next) : (Glyph){" "};
    }
}

void fr_drawing_write(const Drawing *drawing, FrayText *out)
{
    const char *rows = drawing->rows;
    for (int16_t y = 0; y < drawing->height; y++) {
        const char *start = rows;
        fray_text_append_bytes(out, start, (size_t)(take_line(&rows) - start));
        fray_text_append(out, "\n");
    }
}

FrayPlace fr_drawing_place(const Node *node, const Drawing *drawing, FrayTile tile)
{
    FrayPlace place = node->place;
    if (node->kind == NODE_LIST && (uint32_t)(drawing->first_row + tile.y) < node->count) {
        const Node *row = node->items[drawing->first_row + tile.y].value;
        place = row->place;
        place.column += tile.x + (row->style == STYLE_QUOTED);
    } else if (node->block && place.line > 0) {
        place.line = (int32_t)node->block->start.line + 1 + drawing->first_row + tile.y;
        place.column = (int32_t)node->block->indent + 1 + tile.x;
    } else if (drawing->first_row + tile.y == 0) {
        place.column += tile.x + (node->style == STYLE_QUOTED);
    }
    return place;
}

/* Whether YAML has joined the rows into one line, or taken some for comments. */
static bool lacks_bar(const Node *key, const Node *node)
{
    switch (node->style) {
    case STYLE_LITERAL: return false;
    case STYLE_FOLDED: return true;
    case STYLE_QUOTED: return node->spans_lines && !strchr(node->text, '\n');
    case STYLE_PLAIN: break;
    }
    return node->kind != NODE_SCALAR || node->spans_lines || node->place.line > key->place.line;
}

/* A row that starts with a wall, and is indented less than the first, is a comment to YAML.
 * This tells such a row from a real comment by its looks. */
static bool looks_like_row(Cursor line, size_t row_width, bool follows_rows)
{
    size_t width = 0;
    size_t marks = 0;
    size_t terrain = 0;
    char last = '\0';
    for (size_t column = 1; !fr_cursor_at_line_end(&line); column++, fr_cursor_advance(&line)) {
        const char mark = fr_cursor_peek(&line);
        if (mark != ' ' && mark != '\t') {
            width = column;
            marks += mark != ':'; /* a key that is commented out is not a row */
            terrain += fr_terrain_of(mark) != FRAY_NONE;
            last = mark;
        }
    }
    const bool unbroken = marks == width;
    const bool mostly_terrain = 2 * terrain > marks;
    return width == row_width ? unbroken || mostly_terrain || last == '#'
                              : follows_rows && width > 1 && (unbroken || last == '#');
}

static bool check_no_row_dropped(Reader *reader, const Node *node, const Drawing *drawing)
{
    Cursor next = node->block->end;
    fr_cursor_skip_spaces(&next);
    const size_t rows_end =
        node->block->start.line + (size_t)(drawing->first_row + drawing->height);
    const bool follows_rows = next.line == rows_end || drawing->height == 0;
    if (fr_cursor_peek(&next) != '#' ||
        !looks_like_row(next, (size_t)drawing->width, follows_rows)) {
        return true;
    }
    fr_error(reader,
             (FrayPlace){node->place.file, (int32_t)next.line + 1, (int32_t)next.column + 1},
             "this row is indented too little, so YAML drops it as a comment: line it up with the "
             "first row, or write '|2' if that starts with void. If it is a comment, put a blank "
             "line before it and words in it");
    return false;
}

static bool measure(Reader *reader, const Node *node, const char *text, Drawing *drawing)
{
    *drawing = (Drawing){.rows = text};
    size_t y = 0;
    for (const char *rows = text; *rows != '\0'; y++) {
        const char *start = rows;
        const int32_t width = fr_count_characters(start, (size_t)(take_line(&rows) - start));
        if (width == 0) {
            continue;
        }
        if (drawing->height == 0) {
            *drawing = (Drawing){.rows = start, .first_row = (int32_t)y};
        }
        const size_t height = y + 1 - (size_t)drawing->first_row;
        if (width > FRAY_MAX_MAP_SIZE || height > FRAY_MAX_MAP_SIZE) {
            fr_error(reader, fr_drawing_place(node, drawing, (FrayTile){0, drawing->height}),
                     "the map is %s than the limit of %d x %d tiles",
                     width > FRAY_MAX_MAP_SIZE ? "wider" : "taller", FRAY_MAX_MAP_SIZE,
                     FRAY_MAX_MAP_SIZE);
            return false;
        }
        drawing->height = (int16_t)height;
        if (width > drawing->width) {
            drawing->width = (int16_t)width;
        }
    }
    return true;
}

static bool read_listed_rows(Reader *reader, const Node *list, Drawing *drawing)
{
    FrayText text = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        const Node *row = list->items[i].value;
        if (row->kind != NODE_SCALAR || row->spans_lines || strchr(row->text, '\n')) {
            fr_error(reader, row->place, "each row in a list must be one line of text, in quotes");
            fray_text_free(&text);
            return false;
        }
        fray_text_printf(&text, "%s\n", row->text);
    }
    return measure(reader, list, fr_take_text(reader, &text), drawing);
}

bool fr_drawing_read(Reader *reader, const Node *key, const Node *node, Drawing *drawing)
{
    if (node->kind == NODE_LIST && node->count > 0) {
        return read_listed_rows(reader, node, drawing);
    }
    if (lacks_bar(key, node)) {
        fr_error(reader, key->place, "%s: write '%s: |' and indent the rows below it",
                 node->style == STYLE_FOLDED ? "'>' joins the rows into one line"
                                             : "rows need a '|' before them",
                 key->text);
        return false;
    }
    return measure(reader, node, node->text, drawing) &&
           (!node->block || check_no_row_dropped(reader, node, drawing));
}
