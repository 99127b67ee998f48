/* Guards: setting one, meeting a blow with it, and what each side learns from that. */
#ifndef FRAY_RULES_GUARD_H
#define FRAY_RULES_GUARD_H

#include "rules/attack.h"

FrayRefusal fr_check_guard(const FrayView *view, const FrayOrder *order);
void fr_set_guard(FrayBattle *battle, FrayUnitId id, FrayDirection direction);

/* Whether the unit would parry the blow or bite on it, if its guard matched. */
bool fr_can_meet(const FrayView *view, FrayUnitId id, FrayBlow blow);
/* Whether the target parries the blow or, if it is a feint, bites. */
bool fr_meet_blow(FrayBattle *battle, FrayUnitId attacker, FrayUnitId target, FrayBlow blow);
/* The counter to a parried quick blow. Anyone may make it, any number of times in a round. */
void fr_riposte(FrayBattle *battle, FrayUnitId id, FrayUnitId attacker);
/* The attacker learns what works, and the target's team what the attacker's side does. */
void fr_learn_from_blow(FrayBattle *battle, const Strike *strike, bool hit, bool parried);

#endif
