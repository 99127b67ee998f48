#include "ai/fencing.h"

#include "model/dice.h"
#include "predict/draw.h"
#include "rules/aim.h"
#include "rules/blow.h"
#include "rules/guard.h"

/* The direction that promises most is this many times as likely as one that promises nothing. */
enum { MOST_PROMISE = 8 };

/* Mixed again, so that what the unit is seen to do on other whims gives nothing away. */
static uint32_t secret_whim(const FrayView *view, FrayUnitId id, int32_t occasion)
{
    return (uint32_t)(fr_mix(fr_whim(view, id, occasion)) >> 32);
}

/* About the mean damage of a quick blow, in hundredths, if the guard is elsewhere. */
static int64_t promise(const FrayView *view, const FrayOrder *order, FrayDirection direction)
{
    const FrayBlow blow = {FRAY_QUICK, direction};
    const FrayDuelRules *rules = &view->encounter->duel;
    const FrayAttack attack =
        fr_attack_as(rules, &view->encounter->units[order->unit].attacks[order->attack], blow);
    const Unit *target = &view->units[order->target];
    const int32_t roll = (fr_dice_twice_mean(attack.amount) + 1) / 2;
    return (int64_t)fr_odds(view, &view->units[order->unit], target, &attack).chance *
           fr_damage(fr_force(rules, blow, false), roll, false, target);
}

/* It strikes where it has got through, and feints where it has met a guard. No blow is ruled out,
 * so it never becomes safe to predict. */
static int32_t appeal(const Fencer *fencer, FrayBlow blow)
{
    const int32_t open = fencer->open[blow.direction];
    const int32_t by_style[FRAY_STYLE_COUNT] = {
        [FRAY_QUICK] = 4 * open,
        [FRAY_STRONG] = 2 * open,
        [FRAY_FEINT] = 4 + 2 * MOST_OPEN / open,
    };
    return by_style[blow.style];
}

static void weigh_blows(const FrayView *view, FrayOrder order, int32_t weights[BLOWS])
{
    int64_t promises[FRAY_DIRECTION_COUNT] = {0};
    int64_t best = 1;
    for (FrayDirection direction = FRAY_UP_LEFT; direction < FRAY_DIRECTION_COUNT; direction++) {
        promises[direction] = promise(view, &order, direction);
        best = promises[direction] > best ? promises[direction] : best;
    }
    for (int32_t number = 0; number < BLOWS; number++) {
        order.blow = fr_numbered_blow(number);
        const int64_t promised = 1 + (MOST_PROMISE - 1) * promises[order.blow.direction] / best;
        weights[number] = fr_check_blow(view, &order) == FRAY_ALLOWED
                              ? (int32_t)promised * appeal(&view->fencers[order.unit], order.blow)
                              : 0;
    }
}

void fr_choose_blow(const FrayView *view, Choice *choice)
{
    FrayOrder *order = &choice->plan.order;
    if (!view->encounter->units[order->unit].attacks[order->attack].directional) {
        return;
    }
    int32_t weights[BLOWS];
    weigh_blows(view, *order, weights);
    const uint32_t whim = secret_whim(view, order->unit, view->fencers[order->unit].story);
    order->blow = fr_numbered_blow(fr_pick_weighted(whim, weights, BLOWS));
    choice->random = true;
}

static bool faces_an_armed_side(const FrayBattle *battle, const Unit *unit)
{
    const FrayEncounter *encounter = battle->view.encounter;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (battle->work.armed_sides >> side & 1 && encounter->sides[side].team != unit->team &&
            battle->state.progress->living[side] > 0) {
            return true;
        }
    }
    return false;
}

void fr_vary_guard(FrayBattle *battle, FrayUnitId id)
{
    const FrayUnitDef *def = &battle->view.encounter->units[id];
    const Unit *unit = &battle->state.units[id];
    if (def->predictor || def->brain || !faces_an_armed_side(battle, unit)) {
        return;
    }
    /* Negative, unlike the occasion of any blow. */
    const uint32_t whim = secret_whim(&battle->view, id, -battle->state.progress->round);
    const FrayDirection guard = (FrayDirection)(FRAY_UP_LEFT + fr_scale_bits(whim, DIRECTIONS));
    if (guard != unit->guard) {
        fr_set_guard(battle, id, guard);
    }
}
