/* Single characters of UTF-8 text. */
#ifndef FRAY_FORMAT_GLYPH_H
#define FRAY_FORMAT_GLYPH_H

#include "base/utf8.h"

/* One character, as a string. */
typedef struct Glyph {
    char bytes[5];
} Glyph;

static inline bool fr_is_control(char byte)
{
    return (unsigned char)byte < 0x20 || byte == 0x7F;
}

/* Reads the character at `*text`, which must not be the terminator, and moves past it. */
static inline Glyph fr_take_glyph(const char **text)
{
    Glyph glyph = {{0}};
    size_t length = 0;
    do {
        glyph.bytes[length++] = *(*text)++;
    } while (length < sizeof glyph.bytes - 1 && fr_is_continuation(**text));
    return glyph;
}

#endif
