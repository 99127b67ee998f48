#include "grid/field_of_view.h"

#include "grid/line.h"

enum { QUADRANT_WORDS = QUADRANT_TILES / 64, ROWS_PER_WORD = 64 / QUADRANT_SIZE };

typedef struct Viewer {
    const Grid *grid;
    const Obstacles *obstacles;
    FrayTile at;
    int32_t points; /* how far it sees */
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
    const int32_t columns = across > 0 ? viewer->grid->width - viewer->at.x : viewer->at.x + 1;
    const int32_t rows = down > 0 ? viewer->grid->height - viewer->at.y : viewer->at.y + 1;
    Quarter quarter = {
        across, down, fr_min(fr_min(rows, QUADRANT_SIZE), viewer->points / 2 + 1), {0}};
    for (int32_t y = 0; y < quarter.rows; y++) {
        /* The last x for which fray_distance is within `points`. */
        const int32_t last = fr_min((viewer->points - y) / 2, viewer->points - 2 * y);
        quarter.lengths[y] = fr_min(fr_min(columns, QUADRANT_SIZE), last + 1);
    }
    return quarter;
}

static Quadrant find_hidden(const Viewer *viewer, const Shadows *shadows, const Quarter *quarter)
{
    const Obstacles *origin = viewer->obstacles + fr_grid_cell(viewer->grid, viewer->at);
    const ptrdiff_t across = quarter->across;
    const ptrdiff_t down = (ptrdiff_t)quarter->down * viewer->grid->stride;
    /* Walls are listed first, with no branch on where they are. */
    uint8_t walls[QUADRANT_TILES];
    int32_t count = 0;
    for (int32_t y = 0; y < quarter->rows; y++) {
        for (int32_t x = 0; x < quarter->lengths[y]; x++) {
            walls[count] = (uint8_t)(y * QUADRANT_SIZE + x);
            count += origin[y * down + x * across] & OPAQUE;
        }
    }
    Quadrant hidden = {{0}};
    for (int32_t i = 0; i < count; i++) {
        const int32_t wall = walls[i];
        const ptrdiff_t partner =
            (wall / QUADRANT_SIZE - 1) * down + (wall % QUADRANT_SIZE + 1) * across;
        const uint64_t paired = 0 - (uint64_t)(origin[partner] & OPAQUE);
        for (int32_t word = 0; word < QUADRANT_WORDS; word++) {
            hidden.words[word] |= shadows->of_tile[wall].words[word] |
                                  (shadows->of_corner[wall].words[word] & paired);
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
    Quadrant wanted = {{0}};
    /* Quarters share their axes, and only those that run right or down report them. */
    for (int32_t y = down < 0; y < quarter.rows; y++) {
        const uint64_t row = (UINT64_C(1) << quarter.lengths[y]) - 1 - (across < 0);
        wanted.words[y / ROWS_PER_WORD] |= row << y % ROWS_PER_WORD * QUADRANT_SIZE;
    }
    const Quadrant hidden = find_hidden(viewer, shadows, &quarter);
    const FrayTile at = viewer->at;
    for (int32_t word = 0; word < QUADRANT_WORDS; word++) {
        for (uint64_t seen = wanted.words[word] & ~hidden.words[word]; seen; seen &= seen - 1) {
            const int32_t index = word * 64 + fr_lowest_bit(seen);
            see(viewer, at.x + index % QUADRANT_SIZE * across, at.y + index / QUADRANT_SIZE * down);
        }
    }
}

/* Beyond the shadows' reach, each tile takes a line of its own. */
static void see_afar(Viewer *viewer, int32_t radius)
{
    const Box near = fr_grid_around(viewer->grid, viewer->at, QUADRANT_SIZE - 1);
    const Box all = fr_grid_around(viewer->grid, viewer->at, radius);
    for (int32_t y = all.top; y <= all.bottom; y++) {
        for (int32_t x = all.left; x <= all.right; x++) {
            const bool done =
                x >= near.left && x <= near.right && y >= near.top && y <= near.bottom;
            if (!done && fray_distance(viewer->at, fr_tile(x, y)) <= viewer->points &&
                !(fr_walk_line(viewer->grid, viewer->obstacles, viewer->at, fr_tile(x, y), 0) &
                  OPAQUE)) {
                see(viewer, x, y);
            }
        }
    }
}

size_t fr_field_of_view(Shadows *shadows, const Grid *grid, const Obstacles *obstacles,
                        FrayTile viewer, int32_t radius, FrayTile *tiles, size_t capacity)
{
    if (!shadows->cast) {
        cast_shadows(shadows);
    }
    Viewer view = {grid, obstacles, viewer, fray_points(radius), tiles, 0, capacity};
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        see_quarter(&view, shadows, quarter % 2 ? -1 : 1, quarter / 2 ? -1 : 1);
    }
    if (radius >= QUADRANT_SIZE) {
        see_afar(&view, radius);
    }
    return view.count;
}
