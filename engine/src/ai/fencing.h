/* The chaser in a duel: it mixes its blows, and moves its guard. */
#ifndef FRAY_AI_FENCING_H
#define FRAY_AI_FENCING_H

#include "ai/choice.h"

/* Gives a choice to attack its blow, if the attack is directional. */
void fr_choose_blow(const FrayView *view, Choice *choice);
/* Takes up this turn's guard, unless a predictor or a program's brain sees to that. */
void fr_vary_guard(FrayBattle *battle, FrayUnitId id);

#endif
