/* All that might ever happen in an encounter, found without playing it.
 *
 * It starts from what the file sets up. Each trigger that might then fire adds what it does, until
 * none adds more. Nothing is ever taken back, so whatever is left out surely can't happen. */
#ifndef FRAY_FORMAT_PROSPECTS_H
#define FRAY_FORMAT_PROSPECTS_H

#include "format/regions.h"
#include "model/script.h"

/* Bits: what a unit may be or do at some time. */
typedef enum Trait {
    TRAIT_PRESENT = 1 << 0, /* alive on the board */
    TRAIT_WALKS = 1 << 1,
    TRAIT_HARMS = 1 << 2,
    TRAIT_HEALS = 1 << 3,
    TRAIT_BLASTS = 1 << 4, /* an area, so friend and foe */
    TRAIT_STUNS = 1 << 5,
    TRAIT_SLIDES = 1 << 6,
    TRAIT_WINDS_UP = 1 << 7,
    TRAIT_WATCHES = 1 << 8,
    TRAIT_PREDICTS = 1 << 9,
    TRAIT_RESTS = 1 << 10,
    TRAIT_BOUND = 1 << 11,      /* on an AI side, and it needs tokens */
    TRAIT_ADRIFT = 1 << 12,     /* there is no telling where it starts */
    TRAIT_HAS_ERRAND = 1 << 13, /* it can fire a trigger by entering a zone */
    TRAIT_UNBOUND = 1 << 14,
    /* What triggers do to it. */
    TRAIT_SPAWNED = 1 << 15,
    TRAIT_CHANGED = 1 << 16,
    TRAIT_DAMAGED = 1 << 17,
    TRAIT_HEALED = 1 << 18,
    TRAIT_REMOVED = 1 << 19,
    TRAIT_REARMED = 1 << 20, /* its attacks are changed */
} Trait;

typedef struct Prospect {
    uint32_t traits;
    uint32_t sides, teams;          /* a bit for each that it may belong to */
    int32_t hp, range, token_value; /* the most: `range` of harm, and the value let against it */
} Prospect;

typedef struct Assignment {
    const struct Assignment *next;
    int32_t value;
} Assignment;

/* A variable may hold any of its assignments, with from `least_added` to `most_added` on top. */
typedef struct VariableProspect {
    const Assignment *assignments;
    int64_t least_added, most_added;
} VariableProspect;

typedef struct Prospects {
    const FrayEncounter *encounter;
    Arena *arena;
    Prospect *units;
    VariableProspect *variables;
    bool *fires;                        /* by trigger */
    uint32_t traits;                    /* of all the units that may be present */
    uint32_t action_kinds;              /* a bit for each that may be carried out */
    uint32_t told_to_win, told_to_lose; /* a bit for each team */
    bool has_door;
    bool buries;          /* a trigger lays terrain that nobody can stand on */
    FrayEncounter ground; /* only its map: each tile as open as it may ever be */
    Regions regions[JOINED_BY_SHOTS + 1];
    FrayUnitId last_partner;
    int64_t steps; /* of work so far */
} Prospects;

/* Ask fr_prospects_hold before trusting any answer. */
Prospects *fr_prospects(Arena *arena, const FrayEncounter *encounter);
/* False if memory ran out, or if the encounter is too tangled to work out in a moment. */
bool fr_prospects_hold(const Prospects *prospects);

/* prospects_unit.c */

/* Some of the encounter's units. */
typedef struct Candidates {
    FrayUnitId ids[FRAY_MAX_UNITS];
    int32_t count;
} Candidates;

static inline bool fr_has_trait(const Prospects *prospects, FrayUnitId id, uint32_t traits)
{
    return (prospects->units[id].traits & traits) != 0;
}

/* Whether something may hold between two units. */
typedef bool Relation(Prospects *prospects, FrayUnitId unit, FrayUnitId other);
Relation fr_may_be_foes;
/* The first may walk up to the second, a foe; or have a shot at it, if it has ranged attacks. */
Relation fr_may_meet;
/* The same, and it has an attack that may reach. */
Relation fr_may_attack;
/* Whether it holds with any unit that may be present. */
bool fr_relates_to_any(Prospects *prospects, FrayUnitId id, Relation *relation);
bool fr_may_be_hurt(Prospects *prospects, FrayUnitId id);
bool fr_may_leave_its_tile(const Prospects *prospects, FrayUnitId id);
/* Keeps those that may stand in the area at some time. */
void fr_keep_visitors(Prospects *prospects, Candidates *candidates, const FrayZone *area);
/* Whether a unit may be forced into a pit there. */
bool fr_may_fall_in(Prospects *prospects, const FrayZone *area);
/* All that a selector may select, and those that it would but that they are never present. */
void fr_muster(Prospects *prospects, Selector who, Candidates *candidates);
void fr_keep_with_trait(const Prospects *prospects, Candidates *candidates, uint32_t traits);

/* Why something can't happen. */
typedef struct Doubt {
    const char *key;   /* of the trigger, that is at fault */
    const char *field; /* within it, or NULL */
    char why[320];
} Doubt;

/* Fills in `why`, and returns false. */
bool fr_doubt(Doubt *doubt, const char *format, ...) FRAY_PRINTF(2, 3);
/* Keeps those that may be present. If that is none, says why. */
bool fr_keep_present(const Prospects *prospects, Candidates *candidates, Doubt *doubt);
/* The same for those that may get to the area. */
bool fr_keep_arrivals(Prospects *prospects, Candidates *candidates, const FrayZone *area,
                      Doubt *doubt);

/* prospects_event.c, prospects_proviso.c and prospects_timing.c */

bool fr_pattern_may_match(Prospects *prospects, const struct Pattern *pattern, Doubt *doubt);
bool fr_proviso_may_hold(Prospects *prospects, const Proviso *proviso, Doubt *doubt);
/* Whether there is a time at which all the parts of a trigger may hold together. */
bool fr_time_may_come(Prospects *prospects, int32_t index, Doubt *doubt);

/* prospects.c */

bool fr_trigger_may_fire(Prospects *prospects, int32_t index, Doubt *doubt);

#endif
