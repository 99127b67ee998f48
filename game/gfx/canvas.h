/* The canvas: a window to paint anti-aliased shapes on, at any size and density.
 *
 * It uses only fills and unscaled copies, which are fast and look the same on every renderer. */
#ifndef GAME_CANVAS_H
#define GAME_CANVAS_H

#include "gfx/color.h"
#include "gfx/fonts.h"
#include "gfx/stamps.h"

typedef struct Canvas {
    SDL_Window *window; /* NULL if it paints on a surface */
    SDL_Renderer *renderer;
    Fonts *fonts;
    Stamps stamps;
    struct Picture *pictures;
    Box bounds, clip;
    float scale;   /* pixels to a point */
    float density; /* pixels to one of the window's units, in which the mouse is reported */
} Canvas;

/* On failure the cause is in SDL_GetError. Close it either way. */
bool canvas_open(Canvas *canvas, const char *title);
/* The same with no display, at one pixel to a point. The surface must outlive it. */
bool canvas_open_on(Canvas *canvas, SDL_Surface *surface);
void canvas_close(Canvas *canvas);
/* Catches up with the window's size. */
void canvas_measure(Canvas *canvas);
void canvas_present(Canvas *canvas);
void canvas_clip(Canvas *canvas, Box box);
int canvas_pixels(const Canvas *canvas, float points);

void paint_fill(Canvas *canvas, Box box, Color color);
void paint_rounded(Canvas *canvas, Box box, float radius, Color color);
/* The line lies inside the box. */
void paint_outline(Canvas *canvas, Box box, float radius, float thickness, Color color);
void paint_disc(Canvas *canvas, Point centre, float radius, Color color);
void paint_ring(Canvas *canvas, Point centre, float radius, float thickness, Color color);
void paint_line(Canvas *canvas, Point from, Point to, float thickness, Color color);
void paint_dashes(Canvas *canvas, Point from, Point to, float thickness, Color color);
/* `head` is how long its barbs are. */
void paint_arrowhead(Canvas *canvas, Point from, Point tip, float thickness, float head,
                     Color color);
void paint_arrow(Canvas *canvas, Point from, Point tip, float thickness, float head, Color color);
/* Multiplies the stamp by `tint`. */
void paint_stamp(Canvas *canvas, Stamp stamp, Point corner, Color tint);

#endif
