#include "render/sheet.h"

#include "board/board.h"
#include "scene/goals.h"

/* Pixels. */
static const float MARGIN = 36;
static const float TITLE_HEIGHT = 44;
static const float LEAST_WIDTH = 300;
static const float LABEL_SPACING = 24; /* the least between two coordinates of two digits */
static const float LABELLED_TILE = 24;
static const float LEAST_TOKEN = 9;

Point sheet_size(const FrayEncounter *encounter, int tile)
{
    return (Point){fmaxf((float)(encounter->width * tile) + 2 * MARGIN, LEAST_WIDTH),
                   (float)(encounter->height * tile) + 2 * MARGIN + TITLE_HEIGHT};
}

static void draw_title(Canvas *canvas, const FrayEncounter *encounter, Box row)
{
    const Phrase size = phrase("%d × %d", encounter->width, encounter->height);
    cut_right(&row, paint_text(canvas, row, flush_right(regular(13, INK_SOFT)), size.text) + 12);
    paint_text(canvas, row, bold(20, INK), readable(encounter->name).text);
}

/* Every so many tiles are numbered. */
static int label_step(const Camera *camera)
{
    static const int steps[] = {1, 2, 5, 10, 20, 50};
    const float spacing = LABEL_SPACING * (camera->map.x > 100 ? 1.5F : 1);
    size_t i = 0;
    while (i + 1 < COUNT_OF(steps) && (float)steps[i] * camera->tile < spacing) {
        i++;
    }
    return steps[i];
}

/* Where not every tile is numbered, lines lead from the numbers across the board. */
static void draw_coordinates(Canvas *canvas, const Camera *camera, Box board)
{
    const TextStyle style = centred(regular(12, INK_SOFT));
    const int step = label_step(camera);
    const Color rule = faded(WHITE, step > 2 ? 0.12F : 0);
    for (int i = 0; i < (int)fmaxf(camera->map.x, camera->map.y); i += step) {
        const Phrase number = phrase("%d", i);
        const Point at = camera_point(camera, (Point){(float)i + 0.5F, (float)i + 0.5F});
        for (int far = 0; far <= 1; far++) {
            const Point above = {at.x, far ? board.y + board.h + 13 : board.y - 13};
            const Point beside = {far ? board.x + board.w + 18 : board.x - 18, at.y};
            if (i < (int)camera->map.x) {
                paint_text(canvas, box_around(above, MARGIN, 16), style, number.text);
                paint_fill(canvas, (Box){floorf(at.x), board.y, (float)far, board.h}, rule);
            }
            if (i < (int)camera->map.y) {
                paint_text(canvas, box_around(beside, MARGIN, 16), style, number.text);
                paint_fill(canvas, (Box){board.x, floorf(at.y), board.w, (float)far}, rule);
            }
        }
    }
}

/* That of the first side whose objective it is, else a neutral one. */
static Color zone_color(const Cast *cast, FrayZoneId zone)
{
    for (int16_t i = 0; i < cast->encounter->objective_count; i++) {
        const FrayObjective *objective = &cast->encounter->objectives[i];
        if (has_zone(objective) && objective->zone == zone) {
            return cast->sides[objective->side].color;
        }
    }
    return GOLD;
}

static void draw_patrol(Canvas *canvas, const Camera *camera, const FrayRoutine *routine,
                        Color color)
{
    for (int32_t i = 0; i < routine->patrol_length; i++) {
        const Point from = camera_point(camera, tile_middle(routine->patrol[i]));
        const Point to =
            camera_point(camera, tile_middle(routine->patrol[(i + 1) % routine->patrol_length]));
        if (i == 0 || routine->patrol_length > 2) {
            paint_dashes(canvas, from, to, 2, faded(color, 0.6F));
        }
        paint_disc(canvas, from, clamp(camera->tile / 10, 2, 5), color);
    }
}

static void draw_unit(Canvas *canvas, const Cast *cast, const Camera *camera, FrayUnitId unit)
{
    const FrayUnitDef *def = &cast->encounter->units[unit];
    const Box box = camera_box(camera, def->at);
    if (camera->tile < LABELLED_TILE) {
        const float size = fmaxf(camera->tile, LEAST_TOKEN);
        paint_speck(canvas, cast, def->side, box_around(box_centre(box), size, size), 1);
        return;
    }
    paint_token(canvas, cast, unit, def->side, box, 1);
    const TextStyle style = centred(bold(clamp(roundf(box.w / 5), 9, 20), INK));
    const float width = fminf(text_width(canvas, style, def->id) + 8, box.w);
    const float height = style.size + 4;
    const Box tag = {box_centre(box).x - width / 2, box.y + box.h - height, width, height};
    paint_rounded(canvas, tag, 4, faded(BACKDROP, 0.9F));
    paint_text(canvas, tag, style, def->id);
}

static bool starts_on_board(const FrayUnitDef *unit)
{
    return !unit->reserve && unit->hp > 0;
}

static void draw_contents(Canvas *canvas, const Cast *cast, const Camera *camera)
{
    const FrayEncounter *encounter = cast->encounter;
    for (FrayZoneId zone = 0; zone < encounter->zone_count; zone++) {
        paint_area(canvas, camera, &encounter->zones[zone], zone_color(cast, zone));
    }
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        const FrayUnitDef *def = &encounter->units[unit];
        if (starts_on_board(def)) {
            draw_patrol(canvas, camera, &def->routine, cast->sides[def->side].color);
        }
    }
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        if (starts_on_board(&encounter->units[unit])) {
            draw_unit(canvas, cast, camera, unit);
        }
    }
    for (FrayZoneId id = 0; id < encounter->zone_count; id++) {
        const FrayZone *zone = &encounter->zones[id];
        paint_area_name(canvas, camera, zone, zone->name, zone_color(cast, id));
    }
}

void draw_sheet(Canvas *canvas, const Scene *scene, int tile)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    Box room = canvas->bounds;
    paint_fill(canvas, room, BACKDROP);
    draw_title(canvas, encounter, box_inset(cut_top(&room, TITLE_HEIGHT), 16, 0));
    const Point map = {encounter->width, encounter->height};
    const Camera camera = {.map = map,
                           .centre = {map.x / 2, map.y / 2},
                           .frame = box_inset(room, 0, MARGIN),
                           .scale = 1,
                           .tile = (float)tile};
    draw_terrain(canvas, scene, &camera);
    const Point corner = camera_point(&camera, (Point){0, 0});
    draw_coordinates(canvas, &camera,
                     (Box){corner.x, corner.y, map.x * camera.tile, map.y * camera.tile});
    draw_contents(canvas, scene->cast, &camera);
}
