/* Colours, and the game's palette. */
#ifndef GAME_COLOR_H
#define GAME_COLOR_H

#include "gfx/geometry.h"

#include <stdint.h>

typedef uint32_t Color; /* 0xRRGGBBAA */

#define CLEAR 0x00000000U
#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define BACKDROP 0x0f121affU
#define PANEL 0x1a1e2affU
#define RAISED 0x262c3cffU
#define BORDER 0x333a4dffU
#define INK 0xedf0f7ffU
#define INK_SOFT 0xa3abbfffU
#define INK_FAINT 0x838ca3ffU
#define GOLD 0xf7cf5cffU
#define GOOD 0x7fdb94ffU
#define WARNING 0xffa057ffU
#define DANGER 0xff7a7affU
#define DAZE 0xcba6ffffU      /* stuns */
#define PARCHMENT 0xecdcb4ffU /* dialogue */
#define VIGIL 0x7fe3ecffU     /* reactions, dodges and guards */

static inline Color faded(Color color, float opacity)
{
    return (color & ~0xffU) | (Color)((float)(color & 0xffU) * clamp(opacity, 0, 1));
}

static inline Color mixed(Color from, Color to, float share)
{
    Color result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const float a = (float)(from >> shift & 0xffU);
        const float b = (float)(to >> shift & 0xffU);
        result |= (Color)(a + (b - a) * share) << shift;
    }
    return result;
}

#endif
