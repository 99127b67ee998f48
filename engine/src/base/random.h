/* Seeded random numbers (SplitMix64): one word of state, and the same on every machine. */
#ifndef FRAY_BASE_RANDOM_H
#define FRAY_BASE_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* A bijection in which each bit of the input changes about half of the output. */
static inline uint64_t fr_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline Random fr_random_seeded(uint64_t seed)
{
    return (Random){fr_mix(seed)};
}

/* From 0 to `bound` - 1. The bias, under `bound` in 2^32, is not worth a rejection loop. */
static inline int32_t fr_random_below(Random *random, int32_t bound)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return (int32_t)((fr_mix(random->state) >> 32) * (uint64_t)bound >> 32);
}

#endif
