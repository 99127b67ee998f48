#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 8192 };

struct ArenaBlock {
    ArenaBlock *next;
    alignas(max_align_t) char bytes[];
};

static char *add_block(Arena *arena, size_t bytes)
{
    ArenaBlock *block = calloc(1, sizeof *block + bytes);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *fr_arena_alloc(Arena *arena, size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / 2 / size) {
        arena->failed = true;
        return NULL;
    }
    const size_t unit = alignof(max_align_t);
    const size_t bytes = (count * size + unit - 1) / unit * unit;
    /* A large piece gets a block to itself, so the room in the current one is not wasted. */
    if (bytes > BLOCK_BYTES / 4) {
        return add_block(arena, bytes);
    }
    if (!arena->next || bytes > arena->room) {
        char *fresh = add_block(arena, BLOCK_BYTES);
        if (!fresh) {
            return NULL;
        }
        arena->next = fresh;
        arena->room = BLOCK_BYTES;
    }
    char *piece = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return piece;
}

char *fr_arena_string(Arena *arena, const char *bytes, size_t length)
{
    char *copy = FR_ARENA_NEW(arena, char, length + 1);
    if (copy && length > 0) {
        memcpy(copy, bytes, length);
    }
    return copy;
}

void fr_arena_free(Arena *arena)
{
    /* The arena may itself live in one of its blocks. */
    ArenaBlock *block = arena->blocks;
    *arena = (Arena){0};
    while (block) {
        ArenaBlock *next = block->next;
        free(block);
        block = next;
    }
}
