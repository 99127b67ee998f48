/* Lines up columns of text. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "fray/base.h"

#include <string.h>

enum { MOST_COLUMNS = 16, GAP = 2 };

typedef struct Cell {
    const char *start;
    size_t size;
    int32_t column;
} Cell;

static Cell cell_at(const char *start, int32_t column)
{
    return (Cell){start, strcspn(start, "\t\n"), fr_min(column, MOST_COLUMNS - 1)};
}

static bool ends_row(Cell cell)
{
    return cell.start[cell.size] != '\t';
}

static Cell next_cell(Cell cell)
{
    const char *end = cell.start + cell.size;
    return cell_at(*end ? end + 1 : end, ends_row(cell) ? 0 : cell.column + 1);
}

/* A colour code runs from an escape to an `m`. */
static int32_t visible_width(Cell cell)
{
    int32_t width = 0;
    bool in_code = false;
    for (size_t i = 0; i < cell.size; i++) {
        const char byte = cell.start[i];
        in_code = in_code || byte == '\x1b';
        width += !in_code && !fr_is_continuation(byte);
        in_code = in_code && byte != 'm';
    }
    return width;
}

void fray_text_append_table(FrayText *text, FrayText *rows)
{
    const Cell first = cell_at(fray_text_string(rows), 0);
    /* A row's last cell needs no padding, so it may be long without widening its column. */
    int32_t widths[MOST_COLUMNS] = {0};
    for (Cell cell = first; *cell.start; cell = next_cell(cell)) {
        if (!ends_row(cell)) {
            widths[cell.column] = fr_max(widths[cell.column], visible_width(cell));
        }
    }
    int32_t padding = 0; /* held back until something follows it */
    for (Cell cell = first; *cell.start; cell = next_cell(cell)) {
        if (cell.size > 0) {
            fray_text_printf(text, "%*s%.*s", padding, "", (int)cell.size, cell.start);
            padding = 0;
        }
        if (ends_row(cell)) {
            fray_text_append(text, "\n");
            padding = 0;
        } else {
            padding += widths[cell.column] - visible_width(cell) + GAP;
        }
    }
    text->failed = text->failed || rows->failed;
    fray_text_free(rows);
}
