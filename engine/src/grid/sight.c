#include "grid/sight.h"

#include <stdlib.h>

bool fr_line_is_clear(const Grid *grid, const Obstacles *obstacles, FrayTile from, FrayTile to,
                      Obstacles stops, Cell vacated)
{
    const int32_t width = abs(to.x - from.x);
    const int32_t height = abs(to.y - from.y);
    const int32_t across = fr_sign(to.x - from.x);
    const int32_t down = fr_sign(to.y - from.y) * grid->stride;
    const Cell end = fr_grid_cell(grid, to);
    Cell cell = fr_grid_cell(grid, from);
    int32_t lean = width - height;
    while (cell != end) {
        if (lean == 0 && obstacles[cell + across] & obstacles[cell + down] & OPAQUE) {
            return false;
        }
        const int32_t was = lean;
        if (was >= 0) {
            cell += across;
            lean -= 2 * height;
        }
        if (was <= 0) {
            cell += down;
            lean += 2 * width;
        }
        if (cell != end && obstacles[cell] & (cell == vacated ? OPAQUE : stops)) {
            return false;
        }
    }
    return true;
}
