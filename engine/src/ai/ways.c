#include "ai/ways.h"

#include "rules/move.h"

/* A flood from the goals that leaves out each cell from which the unit is too far off for the whole
 * way to be within `bound`. It covers a narrow strip instead of a disc, and finds the same way. */
typedef struct Search {
    const FrayView *view;
    const Unit *unit;
    Flood *flood;
    int32_t bound;
    bool pruned; /* so a higher bound might find a way */
} Search;

static bool is_within_bound(Search *search, FrayTile tile, int32_t distance)
{
    const bool within = distance + fray_distance(tile, search->unit->at) <= search->bound;
    search->pruned |= !within;
    return within;
}

/* Each cell is labelled with the points from it to the next free one, so of equal ways the least
 * crowded wins. The unit's own tile counts as free, as it will have left it. */
static bool admit(Search *search, Cell cell)
{
    Flood *flood = search->flood;
    const WalkMap *map = flood->map;
    const Direction step = fr_flood_step(flood, cell);
    const int32_t beyond = fr_flood_label(flood, cell);
    const int32_t hop = beyond + fr_step_points(map, step, cell + map->grid.offsets[step]);
    const bool crowded = !fr_is_free(search->view, cell) & (cell != search->unit->cell);
    fr_flood_relabel(flood, cell, (uint16_t)(crowded * hop));
    const int32_t least_hop = hop + crowded * fr_step_points(map, EAST, cell);
    const bool open = !fr_holds_foe(search->view, cell, search->unit);
    const bool crossable = fr_move_covers(search->unit, 1 + (crowded | (beyond > 0)), least_hop);
    const bool near = is_within_bound(search, fr_grid_tile(&map->grid, cell), flood->distance);
    return open & crossable & near;
}

static bool search_within_bound(Search *search, Goals goals)
{
    Flood *flood = search->flood;
    fr_flood_start(flood, TOWARD);
    for (size_t i = 0; i < goals.count; i++) {
        if (is_within_bound(search, goals.tiles[i], 0)) {
            fr_flood_add_source(flood, fr_grid_cell(search->view->grid, goals.tiles[i]), 0);
        }
    }
    while (fr_flood_distance(flood, search->unit->cell) == UNREACHED) {
        if (!fr_flood_spread(flood, UNREACHED)) {
            return false;
        }
        for (Sieve sieve = fr_flood_sieve(flood); fr_sieve_has_more(&sieve);) {
            fr_sieve_keep_if(&sieve, admit(search, *sieve.next));
        }
    }
    return true;
}

/* Drops goals that are taken, cut off or too far. Returns the straight distance of the nearest. */
static int32_t narrow_goals(const FrayView *view, const Unit *unit, Goals *goals, int32_t limit)
{
    Routes *routes = &view->work->routes;
    const Cell region = fr_routes_region(routes, unit->cell);
    int32_t nearest = UNREACHED;
    size_t count = 0;
    for (size_t i = 0; i < goals->count; i++) {
        const FrayTile tile = goals->tiles[i];
        const Cell cell = fr_grid_cell(view->grid, tile);
        const int32_t distance = fray_distance(tile, unit->at);
        const bool open =
            fr_is_free(view, cell) & (routes->regions[cell] == region) & (distance <= limit);
        nearest = fr_min(nearest, distance + !open * FARTHEST);
        goals->tiles[count] = tile;
        count += open;
    }
    goals->count = count;
    return nearest;
}

bool fr_find_way(const FrayView *view, const Unit *unit, Goals goals, int32_t limit)
{
    enum { FIRST_SLACK = 3 };
    const int32_t nearest = narrow_goals(view, unit, &goals, limit);
    Search search = {view, unit, &view->work->search, nearest - 1, goals.count > 0};
    for (int32_t slack = FIRST_SLACK; search.pruned && search.bound < limit; slack *= 3) {
        search.bound = fr_min(nearest + slack, limit);
        search.pruned = false;
        if (search_within_bound(&search, goals)) {
            return true;
        }
    }
    return false;
}
