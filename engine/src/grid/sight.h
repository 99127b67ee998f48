/* Whether the line between two tiles is clear. */
#ifndef FRAY_GRID_SIGHT_H
#define FRAY_GRID_SIGHT_H

#include "base/arena.h"
#include "grid/grid.h"

/* What a cell holds that can stop a line, as bits. Sight ignores the bits above these. */
typedef uint8_t Obstacles;
enum { OPAQUE_BIT, BODY_BIT };
enum {
    OPAQUE =
        1 << OPAQUE_BIT, /* also stops a line that slips between two of them, corner to corner */
    BODY = 1 << BODY_BIT,
};

enum { RAY_RADIUS = 12, RAY_CELLS = 12, RAY_CORNERS = 4 };

/* A short line, listed once as offsets from its first cell. The lists are padded by repeating an
 * entry, so that testing a line takes no branch. They depend on no terrain, so never go stale. */
typedef struct Ray {
    int16_t cells[RAY_CELLS];
    int16_t corners[RAY_CORNERS][2];
    Obstacles cell_mask, corner_mask; /* 0 if the list is all padding */
    bool listed;                      /* false if it is too long for the lists */
} Ray;

typedef struct Sight {
    Grid grid;
    int32_t radius;  /* of the square that has rays */
    const Ray *rays; /* the one in the middle of that square */
} Sight;

/* Lines of up to `radius` tiles are made fast. Returns false if memory runs out. */
bool fr_sight_init(Sight *sight, Arena *arena, Grid grid, int32_t radius);

/* The obstacles on a line of any length, leaving out any BODY on the cell `vacated`. */
Obstacles fr_walk_line(const Grid *grid, const Obstacles *obstacles, FrayTile from, FrayTile to,
                       Cell vacated);

/* The obstacles on the line, whose two ends don't count. */
static inline Obstacles fr_obstacles_between(const Sight *sight, const Obstacles *obstacles,
                                             FrayTile from, FrayTile to)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    const uint32_t span = 2 * (uint32_t)sight->radius;
    if ((uint32_t)(dx + sight->radius) > span || (uint32_t)(dy + sight->radius) > span) {
        return fr_walk_line(&sight->grid, obstacles, from, to, 0);
    }
    const Ray *ray = sight->rays + (ptrdiff_t)dy * (span + 1) + dx;
    if (!ray->listed) {
        return fr_walk_line(&sight->grid, obstacles, from, to, 0);
    }
    const Obstacles *start = obstacles + fr_grid_cell(&sight->grid, from);
    Obstacles crossed = 0;
    Obstacles squeezed = 0;
    for (int32_t i = 0; i < RAY_CELLS; i++) {
        crossed |= start[ray->cells[i]];
    }
    for (int32_t i = 0; i < RAY_CORNERS; i++) {
        squeezed |= start[ray->corners[i][0]] & start[ray->corners[i][1]];
    }
    return (crossed & ray->cell_mask) | (squeezed & ray->corner_mask);
}

#endif
