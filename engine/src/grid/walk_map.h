/* Which steps the terrain allows, and what each costs. */
#ifndef FRAY_GRID_WALK_MAP_H
#define FRAY_GRID_WALK_MAP_H

#include "base/arena.h"
#include "grid/grid.h"

/* A bit for each Direction. */
typedef uint8_t Steps;
enum { DIAGONAL_STEPS = 0xf << SOUTH_EAST };

/* A step costs what the tile entered costs, so a walk and its reverse may differ. */
typedef enum Heading {
    AWAY,   /* walks that start at a search's sources */
    TOWARD, /* walks that end at them */
} Heading;

/* The steps that enter terrain of one cost. */
typedef struct CostClass {
    int32_t cost;
    Steps *steps[2]; /* by Heading, then cell: the ways that a search may spread from it */
} CostClass;

/* A step into a cell: that cell times DIRECTION_COUNT, plus the Direction back. */
typedef int32_t Offer;

/* Some of the four diagonal, or four straight, steps from cell 0. The list is padded. */
typedef struct Fan {
    _Alignas(16) Offer offers[4];
    int32_t count;
} Fan;

typedef struct WalkMap {
    Grid grid;
    uint8_t *costs;   /* by cell; 0 blocks */
    Steps *steps;     /* by cell */
    int32_t walkable; /* the most cells that ever will be */
    int32_t class_count;
    CostClass classes[FRAY_MAX_TERRAIN_COST]; /* those that it may have, cheapest first */
    Fan fans[2][16];                          /* by either half of a Steps */
} WalkMap;

/* It takes over `costs`. Later, up to `later_cells` may be given costs whose bits are in
 * `later_costs`. Returns false if memory runs out. */
bool fr_walk_map_init(WalkMap *map, Arena *arena, Grid grid, uint8_t *costs, uint32_t later_costs,
                      int32_t later_cells);
/* For a cell inside the border. */
void fr_walk_map_set_cost(WalkMap *map, Cell cell, uint8_t cost);

static inline bool fr_can_step(const WalkMap *map, Cell from, Direction direction)
{
    return map->steps[from] >> direction & 1;
}

static inline int32_t fr_step_points(const WalkMap *map, Direction direction, Cell onto)
{
    return (STRAIGHT_POINTS + fr_is_diagonal(direction)) * map->costs[onto];
}

#endif
