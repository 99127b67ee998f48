/* The chaser: attack the nearest foe if it can, or else make one move toward it. */
#ifndef FRAY_AI_CHASER_H
#define FRAY_AI_CHASER_H

#include "ai/choice.h"

/* Improves on a choice to hold, for a unit that can act. */
void fr_chase(const FrayView *view, FrayUnitId id, Choice *choice);

#endif
