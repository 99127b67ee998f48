/* Finding the event and the AI decision that bear most on a failure. */
#ifndef FRAY_LAB_BLAME_H
#define FRAY_LAB_BLAME_H

#include "lab/judge.h"

typedef struct Blame {
    size_t event;     /* in the log, or NO_EVENT */
    FrayUnitId unit;  /* whom the assertion is about, or FRAY_NONE */
    size_t hindrance; /* in the log: what kept the unit from an expected attack, or NO_EVENT */
} Blame;

/* The battle and the log must be as the failure left them. */
Blame fr_find_blame(const Run *run, const Failure *failure);

/* Plays the run again, and stops just before the decision. Returns the unit that is about to make
 * it, or FRAY_NONE if no AI decided anything in the step. */
FrayUnitId fr_replay_to_blame(const Run *run, const Failure *failure, Blame blame,
                              bool *out_of_memory);

#endif
