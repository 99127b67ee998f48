/* The events of one order. */
#ifndef FRAY_MODEL_LOG_H
#define FRAY_MODEL_LOG_H

#include "base/arena.h"
#include "fray/event.h"

/* It starts with room for any ordinary order, and grows for the rest, such as a long wait. */
typedef struct EventLog {
    FrayEvent *items;
    size_t count, capacity;
    FrayTile *tiles; /* for paths */
    size_t tile_count, tile_capacity;
    Arena *arena;
    bool incomplete; /* memory ran out */
} EventLog;

/* `tiles` must hold the longest path. Returns false if memory runs out. */
bool fr_log_init(EventLog *log, Arena *arena, size_t events, size_t tiles);

static inline void fr_log_clear(EventLog *log)
{
    log->count = 0;
    log->tile_count = 0;
    log->incomplete = false;
}

void fr_log_grow(EventLog *log);

/* Room for one more event. The pointer is good until the next. */
static inline FrayEvent *fr_log_add(EventLog *log)
{
    if (log->count == log->capacity) {
        fr_log_grow(log);
    }
    return &log->items[log->count++];
}

void fr_log_grow_tiles(EventLog *log);

/* Room for a path, which stays where it is until the log is cleared. */
static inline FrayTile *fr_log_path(EventLog *log, int32_t length)
{
    if (log->tile_count + (size_t)length > log->tile_capacity) {
        fr_log_grow_tiles(log);
    }
    log->tile_count += (size_t)length;
    return log->tiles + log->tile_count - length;
}

#endif
