#include "model/event_table.h"

#include <assert.h>

/* clang-format off */
#define FIELD(member, type) {#member, FIELD_##type, offsetof(FrayEvent, member)}
#define WHEN FIELD(round, INT32), FIELD(tick, INT32)
#define UNIT FIELD(unit, UNIT)

static const struct {
    const char *name;
    EventField fields[10];
} events[FRAY_EVENT_KIND_COUNT] = {
    [FRAY_EVENT_BATTLE_STARTED] = {"battle_started", {WHEN, FIELD(seed, SEED),
                                                      {"units", FIELD_ROSTER, 0}}},
    [FRAY_EVENT_ROUND_STARTED]  = {"round_started", {WHEN}},
    [FRAY_EVENT_TURN_STARTED]   = {"turn_started", {WHEN, FIELD(side, SIDE)}},
    [FRAY_EVENT_TURN_ENDED]     = {"turn_ended", {WHEN, FIELD(side, SIDE)}},
    [FRAY_EVENT_TARGETED]       = {"targeted", {WHEN, UNIT, FIELD(target, UNIT)}},
    [FRAY_EVENT_MOVED]          = {"moved", {WHEN, UNIT, FIELD(from, TILE), FIELD(to, TILE),
                                             FIELD(path, PATH)}},
    [FRAY_EVENT_DOOR_OPENED]    = {"door_opened", {WHEN, UNIT, FIELD(at, TILE)}},
    [FRAY_EVENT_ATTACKED]       = {"attacked", {WHEN, UNIT, FIELD(target, UNIT),
                                                FIELD(attack, ATTACK), FIELD(chance, INT16),
                                                FIELD(hit, BOOL), FIELD(crit, BOOL),
                                                FIELD(harmless, BOOL)}},
    [FRAY_EVENT_DAMAGED]        = {"damaged", {WHEN, UNIT, FIELD(amount, INT32), FIELD(hp, INT32)}},
    [FRAY_EVENT_HEALED]         = {"healed", {WHEN, UNIT, FIELD(amount, INT32), FIELD(hp, INT32)}},
    [FRAY_EVENT_DIED]           = {"died", {WHEN, UNIT}},
    [FRAY_EVENT_ORDER_REFUSED]  = {"order_refused", {WHEN, UNIT, FIELD(reason, REFUSAL)}},
    [FRAY_EVENT_CONCEDED]       = {"conceded", {WHEN, FIELD(side, SIDE)}},
    [FRAY_EVENT_BATTLE_ENDED]   = {"battle_ended", {WHEN, FIELD(winner, SIDE)}},
};
/* clang-format on */

const char *fray_event_name(FrayEventKind kind)
{
    return events[kind].name;
}

const EventField *fr_event_fields(FrayEventKind kind)
{
    return events[kind].fields;
}

static const void *member(const FrayEvent *event, const EventField *field)
{
    return (const char *)event + field->offset;
}

int64_t fr_event_number(const FrayEvent *event, const EventField *field)
{
    const void *value = member(event, field);
    switch (field->type) {
    case FIELD_INT16:
    case FIELD_UNIT:
    case FIELD_SIDE:
    case FIELD_ATTACK: return *(const int16_t *)value;
    case FIELD_INT32: return *(const int32_t *)value;
    case FIELD_SEED: return (int64_t)(*(const uint64_t *)value);
    case FIELD_BOOL: return *(const bool *)value;
    case FIELD_REFUSAL: return *(const FrayRefusal *)value;
    case FIELD_TILE:
    case FIELD_PATH:
    case FIELD_ROSTER: break;
    }
    assert(false && "the field is not a number");
    return 0;
}

FrayTile fr_event_tile(const FrayEvent *event, const EventField *field)
{
    assert(field->type == FIELD_TILE);
    return *(const FrayTile *)member(event, field);
}
