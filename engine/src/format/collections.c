#include "format/collections.h"

#include "fray/base.h"

#include <string.h>

enum { FIRST_ITEMS = 4, FIRST_SLOTS = 8 };

void *fr_grow(Arena *arena, void *items, size_t count, size_t size)
{
    /* The capacity needs no keeping: an array is full when its count is a power of two. */
    const bool full = count == 0 || (count >= FIRST_ITEMS && (count & (count - 1)) == 0);
    if (!full) {
        return items;
    }
    void *grown = fr_arena_alloc(arena, count == 0 ? FIRST_ITEMS : 2 * count, size);
    if (grown && count > 0) {
        memcpy(grown, items, count * size);
    }
    return grown;
}

struct NameSlot {
    const char *name; /* NULL if the slot is free */
    int32_t number;
};

/* FNV-1a. */
static size_t hash(const char *name)
{
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (; *name != '\0'; name++) {
        sum = (sum ^ (unsigned char)*name) * UINT64_C(0x100000001b3);
    }
    return (size_t)(sum ^ (sum >> 32));
}

/* The slot that holds the name, or else the one where it belongs. */
static NameSlot *slot_for(const NameIndex *index, const char *name)
{
    const size_t mask = index->capacity - 1;
    size_t at = hash(name) & mask;
    while (index->slots[at].name && strcmp(index->slots[at].name, name) != 0) {
        at = (at + 1) & mask;
    }
    return &index->slots[at];
}

int32_t fr_index_find(const NameIndex *index, const char *name)
{
    const NameSlot *slot = index->count > 0 ? slot_for(index, name) : NULL;
    return slot && slot->name ? slot->number : FRAY_NONE;
}

static bool enlarge(NameIndex *index, Arena *arena)
{
    NameIndex larger = {.count = index->count};
    larger.capacity = index->capacity == 0 ? FIRST_SLOTS : 2 * index->capacity;
    larger.slots = FR_ARENA_NEW(arena, NameSlot, larger.capacity);
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < index->capacity; i++) {
        if (index->slots[i].name) {
            *slot_for(&larger, index->slots[i].name) = index->slots[i];
        }
    }
    *index = larger;
    return true;
}

void fr_index_set(NameIndex *index, Arena *arena, const char *name, int32_t number)
{
    if (2 * index->count >= index->capacity && !enlarge(index, arena)) {
        return;
    }
    NameSlot *slot = slot_for(index, name);
    index->count += slot->name == NULL;
    *slot = (NameSlot){name, number};
}
