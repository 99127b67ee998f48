/* Paints the map, layer over layer. */
#include "base/numbers.h"
#include "tiled/import.h"

#include <math.h>
#include <string.h>

/* Where there is a tile, but none that says what it is. It ends up as floor. */
#define GROUND ((Mark)1)

static const Box nowhere = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};

static Mark built_in(FrayTerrainId terrain)
{
    return fray_built_in_terrains[terrain].mark;
}

static Box grown(Box box, int32_t x, int32_t y)
{
    return (Box){fr_min(box.left, x), fr_min(box.top, y), fr_max(box.right, x),
                 fr_max(box.bottom, y)};
}

static Mark *mark_at(const Import *import, int32_t x, int32_t y)
{
    const Box bounds = import->bounds;
    return &import->marks[(size_t)(y - bounds.top) * import->stride + (size_t)(x - bounds.left)];
}

/* Before there are marks, this measures the map instead. Decoration leaves what is under it. */
static void paint(Import *import, int32_t x, int32_t y, Mark mark)
{
    if (!import->marks) {
        import->bounds = grown(import->bounds, x, y);
    } else if (!fr_box_is_empty(fr_overlap(import->bounds, (Box){x, y, x, y}))) {
        Mark *cell = mark_at(import, x, y);
        *cell = fr_first_mark(mark, fr_first_mark(*cell, GROUND));
    }
}

/* A layer that is nudged by up to half a tile stays where it is. */
static int32_t whole_tiles(double tiles)
{
    return (int32_t)copysign(fmin(ceil(fabs(tiles) - 0.5), MAX_COORDINATE), tiles);
}

/* `holder` is the data itself, or one of its chunks. */
static void paint_cells(Import *import, const Layer *layer, const Xml *data, const Xml *holder)
{
    Reader *reader = import->reader;
    const Xml *frame = holder == data ? layer->element : holder;
    const int32_t width = (int32_t)fr_xml_whole(reader, frame, "width", 1, FRAY_MAX_MAP_SIZE);
    const int32_t height = (int32_t)fr_xml_whole(reader, frame, "height", 1, FRAY_MAX_MAP_SIZE);
    const int32_t left =
        (int32_t)fr_xml_whole(reader, frame, "x", -MAX_COORDINATE, MAX_COORDINATE) +
        whole_tiles(layer->offset.x / import->tile_size.x);
    const int32_t top = (int32_t)fr_xml_whole(reader, frame, "y", -MAX_COORDINATE, MAX_COORDINATE) +
                        whole_tiles(layer->offset.y / import->tile_size.y);
    const int32_t count = width * height;
    if (fr_import_failed(import) || !fr_spend(import, holder, count)) {
        return;
    }
    Gid *cells = calloc((size_t)count, sizeof *cells);
    reader->arena.failed |= !cells;
    const bool read = cells && fr_read_cells(reader, data, holder, cells, (size_t)count);
    for (int32_t i = 0; read && i < count && !fr_import_failed(import); i++) {
        if (cells[i] != 0) {
            const Mark own = fr_find_tile(import, &import->map, cells[i], holder).mark;
            paint(import, left + i % width, top + i / width,
                  fr_first_mark(layer->forced, fr_first_mark(own, layer->mark)));
        }
    }
    free(cells);
}

static bool is_infinite(const Import *import)
{
    return strcmp(fr_xml_text(import->map.root, "infinite", "0"), "1") == 0;
}

static void paint_tiles(Import *import, const Layer *layer)
{
    const Xml *data = fr_xml_child(layer->element, "data");
    if (!data) {
        return;
    }
    const bool is_blank = !data->first && data->text[strspn(data->text, " \t\r\n")] == '\0';
    if (!fr_xml_child(data, "chunk") && !(is_blank && is_infinite(import))) {
        paint_cells(import, layer, data, data);
    }
    for (const Xml *chunk = data->first; chunk && !fr_import_failed(import); chunk = chunk->next) {
        if (fr_xml_is(chunk, "chunk")) {
            paint_cells(import, layer, data, chunk);
        }
    }
}

static void paint_line(Import *import, const Object *object, Point from, Point to)
{
    const int64_t steps =
        1 + (int64_t)fmin(fmax(fabs(to.x - from.x), fabs(to.y - from.y)), INT32_MAX);
    for (int64_t i = fr_spend(import, object->element, steps) ? steps : -1; i >= 0; i--) {
        const double part = (double)i / (double)steps;
        const Box at =
            fr_box_at((Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part});
        paint(import, at.left, at.top, object->mark);
    }
}

static void paint_area(Import *import, const Object *object, const Outline *outline)
{
    const Box whole = fr_box_round(outline);
    const bool is_thin = whole.left == whole.right || whole.top == whole.bottom;
    const Box box = fr_overlap(whole, import->bounds);
    const int64_t area = (int64_t)(box.right - box.left + 1) * (box.bottom - box.top + 1);
    if (fr_box_is_empty(box) ||
        !fr_spend(import, object->element, area * (int64_t)outline->count)) {
        return;
    }
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            if (is_thin || fr_outline_holds(outline, (Point){x + 0.5, y + 0.5})) {
                paint(import, x, y, object->mark);
            }
        }
    }
}

static void paint_object(Import *import, const Object *object)
{
    const Outline outline = fr_outline(import, object);
    for (size_t i = 1; outline.open && i < outline.count; i++) {
        paint_line(import, object, outline.points[i - 1], outline.points[i]);
    }
    if (!outline.open && outline.count > 0) {
        paint_area(import, object, &outline);
    }
    free(outline.points);
}

static void paint_layers(Import *import)
{
    size_t next = 0;
    for (size_t i = 0; i < import->layer_count && !fr_import_failed(import); i++) {
        paint_tiles(import, import->layers[i]);
        for (; next < import->object_count && import->objects[next].layer == import->layers[i];
             next++) {
            if (import->marks && import->objects[next].role == ROLE_TERRAIN) {
                paint_object(import, &import->objects[next]);
            }
        }
    }
}

/* An infinite map is as large as its tiles make it. */
static void measure(Import *import)
{
    Reader *reader = import->reader;
    const Xml *map = import->map.root;
    if (is_infinite(import)) {
        import->bounds = nowhere;
        paint_layers(import);
    } else {
        import->bounds.right = (int32_t)fr_xml_whole(reader, map, "width", 1, INT32_MAX) - 1;
        import->bounds.bottom = (int32_t)fr_xml_whole(reader, map, "height", 1, INT32_MAX) - 1;
    }
    const Box box = import->bounds;
    if (fr_import_failed(import)) {
        return;
    }
    if (fr_box_is_empty(box)) {
        fr_error(reader, map->place, "the map is infinite and has no tiles, so it has no size");
    } else if (fr_max(box.right - box.left, box.bottom - box.top) >= FRAY_MAX_MAP_SIZE) {
        fr_error(reader, map->place, "the map is %d x %d tiles, more than the limit of %d x %d",
                 box.right - box.left + 1, box.bottom - box.top + 1, FRAY_MAX_MAP_SIZE,
                 FRAY_MAX_MAP_SIZE);
    }
}

/* Where there is no tile there is void, unless the author has drawn no floor at all. */
static void fill_gaps(Import *import, size_t area)
{
    const Mark floor = built_in(FRAY_FLOOR);
    const bool has_floor =
        memchr(import->marks, GROUND, area) || memchr(import->marks, floor, area);
    const Mark gap = built_in(has_floor && !import->options->fills_gaps ? FRAY_VOID : FRAY_FLOOR);
    bool is_all_ground = true;
    for (Mark *mark = import->marks; mark < import->marks + area; mark++) {
        is_all_ground &= *mark == GROUND || *mark == NO_MARK;
        *mark = (Mark)(*mark == GROUND ? floor : fr_first_mark(*mark, gap));
    }
    if (is_all_ground) {
        fr_warning(import->reader, import->map.root->place,
                   "nothing names a terrain, so every tile is floor: give tiles or layers a class "
                   "such as 'wall', or use --wall LAYER");
    }
}

/* An encounter's map can't start or end with a row of void, nor end with a column of it. */
static void crop(Import *import)
{
    const Box all = import->bounds;
    Box used = nowhere;
    for (int32_t y = all.top; y <= all.bottom; y++) {
        for (int32_t x = all.left; x <= all.right; x++) {
            used = *mark_at(import, x, y) == built_in(FRAY_VOID) ? used : grown(used, x, y);
        }
    }
    if (fr_box_is_empty(used)) {
        fr_error(import->reader, import->map.root->place, "the map is nothing but void");
        return;
    }
    used.left = all.left;
    import->marks = mark_at(import, used.left, used.top);
    import->bounds = used;
}

void fr_paint_terrain(Import *import)
{
    measure(import);
    if (fr_import_failed(import)) {
        return;
    }
    const Box box = import->bounds;
    import->stride = (size_t)(box.right - box.left) + 1;
    const size_t area = import->stride * ((size_t)(box.bottom - box.top) + 1);
    import->marks = FR_ARENA_NEW(&import->reader->arena, Mark, area);
    paint_layers(import);
    if (import->marks && !fr_import_failed(import)) {
        fill_gaps(import, area);
        crop(import);
    }
}
