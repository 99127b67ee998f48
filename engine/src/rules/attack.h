/* Making an attack: paying for it, the dice, and what a hit does. */
#ifndef FRAY_RULES_ATTACK_H
#define FRAY_RULES_ATTACK_H

#include "model/battle.h"

static inline int32_t fr_healing(int32_t roll, const Unit *patient)
{
    return fr_min(roll, patient->stats.max_hp - patient->hp);
}

void fr_heal(FrayBattle *battle, FrayUnitId id, int32_t roll);

/* The order must have been checked. */
void fr_attack(FrayBattle *battle, const FrayOrder *order);

/* An attack that has been paid for. */
typedef struct Strike {
    FrayUnitId unit, target;
    FrayAttackId attack;
    bool reaction;
    FrayBlow blow; /* none for a reaction, which meets no guard */
} Strike;

void fr_strike(FrayBattle *battle, Strike strike);

static inline void fr_start_cooldown(FrayBattle *battle, FrayUnitId id, FrayAttackId attack,
                                     int32_t round)
{
    battle->state.ready_rounds[battle->state.units[id].first_attack + attack] =
        round + battle->view.encounter->units[id].attacks[attack].cooldown;
}

#endif
