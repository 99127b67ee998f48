/* Minding the crowd: turning what a unit would like to do into what tokens and rings allow. */
#ifndef FRAY_AI_ENGAGE_H
#define FRAY_AI_ENGAGE_H

#include "ai/choice.h"

/* For a bound unit that can act. Improves on a choice to hold. */
void fr_engage(const FrayView *view, FrayUnitId id, Choice *choice);

#endif
