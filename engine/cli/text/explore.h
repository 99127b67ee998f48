/* Short cuts for real time, each made of ordinary orders: `party`, `go`, and `wait` alone. */
#ifndef FRAY_CLI_TEXT_EXPLORE_H
#define FRAY_CLI_TEXT_EXPLORE_H

#include "text/table.h"

typedef enum Shortcut {
    SHORTCUT_NONE,     /* the line is something else */
    SHORTCUT_ANSWERED, /* it was previewed or refused */
    SHORTCUT_TAKEN,
} Shortcut;

/* With `previews`, changes nothing. */
Shortcut take_shortcut(Table *table, const char *line, bool previews);

/* Obeys a `wait`, with the focus following those who walk. */
bool pass_time(Table *table, FrayOrder wait);

#endif
