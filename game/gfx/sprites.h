/* Sprites: the SVGs of data/sprites, rasterised at the very size at which they are shown. */
#ifndef GAME_SPRITES_H
#define GAME_SPRITES_H

#include "gfx/canvas.h"

typedef struct Sprite Sprite;

/* Each looks in the folder of its name, and returns NULL if there is no such file. */
const Sprite *unit_sprite(const char *name);
const Sprite *side_sprite(const char *name);
const Sprite *board_sprite(const char *name);

/* Sprites are square. `color` stands in for the SVG's `currentColor`, and sets its opacity. */
void paint_sprite(Canvas *canvas, const Sprite *sprite, Box box, Color color);

#endif
