#include "gfx/canvas.h"

#include "gfx/pictures.h"

/* The layout is designed for the first size and still fits the second. */
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, LEAST_WIDTH = 920, LEAST_HEIGHT = 680 };

bool canvas_open(Canvas *canvas, const char *title)
{
    *canvas = (Canvas){.fonts = fonts_open()};
    if (!canvas->fonts) {
        return false;
    }
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    canvas->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min(room.w, USUAL_WIDTH), SDL_min(room.h, USUAL_HEIGHT),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    canvas->renderer = canvas->window ? SDL_CreateRenderer(canvas->window, -1, 0) : NULL;
    if (!canvas->renderer) {
        return false;
    }
    SDL_SetWindowMinimumSize(canvas->window, 640, 480);
    SDL_RenderSetVSync(canvas->renderer, 1);
    canvas_measure(canvas);
    return true;
}

bool canvas_open_on(Canvas *canvas, SDL_Surface *surface)
{
    const Box bounds = {0, 0, (float)surface->w, (float)surface->h};
    *canvas =
        (Canvas){.fonts = fonts_open(), .bounds = bounds, .clip = bounds, .scale = 1, .density = 1};
    canvas->renderer = canvas->fonts ? SDL_CreateSoftwareRenderer(surface) : NULL;
    return canvas->renderer != NULL;
}

void canvas_close(Canvas *canvas)
{
    forget_pictures(canvas);
    fonts_close(canvas->fonts);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_DestroyWindow(canvas->window);
}

void canvas_measure(Canvas *canvas)
{
    int pixel_width = 1;
    int pixel_height = 1;
    int window_width = 1;
    SDL_GetRendererOutputSize(canvas->renderer, &pixel_width, &pixel_height);
    SDL_GetWindowSize(canvas->window, &window_width, NULL);
    const float w = (float)SDL_max(pixel_width, 1);
    const float h = (float)SDL_max(pixel_height, 1);
    canvas->density = w / (float)SDL_max(window_width, 1);
    /* Grow with a large window, but in a small one shrink only when nothing else would fit. */
    canvas->scale = clamp(canvas->density, fminf(w / USUAL_WIDTH, h / USUAL_HEIGHT),
                          fminf(w / LEAST_WIDTH, h / LEAST_HEIGHT));
    canvas->bounds = (Box){0, 0, w / canvas->scale, h / canvas->scale};
}

void canvas_present(Canvas *canvas)
{
    SDL_RenderPresent(canvas->renderer);
    stamps_end_frame(&canvas->stamps);
}

int canvas_pixels(const Canvas *canvas, float points)
{
    return (int)floorf(points * canvas->scale + 0.5F);
}

/* Rounds edges, not sizes, so that boxes that touch leave no gap. */
static SDL_Rect pixel_rect(const Canvas *canvas, Box box)
{
    const int x = canvas_pixels(canvas, box.x);
    const int y = canvas_pixels(canvas, box.y);
    return (SDL_Rect){x, y, canvas_pixels(canvas, box.x + box.w) - x,
                      canvas_pixels(canvas, box.y + box.h) - y};
}

void canvas_clip(Canvas *canvas, Box box)
{
    const SDL_Rect rect = pixel_rect(canvas, box);
    canvas->clip = box;
    SDL_RenderSetClipRect(canvas->renderer, &rect);
}

static SDL_Color channels(Color color)
{
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8),
                       (Uint8)color};
}

static void fill_pixels(Canvas *canvas, SDL_Rect rect, Color color)
{
    const SDL_Color c = channels(color);
    if (rect.w > 0 && rect.h > 0 && c.a > 0) {
        SDL_SetRenderDrawBlendMode(canvas->renderer,
                                   c.a == 0xff ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(canvas->renderer, c.r, c.g, c.b, c.a);
        SDL_RenderFillRect(canvas->renderer, &rect);
    }
}

static void copy_pixels(Canvas *canvas, Stamp stamp, SDL_Rect part, int x, int y, Color tint)
{
    const SDL_Color c = channels(tint);
    if (stamp.texture && c.a > 0) {
        SDL_SetTextureColorMod(stamp.texture, c.r, c.g, c.b);
        SDL_SetTextureAlphaMod(stamp.texture, c.a);
        SDL_RenderCopy(canvas->renderer, stamp.texture, &part, &(SDL_Rect){x, y, part.w, part.h});
    }
}

void paint_fill(Canvas *canvas, Box box, Color color)
{
    /* In a small window a rule is thinner than a pixel, and must not round away. */
    SDL_Rect rect = pixel_rect(canvas, box);
    rect.h = box.h >= 1 ? SDL_max(rect.h, 1) : rect.h;
    fill_pixels(canvas, rect, color);
}

void paint_stamp(Canvas *canvas, Stamp stamp, Point corner, Color tint)
{
    copy_pixels(canvas, stamp, (SDL_Rect){0, 0, stamp.w, stamp.h}, canvas_pixels(canvas, corner.x),
                canvas_pixels(canvas, corner.y), tint);
}

/* A white ring, whose quarters are the corners of every rounded shape. */
static Stamp ring_stamp(Canvas *canvas, int radius, int thickness)
{
    const StampKey key = {"", STAMP_RING, {(uint32_t)radius, (uint32_t)thickness}};
    Stamp stamp;
    if (stamps_find(&canvas->stamps, &key, &stamp)) {
        return stamp;
    }
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * radius, 2 * radius, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < surface->h; y++) {
        uint32_t *row = (uint32_t *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int x = 0; x < surface->w; x++) {
            const float depth =
                (float)radius - hypotf((float)(x - radius) + 0.5F, (float)(y - radius) + 0.5F);
            const float hole = thickness < radius ? depth - (float)thickness + 0.5F : 0;
            const float coverage = clamp(depth + 0.5F, 0, 1) - clamp(hole, 0, 1);
            row[x] = (uint32_t)(coverage * 255) << 24 | 0xffffffU;
        }
    }
    return stamps_add(&canvas->stamps, canvas->renderer, &key, surface);
}

/* Returns the radius in pixels, which is less than asked if the box is small. */
static int paint_corners(Canvas *canvas, SDL_Rect rect, float radius, int thickness, Color color)
{
    const int wanted = canvas_pixels(canvas, radius);
    const int r = SDL_min(wanted, SDL_min(rect.w, rect.h) / 2);
    if (r <= 0) {
        return 0;
    }
    const Stamp ring = ring_stamp(canvas, r, SDL_min(thickness, r));
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int lower = corner / 2;
        copy_pixels(canvas, ring, (SDL_Rect){right * r, lower * r, r, r},
                    rect.x + right * (rect.w - r), rect.y + lower * (rect.h - r), color);
    }
    return r;
}

void paint_rounded(Canvas *canvas, Box box, float radius, Color color)
{
    const SDL_Rect b = pixel_rect(canvas, box);
    const int r = paint_corners(canvas, b, radius, b.w, color);
    fill_pixels(canvas, (SDL_Rect){b.x + r, b.y, b.w - 2 * r, r}, color);
    fill_pixels(canvas, (SDL_Rect){b.x, b.y + r, b.w, b.h - 2 * r}, color);
    fill_pixels(canvas, (SDL_Rect){b.x + r, b.y + b.h - r, b.w - 2 * r, r}, color);
}

void paint_outline(Canvas *canvas, Box box, float radius, float thickness, Color color)
{
    const SDL_Rect b = pixel_rect(canvas, box);
    const int t = canvas_pixels(canvas, fmaxf(thickness, 1 / canvas->scale));
    const int r = paint_corners(canvas, b, radius, t, color);
    fill_pixels(canvas, (SDL_Rect){b.x + r, b.y, b.w - 2 * r, t}, color);
    fill_pixels(canvas, (SDL_Rect){b.x + r, b.y + b.h - t, b.w - 2 * r, t}, color);
    fill_pixels(canvas, (SDL_Rect){b.x, b.y + r, t, b.h - 2 * r}, color);
    fill_pixels(canvas, (SDL_Rect){b.x + b.w - t, b.y + r, t, b.h - 2 * r}, color);
}

/* An even number of pixels wide, so that four corners meet with nothing between them. */
static Box circle_box(const Canvas *canvas, Point centre, float radius)
{
    const float diameter = 2 * (float)canvas_pixels(canvas, radius) / canvas->scale;
    const Point snapped = {(float)canvas_pixels(canvas, centre.x) / canvas->scale,
                           (float)canvas_pixels(canvas, centre.y) / canvas->scale};
    return box_around(snapped, diameter, diameter);
}

void paint_disc(Canvas *canvas, Point centre, float radius, Color color)
{
    paint_rounded(canvas, circle_box(canvas, centre, radius), radius, color);
}

void paint_ring(Canvas *canvas, Point centre, float radius, float thickness, Color color)
{
    paint_outline(canvas, circle_box(canvas, centre, radius), radius, thickness, color);
}

static float distance_to_segment(Point p, Point a, Point b)
{
    const float dx = b.x - a.x;
    const float dy = b.y - a.y;
    const float along = ((p.x - a.x) * dx + (p.y - a.y) * dy) / fmaxf(dx * dx + dy * dy, 1e-6F);
    return point_distance(p, point_between(a, b, clamp(along, 0, 1)));
}

/* Visits every pixel of the line's bounding box, so it is for short lines. */
void paint_line(Canvas *canvas, Point from, Point to, float thickness, Color color)
{
    const Box around =
        box_around(point_between(from, to, 0.5F), fabsf(to.x - from.x), fabsf(to.y - from.y));
    const SDL_Rect whole = pixel_rect(canvas, box_inset(around, -thickness - 1, -thickness - 1));
    const SDL_Rect clip = pixel_rect(canvas, canvas->clip);
    SDL_Rect area;
    if (!SDL_IntersectRect(&whole, &clip, &area)) {
        return;
    }
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            const Point p = {((float)x + 0.5F) / canvas->scale, ((float)y + 0.5F) / canvas->scale};
            const float depth = (thickness / 2 - distance_to_segment(p, from, to)) * canvas->scale;
            fill_pixels(canvas, (SDL_Rect){x, y, 1, 1}, faded(color, depth + 0.5F));
        }
    }
}

void paint_dashes(Canvas *canvas, Point from, Point to, float thickness, Color color)
{
    const float dash = 6;
    const float period = 12;
    const int count = (int)((point_distance(from, to) + period - dash) / period);
    for (int i = 0; i < count; i++) {
        const float start = (float)i * period;
        paint_line(canvas, point_toward(from, to, start), point_toward(from, to, start + dash),
                   thickness, color);
    }
}

void paint_arrowhead(Canvas *canvas, Point from, Point tip, float thickness, float head,
                     Color color)
{
    const Point back = point_toward(tip, from, head);
    const Point wing = {(back.y - tip.y) * 0.75F, (tip.x - back.x) * 0.75F};
    paint_line(canvas, tip, (Point){back.x + wing.x, back.y + wing.y}, thickness, color);
    paint_line(canvas, tip, (Point){back.x - wing.x, back.y - wing.y}, thickness, color);
}

void paint_arrow(Canvas *canvas, Point from, Point tip, float thickness, float head, Color color)
{
    /* In pieces, as a line's cost is its bounding box. */
    const int pieces = 1 + (int)(point_distance(from, tip) / 24);
    for (int i = 0; i < pieces; i++) {
        paint_line(canvas, point_between(from, tip, (float)i / (float)pieces),
                   point_between(from, tip, (float)(i + 1) / (float)pieces), thickness, color);
    }
    paint_arrowhead(canvas, from, tip, thickness, head, color);
}
