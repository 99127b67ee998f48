/* Small integer helpers. */
#ifndef FRAY_BASE_NUMBERS_H
#define FRAY_BASE_NUMBERS_H

#include "base/hints.h"

#include <stdint.h>

#define FR_COUNT(array) (sizeof(array) / sizeof((array)[0]))

static inline int32_t fr_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t fr_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t fr_clamp(int32_t value, int32_t least, int32_t most)
{
    return fr_min(fr_max(value, least), most);
}

static inline int32_t fr_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The index of the lowest bit that is set. There must be one. */
static inline int32_t fr_lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

#endif
