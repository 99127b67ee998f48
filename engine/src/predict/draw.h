/* Turning 32 random bits into a choice. */
#ifndef FRAY_PREDICT_DRAW_H
#define FRAY_PREDICT_DRAW_H

#include <stdint.h>

/* From 0 to `bound` - 1. */
static inline int32_t fr_scale_bits(uint32_t random, int32_t bound)
{
    return (int32_t)(random * (uint64_t)bound >> 32);
}

/* An index, drawn in proportion to the weights. Their sum must be from 1 to INT32_MAX. */
static inline int32_t fr_pick_weighted(uint32_t random, const int32_t *weights, int32_t count)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        total += weights[i];
    }
    int32_t left = fr_scale_bits(random, total);
    int32_t index = 0;
    while (index < count - 1 && left >= weights[index]) {
        left -= weights[index++];
    }
    return index;
}

#endif
