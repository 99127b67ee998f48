/* Looking for foes under fog, when none is known that can be walked to. */
#ifndef FRAY_AI_SEARCH_H
#define FRAY_AI_SEARCH_H

#include "ai/choice.h"

/* In place of any choice: toward the nearest tile that its team has never seen. Once there is none,
 * it starts again with those not seen since. */
void fr_search(const FrayView *view, FrayUnitId id, Choice *choice);

#endif
