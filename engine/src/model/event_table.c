#include "model/event_table.h"

#include <assert.h>

/* clang-format off */
#define NAMED(name, member, type) {name, FIELD_##type, SHOWN_ALWAYS, offsetof(FrayEvent, member)}
#define FIELD(member, type) {#member, FIELD_##type, SHOWN_ALWAYS, offsetof(FrayEvent, member)}
#define IF_SET(member, type) {#member, FIELD_##type, SHOWN_IF_SET, offsetof(FrayEvent, member)}
#define IN_DUEL(name, member, type) {name, FIELD_##type, SHOWN_IN_DUEL, offsetof(FrayEvent, member)}
#define IF_ANYONE(member) {#member, FIELD_UNIT, SHOWN_IF_ANYONE, offsetof(FrayEvent, member)}
#define WHEN FIELD(round, INT32), FIELD(tick, INT32)
#define UNIT FIELD(unit, UNIT)
#define PAIR WHEN, UNIT, FIELD(target, UNIT)
#define TOKEN PAIR, FIELD(value, INT32), FIELD(held, INT32), FIELD(cooling, INT32)
#define FIGURE WHEN, UNIT, FIELD(side, SIDE), FIELD(at, TILE), FIELD(hp, INT32)
#define CAUSE NAMED("reason", cause, REASON)

static const struct {
    const char *name;
    EventField fields[14];
} events[FRAY_EVENT_KIND_COUNT] = {
    [FRAY_EVENT_BATTLE_STARTED] = {"battle_started", {WHEN, FIELD(seed, SEED),
                                                      {"units", FIELD_ROSTER, SHOWN_ALWAYS, 0}}},
    [FRAY_EVENT_ROUND_STARTED]  = {"round_started", {WHEN}},
    [FRAY_EVENT_TURN_STARTED]   = {"turn_started", {WHEN, FIELD(side, SIDE)}},
    [FRAY_EVENT_TURN_ENDED]     = {"turn_ended", {WHEN, FIELD(side, SIDE)}},
    [FRAY_EVENT_TARGETED]       = {"targeted", {PAIR}},
    [FRAY_EVENT_MOVED]          = {"moved", {WHEN, UNIT, FIELD(from, TILE), FIELD(to, TILE),
                                             FIELD(path, PATH), IF_SET(dodge, BOOL),
                                             IF_SET(ticks, INT32)}},
    [FRAY_EVENT_DOOR_OPENED]    = {"door_opened", {WHEN, UNIT, FIELD(at, TILE)}},
    [FRAY_EVENT_ATTACKED]       = {"attacked", {PAIR, FIELD(attack, ATTACK), FIELD(chance, INT16),
                                                FIELD(hit, BOOL), FIELD(crit, BOOL),
                                                FIELD(harmless, BOOL),
                                                IN_DUEL("style", blow.style, STYLE),
                                                IN_DUEL("direction", blow.direction, DIRECTION),
                                                IN_DUEL("parried", parried, BOOL),
                                                IF_SET(reaction, BOOL)}},
    [FRAY_EVENT_DAMAGED]        = {"damaged", {WHEN, UNIT, FIELD(amount, INT32), FIELD(hp, INT32),
                                               IF_SET(impact, BOOL)}},
    [FRAY_EVENT_HEALED]         = {"healed", {WHEN, UNIT, FIELD(amount, INT32), FIELD(hp, INT32)}},
    [FRAY_EVENT_DIED]           = {"died", {WHEN, UNIT}},
    [FRAY_EVENT_STUNNED]        = {"stunned", {WHEN, UNIT, FIELD(turns, INT32)}},
    [FRAY_EVENT_DISPLACED]      = {"displaced", {WHEN, UNIT, FIELD(from, TILE), FIELD(to, TILE)}},
    [FRAY_EVENT_RESTING]        = {"resting", {WHEN, UNIT, FIELD(turns, INT32)}},
    [FRAY_EVENT_WATCHING]       = {"watching", {WHEN, UNIT}},
    [FRAY_EVENT_WINDUP_STARTED] = {"windup_started", {PAIR, FIELD(attack, ATTACK)}},
    [FRAY_EVENT_WINDUP_BROKEN]  = {"windup_broken", {PAIR, FIELD(attack, ATTACK), CAUSE}},
    [FRAY_EVENT_TOKEN_GRANTED]  = {"token_granted", {TOKEN}},
    [FRAY_EVENT_TOKEN_DENIED]   = {"token_denied", {TOKEN, CAUSE}},
    [FRAY_EVENT_TOKEN_RELEASED] = {"token_released", {TOKEN, CAUSE}},
    [FRAY_EVENT_TOKEN_STOLEN]   = {"token_stolen", {WHEN, UNIT, NAMED("from", robbed, UNIT),
                                                    FIELD(target, UNIT)}},
    [FRAY_EVENT_SLOT_TAKEN]     = {"slot_taken", {PAIR, NAMED("tile", at, TILE)}},
    [FRAY_EVENT_SLOT_DENIED]    = {"slot_denied", {PAIR, CAUSE}},
    [FRAY_EVENT_SLOT_RELEASED]  = {"slot_released", {PAIR, NAMED("tile", at, TILE), CAUSE}},
    [FRAY_EVENT_GUARDED]        = {"guarded", {WHEN, UNIT,
                                               NAMED("direction", blow.direction, DIRECTION)}},
    [FRAY_EVENT_PREDICTED]      = {"predicted", {PAIR, NAMED("style", blow.style, STYLE),
                                                 NAMED("direction", blow.direction, DIRECTION),
                                                 FIELD(confidence, INT16), FIELD(correct, BOOL)}},
    [FRAY_EVENT_WALK_STARTED]   = {"walk_started", {WHEN, UNIT, FIELD(to, TILE)}},
    [FRAY_EVENT_WALK_ENDED]     = {"walk_ended", {WHEN, UNIT, FIELD(to, TILE)}},
    [FRAY_EVENT_COMBAT_STARTED] = {"combat_started", {WHEN}},
    [FRAY_EVENT_COMBAT_ENDED]   = {"combat_ended", {WHEN}},
    [FRAY_EVENT_ALERTED]        = {"alerted", {WHEN, UNIT}},
    [FRAY_EVENT_SPOTTED]        = {"spotted", {WHEN, FIELD(side, SIDE), UNIT, FIELD(at, TILE),
                                               FIELD(hp, INT32)}},
    [FRAY_EVENT_DOOR_SPOTTED]   = {"door_spotted", {WHEN, FIELD(side, SIDE), FIELD(at, TILE)}},
    [FRAY_EVENT_VANISHED]       = {"vanished", {WHEN, FIELD(side, SIDE), UNIT, FIELD(at, TILE)}},
    [FRAY_EVENT_ENTERED]        = {"entered", {WHEN, UNIT, FIELD(side, SIDE), FIELD(zone, ZONE)}},
    [FRAY_EVENT_TRIGGER_FIRED]  = {"trigger_fired", {WHEN, NAMED("name", trigger, TRIGGER)}},
    [FRAY_EVENT_SAID]           = {"said", {WHEN, FIELD(text, TEXT), IF_ANYONE(unit)}},
    [FRAY_EVENT_SPAWNED]        = {"spawned", {FIGURE}},
    [FRAY_EVENT_REMOVED]        = {"removed", {WHEN, UNIT}},
    [FRAY_EVENT_CHANGED]        = {"changed", {FIGURE}},
    [FRAY_EVENT_TERRAIN_CHANGED] = {"terrain_changed", {WHEN, FIELD(at, TILE),
                                                        NAMED("to", terrain, TERRAIN)}},
    [FRAY_EVENT_OBJECTIVE_MET]  = {"objective_met", {WHEN, FIELD(side, SIDE),
                                                     FIELD(objective, OBJECTIVE)}},
    [FRAY_EVENT_DEFEATED]       = {"defeated", {WHEN, FIELD(side, SIDE)}},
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
    case FIELD_ZONE:
    case FIELD_TRIGGER:
    case FIELD_TERRAIN:
    case FIELD_OBJECTIVE:
    case FIELD_ATTACK: return *(const int16_t *)value;
    case FIELD_INT32: return *(const int32_t *)value;
    case FIELD_SEED: return (int64_t)(*(const uint64_t *)value);
    case FIELD_BOOL: return *(const bool *)value;
    case FIELD_REFUSAL: return *(const FrayRefusal *)value;
    case FIELD_REASON: return *(const FrayReason *)value;
    case FIELD_STYLE: return *(const FrayStyle *)value;
    case FIELD_DIRECTION: return *(const FrayDirection *)value;
    case FIELD_TILE:
    case FIELD_TEXT:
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

bool fr_event_shows(const FrayEvent *event, const EventField *field)
{
    switch (field->shown) {
    case SHOWN_IF_SET: return fr_event_number(event, field) != 0;
    case SHOWN_IF_ANYONE: return fr_event_number(event, field) != FRAY_NONE;
    case SHOWN_IN_DUEL: return event->blow.direction != FRAY_NO_DIRECTION;
    default: return true;
    }
}

const char *fr_field_word(FieldType type, int64_t value)
{
    switch (type) {
    case FIELD_REFUSAL:
        return value < FRAY_REFUSAL_COUNT ? fray_refusal_name((FrayRefusal)value) : NULL;
    case FIELD_REASON:
        return value < FRAY_REASON_COUNT ? fray_reason_name((FrayReason)value) : NULL;
    case FIELD_STYLE: return value < FRAY_STYLE_COUNT ? fray_style_name((FrayStyle)value) : NULL;
    case FIELD_DIRECTION:
        return value < FRAY_DIRECTION_COUNT ? fray_direction_name((FrayDirection)value) : NULL;
    default: return NULL;
    }
}
