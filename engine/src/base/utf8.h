/* Measuring UTF-8 text. */
#ifndef FRAY_BASE_UTF8_H
#define FRAY_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
