/* Each obstacle hides a fixed set of tiles, so a view is its radius less a union of bit masks. */
#include "grid/field_of_view.h"

#include "base/lanes.h"
#include "grid/line.h"

enum { ROWS_PER_WORD = 64 / QUADRANT_SIZE };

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
    int32_t words;        /* of each set that are in use */
    Quadrant wanted, stopping, opaque;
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

static FR_ALWAYS void read_quarter(const Viewer *viewer, Quarter *quarter)
{
    const Viewpoint *point = &viewer->point;
    const int32_t across = quarter->across;
    const int32_t points = fray_points(point->radius);
    const int32_t last_x =
        across > 0 ? point->wanted.right - point->at.x : point->at.x - point->wanted.left;
    const int32_t last_y =
        quarter->down > 0 ? point->wanted.bottom - point->at.y : point->at.y - point->wanted.top;
    const int32_t rows =
        last_x < 0 ? 0 : 1 + fr_min(last_y, fr_min(point->radius, QUADRANT_SIZE - 1));
    const Obstacles *cell = viewer->obstacles + fr_grid_cell(viewer->grid, point->at);
    for (int32_t y = 0; y < rows; y++, cell += (ptrdiff_t)quarter->down * viewer->grid->stride) {
        const int32_t in_radius = fr_min((points - y) / 2, points - 2 * y); /* the last such x */
        const uint64_t row =
            (UINT64_C(2) << fr_min(fr_min(last_x, QUADRANT_SIZE - 1), in_radius)) - 1;
        const uint32_t word = (uint32_t)y / ROWS_PER_WORD;
        const uint32_t shift = (uint32_t)y % ROWS_PER_WORD * QUADRANT_SIZE;
        quarter->wanted.words[word] |= row << shift;
        const Bytes cells = across > 0 ? fr_bytes_from(cell) : fr_bytes_back_from(cell);
        const uint64_t opaque = fr_bytes_with_bit(cells, OPAQUE_BIT) & row;
        const uint64_t bodies = point->stops & BODY ? fr_bytes_with_bit(cells, BODY_BIT) & row : 0;
        quarter->stopping.words[word] |= (opaque | bodies) << shift;
        quarter->opaque.words[word] |= opaque << shift;
    }
    quarter->words = (rows + ROWS_PER_WORD - 1) / ROWS_PER_WORD;
}

static inline void vacate(const Viewpoint *point, Quarter *quarter)
{
    const int32_t x = (point->vacated.x - point->at.x) * quarter->across;
    const int32_t y = (point->vacated.y - point->at.y) * quarter->down;
    if (x >= 0 && x < QUADRANT_SIZE && y >= 0 && y < QUADRANT_SIZE) {
        const int32_t index = y * QUADRANT_SIZE + x;
        const uint64_t body = UINT64_C(1) << index % 64 & ~quarter->opaque.words[index / 64];
        quarter->stopping.words[index / 64] &= ~body;
    }
}

static inline void add_shadows(Quadrant *hidden, const Quadrant *shadows, uint64_t casters)
{
    for (; casters; casters &= casters - 1) {
        const Quadrant *shadow = &shadows[fr_lowest_bit(casters)];
        for (size_t i = 0; i < FR_COUNT(hidden->words); i++) {
            hidden->words[i] |= shadow->words[i];
        }
    }
}

static inline void see(Viewer *viewer, int32_t x, int32_t y)
{
    if (viewer->count < viewer->capacity) {
        viewer->tiles[viewer->count] = fr_tile(x, y);
    }
    viewer->count++;
}

/* A shadow falls only on later tiles, so each word is finished in turn. */
static FR_ALWAYS void see_quarter(Viewer *viewer, const Shadows *shadows, int32_t across,
                                  int32_t down)
{
    const Box *box = &viewer->point.wanted;
    const FrayTile at = viewer->point.at;
    if ((across > 0 ? box->right < at.x : box->left >= at.x) ||
        (down > 0 ? box->bottom < at.y : box->top >= at.y)) {
        return;
    }
    Quarter quarter = {.across = across, .down = down};
    read_quarter(viewer, &quarter);
    vacate(&viewer->point, &quarter);
    /* Quarters share their axes, and only those that run right or down report them. */
    const uint64_t column = across < 0 ? UINT64_C(0x0001000100010001) : 0;
    Quadrant hidden = {{column | (down < 0 ? UINT16_MAX : 0), column, column, column}};
    uint64_t above = 0;
    for (int32_t word = 0; word < quarter.words; word++) {
        const uint64_t opaque = quarter.opaque.words[word];
        /* Each tile takes the bit of the one above it and to the right. */
        const uint64_t up_right = opaque << (QUADRANT_SIZE - 1) | above >> (65 - QUADRANT_SIZE);
        above = opaque;
        const int32_t first = word * 64;
        add_shadows(&hidden, shadows->of_tile + first, quarter.stopping.words[word]);
        add_shadows(&hidden, shadows->of_corner + first, opaque & up_right);
        for (uint64_t seen = quarter.wanted.words[word] & ~hidden.words[word]; seen;
             seen &= seen - 1) {
            const uint32_t index = (uint32_t)(first + fr_lowest_bit(seen));
            see(viewer, at.x + (int32_t)(index % QUADRANT_SIZE) * across,
                at.y + (int32_t)(index / QUADRANT_SIZE) * down);
        }
    }
}

static bool line_is_clear(const Viewer *viewer, FrayTile to)
{
    const Viewpoint *point = &viewer->point;
    return fray_distance(point->at, to) <= fray_points(point->radius) &&
           !(fr_walk_line(viewer->grid, viewer->obstacles, point->at, to,
                          fr_grid_cell(viewer->grid, point->vacated)) &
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
    for (int32_t down = 1; down >= -1; down -= 2) {
        see_quarter(&viewer, shadows, 1, down);
        see_quarter(&viewer, shadows, -1, down);
    }
    if (viewpoint.radius >= QUADRANT_SIZE) {
        see_afar(&viewer);
    }
    return viewer.count;
}
