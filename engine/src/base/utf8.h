/* Measuring, reading and writing UTF-8 text. */
#ifndef FRAY_BASE_UTF8_H
#define FRAY_BASE_UTF8_H

#include "fray/base.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Reads the character at `*text`, and moves past it. Both of these give REPLACEMENT_CHARACTER for
 * what is not one. */
uint32_t fr_take_code(const char **text);
void fr_append_code(FrayText *text, uint32_t code);

static inline bool fr_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static inline int32_t fr_count_characters(const char *bytes, size_t size)
{
    int32_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += !fr_is_continuation(bytes[i]);
    }
    return count;
}

#endif
