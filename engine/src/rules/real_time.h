/* Exploring: ticks, the orders that are given between them, and the passage to combat and back. */
#ifndef FRAY_RULES_REAL_TIME_H
#define FRAY_RULES_REAL_TIME_H

#include "model/battle.h"

/* At the start of a battle, or when a fight is over and its last turn has been closed. */
void fr_start_exploring(FrayBattle *battle);
/* Makes `turn` the first human side that has a living unit, if there is one. */
void fr_pick_explorer(FrayBattle *battle);

FrayRefusal fr_check_wait(const FrayView *view, int32_t ticks);
void fr_wait(FrayBattle *battle, int32_t ticks);

/* Combat starts in these two steps, between which sentries may be alerted. */
void fr_stop_the_world(FrayBattle *battle);
void fr_join_battle(FrayBattle *battle, FraySideId first);

/* Starts combat with the attacker's turn, just before its attack. */
void fr_ambush(FrayBattle *battle, FrayUnitId attacker, FrayUnitId target);

#endif
