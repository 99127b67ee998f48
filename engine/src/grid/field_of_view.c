#include "grid/field_of_view.h"

#include "grid/line.h"

enum { QUADRANT_WORDS = QUADRANT_TILES / 64, ROWS_PER_WORD = 64 / QUADRANT_SIZE };

typedef struct Viewer {
    const Grid *grid;
    const Obstacles *obstacles;
    Viewpoint point;
    FrayTile *tiles;
    size_t count, capacity;
} Viewer;

/* One quarter of the view, mirrored so that it runs right and down. */
typedef struct Quarter {
    int32_t across, down; /* 1 or -1 */
    int32_t rows;
    int32_t lengths[QUADRANT_SIZE]; /* of each row, within the map and the radius */
} Quarter;

static void add_tile(Quadrant *set, int32_t index)
{
    set->words[index / 64] |= UINT64_C(1) << index % 64;
}

static void cast_shadows(Shadows *shadows)
{
    for (int32_t target = 0; target < QUADRANT_TILES; target++) {
        Line line = fr_line(target % QUADRANT_SIZE, target / QUADRANT_SIZE);
        while (fr_line_advance(&line)) {
            const int32_t entered = line.y * QUADRANT_SIZE + line.x;
            if (line.by_corner) {
                add_tile(&shadows->of_corner[entered - 1], target);
            }
            if (!fr_line_ended(&line)) {
                add_tile(&shadows->of_tile[entered], target);
            }
        }
    }
    shadows->cast = true;
}

static Quarter measure_quarter(const Viewer *viewer, int32_t across, int32_t down)
{
    const Viewpoint *point = &viewer->point;
    const int32_t columns =
        1 + (across > 0 ? point->wanted.right - point->at.x : point->at.x - point->wanted.left);
    const int32_t rows =
        1 + (down > 0 ? point->wanted.bottom - point->at.y : point->at.y - point->wanted.top);
    if (columns <= (across < 0) || rows <= (down < 0)) {
        return (Quarter){0};
    }
    Quarter quarter = {
        across,
        down,
        fr_min(fr_min(rows, QUADRANT_SIZE), fray_points(viewer->point.radius) / 2 + 1),
        {0}};
    for (int32_t y = 0; y < quarter.rows; y++) {
        /* The last x for which fray_distance is within `points`. */
        const int32_t last = fr_min((fray_points(viewer->point.radius) - y) / 2,
                                    fray_points(viewer->point.radius) - 2 * y);
        quarter.lengths[y] = fr_min(fr_min(columns, QUADRANT_SIZE), last + 1);
    }
    return quarter;
}

static Quadrant find_hidden(const Viewer *viewer, const Shadows *shadows, const Quarter *quarter)
{
    const Obstacles *origin = viewer->obstacles + fr_grid_cell(viewer->grid, viewer->point.at);
    const Obstacles *vacated = viewer->obstacles + viewer->point.vacated;
    const Obstacles stops = viewer->point.stops;
    const ptrdiff_t across = quarter->across;
    const ptrdiff_t down = (ptrdiff_t)quarter->down * viewer->grid->stride;
    /* Obstacles are listed first, with no branch on where they are. */
    uint8_t found[QUADRANT_TILES];
    size_t count = 0;
    for (int32_t y = 0; y < quarter->rows; y++) {
        for (int32_t x = 0; x < quarter->lengths[y]; x++) {
            found[count] = (uint8_t)(y * QUADRANT_SIZE + x);
            count += (origin[y * down + x * across] & stops) != 0;
        }
    }
    Quadrant hidden = {{0}};
    for (size_t i = 0; i < count; i++) {
        const uint8_t index = found[i];
        const Obstacles *here =
            origin + index / QUADRANT_SIZE * down + index % QUADRANT_SIZE * across;
        /* The viewer's own tile casts no shadow of either kind. */
        const Quadrant *tile = &shadows->of_tile[here == vacated ? 0 : index];
        const Quadrant *corner =
            &shadows->of_corner[index * (*here & here[across - down] & OPAQUE)];
        for (int32_t word = 0; word < QUADRANT_WORDS; word++) {
            hidden.words[word] |= tile->words[word] | corner->words[word];
        }
    }
    return hidden;
}

static void see(Viewer *viewer, int32_t x, int32_t y)
{
    if (viewer->count < viewer->capacity) {
        viewer->tiles[viewer->count] = fr_tile(x, y);
    }
    viewer->count++;
}

static void see_quarter(Viewer *viewer, const Shadows *shadows, int32_t across, int32_t down)
{
    const Quarter quarter = measure_quarter(viewer, across, down);
    if (quarter.rows == 0) {
        return;
    }
    Quadrant wanted = {{0}};
    /* Quarters share their axes, and only those that run right or down report them. */
    for (int32_t y = down < 0; y < quarter.rows; y++) {
        const uint64_t row = (UINT64_C(1) << quarter.lengths[y]) - 1 - (across < 0);
        wanted.words[y / ROWS_PER_WORD] |= row << y % ROWS_PER_WORD * QUADRANT_SIZE;
    }
    const Quadrant hidden = find_hidden(viewer, shadows, &quarter);
    const FrayTile at = viewer->point.at;
    for (int32_t word = 0; word < QUADRANT_WORDS; word++) {
        for (uint64_t seen = wanted.words[word] & ~hidden.words[word]; seen; seen &= seen - 1) {
            const int32_t index = word * 64 + fr_lowest_bit(seen);
            see(viewer, at.x + index % QUADRANT_SIZE * across, at.y + index / QUADRANT_SIZE * down);
        }
    }
}

static bool line_is_clear(const Viewer *viewer, FrayTile to)
{
    const Viewpoint *point = &viewer->point;
    return fray_distance(point->at, to) <= fray_points(point->radius) &&
           !(fr_walk_line(viewer->grid, viewer->obstacles, point->at, to, point->vacated) &
             point->stops);
}

/* Beyond the shadows' reach, each tile takes a line of its own. */
static void see_afar(Viewer *viewer)
{
    const Box near = fr_grid_around(viewer->grid, viewer->point.at, QUADRANT_SIZE - 1);
    const Box all = fr_overlap(
        viewer->point.wanted, fr_grid_around(viewer->grid, viewer->point.at, viewer->point.radius));
    for (int32_t y = all.top; y <= all.bottom; y++) {
        for (int32_t x = all.left; x <= all.right; x++) {
            const bool done =
                x >= near.left && x <= near.right && y >= near.top && y <= near.bottom;
            if (!done && line_is_clear(viewer, fr_tile(x, y))) {
                see(viewer, x, y);
            }
        }
    }
}

size_t fr_field_of_view(Shadows *shadows, const Grid *grid, const Obstacles *obstacles,
                        Viewpoint viewpoint, FrayTile *tiles, size_t capacity)
{
    if (!shadows->cast) {
        cast_shadows(shadows);
    }
    Viewer viewer = {grid, obstacles, viewpoint, tiles, 0, capacity};
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        see_quarter(&viewer, shadows, quarter % 2 ? -1 : 1, quarter / 2 ? -1 : 1);
    }
    if (viewpoint.radius >= QUADRANT_SIZE) {
        see_afar(&viewer);
    }
    return viewer.count;
}
