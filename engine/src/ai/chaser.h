/* The chaser: attack the nearest foe if it can, or else make one move toward it. */
#ifndef FRAY_AI_CHASER_H
#define FRAY_AI_CHASER_H

#include "ai/choice.h"

/* Improves on a choice to hold, for a unit that can act. */
void fr_chase(const FrayView *view, FrayUnitId id, Choice *choice);
/* The same, in place of any choice, but going after this foe alone, to attack from this range. */
void fr_chase_one(const FrayView *view, FrayUnitId id, FrayUnitId target, int32_t range,
                  Choice *choice);

#endif
