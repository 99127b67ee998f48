/* Attacks out of turn: overwatch and counters. They cost no points and need no token. */
#ifndef FRAY_RULES_REACTIONS_H
#define FRAY_RULES_REACTIONS_H

#include "model/battle.h"

/* What the unit would react with against a target where it now stands, of its ready attacks that
 * cost no more than `points` and need no wind-up. FRAY_NONE if none is lined up. */
FrayAttackId fr_reaction_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                                int32_t points);
void fr_react(FrayBattle *battle, FrayUnitId id, FrayUnitId target, FrayAttackId attack);

/* The longest range of those attacks, or 0. */
int32_t fr_reaction_range(const FrayView *view, FrayUnitId id, int32_t points);

FrayRefusal fr_check_overwatch(const FrayView *view, FrayUnitId id);
/* `points` are those that it gives up, which bound the cost of its shot. */
void fr_start_overwatch(FrayBattle *battle, FrayUnitId id, int32_t points);
void fr_end_overwatch(FrayBattle *battle, FrayUnitId id);
/* The first foe after `after` in unit order that would shoot at the mover, or FRAY_NONE. */
FrayUnitId fr_next_watcher(const FrayView *view, FrayUnitId mover, FrayUnitId after);
void fr_fire_from_overwatch(FrayBattle *battle, FrayUnitId watcher, FrayUnitId mover);

/* What `id` would strike back with if that attack on it missed, or FRAY_NONE. */
FrayAttackId fr_counter_attack(const FrayView *view, FrayUnitId id, FrayUnitId attacker,
                               const FrayAttack *missed);
void fr_counter(FrayBattle *battle, FrayUnitId id, FrayUnitId attacker, const FrayAttack *missed);

#endif
