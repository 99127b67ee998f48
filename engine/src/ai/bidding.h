/* Asking for the best attack that can be granted, on the target or else on another foe. */
#ifndef FRAY_AI_BIDDING_H
#define FRAY_AI_BIDDING_H

#include "ai/engager.h"

/* `here` are the attacks that it can use from where it stands; `others` may take a move. At least
 * one of them must not be empty. */
void fr_bid_for(const Engager *self, FrayUnitId target, AttackSet here, AttackSet others);

#endif
