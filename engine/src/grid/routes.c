#include "grid/routes.h"

bool fr_routes_init(Routes *routes, Arena *arena, const WalkMap *map)
{
    *routes = (Routes){.regions = FR_ARENA_NEW(arena, Cell, (size_t)map->grid.cell_count)};
    return fr_flood_init(&routes->flood, arena, map) && routes->regions;
}

static Flood *flood_toward(Routes *routes, Cell goal)
{
    if (routes->goal != goal) {
        routes->goal = goal;
        fr_flood_start(&routes->flood, TOWARD);
        fr_flood_add_source(&routes->flood, goal, 0);
    }
    return &routes->flood;
}

Field fr_routes_to(Routes *routes, Cell goal, Cell from)
{
    Flood *flood = flood_toward(routes, goal);
    fr_flood_spread_to(flood, from);
    return fr_field_of(flood);
}

bool fr_routes_connect(Routes *routes, Cell from, Cell to)
{
    if (routes->regions[from] == 0) {
        Flood *flood = flood_toward(routes, from);
        fr_flood_spread_fully(flood);
        for (int32_t i = 0; i < flood->count; i++) {
            routes->regions[flood->reached[i]] = from;
        }
    }
    return routes->regions[from] == routes->regions[to];
}
