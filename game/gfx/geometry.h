/* Places on screen, in points. Only the canvas knows how many pixels a point is. */
#ifndef GAME_GEOMETRY_H
#define GAME_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define PI 3.14159265F

typedef struct Point {
    float x, y;
} Point;

typedef struct Box {
    float x, y, w, h;
} Box;

static inline float clamp(float value, float low, float high)
{
    return fmaxf(low, fminf(value, high));
}

static inline float point_distance(Point a, Point b)
{
    return hypotf(b.x - a.x, b.y - a.y);
}

static inline Point point_between(Point a, Point b, float share)
{
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline Point point_toward(Point from, Point to, float distance)
{
    const float whole = point_distance(from, to);
    return whole > 0 ? point_between(from, to, distance / whole) : from;
}

static inline Box box_around(Point centre, float w, float h)
{
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_inset(Box box, float dx, float dy)
{
    return (Box){box.x + dx, box.y + dy, box.w - 2 * dx, box.h - 2 * dy};
}

static inline bool box_contains(Box box, Point point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

/* Layout is done by cutting: each of these takes a strip off a box, and returns the strip. */

static inline Box cut_top(Box *box, float height)
{
    box->y += height;
    box->h -= height;
    return (Box){box->x, box->y - height, box->w, height};
}

static inline Box cut_bottom(Box *box, float height)
{
    box->h -= height;
    return (Box){box->x, box->y + box->h, box->w, height};
}

static inline Box cut_left(Box *box, float width)
{
    box->x += width;
    box->w -= width;
    return (Box){box->x - width, box->y, width, box->h};
}

static inline Box cut_right(Box *box, float width)
{
    box->w -= width;
    return (Box){box->x + box->w, box->y, width, box->h};
}

#endif
