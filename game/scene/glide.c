#include "scene/glide.h"

static const float BOB = 0.05F; /* tiles */

double glide_end(const Glide *glide)
{
    return glide->count > 0 ? glide->waypoints[glide->count - 1].time : 0;
}

bool glide_has_room(const Glide *glide, int tiles)
{
    return glide->count + tiles <= MAX_WAYPOINTS;
}

void glide_start(Glide *glide, double now, FrayTile from)
{
    if (glide_end(glide) <= now) {
        *glide = (Glide){{{now, from}}, 1, false};
    }
}

void glide_add(Glide *glide, FrayTile tile, float milliseconds)
{
    const Waypoint next = {glide_end(glide) + (double)milliseconds, tile};
    glide->waypoints[glide->count++] = next;
}

Point glide_place(const Glide *glide, double now)
{
    const Waypoint *from = glide->waypoints;
    while (from[1].time <= now) {
        from++;
    }
    const float share = (float)((now - from->time) / (from[1].time - from->time));
    Point place = point_between(tile_middle(from->tile), tile_middle(from[1].tile), share);
    place.y -= glide->slides ? 0 : BOB * sinf(PI * share);
    return place;
}
