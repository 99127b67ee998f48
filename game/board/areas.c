/* An encounter's named zones. */
#include "board/board.h"

static Box area_box(const Camera *camera, const FrayZone *zone)
{
    const Box corner = camera_box(camera, zone->corner);
    return (Box){corner.x, corner.y, camera->tile * (float)zone->width,
                 camera->tile * (float)zone->height};
}

/* Two dashes to a tile, so that corners are always drawn. */
static void paint_dashed_edge(Canvas *canvas, Box edge, bool level, float tile, Color color)
{
    const float period = tile >= 16 ? tile / 2 : 2 * tile;
    const float length = level ? edge.w : edge.h;
    for (int i = 0; (float)i * period <= length + 1; i++) {
        const float start = fmaxf(((float)i - 0.3F) * period, 0);
        const float dash = fminf(((float)i + 0.3F) * period, length) - start;
        paint_fill(canvas,
                   level ? (Box){edge.x + start, edge.y, dash, edge.h}
                         : (Box){edge.x, edge.y + start, edge.w, dash},
                   color);
    }
}

void paint_area(Canvas *canvas, const Camera *camera, const FrayZone *zone, Color color)
{
    const Box box = area_box(camera, zone);
    const float thickness = clamp(camera->tile / 18, 1, 3);
    paint_fill(canvas, box, faded(color, 0.14F));
    for (int side = 0; side < SIDES_OF_A_TILE; side++) {
        paint_dashed_edge(canvas, edge_of(box, side, thickness), side == NORTH || side == SOUTH,
                          camera->tile, color);
    }
}

void paint_area_name(Canvas *canvas, const Camera *camera, const FrayZone *zone, const char *name,
                     Color color)
{
    const Box area = area_box(camera, zone);
    const Box frame = camera->frame;
    const TextStyle style = centred(bold(11, BACKDROP));
    const float width = fminf(text_width(canvas, style, name) + 12, 160);
    Box tab = box_around((Point){box_centre(area).x, area.y - 5}, width, 16);
    if (box_contains(box_inset(frame, -1, -1), (Point){box_centre(area).x, area.y})) {
        tab.x = clamp(tab.x, frame.x, frame.x + frame.w - tab.w);
        tab.y = fmaxf(tab.y, frame.y);
    }
    paint_rounded(canvas, tab, 4, color);
    paint_text(canvas, box_inset(tab, 4, 0), style, name);
}
