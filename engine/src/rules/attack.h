/* Making an attack: the dice, the wounds and the deaths. */
#ifndef FRAY_RULES_ATTACK_H
#define FRAY_RULES_ATTACK_H

#include "model/battle.h"

/* What a roll of the damage dice does to a victim. */
static inline int32_t fr_damage(int32_t roll, bool crit, const Unit *victim)
{
    return fr_max(roll + crit * (roll / 2) - victim->stats.armor, roll > 0);
}

static inline int32_t fr_healing(int32_t roll, const Unit *patient)
{
    return fr_min(roll, patient->stats.max_hp - patient->hp);
}

/* The attack must have been checked. Returns whether anyone died. */
bool fr_attack(FrayBattle *battle, FrayUnitId id, FrayUnitId target, FrayAttackId attack_id);

/* Takes a living unit off the board, with no event. */
void fr_remove_unit(FrayBattle *battle, FrayUnitId id);

#endif
