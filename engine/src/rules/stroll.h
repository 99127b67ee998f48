/* Walking in real time: one unit's steps, and a sentry's routine. */
#ifndef FRAY_RULES_STROLL_H
#define FRAY_RULES_STROLL_H

#include "model/battle.h"
#include "rules/move.h"

/* Its first step comes in the next tick, or once the step that it is taking is done. */
void fr_start_walk(FrayBattle *battle, FrayUnitId id, Cell to, const Path *path);
/* Does nothing to a unit that is not walking. */
void fr_stop_walk(FrayBattle *battle, FrayUnitId id);

/* When real time starts or resumes. A sentry that has been `fighting` goes home first. */
void fr_resume_routine(FrayBattle *battle, FrayUnitId id, bool fighting);

typedef enum Stride { STRIDE_NONE, STRIDE_TAKEN, STRIDE_OPENED_A_DOOR } Stride;

/* For a living unit whose `due` tick has come. */
Stride fr_stroll(FrayBattle *battle, FrayUnitId id);

#endif
