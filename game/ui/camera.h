/* The camera: which part of the map is in the board's frame, and how large. */
#ifndef GAME_CAMERA_H
#define GAME_CAMERA_H

#include "fray/base.h"
#include "gfx/geometry.h"

typedef struct Camera {
    Point map;    /* its size in tiles */
    Point centre; /* the place on the map in the middle of the frame */
    Point goal;   /* where the centre is gliding to */
    float zoom;   /* points to a tile that the player chose, or 0 to fit the map */
    /* Set by camera_frame: */
    Box frame;
    float scale;
    float tile; /* points, and a whole number of pixels, so that tiles meet exactly */
} Camera;

typedef struct TileRange {
    FrayTile first, last;
} TileRange;

void camera_frame(Camera *camera, Box frame, float scale);
/* The place under `anchor` stays there. No steps fits the map. */
void camera_zoom(Camera *camera, int steps, Point anchor);
void camera_drag(Camera *camera, Point distance);
/* Starts a glide, unless the place is already well inside the frame. */
void camera_reveal(Camera *camera, Point place);
void camera_advance(Camera *camera, float milliseconds);
bool camera_is_gliding(const Camera *camera);

Point camera_point(const Camera *camera, Point place);
Box camera_box(const Camera *camera, FrayTile tile);
/* False outside the frame or the map. */
bool camera_tile_at(const Camera *camera, Point point, FrayTile *tile);
TileRange camera_visible(const Camera *camera);
/* Whether anything that stands at the place could be in the frame. */
bool camera_sees(const Camera *camera, Point place);

#endif
