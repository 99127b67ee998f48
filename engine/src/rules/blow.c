#include "rules/blow.h"

#include "rules/aim.h"

static bool is_high(FrayBlow blow)
{
    return blow.direction >= FRAY_UP_LEFT && blow.direction <= FRAY_UP_RIGHT;
}

static bool is_low(FrayBlow blow)
{
    return blow.direction >= FRAY_DOWN_LEFT;
}

FrayAttack fr_attack_as(const FrayDuelRules *rules, const FrayAttack *attack, FrayBlow blow)
{
    FrayAttack made = *attack;
    made.accuracy += is_high(blow) * rules->high_accuracy + is_low(blow) * rules->low_accuracy;
    made.cost = fr_cost(rules, attack, blow);
    if (blow.style == FRAY_FEINT) {
        made.stun = made.push = made.pull = 0;
    }
    return made;
}

Force fr_force(const FrayDuelRules *rules, FrayBlow blow, bool parried)
{
    const int32_t by_height = is_high(blow)  ? rules->high_damage
                              : is_low(blow) ? rules->low_damage
                                             : 100;
    const int32_t by_style[FRAY_STYLE_COUNT] = {100, rules->strong_damage, rules->feint_damage};
    const int32_t past_a_parry = blow.style == FRAY_STRONG ? rules->strong_parried : 0;
    return (Force){
        .scale = by_height * by_style[blow.style] * (parried ? past_a_parry : 100),
        .pierce = blow.direction == FRAY_THRUST && !parried ? rules->thrust_pierce : 0,
    };
}

static bool can_pay(const FrayView *view, const FrayOrder *order, FrayAttackId attack)
{
    const FrayEncounter *encounter = view->encounter;
    return fr_cost(&encounter->duel, &encounter->units[order->unit].attacks[attack], order->blow) <=
           fr_points_left(view, &view->units[order->unit]);
}

FrayAttackId fr_attack_for_blow(const FrayView *view, const FrayOrder *order)
{
    const FrayUnitDef *def = &view->encounter->units[order->unit];
    AttackSet directional = 0;
    AttackSet affordable = 0;
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        directional |= (AttackSet)(def->attacks[i].directional && !def->attacks[i].locked) << i;
        affordable |= (AttackSet)can_pay(view, order, i) << i;
    }
    const AttackSet usable =
        directional & affordable & fr_attacks_in_range(view, order->unit, order->target);
    if (!usable) {
        return fr_pop_attack(&directional);
    }
    return fr_worthiest_attack(view, order->unit, order->target, usable);
}

FrayRefusal fr_check_blow(const FrayView *view, FrayOrder *order)
{
    if (!fr_blow_exists(order->blow)) {
        return FRAY_NO_SUCH_BLOW;
    }
    if (order->attack == FRAY_NONE) {
        order->attack = fr_attack_for_blow(view, order);
        if (order->attack == FRAY_NONE) {
            return FRAY_NOT_DIRECTIONAL;
        }
    }
    const FrayRefusal refusal = fr_choose_attack(view, order->unit, order->target, &order->attack);
    if (refusal != FRAY_NO_SUCH_ATTACK &&
        !view->encounter->units[order->unit].attacks[order->attack].directional) {
        return FRAY_NOT_DIRECTIONAL;
    }
    return refusal == FRAY_ALLOWED && !can_pay(view, order, order->attack) ? FRAY_TOO_FEW_POINTS
                                                                           : refusal;
}
