/* What a bound unit does when it can't attack its target in this turn. */
#ifndef FRAY_AI_WAITING_H
#define FRAY_AI_WAITING_H

#include "ai/circle.h"
#include "ai/engager.h"

/* It circles. `attack` is the one that it waits to use, if the tether needs one. */
void fr_bide(const Engager *self, FrayRule rule, Tether tether, FrayAttackId attack);
/* For a prospect that is denied a slot or a token. */
void fr_take_denial(const Engager *self, const Prospect *prospect);
/* With a slot to be had, but no attack before its next turn. No more close in than may attack. */
void fr_prepare(const Engager *self, const Prospect *prospect);

#endif
