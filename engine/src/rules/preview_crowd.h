/* A crowd as one side sees it. */
#ifndef FRAY_RULES_PREVIEW_CROWD_H
#define FRAY_RULES_PREVIEW_CROWD_H

#include "model/view.h"

/* A target's tokens, leaving out those of units that the view doesn't see. */
FrayTokenSource fr_seen_tokens(const FrayView *view, FrayUnitId target);

#endif
