/* Lines between tile centres, and what they cross. */
#ifndef FRAY_GRID_SIGHT_H
#define FRAY_GRID_SIGHT_H

#include "grid/grid.h"

/* What a cell holds that can stop a line, as bits. */
typedef uint8_t Obstacles;
enum {
    OPAQUE = 1, /* also stops a line that slips between two of them, corner to corner */
    BODY = 2,
};

/* Whether the line crosses none of the obstacles in `stops`. Its two ends never count, nor does a
 * BODY on the cell `vacated`. */
bool fr_line_is_clear(const Grid *grid, const Obstacles *obstacles, FrayTile from, FrayTile to,
                      Obstacles stops, Cell vacated);

#endif
