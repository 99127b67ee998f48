/* Growing arrays and an index of names, both living in an arena. */
#ifndef FRAY_FORMAT_COLLECTIONS_H
#define FRAY_FORMAT_COLLECTIONS_H

#include "base/arena.h"

#include <stdint.h>

/* An array with the `count` items and room for one more, or NULL if memory runs out.
 * `items` must have come from this function, unless `count` is 0. */
void *fr_grow(Arena *arena, void *items, size_t count, size_t size);

typedef struct NameSlot NameSlot;

/* Maps names to numbers in constant time. Start from `{0}`. */
typedef struct NameIndex {
    NameSlot *slots;
    size_t count, capacity;
} NameIndex;

/* FRAY_NONE if the name is not there. */
int32_t fr_index_find(const NameIndex *index, const char *name);
/* Adds or replaces. The name is not copied. If memory runs out, the arena records it. */
void fr_index_set(NameIndex *index, Arena *arena, const char *name, int32_t number);

#endif
