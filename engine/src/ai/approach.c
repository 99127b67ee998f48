#include "ai/approach.h"

#include "rules/aim.h"
#include "rules/ways.h"

static bool can_attack_from(const Chase *chase, FrayTile tile)
{
    return fr_is_lined_up(chase->view, chase->unit, tile, chase->target, chase->range);
}

/* No shorter walk can bring the target into range. */
static int32_t points_out_of_range(const Chase *chase)
{
    if (!chase->target) {
        return UNREACHED;
    }
    return fray_distance(chase->unit->at, chase->target->at) - fray_points(chase->range);
}

/* The first free cell along the field from `cell` on, or 0 if a foe comes first. */
static Cell find_room(const Chase *chase, Field field, Cell cell)
{
    while (!fr_is_free(chase->view, cell)) {
        if (fr_holds_foe(chase->view, cell, chase->unit)) {
            return 0;
        }
        cell += chase->view->grid->offsets[fr_field_step(field, cell)];
    }
    return cell;
}

static FR_ALWAYS Walk walk_along(const Chase *chase, Field field, Path *path)
{
    const FrayView *view = chase->view;
    const Unit *unit = chase->unit;
    const int32_t start = fr_field_distance(field, unit->cell);
    /* As distances left: where one move ends, and from where the target may be in range. */
    const int32_t spent = start - fray_points(unit->stats.move);
    const int32_t near = start - fr_min(points_out_of_range(chase), start + 1);
    const int32_t *offsets = view->grid->offsets;
    const Obstacles *obstacles = view->obstacles;
    FrayTile at = unit->at;
    FrayTile to = at;
    Cell cell = unit->cell;
    int32_t length = 0;
    for (int32_t steps = 1, left = unit->stats.move > 0 ? start : 0; left > 0; steps++) {
        const Direction step = fr_field_step(field, cell);
        const Cell next = cell + offsets[step];
        left = fr_field_reached_distance(field, next);
        if (left < spent && steps > 1) {
            break;
        }
        path->steps[steps - 1] = (uint8_t)step;
        at = fr_step(at, step);
        cell = next;
        if (!(obstacles[cell] & BODY)) {
            length = steps;
            to = at;
            if (left <= near && can_attack_from(chase, at)) {
                break;
            }
        } else if (fr_holds_foe(view, cell, unit)) {
            break;
        }
    }
    path->length = length;
    return (Walk){to, !fr_is_free(view, cell), find_room(chase, field, cell)};
}

/* Each kind of field gets a loop of its own. */
Walk fr_walk_along(const Chase *chase, Field field, Path *path)
{
    return field.signposts ? walk_along(chase, (Field){NULL, field.signposts}, path)
                           : walk_along(chase, fr_field_of(field.flood), path);
}

static bool close_in(const Chase *chase, Field field, FrayTile *to)
{
    Cell best = chase->unit->cell;
    Reach reach = fr_reach_start(chase->view, fr_mover(chase->unit));
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        if (fr_field_distance(field, cell) < fr_field_distance(field, best)) {
            best = cell;
        }
    }
    if (best == chase->unit->cell) {
        return false;
    }
    *to = fr_grid_tile(chase->view->grid, best);
    return true;
}

static bool close_in_on(const Chase *chase, Cell goal, FrayTile *to)
{
    return close_in(chase, fr_routes_to(&chase->view->work->routes, goal, chase->unit->cell), to);
}

static bool take_way(const Chase *chase, Goals goals, int32_t limit, FrayTile *to)
{
    if (!fr_find_way(chase->view, chase->unit, goals, limit)) {
        return false;
    }
    Path path;
    *to = fr_walk_along(chase, fr_field_of(&chase->view->work->search), &path).to;
    return true;
}

/* Lines of fire run both ways, so the tiles to attack from are those that the target could hit. */
static bool take_way_to_attack(const Chase *chase, int32_t limit, FrayTile *to)
{
    const FrayView *view = chase->view;
    const Viewpoint target = {
        .at = chase->target->at,
        .radius = chase->range,
        .stops = OPAQUE | BODY,
        .vacated = chase->unit->at,
        .wanted = fr_grid_around(view->grid, chase->unit->at, limit / STRAIGHT_POINTS),
    };
    FrayTile *tiles = view->work->goals;
    const size_t count = fr_field_of_view(view->work->shadows, view->grid, view->obstacles, target,
                                          tiles, (size_t)view->grid->cell_count);
    return take_way(chase, (Goals){tiles, count}, limit, to);
}

static bool step_into_position(const Chase *chase, FrayTile *to)
{
    const int32_t budget = fray_points(chase->unit->stats.move);
    return points_out_of_range(chase) <= budget && take_way_to_attack(chase, budget, to);
}

/* The tiles in the box that the unit could walk to if no other were about. If there is a `centre`,
 * only those closest to it. */
static Goals tiles_in(const Chase *chase, Box box, const FrayTile *centre)
{
    Workspace *work = chase->view->work;
    Goals goals = {work->goals, 0};
    const Cell region = fr_routes_region(&work->routes, chase->unit->cell);
    box = fr_overlap(box, work->routes.bounds[region]);
    int32_t least = UNREACHED;
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            const FrayTile tile = fr_tile(x, y);
            const int32_t distance = centre ? fray_distance(tile, *centre) : 0;
            if (distance <= least &&
                work->routes.regions[fr_grid_cell(chase->view->grid, tile)] == region) {
                goals.count = distance < least ? 0 : goals.count;
                goals.tiles[goals.count++] = tile;
                least = distance;
            }
        }
    }
    return goals;
}

/* Toward a free one of those tiles or, if there is no way to one, as close to any as it can get. */
static bool head_for(const Chase *chase, Box box, const FrayTile *centre, FrayTile *to)
{
    const Goals goals = tiles_in(chase, box, centre);
    for (size_t i = 0; i < goals.count; i++) {
        if (fray_same_tile(goals.tiles[i], chase->unit->at)) {
            return false;
        }
    }
    if (take_way(chase, goals, UNREACHED, to)) {
        return true;
    }
    Flood *flood = &chase->view->work->search;
    fr_flood_start(flood, TOWARD);
    for (size_t i = 0; i < goals.count; i++) {
        fr_flood_add_source(flood, fr_grid_cell(chase->view->grid, goals.tiles[i]), 0);
    }
    fr_flood_spread_to(flood, chase->unit->cell);
    return close_in(chase, fr_field_of(flood), to);
}

static bool head_for_closest(const Chase *chase, FrayTile *to)
{
    const FrayTile *centre = &chase->target->at;
    /* The box grows until nothing outside it could be as close. The unit's own tile ends that. */
    for (int32_t radius = 2;; radius *= 2) {
        const Box box = fr_grid_around(chase->view->grid, *centre, radius);
        const Goals closest = tiles_in(chase, box, centre);
        if (closest.count > 0 && fray_distance(closest.tiles[0], *centre) <= fray_points(radius)) {
            return head_for(chase, box, centre, to);
        }
    }
}

static bool head_for_cell(const Chase *chase, Cell cell, FrayTile *to)
{
    FrayTile tile = fr_grid_tile(chase->view->grid, cell);
    return take_way(chase, (Goals){&tile, 1}, UNREACHED, to);
}

static bool search(const Chase *chase, Approach approach, int32_t goal, FrayTile *to)
{
    switch (approach) {
    case INTO_POSITION: return chase->target && step_into_position(chase, to);
    case ROUND_UNITS: return chase->target && take_way_to_attack(chase, UNREACHED, to);
    case NEARER_CELL: return close_in_on(chase, goal, to);
    case TO_CLOSEST_TILE: return chase->target && head_for_closest(chase, to);
    case TO_CELL: return head_for_cell(chase, goal, to);
    case TO_ZONE: return head_for(chase, fr_box_of(&chase->view->encounter->zones[goal]), NULL, to);
    }
    return false;
}

bool fr_approach(const Chase *chase, Approach approach, int32_t goal, FrayTile *to)
{
    const Question question = {ASK_APPROACH + (int32_t)approach, chase->unit,
                               chase->target ? chase->target->cell : 0, goal, chase->range};
    Recollection *answer;
    if (!fr_recall(chase->view, question, &answer)) {
        answer->cell = search(chase, approach, goal, &answer->to)
                           ? fr_grid_cell(chase->view->grid, answer->to)
                           : 0;
    }
    if (answer->cell) {
        *to = answer->to;
    }
    return answer->cell != 0;
}
