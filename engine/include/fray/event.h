/* Events: the record of everything that happens in a battle. */
#ifndef FRAY_EVENT_H
#define FRAY_EVENT_H

#include "fray/order.h"

/* Each kind sets the fields named beside it, and `round` and `tick`. */
typedef enum FrayEventKind {
    FRAY_EVENT_BATTLE_STARTED, /* seed; the units, but reserves, stand as the encounter places them
                                */
    FRAY_EVENT_ROUND_STARTED,
    FRAY_EVENT_TURN_STARTED, /* side */
    FRAY_EVENT_TURN_ENDED,   /* side */
    FRAY_EVENT_TARGETED,     /* unit, target: an AI unit's choice, before each action */
    FRAY_EVENT_MOVED,       /* unit, from, to, path, dodge; in real time, the ticks that it takes */
    FRAY_EVENT_DOOR_OPENED, /* unit, at; follows the move that opened it */
    /* unit, target, attack, chance, hit, crit, harmless, reaction; in a duel blow, parried */
    FRAY_EVENT_ATTACKED,
    FRAY_EVENT_DAMAGED,   /* unit, amount, hp; impact if a slide was stopped */
    FRAY_EVENT_HEALED,    /* unit, amount, hp */
    FRAY_EVENT_DIED,      /* unit */
    FRAY_EVENT_STUNNED,   /* unit, turns */
    FRAY_EVENT_DISPLACED, /* unit, from, to: pushed or pulled */
    FRAY_EVENT_RESTING,   /* unit, turns */
    FRAY_EVENT_WATCHING,  /* unit: it is on overwatch */

    FRAY_EVENT_WINDUP_STARTED, /* unit, target, attack */
    FRAY_EVENT_WINDUP_BROKEN,  /* unit, target, attack, cause */
    FRAY_EVENT_TOKEN_GRANTED,  /* unit, target, value, held, cooling */
    FRAY_EVENT_TOKEN_DENIED,   /* the same, and cause */
    FRAY_EVENT_TOKEN_RELEASED, /* the same, and cause */
    FRAY_EVENT_TOKEN_STOLEN,   /* unit, robbed, target; a release and a grant follow */
    FRAY_EVENT_SLOT_TAKEN,     /* unit, target, at */
    FRAY_EVENT_SLOT_DENIED,    /* unit, target, cause */
    FRAY_EVENT_SLOT_RELEASED,  /* unit, target, at, cause */

    FRAY_EVENT_GUARDED,   /* unit, blow.direction; its foes are not told */
    FRAY_EVENT_PREDICTED, /* unit, target (the attacker), blow, confidence, correct */

    FRAY_EVENT_WALK_STARTED, /* unit, to; under fog, its foes are not told */
    FRAY_EVENT_WALK_ENDED,   /* unit, to: where it stopped */
    FRAY_EVENT_COMBAT_STARTED,
    FRAY_EVENT_COMBAT_ENDED,
    FRAY_EVENT_ALERTED,  /* unit */
    FRAY_EVENT_SPOTTED,  /* side (the first of a team), unit, at, hp: a foe comes into its sight */
    FRAY_EVENT_VANISHED, /* side, unit, at: it goes out of sight, and was last seen there */
    FRAY_EVENT_DOOR_SPOTTED, /* side, at: it sees that a door has been opened */

    FRAY_EVENT_ENTERED,       /* unit, side, zone: from outside it, even if only passing through */
    FRAY_EVENT_TRIGGER_FIRED, /* trigger; under fog, no side is told */
    FRAY_EVENT_SAID,          /* text; unit is the speaker, or FRAY_NONE. It need not be seen */
    FRAY_EVENT_SPAWNED,       /* unit, side, at, hp */
    FRAY_EVENT_REMOVED,       /* unit: it leaves the board alive */
    FRAY_EVENT_CHANGED,       /* unit, side, at, hp: a trigger has set some of its fields */
    FRAY_EVENT_TERRAIN_CHANGED, /* at, terrain */
    FRAY_EVENT_OBJECTIVE_MET,   /* side, objective */
    FRAY_EVENT_DEFEATED,        /* side; if the battle goes on, its units leave the board */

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
    union {
        FrayUnitId robbed;
        int16_t zone, trigger, objective, terrain; /* into the encounter's arrays */
    };
    FraySideId side;
    FraySideId winner; /* FRAY_NONE for a draw */
    FrayAttackId attack;
    union {
        int16_t chance, confidence; /* percent */
    };
    int16_t path_length;
    bool hit, crit;
    bool harmless; /* it hit, but did its target no damage */
    bool reaction, parried, correct, dodge, impact;
    union {
        int32_t amount, value, turns, ticks;
    };
    union {
        int32_t hp;   /* left */
        int32_t held; /* value, at the target's token source afterwards */
    };
    int32_t cooling;
    union {
        FrayRefusal reason;
        FrayReason cause; /* `reason` in files and JSON */
    };
    FrayBlow blow;
    FrayTile from, to, at;
    union {
        const FrayTile *path; /* the tiles entered; lives as long as the event */
        const char *text;     /* lives as long as the encounter */
        uint64_t seed;
    };
} FrayEvent;

typedef struct FrayEvents {
    const FrayEvent *items;
    size_t count;
    bool incomplete; /* memory ran out, and some are missing or wrong; the battle itself is sound */
} FrayEvents;

/* As in files and JSON: "door_opened". */
const char *fray_event_name(FrayEventKind kind);
/* One line for people, naming units by id, with no newline. */
void fray_event_write_text(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out);
/* One JSON object on one line, with no newline. */
void fray_event_write_json(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out);

#endif
