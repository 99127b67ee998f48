/* An A* search from the goals back to the unit: a flood would cover a disc, and most ways are
 * nearly straight. A lead's estimate is the least that a whole way through it can cost. */
#include "rules/ways.h"

#include "rules/move.h"

#include <assert.h>
#include <string.h>

/* Leads wait in a ring of stacks, one for each estimate. Goals join it a window at a time. */
enum { RING = 64, GOAL_WINDOW = 8, NO_LEAD = -1 };

static_assert(RING > DIAGONAL_POINTS * (FRAY_MAX_TERRAIN_COST + 1),
              "the ring must outreach what one step can add to an estimate");

typedef struct Search {
    const FrayView *view;
    const Unit *unit;
    Flood *settled;
    Lead *leads;
    int32_t lead_count;
    int32_t highest; /* estimate, of any lead */
    int32_t tops[RING];
} Search;

static void push(Search *search, FrayTile tile, Direction back, int32_t distance)
{
    const int32_t estimate = distance + fray_distance(tile, search->unit->at);
    int32_t *top = &search->tops[(uint32_t)estimate % RING];
    search->leads[search->lead_count] = (Lead){tile, back, *top};
    *top = search->lead_count++;
    search->highest = fr_max(search->highest, estimate);
}

static void push_neighbours(Search *search, FrayTile tile, Cell cell, int32_t distance)
{
    const WalkMap *map = search->settled->map;
    uint32_t steps = 0;
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        steps |= (uint32_t)!fr_flood_has(search->settled, cell + map->grid.offsets[step]) << step;
    }
    for (steps &= map->steps[cell]; steps; steps &= steps - 1) {
        const Direction step = (Direction)fr_lowest_bit(steps);
        push(search, fr_step(tile, step), fr_opposite(step),
             distance + fr_step_points(map, step, cell));
    }
}

/* The points from a cell to the next free one on its way, or 0 if it is free itself. One move must
 * be able to cross them: if not, it is FRAY_NONE. The unit's own tile counts as free. */
static int32_t points_to_room(const Search *search, Cell cell, Direction back)
{
    const WalkMap *map = search->settled->map;
    const Cell next = cell + map->grid.offsets[back];
    const int32_t beyond = fr_flood_label(search->settled, next);
    const int32_t points = beyond + fr_step_points(map, back, next);
    if (fr_is_free(search->view, cell) || cell == search->unit->cell) {
        return fr_move_covers(search->unit, beyond == 0 ? 1 : 2, points) ? 0 : FRAY_NONE;
    }
    const int32_t cheapest_entry = fr_step_points(map, EAST, cell);
    return fr_move_covers(search->unit, 2, points + cheapest_entry) ? points : FRAY_NONE;
}

/* A lead that fails leaves its cell for a dearer one to reach. */
static void follow(Search *search, Lead lead, int32_t estimate)
{
    const Cell cell = fr_grid_cell(search->view->grid, lead.tile);
    if (fr_flood_has(search->settled, cell) || fr_holds_foe(search->view, cell, search->unit)) {
        return;
    }
    const int32_t distance = estimate - fray_distance(lead.tile, search->unit->at);
    const int32_t label = distance == 0 ? 0 : points_to_room(search, cell, lead.back);
    if (label != FRAY_NONE) {
        fr_flood_settle(search->settled, cell, distance, (uint16_t)label, lead.back);
        push_neighbours(search, lead.tile, cell, distance);
    }
}

/* Returns whether the unit was reached. */
static bool follow_all(Search *search, int32_t estimate)
{
    for (int32_t *top = &search->tops[estimate % RING]; *top != NO_LEAD;) {
        const Lead lead = search->leads[*top];
        *top = lead.below;
        follow(search, lead, estimate);
        if (fr_flood_has(search->settled, search->unit->cell)) {
            return true;
        }
    }
    return false;
}

/* The goals that have yet to join the search. */
typedef struct Waiting {
    Goal *goals;
    int32_t count;
    int32_t nearest;
} Waiting;

/* Drops goals that are taken, cut off or too far. */
static Waiting measure_goals(const FrayView *view, const Unit *unit, Goals goals, int32_t limit)
{
    Routes *routes = &view->work->routes;
    const Cell region = fr_routes_region(routes, unit->cell);
    Waiting waiting = {view->work->waiting_goals, 0, UNREACHED};
    for (size_t i = 0; i < goals.count; i++) {
        const Cell cell = fr_grid_cell(view->grid, goals.tiles[i]);
        const int32_t distance = fray_distance(goals.tiles[i], unit->at);
        const bool open =
            fr_is_free(view, cell) & (routes->regions[cell] == region) & (distance <= limit);
        waiting.nearest = fr_min(waiting.nearest, distance + !open * FARTHEST);
        waiting.goals[waiting.count] = (Goal){goals.tiles[i], distance};
        waiting.count += open;
    }
    return waiting;
}

static void push_goals(Search *search, Waiting *waiting, int32_t below)
{
    int32_t left = 0;
    for (int32_t i = 0; i < waiting->count; i++) {
        const Goal goal = waiting->goals[i];
        if (goal.distance < below) {
            push(search, goal.tile, EAST, 0);
        } else {
            waiting->goals[left++] = goal;
        }
    }
    waiting->count = left;
}

bool fr_find_way(const FrayView *view, const Unit *unit, Goals goals, int32_t limit)
{
    Waiting waiting = measure_goals(view, unit, goals, limit);
    if (waiting.count == 0) {
        return false;
    }
    Search search = {view, unit, &view->work->search, view->work->leads, 0, waiting.nearest, {0}};
    memset(search.tops, NO_LEAD, sizeof search.tops);
    fr_flood_start(search.settled, TOWARD);
    for (int32_t estimate = waiting.nearest;
         estimate <= limit && (estimate <= search.highest || waiting.count > 0); estimate++) {
        if ((estimate - waiting.nearest) % GOAL_WINDOW == 0) {
            push_goals(&search, &waiting, estimate + GOAL_WINDOW);
        }
        if (follow_all(&search, estimate)) {
            return true;
        }
    }
    return false;
}
