/* Making an attack: paying for it, the dice, and what a hit does. */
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

/* The order must have been checked. */
void fr_attack(FrayBattle *battle, const FrayOrder *order);

/* An attack that has been paid for. */
typedef struct Strike {
    FrayUnitId unit, target;
    FrayAttackId attack;
    bool reaction;
} Strike;

void fr_strike(FrayBattle *battle, Strike strike);

static inline void fr_start_cooldown(FrayBattle *battle, FrayUnitId id, FrayAttackId attack,
                                     int32_t round)
{
    battle->state.ready_rounds[battle->state.units[id].first_attack + attack] =
        round + battle->view.encounter->units[id].attacks[attack].cooldown;
}

#endif
