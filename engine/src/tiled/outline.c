/* Where objects are: from pixels, anchors and rotations to tiles. */
#include "base/numbers.h"
#include "tiled/import.h"

#include <math.h>
#include <string.h>

enum { ELLIPSE_CORNERS = 32, RECTANGLE_CORNERS = 4 };

/* Rotation leaves a point that is on a tile's edge a hair to either side of it. */
static const double hair = 1e-6;

static double measure(Import *import, const Object *object, const char *attribute)
{
    return fr_xml_real(import->reader, fr_giver(object, attribute), attribute, 0);
}

/* Old maps leave out a tile object's size, which is then its picture's. */
static double extent(Import *import, const Object *object, const char *own, const char *of_tileset)
{
    const double given = measure(import, object, own);
    if (given != 0 || !object->tile.tileset) {
        return given;
    }
    const Xml *tile = object->tile.element;
    const bool affordable = tile && fr_spend(import, object->element, (int64_t)tile->child_count);
    return fr_xml_real(import->reader, affordable ? fr_xml_child(tile, "image") : NULL, own,
                       fr_xml_real(import->reader, object->tile.tileset->element, of_tileset, 0));
}

/* In pixels from the object's x and y, which for a tile are at its bottom left unless its tileset
 * has another alignment. */
static Point top_left(Import *import, const Object *object, Point size)
{
    const Tileset *tileset = object->tile.tileset;
    if (!tileset) {
        return (Point){0, 0};
    }
    const char *anchor = fr_xml_text(tileset->element, "objectalignment", "unspecified");
    anchor = strcmp(anchor, "unspecified") == 0 ? "bottomleft" : anchor;
    const double across = strstr(anchor, "left") ? 0 : strstr(anchor, "right") ? 1 : 0.5;
    const double down = strstr(anchor, "top") ? 0 : strstr(anchor, "bottom") ? 1 : 0.5;
    return (Point){fr_xml_real(import->reader, tileset->offset, "x", 0) - across * size.x,
                   fr_xml_real(import->reader, tileset->offset, "y", 0) - down * size.y};
}

/* `0,0 32,0 32,16`. Each point takes at least 3 bytes. */
static size_t read_points(Import *import, const Xml *form, const char *text, Point *points)
{
    size_t count = 0;
    do {
        Point *point = &points[count++];
        if (!fr_take_real(&text, &point->x) || *text++ != ',' || !fr_take_real(&text, &point->y)) {
            fr_error(import->reader, form->place, "the %s's 'points' must be like '0,0 32,16'",
                     form->name);
            return 0;
        }
        text += strspn(text, " ");
    } while (*text != '\0');
    return count;
}

static size_t trace_box(const Object *object, Point corner, Point size, Point *points)
{
    if (!fr_xml_is(object->form, "ellipse")) {
        for (int i = 0; i < RECTANGLE_CORNERS; i++) {
            points[i] =
                (Point){corner.x + (i == 1 || i == 2) * size.x, corner.y + (i > 1) * size.y};
        }
        return RECTANGLE_CORNERS;
    }
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
        const double angle = 2 * M_PI * i / ELLIPSE_CORNERS;
        points[i] = (Point){corner.x + size.x * (1 + cos(angle)) / 2,
                            corner.y + size.y * (1 + sin(angle)) / 2};
    }
    return ELLIPSE_CORNERS;
}

typedef struct Extent {
    Point least, most;
} Extent;

static Extent extent_of(const Outline *outline)
{
    Extent all = {outline->points[0], outline->points[0]};
    for (size_t i = 1; i < outline->count; i++) {
        const Point point = outline->points[i];
        all = (Extent){{fmin(all.least.x, point.x), fmin(all.least.y, point.y)},
                       {fmax(all.most.x, point.x), fmax(all.most.y, point.y)}};
    }
    return all;
}

/* Its middle, but a figure that is taller than a tile stands where its feet are. */
static Point find_stand(const Import *import, const Object *object, const Outline *outline)
{
    const Extent all = extent_of(outline);
    const Point middle = {(all.least.x + all.most.x) / 2, (all.least.y + all.most.y) / 2};
    const double feet = all.most.y - import->tile_size.y / 2;
    return (Point){middle.x, object->tile.tileset ? fmax(middle.y, feet) : middle.y};
}

/* Turns it clockwise about the object's x and y, and goes from pixels to tiles. */
static void put_on_map(Import *import, const Object *object, Outline *outline)
{
    const double angle = measure(import, object, "rotation") * M_PI / 180;
    const Point origin = {measure(import, object, "x") + object->layer->offset.x,
                          measure(import, object, "y") + object->layer->offset.y};
    for (size_t i = 0; i <= outline->count; i++) {
        Point *point = i < outline->count ? &outline->points[i] : &outline->stand;
        *point = (Point){
            (origin.x + point->x * cos(angle) - point->y * sin(angle)) / import->tile_size.x,
            (origin.y + point->x * sin(angle) + point->y * cos(angle)) / import->tile_size.y};
    }
}

Outline fr_outline(Import *import, const Object *object)
{
    Outline outline = {.open = fr_xml_is(object->form, "polyline")};
    const char *listed = fr_xml_text(object->form, "points", "");
    const size_t room = ELLIPSE_CORNERS + strlen(listed) / 3;
    if (!fr_spend(import, object->element, (int64_t)room)) {
        return outline;
    }
    outline.points = calloc(room, sizeof(Point));
    if (!outline.points) {
        import->reader->arena.failed = true;
    } else if (outline.open || fr_xml_is(object->form, "polygon")) {
        outline.count = read_points(import, object->form, listed, outline.points);
    } else if (fr_xml_is(object->form, "point")) {
        outline.count = 1;
    } else {
        const Point size = {extent(import, object, "width", "tilewidth"),
                            extent(import, object, "height", "tileheight")};
        outline.count = trace_box(object, top_left(import, object, size), size, outline.points);
    }
    if (outline.count > 0) {
        outline.stand = find_stand(import, object, &outline);
        put_on_map(import, object, &outline);
    }
    return outline;
}

static int32_t tile_at(double coordinate)
{
    return (int32_t)fmax(-MAX_COORDINATE, fmin(floor(coordinate + hair), MAX_COORDINATE));
}

Box fr_box_at(Point point)
{
    return (Box){tile_at(point.x), tile_at(point.y), tile_at(point.x), tile_at(point.y)};
}

static void span(double least, double most, int32_t *first, int32_t *last)
{
    *first = tile_at(least + 0.5);
    *last = tile_at(most - 0.5);
    if (*first > *last) {
        *first = *last = tile_at((least + most) / 2);
    }
}

Box fr_box_round(const Outline *outline)
{
    const Extent all = extent_of(outline);
    Box box;
    span(all.least.x, all.most.x, &box.left, &box.right);
    span(all.least.y, all.most.y, &box.top, &box.bottom);
    return box;
}

/* A ray from a point inside crosses an odd number of edges. As in `span`, a point on an edge is in
 * only if that is the right or bottom one. */
bool fr_outline_holds(const Outline *outline, Point point)
{
    point = (Point){point.x - hair, point.y - hair};
    bool inside = false;
    for (size_t i = 0; i < outline->count; i++) {
        const Point a = outline->points[i];
        const Point b = outline->points[(i + 1) % outline->count];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

Box fr_overlap(Box a, Box b)
{
    return (Box){fr_max(a.left, b.left), fr_max(a.top, b.top), fr_min(a.right, b.right),
                 fr_min(a.bottom, b.bottom)};
}

bool fr_box_is_empty(Box box)
{
    return box.left > box.right || box.top > box.bottom;
}
