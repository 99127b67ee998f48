/* Eight 16-bit numbers, worked on at once with GCC's and Clang's vector types: + and - work as
 * usual. SSE2, which every x86-64 has, does the rest in an instruction or two. */
#ifndef FRAY_BASE_LANES_H
#define FRAY_BASE_LANES_H

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANES = 8 };
typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

/* It spreads 32-bit pairs, because GCC spills a 16-bit value and then stalls reading back 32. */
static inline Lanes fr_lanes_of(int32_t value)
{
    typedef uint32_t Pairs __attribute__((vector_size(sizeof(Lanes))));
    return (Lanes)((Pairs){0} + (uint16_t)value * UINT32_C(0x10001));
}

static inline Lanes fr_lanes_max(Lanes a, Lanes b)
{
#ifdef __SSE2__
    return (Lanes)_mm_max_epi16((__m128i)a, (__m128i)b);
#else
    return (a & (a > b)) | (b & (a <= b));
#endif
}

static inline Lanes fr_lanes_min(Lanes a, Lanes b)
{
#ifdef __SSE2__
    return (Lanes)_mm_min_epi16((__m128i)a, (__m128i)b);
#else
    return (a & (a < b)) | (b & (a >= b));
#endif
}

static inline int32_t fr_lanes_least(Lanes lanes)
{
    lanes = fr_lanes_min(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
    lanes = fr_lanes_min(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 4, 5, 6, 7));
    return lanes[0] < lanes[1] ? lanes[0] : lanes[1];
}

/* A bit for each lane in which `a` is less. */
static inline uint32_t fr_lanes_below(Lanes a, Lanes b)
{
    const Lanes below = a < b;
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((__m128i)below, _mm_setzero_si128()));
#else
    uint32_t bits = 0;
    for (int32_t lane = 0; lane < LANES; lane++) {
        bits |= (uint32_t)(below[lane] & 1) << lane;
    }
    return bits;
#endif
}

/* Sixteen bytes, likewise. */
typedef uint8_t Bytes __attribute__((vector_size(16)));

static inline Bytes fr_bytes_from(const uint8_t *first)
{
    Bytes bytes;
    memcpy(&bytes, first, sizeof bytes);
    return bytes;
}

/* The one at `first`, then the one before it, and so on. SSE2 can't shuffle bytes, only pairs. */
static inline Bytes fr_bytes_back_from(const uint8_t *first)
{
    typedef uint16_t Pairs __attribute__((vector_size(sizeof(Bytes))));
    typedef uint64_t Halves __attribute__((vector_size(sizeof(Bytes))));
    Pairs pairs = (Pairs)fr_bytes_from(first - (sizeof(Bytes) - 1));
    pairs = __builtin_shufflevector(pairs, pairs, 3, 2, 1, 0, 4, 5, 6, 7);
    pairs = __builtin_shufflevector(pairs, pairs, 0, 1, 2, 3, 7, 6, 5, 4);
    const Halves halves = (Halves)(pairs << 8 | pairs >> 8);
    return (Bytes)__builtin_shufflevector(halves, halves, 1, 0);
}

/* A bit for each byte that has that bit set. */
static inline uint32_t fr_bytes_with_bit(Bytes bytes, int32_t bit)
{
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8(_mm_slli_epi16((__m128i)bytes, 7 - bit));
#else
    uint32_t bits = 0;
    for (uint32_t i = 0; i < sizeof bytes; i++) {
        bits |= (uint32_t)(bytes[i] >> bit & 1) << i;
    }
    return bits;
#endif
}

#endif
