#include "ai/approach.h"

#include "rules/aim.h"

static bool can_attack_from(const Chase *chase, FrayTile tile)
{
    return chase->range > 0 &&
           fr_is_lined_up(chase->view, chase->unit, tile, chase->target, chase->range);
}

/* The unit's own tile counts, as it will have left it. */
static bool has_room(const Chase *chase, Cell cell)
{
    return fr_is_free(chase->view, cell) || cell == chase->unit->cell;
}

/* The first cell from `cell` on, along the field, that holds no ally. */
static Cell past_allies(const Chase *chase, Field field, Cell cell)
{
    while (!fr_is_free(chase->view, cell) && !fr_holds_foe(chase->view, cell, chase->unit)) {
        cell += chase->view->grid->offsets[fr_field_step(field, cell)];
    }
    return cell;
}

Walk fr_walk_along(const Chase *chase, Field field, Path *path, FrayTile *to)
{
    const FrayView *view = chase->view;
    const Unit *unit = chase->unit;
    const int32_t start = fr_field_distance(field, unit->cell);
    FrayTile at = unit->at;
    Cell cell = unit->cell;
    path->length = 0;
    for (int32_t steps = 1; fr_field_distance(field, cell) > 0; steps++) {
        const Direction step = fr_field_step(field, cell);
        const Cell next = cell + view->grid->offsets[step];
        if (!fr_move_covers(unit, steps, start - fr_field_distance(field, next))) {
            break;
        }
        path->steps[steps - 1] = (uint8_t)step;
        at = fr_step(at, step);
        cell = next;
        if (fr_is_free(view, cell)) {
            path->length = steps;
            *to = at;
            if (can_attack_from(chase, at)) {
                break;
            }
        } else if (fr_holds_foe(view, cell, unit)) {
            break;
        }
    }
    if (fr_is_free(view, cell)) {
        return WALK_CLEAR;
    }
    return fr_is_free(view, past_allies(chase, field, cell)) ? WALK_CUT_SHORT : WALK_BLOCKED;
}

bool fr_step_into_position(const Chase *chase, FrayTile *to)
{
    const Unit *unit = chase->unit;
    if (fray_distance(unit->at, chase->target->at) >
        fray_points(unit->stats.move) + fray_points(chase->range)) {
        return false;
    }
    Reach reach = fr_reach_start(chase->view, unit);
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        const FrayTile tile = fr_grid_tile(chase->view->grid, cell);
        if (can_attack_from(chase, tile)) {
            *to = tile;
            return true;
        }
    }
    return false;
}

bool fr_close_in(const Chase *chase, Field field, FrayTile *to)
{
    Cell best = chase->unit->cell;
    Reach reach = fr_reach_start(chase->view, chase->unit);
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

/* A way may pass through allies, but only as many in a row as one move can cross. So each cell is
 * labelled with the points from it to the next free one; of equal ways, the least crowded wins. */
static bool admit(const Chase *chase, Flood *flood, Cell cell)
{
    const WalkMap *map = flood->map;
    const Direction step = fr_flood_step(flood, cell);
    const int32_t beyond = fr_flood_label(flood, cell);
    const int32_t hop = beyond + fr_step_points(map, step, cell + map->grid.offsets[step]);
    if (has_room(chase, cell)) {
        fr_flood_relabel(flood, cell, 0);
        return fr_move_covers(chase->unit, beyond == 0 ? 1 : 2, hop);
    }
    fr_flood_relabel(flood, cell, (uint16_t)hop);
    return !fr_holds_foe(chase->view, cell, chase->unit) &&
           fr_move_covers(chase->unit, 2, hop + fr_step_points(map, EAST, cell));
}

/* One move along the cheapest way, round units, to any of the goals that is free. */
static bool find_way(const Chase *chase, Cells goals, FrayTile *to)
{
    Flood *flood = &chase->view->work->search;
    fr_flood_start(flood, TOWARD);
    for (int32_t i = 0; i < goals.count; i++) {
        if (fr_is_free(chase->view, goals.items[i])) {
            fr_flood_add_source(flood, goals.items[i], 0);
        }
    }
    while (fr_flood_distance(flood, chase->unit->cell) == UNREACHED) {
        if (!fr_flood_spread(flood, UNREACHED)) {
            return false;
        }
        const Cells newest = fr_flood_newest(flood);
        for (int32_t i = newest.count - 1; i >= 0; i--) {
            if (!admit(chase, flood, newest.items[i])) {
                fr_flood_retract(flood, &newest.items[i]);
            }
        }
    }
    Path path;
    fr_walk_along(chase, fr_field_of(flood), &path, to);
    return true;
}

/* How good a goal a tile is: lower is better, and UNREACHED is none. */
typedef int32_t Rating(const Chase *chase, FrayTile tile);

/* The best tiles in the box, of those that the unit could walk to if no other were about. */
static Cells best_tiles(const Chase *chase, Box box, Rating *rate)
{
    Workspace *work = chase->view->work;
    int32_t best = UNREACHED - 1;
    int32_t count = 0;
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            const Cell cell = fr_grid_cell(chase->view->grid, fr_tile(x, y));
            if (!fr_routes_connect(&work->routes, chase->unit->cell, cell)) {
                continue;
            }
            const int32_t rating = rate(chase, fr_tile(x, y));
            if (rating < best) {
                best = rating;
                count = 0;
            }
            if (rating == best) {
                work->goals[count++] = cell;
            }
        }
    }
    return (Cells){work->goals, count};
}

static int32_t rate_for_attack(const Chase *chase, FrayTile tile)
{
    return can_attack_from(chase, tile) ? 0 : UNREACHED;
}

static int32_t rate_by_closeness(const Chase *chase, FrayTile tile)
{
    return fray_distance(tile, chase->target->at);
}

static int32_t rate_equally(const Chase *chase, FrayTile tile)
{
    (void)chase;
    (void)tile;
    return 0;
}

bool fr_go_round(const Chase *chase, FrayTile *to)
{
    if (fr_step_into_position(chase, to)) {
        return true;
    }
    const Box box = fr_grid_around(chase->view->grid, chase->target->at, chase->range);
    return find_way(chase, best_tiles(chase, box, rate_for_attack), to);
}

/* Toward a free goal or, if there is no way to one, as close to any goal as it can get. */
static bool head_for(const Chase *chase, Cells goals, FrayTile *to)
{
    for (int32_t i = 0; i < goals.count; i++) {
        if (goals.items[i] == chase->unit->cell) {
            return false;
        }
    }
    if (find_way(chase, goals, to)) {
        return true;
    }
    Flood *flood = &chase->view->work->search;
    fr_flood_start(flood, TOWARD);
    for (int32_t i = 0; i < goals.count; i++) {
        fr_flood_add_source(flood, goals.items[i], 0);
    }
    fr_flood_spread_to(flood, chase->unit->cell);
    return fr_close_in(chase, fr_field_of(flood), to);
}

bool fr_head_for_closest(const Chase *chase, FrayTile *to)
{
    const Grid *grid = chase->view->grid;
    const FrayTile centre = chase->target->at;
    /* The box grows until nothing outside it could be as close. The unit's own tile ends that. */
    for (int32_t radius = 2;; radius *= 2) {
        const Box box = fr_grid_around(grid, centre, radius);
        const Cells closest = best_tiles(chase, box, rate_by_closeness);
        if (closest.count > 0 &&
            fray_distance(fr_grid_tile(grid, closest.items[0]), centre) <= fray_points(radius)) {
            return head_for(chase, closest, to);
        }
    }
}

bool fr_head_for_zone(const Chase *chase, const FrayZone *zone, FrayTile *to)
{
    const Box box = {zone->corner.x, zone->corner.y, zone->corner.x + zone->width - 1,
                     zone->corner.y + zone->height - 1};
    return head_for(chase, best_tiles(chase, box, rate_equally), to);
}
