/* Runs a property over many random battles. */
#ifndef FRAY_TESTS_TRIALS_H
#define FRAY_TESTS_TRIALS_H

#include "support/scenario.h"
#include "support/suite.h"

typedef struct Trial {
    int32_t seed;
    bool traced; /* it prints its position, and what happens */
    Scenario scenario;
    const FrayEncounter *encounter;
    FrayBattle *battle; /* just started */
    const FrayView *view;
    FrayDiagnostics warnings; /* of a scripted one */
} Trial;

/* Seeds run from 1 to `count`, times FRAY_TRIALS if that is set, for a longer search.
 * FRAY_FROM starts it later, and FRAY_SEED runs one alone, traced. */
void run_trials(int32_t count, void (*property)(Trial *trial));
/* The same with tactics; in most trials with limits too, and in some with a human side. */
void run_tactical_trials(int32_t count, void (*property)(Trial *trial));
/* Tactical ones under fog, some with duels and some in real time. */
void run_foggy_trials(int32_t count, void (*property)(Trial *trial));
/* Tactical ones in real time, half of them under fog. */
void run_exploring_trials(int32_t count, void (*property)(Trial *trial));
/* Loaded from a random screenplay. Its scenario is good only for dice, tiles and orders. */
void run_scripted_trials(int32_t count, void (*property)(Trial *trial));

/* That of the side whose turn it is. */
const FrayView *trial_view_in_play(const Trial *trial);
/* Gives a random order, which may be refused, or else lets the AI take a step. */
void trial_play_on(Trial *trial);

/* The unit that the next step would ask for an order, or FRAY_NONE. */
FrayUnitId trial_next_actor(const Trial *trial);

/* If it is traced, prints the latest events, and the board whenever a turn starts. */
void trial_trace(const Trial *trial);

/* Starts the trial's battle again, after its scenario has been edited. */
void trial_rebuild(Trial *trial);

#define HOLDS(trial, condition) REQUIRE(condition, "seed %d: %s", (trial)->seed, #condition)

#endif
