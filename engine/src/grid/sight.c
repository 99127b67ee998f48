#include "grid/sight.h"

#include "grid/line.h"

#include <stdlib.h>

/* A Line laid on the grid. */
typedef struct Course {
    Line line;
    int32_t across, down; /* offsets of one step each way */
} Course;

static Course course(const Grid *grid, int32_t dx, int32_t dy)
{
    return (Course){fr_line(abs(dx), abs(dy)), fr_sign(dx), fr_sign(dy) * grid->stride};
}

static int32_t offset_of(const Course *course)
{
    return course->line.x * course->across + course->line.y * course->down;
}

Obstacles fr_walk_line(const Grid *grid, const Obstacles *obstacles, FrayTile from, FrayTile to,
                       Cell vacated)
{
    const Cell start = fr_grid_cell(grid, from);
    Course walk = course(grid, to.x - from.x, to.y - from.y);
    Obstacles found = 0;
    while (!(found & OPAQUE) && fr_line_advance(&walk.line)) {
        const Cell cell = start + offset_of(&walk);
        if (walk.line.by_corner) {
            found |= obstacles[cell - walk.across] & obstacles[cell - walk.down] & OPAQUE;
        }
        if (!fr_line_ended(&walk.line)) {
            found |= obstacles[cell] & (cell == vacated ? OPAQUE : OPAQUE | BODY);
        }
    }
    return found;
}

static Ray list_ray(Course walk)
{
    Ray ray = {0};
    int32_t cells = 0;
    int32_t corners = 0;
    while (fr_line_advance(&walk.line)) {
        const int32_t offset = offset_of(&walk);
        /* Each entry is written to the end of its list, which leaves the padding done. */
        for (int32_t i = corners; walk.line.by_corner && i < RAY_CORNERS; i++) {
            ray.corners[i][0] = (int16_t)(offset - walk.across);
            ray.corners[i][1] = (int16_t)(offset - walk.down);
        }
        for (int32_t i = cells; !fr_line_ended(&walk.line) && i < RAY_CELLS; i++) {
            ray.cells[i] = (int16_t)offset;
        }
        corners += walk.line.by_corner;
        cells += !fr_line_ended(&walk.line);
    }
    ray.cell_mask = cells > 0 ? OPAQUE | BODY : 0;
    ray.corner_mask = corners > 0 ? OPAQUE : 0;
    ray.listed = cells <= RAY_CELLS && corners <= RAY_CORNERS;
    return ray;
}

bool fr_sight_init(Sight *sight, Arena *arena, Grid grid, int32_t radius)
{
    radius = fr_min(radius, RAY_RADIUS);
    const int32_t side = 2 * radius + 1;
    Ray *rays = FR_ARENA_NEW(arena, Ray, (size_t)side * (size_t)side);
    if (!rays) {
        return false;
    }
    for (int32_t i = 0; i < side * side; i++) {
        rays[i] = list_ray(course(&grid, i % side - radius, i / side - radius));
    }
    *sight = (Sight){grid, radius, rays + side * side / 2};
    return true;
}
