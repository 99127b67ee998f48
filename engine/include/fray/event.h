/* Events: the record of everything that happens in a battle. */
#ifndef FRAY_EVENT_H
#define FRAY_EVENT_H

#include "fray/order.h"

/* Each kind sets the fields named beside it, and `round` and `tick`. The rest are zero. */
typedef enum FrayEventKind {
    FRAY_EVENT_BATTLE_STARTED, /* seed; the units stand as the encounter places them */
    FRAY_EVENT_ROUND_STARTED,
    FRAY_EVENT_TURN_STARTED,  /* side */
    FRAY_EVENT_TURN_ENDED,    /* side */
    FRAY_EVENT_TARGETED,      /* unit, target: an AI unit's choice, before each action */
    FRAY_EVENT_MOVED,         /* unit, from, to, path */
    FRAY_EVENT_DOOR_OPENED,   /* unit, at; follows the move that opened it */
    FRAY_EVENT_ATTACKED,      /* unit, target, attack, chance, hit, crit, harmless */
    FRAY_EVENT_DAMAGED,       /* unit, amount, hp */
    FRAY_EVENT_HEALED,        /* unit, amount, hp */
    FRAY_EVENT_DIED,          /* unit */
    FRAY_EVENT_ORDER_REFUSED, /* unit, reason: its brain gave an illegal order, so it holds */
    FRAY_EVENT_CONCEDED,      /* side; its units leave the board */
    FRAY_EVENT_BATTLE_ENDED,  /* winner; always the last event */
    FRAY_EVENT_KIND_COUNT,
} FrayEventKind;

typedef struct FrayEvent {
    FrayEventKind kind;
    int32_t round; /* from 1 */
    int32_t tick;  /* of real time; 0 in a battle that is fought wholly in turns */
    FrayUnitId unit, target;
    FraySideId side;
    FraySideId winner; /* FRAY_NONE for a draw */
    FrayAttackId attack;
    int16_t chance; /* percent */
    bool hit, crit;
    bool harmless; /* it hit, but did its target no damage */
    int16_t path_length;
    int32_t amount;
    int32_t hp; /* left */
    FrayRefusal reason;
    FrayTile from, to, at;
    union {
        const FrayTile *path; /* the tiles entered; lives as long as the event */
        uint64_t seed;
    };
} FrayEvent;

typedef struct FrayEvents {
    const FrayEvent *items;
    size_t count;
} FrayEvents;

/* As in files and JSON: "door_opened". */
const char *fray_event_name(FrayEventKind kind);
/* One line for people, naming units by id, with no newline. */
void fray_event_write_text(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out);
/* One JSON object on one line, with no newline. */
void fray_event_write_json(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out);

#endif
