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

static bool split_class(const WalkMap *map, Arena *arena, CostClass *class)
{
    Steps *away = FR_ARENA_NEW(arena, Steps, (size_t)map->grid.cell_count);
    Steps *toward = FR_ARENA_NEW(arena, Steps, (size_t)map->grid.cell_count);
    if (!away || !toward) {
        return false;
    }
    for (Cell cell = 0; cell < map->grid.cell_count; cell++) {
        if (map->costs[cell] != class->cost) {
            continue;
        }
        toward[cell] = map->steps[cell];
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            away[cell + map->grid.offsets[direction]] |=
                (Steps)(fr_can_step(map, cell, direction) << fr_opposite(direction));
        }
    }
    class->steps[AWAY] = away;
    class->steps[TOWARD] = toward;
    return true;
}

static bool find_classes(WalkMap *map, Arena *arena, const bool used[])
{
    for (int32_t cost = 1; cost <= FRAY_MAX_TERRAIN_COST; cost++) {
        if (used[cost]) {
            map->classes[map->class_count++] = (CostClass){cost, {map->steps, map->steps}};
        }
    }
    for (int32_t i = 0; map->class_count > 1 && i < map->class_count; i++) {
        if (!split_class(map, arena, &map->classes[i])) {
            return false;
        }
    }
    return true;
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

bool fr_walk_map_init(WalkMap *map, Arena *arena, Grid grid, const uint8_t *costs)
{
    Steps *steps = FR_ARENA_NEW(arena, Steps, (size_t)grid.cell_count);
    if (!steps) {
        return false;
    }
    *map = (WalkMap){.grid = grid, .costs = costs, .steps = steps};
    list_fans(map);
    bool used[FRAY_MAX_TERRAIN_COST + 1] = {[1] = true};
    for (Cell cell = 0; cell < grid.cell_count; cell++) {
        if (costs[cell] > 0) {
            steps[cell] = legal_steps(map, cell);
            used[costs[cell]] = true;
            map->walkable++;
        }
    }
    return find_classes(map, arena, used);
}
