#include "rules/move.h"

FrayRefusal fr_check_destination(const FrayView *view, Mover mover, FrayTile to)
{
    if (mover.tiles == 0) {
        return mover.slips ? FRAY_CANNOT_DODGE : FRAY_CANNOT_MOVE;
    }
    if (!fr_grid_contains(view->grid, to)) {
        return FRAY_OFF_THE_MAP;
    }
    const Cell cell = fr_grid_cell(view->grid, to);
    if (view->work->map.costs[cell] == 0) {
        return FRAY_TILE_BLOCKED;
    }
    return fr_is_free(view, cell) ? FRAY_ALLOWED : FRAY_TILE_TAKEN;
}

typedef struct Walker {
    const FrayView *view;
    const Unit *unit;
} Walker;

static bool is_barred_by_foe(const void *context, Cell cell)
{
    const Walker *walker = context;
    return fr_holds_foe(walker->view, cell, walker->unit);
}

/* Spreads the flood one distance further, within one move and never where a foe bars it. */
static bool spread(const FrayView *view, Mover mover, Flood *flood)
{
    if (!fr_flood_spread(flood, fray_points(mover.tiles))) {
        return false;
    }
    if (!mover.slips) {
        fr_flood_take_back(flood, is_barred_by_foe, &(Walker){view, mover.unit});
    }
    return true;
}

/* False if a foe bars that, or it is more than one move. */
static bool follow(const FrayView *view, Mover mover, Field field, Cell goal, Path *path)
{
    if (fr_field_distance(field, mover.from) > fray_points(mover.tiles)) {
        return false;
    }
    bool met_foe = false;
    int32_t length = 0;
    for (Cell cell = mover.from; cell != goal;) {
        const Direction step = fr_field_step(field, cell);
        path->steps[length++] = (uint8_t)step;
        cell += view->grid->offsets[step];
        met_foe |= fr_holds_foe(view, cell, mover.unit);
    }
    path->length = length;
    return !met_foe || mover.slips;
}

static bool find_cheapest_path(const FrayView *view, Mover mover, Cell goal, Path *path)
{
    Routes *routes = &view->work->routes;
    if (routes->kept && follow(view, mover, fr_routes_to(routes, goal, mover.from), goal, path)) {
        return true;
    }
    Flood *flood = &view->work->search;
    fr_flood_start(flood, TOWARD);
    fr_flood_add_source(flood, goal, 0);
    while (!fr_flood_has(flood, mover.from) && spread(view, mover, flood)) {
    }
    return follow(view, mover, fr_field_of(flood), goal, path);
}

/* One step is allowed however much it costs. */
static bool find_single_step(const FrayView *view, Cell from, Cell goal, Path *path)
{
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        if (from + view->grid->offsets[step] == goal) {
            path->length = 1;
            path->steps[0] = (uint8_t)step;
            return fr_can_step(&view->work->map, from, step);
        }
    }
    return false;
}

FrayRefusal fr_find_path(const FrayView *view, Mover mover, FrayTile to, Path *path)
{
    const Cell goal = fr_grid_cell(view->grid, to);
    const bool found = find_cheapest_path(view, mover, goal, path) ||
                       find_single_step(view, mover.from, goal, path);
    return found ? FRAY_ALLOWED : FRAY_TOO_FAR;
}

Reach fr_reach_start(const FrayView *view, Mover mover)
{
    fr_flood_start(&view->work->reach, AWAY);
    fr_flood_add_source(&view->work->reach, mover.from, 0);
    return (Reach){view, mover, 1, mover.tiles > 0 ? 0 : DIRECTION_COUNT};
}

static bool next_single_step(Reach *reach, Cell *cell)
{
    const FrayView *view = reach->view;
    const Mover *mover = &reach->mover;
    while (reach->next_step < DIRECTION_COUNT) {
        const Direction step = reach->next_step++;
        *cell = mover->from + view->grid->offsets[step];
        if (!fr_flood_has(&view->work->reach, *cell) &&
            fr_can_step(&view->work->map, mover->from, step) &&
            !fr_holds_foe(view, *cell, mover->unit)) {
            return true;
        }
    }
    return false;
}

bool fr_reach_next_passable(Reach *reach, Cell *cell)
{
    Flood *flood = &reach->view->work->reach;
    while (reach->next == flood->count) {
        if (!spread(reach->view, reach->mover, flood)) {
            return next_single_step(reach, cell);
        }
    }
    *cell = flood->reached[reach->next++];
    return true;
}

bool fr_reach_next(Reach *reach, Cell *cell)
{
    while (fr_reach_next_passable(reach, cell)) {
        if (fr_is_free(reach->view, *cell) || *cell == reach->mover.unit->cell) {
            return true;
        }
    }
    return false;
}
