/* A glide: one figure's way over some tiles, in its own time, so that many can move at once. */
#ifndef GAME_GLIDE_H
#define GAME_GLIDE_H

#include "scene/tiles.h"

enum { MAX_WAYPOINTS = 18 };

typedef struct Waypoint {
    double time; /* milliseconds, on the scene's clock */
    FrayTile tile;
} Waypoint;

typedef struct Glide {
    Waypoint waypoints[MAX_WAYPOINTS];
    int count;
    bool slides; /* it doesn't bob as a walker does */
} Glide;

/* When it reaches its last tile; 0 if it never had one. */
double glide_end(const Glide *glide);
/* Whether that many tiles can be added without waiting for it to end. */
bool glide_has_room(const Glide *glide, int tiles);
/* Starts a new glide from a tile, unless one is under way. */
void glide_start(Glide *glide, double now, FrayTile from);
void glide_add(Glide *glide, FrayTile tile, float milliseconds);
/* `now` must be before its end. */
Point glide_place(const Glide *glide, double now);

#endif
