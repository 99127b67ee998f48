/* Cheapest walks over bare terrain. What is kept between questions never changes an answer. */
#ifndef FRAY_GRID_ROUTES_H
#define FRAY_GRID_ROUTES_H

#include "grid/flood.h"

/* The way to a goal from the cells around it. */
typedef struct Field {
    const Flood *flood;
} Field;

/* Points, or UNREACHED. */
static inline int32_t fr_field_distance(Field field, Cell cell)
{
    return fr_flood_distance(field.flood, cell);
}

static inline Direction fr_field_step(Field field, Cell cell)
{
    return fr_flood_step(field.flood, cell);
}

static inline Field fr_field_of(const Flood *flood)
{
    return (Field){flood};
}

typedef struct Routes {
    Flood flood;
    Cell goal;     /* of `flood`; 0, which is void, before the first */
    Cell *regions; /* by cell: one cell of its connected region, or 0 until someone asks */
} Routes;

/* Returns false if memory runs out. */
bool fr_routes_init(Routes *routes, Arena *arena, const WalkMap *map);

/* The way to a walkable goal from `from`, and from every cell that is as near. Farther cells may
 * read as UNREACHED. Valid until the next call on `routes`. */
Field fr_routes_to(Routes *routes, Cell goal, Cell from);

/* Whether there is any way from the walkable cell `from` to `to`. */
bool fr_routes_connect(Routes *routes, Cell from, Cell to);

#endif
