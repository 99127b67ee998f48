#include "model/log.h"

#include "base/hints.h"

#include <string.h>

bool fr_log_init(EventLog *log, Arena *arena, size_t events, size_t tiles)
{
    *log = (EventLog){
        .items = FR_ARENA_NEW(arena, FrayEvent, events),
        .capacity = events,
        .tiles = FR_ARENA_NEW(arena, FrayTile, tiles),
        .tile_capacity = tiles,
        .arena = arena,
    };
    return log->items && log->tiles;
}

/* An order can't fail half way, so with no memory the newest event makes way for the next. */
FR_SELDOM void fr_log_grow(EventLog *log)
{
    FrayEvent *items = FR_ARENA_NEW(log->arena, FrayEvent, 2 * log->capacity);
    if (!items) {
        log->incomplete = true;
        log->count--;
        return;
    }
    log->items = memcpy(items, log->items, log->count * sizeof *items);
    log->capacity *= 2;
}

/* The old tiles stay in the arena, for the events that point at them. */
FR_SELDOM void fr_log_grow_tiles(EventLog *log)
{
    FrayTile *tiles = FR_ARENA_NEW(log->arena, FrayTile, 2 * log->tile_capacity);
    log->incomplete |= !tiles;
    if (tiles) {
        log->tiles = tiles;
        log->tile_capacity *= 2;
    }
    log->tile_count = 0;
}
