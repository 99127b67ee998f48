/* A set of units, a bit each, so that a rule about a few of them need not look at all. */
#ifndef FRAY_MODEL_UNIT_SET_H
#define FRAY_MODEL_UNIT_SET_H

#include "base/numbers.h"
#include "fray/base.h"

typedef struct UnitSet {
    uint64_t words[(FRAY_MAX_UNITS + 63) / 64];
    uint64_t occupied; /* a bit for each word that is not 0 */
} UnitSet;

static inline void fr_set_add(UnitSet *set, FrayUnitId id)
{
    set->words[id / 64] |= UINT64_C(1) << id % 64;
    set->occupied |= UINT64_C(1) << id / 64;
}

static inline void fr_set_remove(UnitSet *set, FrayUnitId id)
{
    set->words[id / 64] &= ~(UINT64_C(1) << id % 64);
    set->occupied &= ~((uint64_t)(set->words[id / 64] == 0) << id / 64);
}

static inline bool fr_set_has(const UnitSet *set, FrayUnitId id)
{
    return set->words[id / 64] >> id % 64 & 1;
}

static inline bool fr_set_is_empty(const UnitSet *set)
{
    return set->occupied == 0;
}

/* The first member after `id`, which may be FRAY_NONE; or FRAY_NONE. */
static inline FrayUnitId fr_set_next(const UnitSet *set, FrayUnitId id)
{
    const uint32_t from = (uint32_t)(id + 1);
    const uint64_t rest = set->words[from / 64] >> from % 64;
    if (rest) {
        return (FrayUnitId)(id + 1 + fr_lowest_bit(rest));
    }
    const uint64_t later = set->occupied & ~UINT64_C(1) << from / 64;
    if (!later) {
        return FRAY_NONE;
    }
    const int32_t word = fr_lowest_bit(later);
    return (FrayUnitId)(word * 64 + fr_lowest_bit(set->words[word]));
}

/* In unit order. The set may change on the way. */
#define FR_EACH_IN(id, set)                                                                        \
    for (FrayUnitId id = fr_set_next(set, FRAY_NONE); (id) != FRAY_NONE;                           \
         (id) = fr_set_next(set, id))

#endif
