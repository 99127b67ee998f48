/* The board as rows of a test file. */
#ifndef FRAY_LAB_ROWS_H
#define FRAY_LAB_ROWS_H

#include "format/turn.h"
#include "fray/view.h"

typedef struct RowStyle {
    const char *margin; /* before each row that is not empty */
    bool with_units;
} RowStyle;

/* The view is of a map that was turned so, and the rows are turned back to lie as it was drawn. */
void fr_write_rows(const FrayView *view, Turn turn, RowStyle style, FrayText *out);

#endif
