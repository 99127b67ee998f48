#include "grid/routes.h"

#include <string.h>

enum {
    /* Room for a map of about 150 x 150. Only pages that are written to take memory, and battles
     * go over the same ground, so that is seldom a tenth of it. */
    MOST_BYTES_RESERVED = 1 << 30,
    MOST_BYTES_WRITTEN = 256 << 20,
    NEAREST_KEPT = 24, /* points */
};

bool fr_routes_init(Routes *routes, Arena *arena, const WalkMap *map)
{
    *routes = (Routes){
        .regions = FR_ARENA_NEW(arena, Cell, (size_t)map->grid.cell_count),
        .bounds = FR_ARENA_NEW(arena, Box, (size_t)map->grid.cell_count),
    };
    return fr_flood_init(&routes->flood, arena, map) && routes->regions && routes->bounds;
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

static void find_region(Routes *routes, Cell cell)
{
    Flood *flood = flood_toward(routes, cell);
    fr_flood_spread_fully(flood);
    Box bounds = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t i = 0; i < flood->count; i++) {
        bounds = fr_box_with(bounds, fr_grid_tile(&flood->map->grid, flood->reached[i]));
        routes->regions[flood->reached[i]] = cell;
    }
    routes->bounds[cell] = bounds;
    routes->has_regions = true;
}

Cell fr_routes_region(Routes *routes, Cell cell)
{
    if (routes->regions[cell] == 0) {
        find_region(routes, cell);
    }
    return routes->regions[cell];
}

/* No walk is longer than one to any cell of its region and on from there, and no step is dearer
 * backward than forward by more than the dearest terrain. */
static bool distances_fit_signposts(Routes *routes)
{
    const WalkMap *map = routes->flood.map;
    const int32_t dearest = map->classes[map->class_count - 1].cost;
    for (Cell cell = 0; cell < map->grid.cell_count; cell++) {
        if (map->costs[cell] > 0 && fr_routes_region(routes, cell) == cell) {
            Flood *flood = flood_toward(routes, cell);
            fr_flood_spread_fully(flood);
            if (flood->distance * (1 + dearest) >= SIGNPOST_TOO_FAR) {
                return false;
            }
        }
    }
    return true;
}

void fr_routes_consider_keeping(Routes *routes, Arena *arena, int64_t effort)
{
    const int64_t cells = routes->flood.map->grid.cell_count;
    if (routes->bytes_written > MOST_BYTES_WRITTEN) {
        routes->kept = NULL;
    }
    if (routes->keeping_considered || effort < cells * cells / 64) {
        return;
    }
    routes->keeping_considered = true;
    if (cells * cells * (int64_t)sizeof(Signpost) <= MOST_BYTES_RESERVED &&
        distances_fit_signposts(routes)) {
        routes->kept = FR_ARENA_NEW(arena, Signpost, (size_t)(cells * cells));
    }
}

void fr_routes_forget(Routes *routes, bool original)
{
    Signpost *fields = routes->kept ? routes->kept : routes->shelved;
    routes->kept = original ? fields : NULL;
    routes->shelved = original ? NULL : fields;
    routes->goal = 0;
}

/* The region of a cell's walkable neighbours, if they all join up round it. Else 0. As no step cuts
 * a corner, what is joined at all is joined by straight steps. */
static Cell region_round(const Routes *routes, Cell cell)
{
    static const Direction ring[] = {NORTH, NORTH_EAST, EAST, SOUTH_EAST,
                                     SOUTH, SOUTH_WEST, WEST, NORTH_WEST};
    const WalkMap *map = routes->flood.map;
    int32_t arcs = 0;
    Cell region = 0;
    for (int32_t i = 0; i < DIRECTION_COUNT; i += 2) {
        const Cell side = cell + map->grid.offsets[ring[i]];
        if (map->costs[side] > 0) {
            region = routes->regions[side];
            arcs += map->costs[cell + map->grid.offsets[ring[i + 1]]] == 0 ||
                    map->costs[cell + map->grid.offsets[ring[(i + 2) % DIRECTION_COUNT]]] == 0;
        }
    }
    return arcs <= 1 ? region : 0;
}

void fr_routes_note_change(Routes *routes, Cell cell)
{
    if (!routes->has_regions) {
        return;
    }
    const WalkMap *map = routes->flood.map;
    const Cell region = region_round(routes, cell);
    const FrayTile tile = fr_grid_tile(&map->grid, cell);
    const Box box = routes->bounds[region];
    if (region != 0 && region != cell && tile.x > box.left && tile.x < box.right &&
        tile.y > box.top && tile.y < box.bottom) {
        routes->regions[cell] = map->costs[cell] > 0 ? region : 0;
    } else {
        memset(routes->regions, 0, (size_t)map->grid.cell_count * sizeof(Cell));
        routes->has_regions = false;
    }
}

static void write_signposts(Routes *routes, Signpost *posts)
{
    const Flood *flood = &routes->flood;
    Cell first = routes->goal;
    Cell last = routes->goal;
    for (int32_t i = 0; i < flood->count; i++) {
        const Cell cell = flood->reached[i];
        posts[cell] = (Signpost) ~(fr_flood_distance(flood, cell) * DIRECTION_COUNT +
                                   (int32_t)fr_flood_step(flood, cell));
        first = fr_min(first, cell);
        last = fr_max(last, cell);
    }
    routes->bytes_written += (last - first) * (int64_t)sizeof(Signpost);
}

/* Twice as far as was asked is kept, so that few later questions need another flood. */
static const Signpost *keep(Routes *routes, Cell goal, Cell from)
{
    Signpost *posts = routes->kept + (ptrdiff_t)goal * routes->flood.map->grid.cell_count;
    if (!fr_routes_connect(routes, goal, from)) {
        posts[from] = SIGNPOST_NO_WAY;
        return posts;
    }
    Flood *flood = flood_toward(routes, goal);
    fr_flood_spread_to(flood, from);
    const int32_t limit = fr_max(2 * fr_flood_distance(flood, from), NEAREST_KEPT);
    while (fr_flood_spread(flood, limit)) {
    }
    write_signposts(routes, posts);
    return posts;
}

Field fr_routes_search(Routes *routes, Cell goal, Cell from)
{
    if (routes->kept) {
        return (Field){NULL, keep(routes, goal, from)};
    }
    Flood *flood = flood_toward(routes, goal);
    fr_flood_spread_to(flood, from);
    return fr_field_of(flood);
}

Field fr_routes_around(Routes *routes, Cell goal, Cell from, int32_t points)
{
    if (routes->kept && points <= NEAREST_KEPT) {
        fr_routes_to(routes, goal, goal);
        return fr_routes_to(routes, goal, from);
    }
    const bool connected = fr_routes_connect(routes, from, goal);
    Flood *flood = flood_toward(routes, goal);
    if (connected) {
        fr_flood_spread_to(flood, from);
    }
    while (fr_flood_spread(flood, points)) {
    }
    return fr_field_of(flood);
}
