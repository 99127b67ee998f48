/* What an encounter's triggers test and do, with every name resolved. */
#ifndef FRAY_MODEL_SCRIPT_H
#define FRAY_MODEL_SCRIPT_H

#include "fray/encounter.h"

/* The part that a unit plays in the event that fired a trigger. */
typedef enum Role { ROLE_ANY, ROLE_UNIT, ROLE_TARGET } Role;

/* The living units of which all that is given holds, in unit order. */
typedef struct Selector {
    const FrayUnitId *units; /* in unit order; NULL for any */
    int32_t count;
    Role role;
    FraySideId side; /* as it is now; FRAY_NONE for any */
    FrayZoneId zone; /* likewise */
} Selector;

#define ANYONE ((Selector){.side = FRAY_NONE, .zone = FRAY_NONE})

typedef enum Quantity {
    QUANTITY_VARIABLE,  /* `index` */
    QUANTITY_UNITS,     /* how many `who` selects */
    QUANTITY_DEAD,      /* how many it would select, but that they are dead */
    QUANTITY_WIPED_OUT, /* 1 if some of those are dead and none lives, else 0 */
    QUANTITY_ROUND,
    QUANTITY_ROUNDS_SINCE, /* trigger `index` last fired; it never holds before that has */
} Quantity;

/* Holds if the quantity is from `least` to `most`; or, if `negated`, if it is not. */
typedef struct Proviso {
    Quantity quantity;
    int32_t index;
    Selector who;
    int32_t least, most;
    bool negated;
} Proviso;

/* One field to overwrite: of a FrayUnitDef or, if `attack` is not FRAY_NONE, of that FrayAttack of
 * it. A unit's `attacks` and `attack_count` never change: it lists, locked, all that it may get. */
typedef struct Change {
    size_t offset, size;
    const void *value;
    FrayAttackId attack;
} Change;

typedef enum ActionKind {
    ACTION_SAY,       /* text; who, if it names exactly one unit or a role, is the speaker */
    ACTION_SPAWN,     /* who.units: the copies to draw on; unaware */
    ACTION_SET,       /* index (a variable), number */
    ACTION_ADD,       /* the same */
    ACTION_CHANGE,    /* who, changes. Reserves and the dead that `who.units` lists change too */
    ACTION_LIMIT,     /* the same, for the encounter's `aggression`: with no `changed` events */
    ACTION_SIZE_POOL, /* index (a pool), number */
    ACTION_TERRAIN,   /* area, index (a terrain) */
    ACTION_ALERT,     /* who */
    ACTION_DAMAGE,    /* who, amount: past armour */
    ACTION_HEAL,      /* who, amount */
    ACTION_REMOVE,    /* who */
    ACTION_WIN,       /* index (a side) */
    ACTION_LOSE,      /* the same */
} ActionKind;

typedef struct Action {
    ActionKind kind;
    int32_t index, number;
    int32_t change_count;
    const Change *changes;
    const char *text;
    Selector who;
    FrayZone area;
    FrayDice amount;
    bool unaware; /* an AI side's spawn is not alerted */
} Action;

typedef struct Trigger {
    const struct Pattern *when;
    const Proviso *provisos; /* all must hold */
    const Action *actions;
    int32_t proviso_count, action_count;
    bool repeats;
    bool only_waits; /* it has `after` alone, so its `when` is not the author's, but each round */
} Trigger;

/* A variable holds a number from -MAX_VARIABLE to MAX_VARIABLE, or one of the script's words. */
enum { MAX_VARIABLE = 1000000000, FIRST_WORD = MAX_VARIABLE + 1 };

struct FrayScript {
    const Trigger *triggers;  /* as FrayEncounter.triggers */
    const int32_t *variables; /* at the start */
    const char *const *words; /* the values from FIRST_WORD on */
    int32_t word_count;
};

#endif
