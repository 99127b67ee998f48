/* Single characters of UTF-8 text. */
#ifndef FRAY_FORMAT_GLYPH_H
#define FRAY_FORMAT_GLYPH_H

#include "base/utf8.h"

#include <string.h>

/* One character, as a string. */
typedef struct Glyph {
    char bytes[5];
} Glyph;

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

static inline bool fr_is_control(char byte)
{
    return (unsigned char)byte < 0x20 || byte == 0x7F;
}

/* Whether it is a control character, a line break, or another that YAML holds only escaped. */
static inline bool fr_is_unprintable(Glyph glyph)
{
    const unsigned char first = (unsigned char)glyph.bytes[0];
    if (first < 0x80) {
        return fr_is_control(glyph.bytes[0]);
    }
    return (first == 0xC2 && (unsigned char)glyph.bytes[1] < 0xA0) ||
           strstr("\u2028\u2029\ufeff\ufffe\uffff", glyph.bytes) != NULL;
}

#endif
