/* The public questions about what can be seen. */
#include "rules/aim.h"
#include "rules/reactions.h"

#include <string.h>

bool fray_view_sight(const FrayView *view, FrayTile a, FrayTile b)
{
    return fr_grid_contains(view->grid, a) && fr_grid_contains(view->grid, b) &&
           fr_has_sight(view, a, b);
}

static size_t list_tiles(const FrayView *view, const Unit *viewer, int32_t radius, Obstacles stops,
                         FrayTile *tiles, size_t capacity)
{
    if (!fr_is_present(viewer)) {
        return 0;
    }
    const Viewpoint eyes = {
        .at = viewer->at,
        .radius = radius,
        .stops = stops,
        .vacated = viewer->at,
        .wanted = fr_grid_around(view->grid, viewer->at, radius),
    };
    return fr_field_of_view(view->work->shadows, view->grid, view->obstacles, eyes, tiles,
                            capacity);
}

size_t fray_view_seen(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity)
{
    const Unit *viewer = &view->units[unit];
    return list_tiles(view, viewer, viewer->stats.sight, OPAQUE, tiles, capacity);
}

size_t fray_view_watched(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity)
{
    const Unit *watcher = &view->units[unit];
    const int32_t points =
        watcher->watch_points > 0 ? watcher->watch_points : fr_points_left(view, watcher);
    const int32_t range =
        view->encounter->units[unit].overwatch ? fr_reaction_range(view, unit, points) : 0;
    return range > 0 ? list_tiles(view, watcher, range, OPAQUE | BODY, tiles, capacity) : 0;
}

size_t fray_view_noticed(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity)
{
    const Unit *sentry = &view->units[unit];
    return sentry->unaware
               ? list_tiles(view, sentry, fr_notice_radius(view, unit), OPAQUE, tiles, capacity)
               : 0;
}

static void raise_light(const FrayView *view, uint8_t *lights, FrayTile tile, FrayLight light)
{
    if (fr_grid_contains(view->grid, tile)) {
        uint8_t *old = &lights[tile.y * view->grid->width + tile.x];
        *old = (uint8_t)fr_max(*old, (int32_t)light);
    }
}

static void light_tile(const FrayView *view, uint8_t *lights, FrayTile tile, FrayLight light)
{
    const Cell cell = fr_grid_cell(view->grid, tile);
    raise_light(view, lights, tile, light);
    for (Direction step = 0; step < DIRECTION_COUNT && !(view->obstacles[cell] & OPAQUE); step++) {
        const Cell beside = cell + view->grid->offsets[step];
        /* Not a door: it may have been opened unseen. */
        if (view->obstacles[beside] & OPAQUE && view->work->map.costs[beside] == 0) {
            raise_light(view, lights, fr_step(tile, step), light);
        }
    }
}

void fray_view_light(const FrayView *view, uint8_t *tiles)
{
    const Grid *grid = view->grid;
    const bool sees_all = !view->looked || view->progress->over;
    memset(tiles, sees_all ? FRAY_IN_SIGHT : FRAY_UNEXPLORED,
           (size_t)grid->width * (size_t)grid->height);
    if (sees_all) {
        return;
    }
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            if (view->looked[fr_grid_cell(grid, fr_tile(x, y))] > 0) {
                light_tile(view, tiles, fr_tile(x, y), FRAY_EXPLORED);
            }
        }
    }
    const Roll members = view->work->teams[view->team];
    for (int32_t i = 0; i < members.count; i++) {
        FrayTile *seen = view->work->goals;
        for (size_t left = fray_view_seen(view, members.ids[i], seen, (size_t)grid->cell_count);
             left > 0; left--) {
            light_tile(view, tiles, seen[left - 1], FRAY_IN_SIGHT);
        }
    }
}
