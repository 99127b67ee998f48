#include "ui/camera.h"

/* Points to a tile. */
static const float SMALLEST_TILE = 12;
static const float SMALLEST_FITTED_TILE = 22;
static const float BIG_MAP_TILE = 40;
static const float LARGEST_FITTED_TILE = 80;
static const float LARGEST_TILE = 128;

static const float ZOOM_STEP = 1.2F;
static const float GLIDE_TIME = 90; /* milliseconds to cover most of the way */

static float fitting_tile(const Camera *camera)
{
    return fminf(camera->frame.w / camera->map.x, camera->frame.h / camera->map.y);
}

/* Half the frame, in tiles. */
static Point half_view(const Camera *camera)
{
    return (Point){camera->frame.w / camera->tile / 2, camera->frame.h / camera->tile / 2};
}

static float held_on_axis(float centre, float half, float length)
{
    return 2 * half >= length ? length / 2 : clamp(centre, half, length - half);
}

static Point held_on_map(const Camera *camera, Point centre)
{
    const Point half = half_view(camera);
    return (Point){held_on_axis(centre.x, half.x, camera->map.x),
                   held_on_axis(centre.y, half.y, camera->map.y)};
}

void camera_frame(Camera *camera, Box frame, float scale)
{
    camera->frame = frame;
    camera->scale = scale;
    float tile = camera->zoom;
    if (tile == 0) {
        const float fit = fitting_tile(camera);
        tile = fit < SMALLEST_FITTED_TILE ? BIG_MAP_TILE : fminf(fit, LARGEST_FITTED_TILE);
    }
    camera->tile = fmaxf(floorf(tile * scale + 0.01F), 1) / scale;
    camera->centre = held_on_map(camera, camera->centre);
    camera->goal = held_on_map(camera, camera->goal);
}

static Point place_at(const Camera *camera, Point point)
{
    const Point origin = camera_point(camera, (Point){0, 0});
    return (Point){(point.x - origin.x) / camera->tile, (point.y - origin.y) / camera->tile};
}

void camera_zoom(Camera *camera, int steps, Point anchor)
{
    const Point place = place_at(camera, anchor);
    const float fit = fitting_tile(camera);
    const float least = clamp(fit, SMALLEST_TILE, BIG_MAP_TILE);
    if (steps != 0) {
        camera->zoom = clamp(camera->tile * powf(ZOOM_STEP, (float)steps), least, LARGEST_TILE);
    } else {
        camera->zoom = fit < SMALLEST_FITTED_TILE ? least : 0;
    }
    camera_frame(camera, camera->frame, camera->scale);
    const Point moved = camera_point(camera, place);
    camera_drag(camera, (Point){anchor.x - moved.x, anchor.y - moved.y});
}

void camera_drag(Camera *camera, Point distance)
{
    const Point centre = {camera->centre.x - distance.x / camera->tile,
                          camera->centre.y - distance.y / camera->tile};
    camera->centre = camera->goal = held_on_map(camera, centre);
}

/* A place near the edge pushes the view along; one beyond it is brought to the middle. */
static float revealed_on_axis(float centre, float half, float place)
{
    const float slack = half * 0.6F;
    return fabsf(place - centre) > half ? place : clamp(centre, place - slack, place + slack);
}

void camera_reveal(Camera *camera, Point place)
{
    const Point half = half_view(camera);
    camera->goal = held_on_map(camera, (Point){revealed_on_axis(camera->goal.x, half.x, place.x),
                                               revealed_on_axis(camera->goal.y, half.y, place.y)});
}

void camera_advance(Camera *camera, float milliseconds)
{
    const float share = 1 - expf(-milliseconds / GLIDE_TIME);
    camera->centre = point_between(camera->centre, camera->goal, share);
    if (point_distance(camera->centre, camera->goal) * camera->tile < 1) {
        camera->centre = camera->goal;
    }
}

bool camera_is_gliding(const Camera *camera)
{
    return point_distance(camera->centre, camera->goal) > 0;
}

Point camera_point(const Camera *camera, Point place)
{
    const Point middle = box_centre(camera->frame);
    const float x = roundf((middle.x - camera->centre.x * camera->tile) * camera->scale);
    const float y = roundf((middle.y - camera->centre.y * camera->tile) * camera->scale);
    return (Point){x / camera->scale + place.x * camera->tile,
                   y / camera->scale + place.y * camera->tile};
}

Box camera_box(const Camera *camera, FrayTile tile)
{
    const Point corner = camera_point(camera, (Point){tile.x, tile.y});
    return (Box){corner.x, corner.y, camera->tile, camera->tile};
}

static FrayTile nearest_tile(const Camera *camera, Point place)
{
    return (FrayTile){(int16_t)clamp(place.x, 0, camera->map.x - 1),
                      (int16_t)clamp(place.y, 0, camera->map.y - 1)};
}

bool camera_tile_at(const Camera *camera, Point point, FrayTile *tile)
{
    const Point place = place_at(camera, point);
    if (!box_contains(camera->frame, point) ||
        !box_contains((Box){0, 0, camera->map.x, camera->map.y}, place)) {
        return false;
    }
    *tile = nearest_tile(camera, place);
    return true;
}

TileRange camera_visible(const Camera *camera)
{
    const Box f = camera->frame;
    return (TileRange){nearest_tile(camera, place_at(camera, (Point){f.x, f.y})),
                       nearest_tile(camera, place_at(camera, (Point){f.x + f.w, f.y + f.h}))};
}

bool camera_sees(const Camera *camera, Point place)
{
    const Point half = half_view(camera);
    return fabsf(place.x - camera->centre.x) < half.x + 1 &&
           fabsf(place.y - camera->centre.y) < half.y + 1;
}
