/* Blows and guards as players see them. */
#ifndef GAME_BLOWS_H
#define GAME_BLOWS_H

#include "fray/encounter.h"
#include "gfx/geometry.h"
#include "gfx/phrase.h"

enum { PAD_SIDE = 3 };

/* From (-1, -1) for up-left to (1, 1). A thrust, like no direction, is (0, 0). */
static inline Point direction_offset(FrayDirection direction)
{
    const int cell = (direction == FRAY_NO_DIRECTION ? FRAY_THRUST : (int)direction) - FRAY_UP_LEFT;
    const int row = cell / PAD_SIDE;
    return (Point){(float)(cell % PAD_SIDE - 1), (float)(row - 1)};
}

/* "quick up-left". */
static inline Phrase blow_words(FrayBlow blow)
{
    return phrase("%s %s", fray_style_name(blow.style), fray_direction_name(blow.direction));
}

#endif
