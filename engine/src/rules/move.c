#include "rules/move.h"

#include "rules/foes.h"

FrayRefusal fr_check_destination(const FrayView *view, const Unit *unit, FrayTile to)
{
    if (unit->stats.move == 0) {
        return FRAY_CANNOT_MOVE;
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

/* Spreads the flood one distance further, within one move of the unit and never through a foe. */
static bool spread_past_allies(const FrayView *view, const Unit *unit, Flood *flood)
{
    if (!fr_flood_spread(flood, fray_points(unit->stats.move))) {
        return false;
    }
    fr_flood_take_back(flood, is_barred_by_foe, &(Walker){view, unit});
    return true;
}

/* False if that meets a foe, or is more than one move. */
static bool follow(const FrayView *view, const Unit *unit, Field field, Cell goal, Path *path)
{
    if (fr_field_distance(field, unit->cell) > fray_points(unit->stats.move)) {
        return false;
    }
    bool met_foe = false;
    int32_t length = 0;
    for (Cell cell = unit->cell; cell != goal;) {
        const Direction step = fr_field_step(field, cell);
        path->steps[length++] = (uint8_t)step;
        cell += view->grid->offsets[step];
        met_foe |= fr_holds_foe(view, cell, unit);
    }
    path->length = length;
    return !met_foe;
}

static bool find_cheapest_path(const FrayView *view, const Unit *unit, Cell goal, Path *path)
{
    Routes *routes = &view->work->routes;
    if (routes->kept && follow(view, unit, fr_routes_to(routes, goal, unit->cell), goal, path)) {
        return true;
    }
    Flood *flood = &view->work->search;
    fr_flood_start(flood, TOWARD);
    fr_flood_add_source(flood, goal, 0);
    while (!fr_flood_has(flood, unit->cell) && spread_past_allies(view, unit, flood)) {
    }
    return follow(view, unit, fr_field_of(flood), goal, path);
}

/* One step is allowed however much it costs. */
static bool find_single_step(const FrayView *view, const Unit *unit, Cell goal, Path *path)
{
    for (Direction step = 0; step < DIRECTION_COUNT; step++) {
        if (unit->cell + view->grid->offsets[step] == goal) {
            path->length = 1;
            path->steps[0] = (uint8_t)step;
            return fr_can_step(&view->work->map, unit->cell, step);
        }
    }
    return false;
}

FrayRefusal fr_find_path(const FrayView *view, const Unit *unit, FrayTile to, Path *path)
{
    const Cell goal = fr_grid_cell(view->grid, to);
    const bool found =
        find_cheapest_path(view, unit, goal, path) || find_single_step(view, unit, goal, path);
    return found ? FRAY_ALLOWED : FRAY_TOO_FAR;
}

Reach fr_reach_start(const FrayView *view, const Unit *unit)
{
    fr_flood_start(&view->work->reach, AWAY);
    fr_flood_add_source(&view->work->reach, unit->cell, 0);
    return (Reach){view, unit, 1, unit->stats.move > 0 ? 0 : DIRECTION_COUNT};
}

static bool next_single_step(Reach *reach, Cell *cell)
{
    const FrayView *view = reach->view;
    while (reach->next_step < DIRECTION_COUNT) {
        const Direction step = reach->next_step++;
        *cell = reach->unit->cell + view->grid->offsets[step];
        if (!fr_flood_has(&view->work->reach, *cell) &&
            fr_can_step(&view->work->map, reach->unit->cell, step) && fr_is_free(view, *cell)) {
            return true;
        }
    }
    return false;
}

bool fr_reach_next(Reach *reach, Cell *cell)
{
    Flood *flood = &reach->view->work->reach;
    do {
        while (reach->next < flood->count) {
            *cell = flood->reached[reach->next++];
            if (fr_is_free(reach->view, *cell)) {
                return true;
            }
        }
    } while (spread_past_allies(reach->view, reach->unit, flood));
    return next_single_step(reach, cell);
}

static void open_door(FrayBattle *battle, FrayUnitId opener, Cell cell, FrayTile at)
{
    fr_state_set_terrain(&battle->state, battle->view.encounter, cell, FRAY_OPEN_DOOR);
    fr_emit_about(battle, FRAY_EVENT_DOOR_OPENED, opener)->at = at;
}

void fr_move(FrayBattle *battle, FrayUnitId id, const Path *path)
{
    const State *state = &battle->state;
    Unit *unit = &state->units[id];
    FrayTile *entered = battle->work.log.path;
    FrayEvent *moved = fr_emit_about(battle, FRAY_EVENT_MOVED, id);
    moved->from = unit->at;
    moved->path = entered;
    moved->path_length = (int16_t)path->length;

    FrayTile at = unit->at;
    Cell cell = unit->cell;
    for (int32_t i = 0; i < path->length; i++) {
        entered[i] = at = fr_step(at, path->steps[i]);
        cell += battle->view.grid->offsets[path->steps[i]];
        if (state->terrain[cell] == FRAY_CLOSED_DOOR) {
            open_door(battle, id, cell, at);
        }
    }
    fr_state_leave(state, id);
    moved->to = unit->at = at;
    unit->cell = cell;
    fr_state_enter(state, id);
    unit->ap--;
    fr_foes_note_move(&battle->work.foes, unit);
}
