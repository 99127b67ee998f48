/* The tiles that a line between two tile centres enters. All sight is built on this. */
#ifndef FRAY_GRID_LINE_H
#define FRAY_GRID_LINE_H

#include <stdbool.h>
#include <stdint.h>

/* From [0, 0] to [width, height], neither negative: callers mirror it. */
typedef struct Line {
    int32_t width, height;
    int32_t x, y;   /* the tile that it has reached */
    bool by_corner; /* it came in through the point where [x - 1, y] and [x, y - 1] touch */
} Line;

static inline Line fr_line(int32_t width, int32_t height)
{
    return (Line){.width = width, .height = height};
}

static inline bool fr_line_ended(const Line *line)
{
    return line->x == line->width && line->y == line->height;
}

/* Enters the next tile. False if it had already reached the last. */
static inline bool fr_line_advance(Line *line)
{
    if (fr_line_ended(line)) {
        return false;
    }
    /* Which side of the line this tile's far corner is on. */
    const int32_t side = (2 * line->y + 1) * line->width - (2 * line->x + 1) * line->height;
    line->by_corner = side == 0;
    line->x += side >= 0;
    line->y += side <= 0;
    return true;
}

#endif
