/* Blows: which may be made, and what a style and a direction do to an attack. */
#ifndef FRAY_RULES_BLOW_H
#define FRAY_RULES_BLOW_H

#include "model/view.h"

enum { FULL_FORCE = 100 * 100 * 100 };

/* How hard a hit lands. */
typedef struct Force {
    int32_t scale;  /* of the roll, out of FULL_FORCE: three percentages, with no rounding */
    int32_t pierce; /* armour that it ignores */
} Force;

#define PLAIN_FORCE ((Force){FULL_FORCE, 0})

/* What a roll of the damage dice does to a victim. */
static inline int32_t fr_damage(Force force, int32_t roll, bool crit, const Unit *victim)
{
    const int32_t scaled =
        force.scale == FULL_FORCE ? roll : (int32_t)((int64_t)roll * force.scale / FULL_FORCE);
    const int32_t armor = fr_max(victim->stats.armor - force.pierce, 0);
    return fr_max(scaled + crit * (scaled / 2) - armor, roll > 0 && force.scale > 0);
}

static inline bool fr_is_blow(FrayBlow blow)
{
    return blow.style != FRAY_QUICK || blow.direction != FRAY_NO_DIRECTION;
}

static inline bool fr_is_direction(FrayDirection direction)
{
    return (uint32_t)direction < FRAY_DIRECTION_COUNT;
}

static inline bool fr_blow_exists(FrayBlow blow)
{
    return (uint32_t)blow.style < FRAY_STYLE_COUNT && fr_is_direction(blow.direction);
}

/* The blow that an order makes with this attack: none if it isn't directional. */
static inline FrayBlow fr_blow_made(const FrayAttack *attack, FrayBlow ordered)
{
    if (!attack->directional || !fr_blow_exists(ordered)) {
        return (FrayBlow){0};
    }
    return ordered.direction == FRAY_NO_DIRECTION ? (FrayBlow){ordered.style, FRAY_LEFT} : ordered;
}

static inline int32_t fr_cost(const FrayDuelRules *rules, const FrayAttack *attack, FrayBlow blow)
{
    return attack->cost + (blow.style == FRAY_STRONG ? rules->strong_cost : 0);
}

/* The attack with the accuracy, cost and effects that it has as this blow. */
FrayAttack fr_attack_as(const FrayDuelRules *rules, const FrayAttack *attack, FrayBlow blow);
Force fr_force(const FrayDuelRules *rules, FrayBlow blow, bool parried);

/* For an order with a blow but no attack: the best directional one that can be used, else the
 * first. FRAY_NONE if the unit has none. */
FrayAttackId fr_attack_for_blow(const FrayView *view, const FrayOrder *order);
/* For an order with a blow, on a living target. Fills in the attack. */
FrayRefusal fr_check_blow(const FrayView *view, FrayOrder *order);

#endif
