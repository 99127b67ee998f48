#include "support/digest.h"

#include "base/random.h"
#include "model/event_table.h"

static uint64_t digest_tile(uint64_t digest, FrayTile tile)
{
    return fr_mix(digest + (uint64_t)(tile.y * FRAY_MAX_MAP_SIZE + tile.x));
}

static uint64_t digest_field(uint64_t digest, const FrayEvent *event, const EventField *field)
{
    switch (field->type) {
    case FIELD_TEXT: /* the trigger that says it is digested */
    case FIELD_ROSTER: return digest;
    case FIELD_TILE: return digest_tile(digest, fr_event_tile(event, field));
    case FIELD_PATH:
        for (int32_t i = 0; i < event->path_length; i++) {
            digest = digest_tile(digest, event->path[i]);
        }
        return digest;
    default: return fr_mix(digest + (uint64_t)fr_event_number(event, field));
    }
}

uint64_t digest_events(FrayEvents events)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < events.count; i++) {
        digest = fr_mix(digest + events.items[i].kind + 1);
        for (const EventField *field = fr_event_fields(events.items[i].kind); field->name;
             field++) {
            digest = digest_field(digest, &events.items[i], field);
        }
    }
    return digest;
}
