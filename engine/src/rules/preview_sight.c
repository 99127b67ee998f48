/* The public questions about what can be seen. */
#include "rules/aim.h"
#include "rules/reactions.h"

bool fray_view_sight(const FrayView *view, FrayTile a, FrayTile b)
{
    return fr_grid_contains(view->grid, a) && fr_grid_contains(view->grid, b) &&
           fr_has_sight(view, a, b);
}

static size_t list_tiles(const FrayView *view, const Unit *viewer, int32_t radius, Obstacles stops,
                         FrayTile *tiles, size_t capacity)
{
    if (viewer->hp == 0) {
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
