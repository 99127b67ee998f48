/* The public questions about walking, and about any order. */
#include "rules/footpath.h"
#include "rules/orders.h"

FrayRefusal fray_view_check(const FrayView *view, FrayOrder order)
{
    Plan plan;
    fr_plan(&plan, order);
    return fr_check_order(fr_view_for(view, view->progress->turn), &plan);
}

static bool is_walkable(const FrayView *view, FrayTile tile)
{
    return view->encounter->terrains[fray_view_terrain(view, tile)].cost > 0;
}

int32_t fray_view_walking_distance(const FrayView *view, FrayTile from, FrayTile to)
{
    if (!is_walkable(view, from) || !is_walkable(view, to)) {
        return FRAY_NONE;
    }
    const Cell start = fr_grid_cell(view->grid, from);
    const Field field = fr_routes_to(&view->work->routes, fr_grid_cell(view->grid, to), start);
    const int32_t distance = fr_field_distance(field, start);
    return distance == UNREACHED ? FRAY_NONE : distance;
}

static size_t list_reach(const FrayView *view, Mover mover, FrayTile *tiles, size_t capacity)
{
    if (!fr_is_present(mover.unit)) {
        return 0;
    }
    size_t count = 0;
    Reach reach = fr_reach_start(view, mover);
    for (Cell cell; fr_reach_next(&reach, &cell); count++) {
        if (count < capacity) {
            tiles[count] = fr_grid_tile(view->grid, cell);
        }
    }
    return count;
}

size_t fray_view_reach(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity)
{
    return list_reach(view, fr_mover(&view->units[unit]), tiles, capacity);
}

size_t fray_view_dodge_reach(const FrayView *view, FrayUnitId unit, FrayTile *tiles,
                             size_t capacity)
{
    return list_reach(view, fr_dodger(view, unit), tiles, capacity);
}

static FrayRefusal find_path(const FrayView *view, Mover mover, FrayTile to, Path *path)
{
    if (!fr_is_present(mover.unit)) {
        return mover.unit->presence == FRAY_SEEN ? FRAY_UNIT_DEAD : FRAY_NOT_ITS_TURN;
    }
    if (view->progress->exploring && !mover.slips) {
        return fr_check_walk(view, (FrayUnitId)(mover.unit - view->units), to, path);
    }
    const FrayRefusal refusal = fr_check_destination(view, mover, to);
    return refusal != FRAY_ALLOWED ? refusal : fr_find_path(view, mover, to, path);
}

FrayRefusal fr_preview_path(const FrayView *view, Mover mover, FrayTile to, Path *found,
                            FrayPath *path)
{
    path->points = 0;
    path->length = 0;
    path->watcher = FRAY_NONE;
    path->shot_at = to;
    const FrayRefusal refusal = find_path(view, mover, to, found);
    FrayTile at = mover.unit->at;
    for (int32_t i = 0; refusal == FRAY_ALLOWED && i < found->length; i++) {
        at = path->tiles[path->length++] = fr_step(at, found->steps[i]);
        path->points +=
            fr_step_points(&view->work->map, found->steps[i], fr_grid_cell(view->grid, at));
    }
    return refusal;
}

FrayRefusal fray_view_dodge_path(const FrayView *view, FrayUnitId unit, FrayTile to, FrayPath *path)
{
    Path found;
    return fr_preview_path(view, fr_dodger(view, unit), to, &found, path);
}
