#include "grid/walk_map.h"

static Steps legal_steps(const WalkMap *map, Cell cell)
{
    const int32_t *offsets = map->grid.offsets;
    Steps open = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        open |= (Steps)((map->costs[cell + offsets[direction]] > 0) << direction);
    }
    /* A diagonal cuts no corner: it needs the two tiles beside it too. */
    static const Steps beside[DIRECTION_COUNT] = {
        [SOUTH_EAST] = 1 << SOUTH | 1 << EAST,
        [NORTH_WEST] = 1 << NORTH | 1 << WEST,
        [SOUTH_WEST] = 1 << SOUTH | 1 << WEST,
        [NORTH_EAST] = 1 << NORTH | 1 << EAST,
    };
    for (Direction diagonal = SOUTH_EAST; diagonal < DIRECTION_COUNT; diagonal++) {
        open &= (Steps) ~(((open & beside[diagonal]) != beside[diagonal]) << diagonal);
    }
    return open;
}

static void lay_steps(WalkMap *map, Cell cell)
{
    map->steps[cell] = map->costs[cell] > 0 ? legal_steps(map, cell) : 0;
    for (int32_t i = 0; map->class_count > 1 && i < map->class_count; i++) {
        const CostClass *class = &map->classes[i];
        Steps onto = 0;
        for (Direction step = 0; map->steps[cell] && step < DIRECTION_COUNT; step++) {
            onto |= (Steps)((map->costs[cell + map->grid.offsets[step]] == class->cost) << step);
        }
        class->steps[AWAY][cell] = map->steps[cell] & onto;
        class->steps[TOWARD][cell] = map->costs[cell] == class->cost ? map->steps[cell] : 0;
    }
}

/* With one class, its steps are simply all the steps. */
static bool make_classes(WalkMap *map, Arena *arena, uint32_t costs)
{
    for (int32_t cost = 1; cost <= FRAY_MAX_TERRAIN_COST; cost++) {
        if (costs >> cost & 1) {
            map->classes[map->class_count++] = (CostClass){cost, {map->steps, map->steps}};
        }
    }
    for (int32_t i = 0; map->class_count > 1 && i < map->class_count; i++) {
        map->classes[i].steps[AWAY] = FR_ARENA_NEW(arena, Steps, (size_t)map->grid.cell_count);
        map->classes[i].steps[TOWARD] = FR_ARENA_NEW(arena, Steps, (size_t)map->grid.cell_count);
    }
    return !arena->failed;
}

static void list_fans(WalkMap *map)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Offer offer =
            map->grid.offsets[direction] * DIRECTION_COUNT + (Offer)fr_opposite(direction);
        for (uint32_t steps = 0; steps < 16; steps++) {
            Fan *fan = &map->fans[direction / 4][steps];
            if (steps >> direction % 4 & 1) {
                fan->offers[fan->count++] = offer;
            }
        }
    }
}

bool fr_walk_map_init(WalkMap *map, Arena *arena, Grid grid, uint8_t *costs, uint32_t later_costs,
                      int32_t later_cells)
{
    *map = (WalkMap){.grid = grid, .walkable = later_cells};
    map->costs = costs;
    map->steps = FR_ARENA_NEW(arena, Steps, (size_t)grid.cell_count);
    list_fans(map);
    uint32_t used = later_costs | 1 << 1;
    for (Cell cell = 0; cell < grid.cell_count; cell++) {
        used |= UINT32_C(1) << costs[cell];
        map->walkable += costs[cell] > 0;
    }
    if (!make_classes(map, arena, used)) {
        return false;
    }
    for (Cell cell = 0; cell < grid.cell_count; cell++) {
        if (costs[cell] > 0) {
            lay_steps(map, cell);
        }
    }
    return true;
}

void fr_walk_map_set_cost(WalkMap *map, Cell cell, uint8_t cost)
{
    map->costs[cell] = cost;
    lay_steps(map, cell);
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        lay_steps(map, cell + map->grid.offsets[step]);
    }
}
