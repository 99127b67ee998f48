/* The shape of a map: its tiles as numbered cells, and the eight steps between them. */
#ifndef FRAY_GRID_GRID_H
#define FRAY_GRID_GRID_H

#include "base/numbers.h"
#include "fray/base.h"

/* Cells run in reading order and include a border of void, so no step needs a bounds check. */
typedef int32_t Cell;

/* Of equally cheap paths, the one taken is that whose steps come first in this order. With
 * straight steps first, a squad advances abreast instead of falling into a file. */
typedef enum Direction {
    EAST,
    WEST,
    SOUTH,
    NORTH,
    SOUTH_EAST,
    NORTH_WEST,
    SOUTH_WEST,
    NORTH_EAST,
    DIRECTION_COUNT,
} Direction;

enum { STRAIGHT_POINTS = 2, DIAGONAL_POINTS = 3 };

typedef struct Grid {
    int32_t width, height;
    int32_t stride, cell_count;
    int32_t offsets[DIRECTION_COUNT];
} Grid;

/* A rectangle of tiles, edges included. */
typedef struct Box {
    int32_t left, top, right, bottom;
} Box;

/* Stretched to take in the tile. */
static inline Box fr_box_with(Box box, FrayTile tile)
{
    return (Box){fr_min(box.left, tile.x), fr_min(box.top, tile.y), fr_max(box.right, tile.x),
                 fr_max(box.bottom, tile.y)};
}

static inline FrayTile fr_tile(int32_t x, int32_t y)
{
    return (FrayTile){(int16_t)x, (int16_t)y};
}

static inline FrayTile fr_step(FrayTile from, Direction direction)
{
    static const FrayTile moves[DIRECTION_COUNT] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                                    {1, 1}, {-1, -1}, {-1, 1}, {1, -1}};
    return fr_tile(from.x + moves[direction].x, from.y + moves[direction].y);
}

/* Or the same. */
static inline bool fr_are_adjacent(FrayTile a, FrayTile b)
{
    return fray_distance(a, b) <= DIAGONAL_POINTS;
}

static inline Direction fr_opposite(Direction direction)
{
    return direction ^ 1;
}

static inline bool fr_is_diagonal(Direction direction)
{
    return direction >= SOUTH_EAST;
}

static inline Grid fr_grid(int32_t width, int32_t height)
{
    Grid grid = {width, height, width + 2, (width + 2) * (height + 2), {0}};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const FrayTile move = fr_step(fr_tile(0, 0), direction);
        grid.offsets[direction] = move.y * grid.stride + move.x;
    }
    return grid;
}

static inline bool fr_grid_contains(const Grid *grid, FrayTile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < grid->width && tile.y < grid->height;
}

static inline Cell fr_grid_cell(const Grid *grid, FrayTile tile)
{
    return (tile.y + 1) * grid->stride + tile.x + 1;
}

static inline FrayTile fr_grid_tile(const Grid *grid, Cell cell)
{
    return fr_tile(cell % grid->stride - 1, cell / grid->stride - 1);
}

/* The part of the map no more than `radius` steps from `centre`. */
static inline Box fr_grid_around(const Grid *grid, FrayTile centre, int32_t radius)
{
    return (Box){fr_max(centre.x - radius, 0), fr_max(centre.y - radius, 0),
                 fr_min(centre.x + radius, grid->width - 1),
                 fr_min(centre.y + radius, grid->height - 1)};
}

static inline Box fr_overlap(Box a, Box b)
{
    return (Box){fr_max(a.left, b.left), fr_max(a.top, b.top), fr_min(a.right, b.right),
                 fr_min(a.bottom, b.bottom)};
}

/* Twice the signed area of the triangle: its sign is the side of the line that `tile` is on. */
static inline int32_t fr_cross(FrayTile from, FrayTile to, FrayTile tile)
{
    return (to.x - from.x) * (tile.y - from.y) - (to.y - from.y) * (tile.x - from.x);
}

/* Below 0 if the endless line through two tiles crosses the inside of a third; 0 if it grazes. */
static inline int32_t fr_clearance(FrayTile from, FrayTile to, FrayTile tile)
{
    return 2 * abs(fr_cross(from, to, tile)) - abs(to.x - from.x) - abs(to.y - from.y);
}

#endif
