/* Memory that is handed out in pieces and freed all at once. */
#ifndef FRAY_BASE_ARENA_H
#define FRAY_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

/* Start from `{0}`. */
typedef struct Arena {
    ArenaBlock *blocks;
    char *next;
    size_t room;
    bool failed; /* some request got NULL, so a run of them needs only one check */
} Arena;

/* Zeroed, and aligned for any type. NULL only if memory runs out. */
void *fr_arena_alloc(Arena *arena, size_t count, size_t size);
#define FR_ARENA_NEW(arena, type, count) ((type *)fr_arena_alloc(arena, count, sizeof(type)))

/* A copy of `length` bytes with a terminator added. */
char *fr_arena_string(Arena *arena, const char *bytes, size_t length);

void fr_arena_free(Arena *arena);

#endif
