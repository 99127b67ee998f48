/* Every tile that can be seen from one. It agrees with a line test to each of them. */
#ifndef FRAY_GRID_FIELD_OF_VIEW_H
#define FRAY_GRID_FIELD_OF_VIEW_H

#include "grid/sight.h"

enum { QUADRANT_SIZE = 16, QUADRANT_TILES = QUADRANT_SIZE * QUADRANT_SIZE };

/* A set of the tiles from [0, 0] to [15, 15], a bit each in reading order. */
typedef struct Quadrant {
    uint64_t words[QUADRANT_TILES / 64];
} Quadrant;

/* What each obstacle hides from a viewer at [0, 0]. Start from `{0}`: it is filled on first use. */
typedef struct Shadows {
    Quadrant of_tile[QUADRANT_TILES];
    Quadrant of_corner[QUADRANT_TILES]; /* of [x, y] together with [x + 1, y - 1] */
    bool cast;
} Shadows;

typedef struct Viewpoint {
    FrayTile at;
    int32_t radius;   /* tiles */
    Obstacles stops;  /* OPAQUE for sight, and BODY too for lines of fire */
    FrayTile vacated; /* a tile whose BODY stops nothing */
    Box wanted;       /* within the map; tiles outside it may be left out */
} Viewpoint;

/* Cells are read sixteen at a time, so this many bytes on each side of `obstacles` must exist. */
enum { OBSTACLE_MARGIN = QUADRANT_SIZE };

/* Stores at most `capacity` tiles, in a fixed but arbitrary order, and returns how many there are.
 * An obstacle's own tile is seen if the line to it is clear. */
size_t fr_field_of_view(Shadows *shadows, const Grid *grid, const Obstacles *obstacles,
                        Viewpoint viewpoint, FrayTile *tiles, size_t capacity);

#endif
