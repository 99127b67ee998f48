/* Simulation: many battles of one encounter, with the AI playing every side. */
#ifndef FRAY_SIM_H
#define FRAY_SIM_H

#include "fray/battle.h"

enum { FRAY_MAX_JOBS = 256, FRAY_DEFAULT_MAX_TICKS = 600 * FRAY_TICKS_PER_SECOND };

/* Exploring need never end, so whoever lets the AI play must set it a limit. A fight that began
 * within the limit is fought out. */
static inline bool fray_out_of_time(FrayStatus status, int32_t max_ticks)
{
    return status.exploring && !status.over && status.tick >= max_ticks;
}

/* Whether it came to either limit with no winner. */
static inline bool fray_has_stalled(FrayStatus status, int32_t max_rounds, int32_t max_ticks)
{
    return fray_out_of_time(status, max_ticks) ||
           (status.over && !status.runaway && status.winner == FRAY_NONE &&
            status.round >= max_rounds);
}

typedef struct FraySimOptions {
    uint64_t first_seed; /* battle i has this seed plus i */
    uint64_t battles;
    int32_t max_rounds; /* 0 is FRAY_DEFAULT_MAX_ROUNDS */
    int32_t max_ticks;  /* of exploring, after which it is a draw; 0 is FRAY_DEFAULT_MAX_TICKS */
    int32_t jobs; /* threads, the caller's included; 0 is 1. Brains are called from all of them. */
    /* May be NULL. Called often, on the caller's thread, with the battles played so far. Returning
     * false stops the simulation once the battles that have been handed out are finished. */
    bool (*progress)(uint64_t battles, void *context);
    void *context;
} FraySimOptions;

/* Damage is the hp really lost: an overkill, or a fall, counts for what the victim had left.
 * A fall or an impact is credited to the unit that pushed or pulled, and what a trigger does to
 * nobody. */
typedef struct FrayUnitTotals {
    uint64_t appeared;            /* times that it started alive, or was spawned */
    uint64_t survived;            /* of those; one that is removed has survived */
    uint64_t damage_dealt, kills; /* of those that were its foes at the time */
    uint64_t damage_taken;
} FrayUnitTotals;

/* Whole numbers only, so the results of two ranges of seeds add up to that of both. */
typedef struct FraySimResult {
    uint64_t first_seed;
    uint64_t battles;              /* fewer than asked for if stopped, but with no seed skipped */
    uint64_t wins[FRAY_MAX_SIDES]; /* by the side that `battle_ended` names */
    uint64_t draws;
    uint64_t stalled;      /* of the draws: those that reached the limit of rounds or of ticks */
    uint64_t runaways;     /* of the draws: see FrayStatus. The first stops the simulation */
    uint64_t runaway_seed; /* the lowest, if there are any */
    uint64_t actions;      /* `moved` and `attacked` events */
    uint64_t rounds;       /* of all battles */
    int32_t fewest_rounds, most_rounds;
    bool fired[FRAY_MAX_TRIGGERS]; /* in any battle */
    FrayUnitTotals units[];        /* in unit order */
} FraySimResult;

/* Unless it is stopped, the result doesn't depend on `jobs`. NULL if memory runs out. */
FraySimResult *fray_simulate(const FrayEncounter *encounter, const FraySimOptions *options);
void fray_sim_result_free(FraySimResult *result);

/* Shares from 0 to 1. */
typedef struct FrayInterval {
    double low, high;
} FrayInterval;

/* Wilson's 95% interval for the true rate of something that happened `count` times in `tries`. */
FrayInterval fray_interval(uint64_t count, uint64_t tries);

/* Names the first few triggers for which `fired` is false, with their lines, or writes nothing. */
void fray_write_unfired_triggers(const FrayEncounter *encounter, const bool *fired, FrayText *out);

/* `seconds` is how long it took, as the library reads no clock. */
void fray_sim_write_text(const FrayEncounter *encounter, const FraySimResult *result,
                         double seconds, FrayText *out);
/* One object on one line, with no newline. */
void fray_sim_write_json(const FrayEncounter *encounter, const FraySimResult *result,
                         double seconds, FrayText *out);

#endif
