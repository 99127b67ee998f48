/* Rows of characters, as in `map` and `board`. */
#ifndef FRAY_FORMAT_DRAWING_H
#define FRAY_FORMAT_DRAWING_H

#include "format/glyph.h"
#include "format/tree.h"

/* Blank lines round the rows, and spaces after them, are not part of it. */
typedef struct Drawing {
    const char *rows;
    int32_t first_row; /* how many blank lines come before */
    int16_t width, height;
} Drawing;

/* Checks the value of `key` for each way in which YAML would quietly mangle rows.
 * Returns false after an error. The drawing may be empty. */
bool fr_drawing_read(Reader *reader, const Node *key, const Node *node, Drawing *drawing);
/* Reads the row at `*rows`, padded with spaces to `width`, and moves on to the next. */
void fr_drawing_take_row(const char **rows, int16_t width, Glyph *row);
/* Appends the rows, each with a newline. */
void fr_drawing_write(const Drawing *drawing, FrayText *out);
/* Where a tile is written, as nearly as the style of the node lets it be known. */
FrayPlace fr_drawing_place(const Node *node, const Drawing *drawing, FrayTile tile);

/* The terrain that a character stands for, or FRAY_NONE. */
int fr_terrain_of(char mark);

#endif
