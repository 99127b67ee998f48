/* Pictures: authors' own PNG and SVG files. Each is decoded once, when it is first drawn. */
#ifndef GAME_PICTURES_H
#define GAME_PICTURES_H

#include "gfx/canvas.h"

typedef enum Framing {
    FRAMED_AS_TILE,  /* the whole of it, as large as fits */
    FRAMED_AS_TOKEN, /* without its empty margin or, if it is opaque, cut to a disc */
} Framing;

/* False if it can't be drawn, with the cause in SDL_GetError. */
bool picture_is_sound(const char *path);
/* As paint_sprite. False if it can't be drawn. */
bool paint_picture(Canvas *canvas, const char *path, Framing framing, Box box, Color color);
/* Drops all that the canvas has decoded and stamped, as the files may have changed. */
void forget_pictures(Canvas *canvas);

#endif
