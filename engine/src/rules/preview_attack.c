/* The public questions about attacks. */
#include "model/dice.h"
#include "rules/aim.h"
#include "rules/attack.h"
#include "rules/blow.h"
#include "rules/claims.h"
#include "rules/guard.h"
#include "rules/harm.h"
#include "rules/orders.h"
#include "rules/reactions.h"
#include "rules/windup.h"

#include <string.h>

/* Out of DICE_CERTAIN. Damage never falls as the roll rises, so the least fatal roll is bisected.
 */
static int64_t chance_that_a_hit_kills(FrayDice dice, Force force, bool crit, const Unit *target)
{
    int32_t survived = 0;
    int32_t fatal = fray_dice_max(dice) + 1;
    while (fatal - survived > 1) {
        const int32_t roll = (survived + fatal) / 2;
        *(fr_damage(force, roll, crit, target) >= target->hp ? &fatal : &survived) = roll;
    }
    return fr_dice_chance(dice, fatal);
}

static int32_t kill_percent(FrayDice dice, Force force, Odds odds, const Unit *target)
{
    const int64_t percent = INT64_C(100) * DICE_CERTAIN;
    const int64_t kills =
        odds.chance * ((100 - odds.crit) * chance_that_a_hit_kills(dice, force, false, target) +
                       odds.crit * chance_that_a_hit_kills(dice, force, true, target));
    const int32_t nearest = (int32_t)((kills + percent / 2) / percent);
    return fr_clamp(nearest, kills > 0, kills < 100 * percent ? 99 : 100);
}

static void preview_amounts(FrayAttackPreview *preview, const FrayAttack *attack, Force force,
                            Odds odds, const Unit *target)
{
    const int32_t least = fray_dice_min(attack->amount);
    const int32_t most = fray_dice_max(attack->amount);
    if (attack->heals) {
        preview->least = fr_healing(least, target);
        preview->most = preview->most_critical = fr_healing(most, target);
    } else {
        preview->least = fr_damage(force, least, false, target);
        preview->most = fr_damage(force, most, false, target);
        preview->most_critical = fr_damage(force, most, odds.crit > 0, target);
        /* What the slide adds is as good as taken off its hp beforehand. */
        Unit doomed = *target;
        doomed.hp = preview->slide.falls ? 0 : target->hp - preview->slide.impact;
        preview->kill =
            doomed.hp > 0 ? kill_percent(attack->amount, force, odds, &doomed) : odds.chance;
    }
}

static bool can_affect(const FrayView *view, FrayTile origin, const FrayAttack *attack, Force force,
                       FrayUnitId id)
{
    const int32_t most = fray_dice_max(attack->amount);
    const Unit *unit = &view->units[id];
    const FraySlide slide = fr_slide_of(view, id, origin, attack);
    return (attack->heals ? fr_healing(most, unit) : fr_damage(force, most, false, unit)) > 0 ||
           (attack->stun > 0 && !fr_is_immune(view, id, FRAY_IMMUNE_TO_STUN)) || slide.impact > 0 ||
           !fray_same_tile(slide.to, unit->at);
}

static bool is_futile(const FrayView *view, FrayTile origin, const FrayAttack *attack, Force force,
                      FrayUnitId target)
{
    FrayUnitId *victims = view->work->victims;
    for (int32_t i = fr_list_victims(view, attack, target, victims) - 1; i >= 0; i--) {
        if (can_affect(view, origin, attack, force, victims[i])) {
            return false;
        }
    }
    return true;
}

static void preview_effects(FrayAttackPreview *preview, const FrayView *view, FrayUnitId unit,
                            FrayUnitId target, const FrayAttack *attack)
{
    const FrayTile origin = view->units[unit].at;
    const Unit *aimed = &view->units[target];
    preview->cost = attack->cost;
    preview->stun = fr_is_immune(view, target, FRAY_IMMUNE_TO_STUN) ? 0 : attack->stun;
    preview->slide = fr_slide_of(view, target, origin, attack);
    preview->resisted = fr_is_immune(view, target,
                                     (attack->stun > 0 ? FRAY_IMMUNE_TO_STUN : 0U) |
                                         (attack->push > 0 ? FRAY_IMMUNE_TO_PUSH : 0U) |
                                         (attack->pull > 0 ? FRAY_IMMUNE_TO_PULL : 0U));
    preview->breaks_windup = fr_is_winding_up(aimed) &&
                             (preview->stun > 0 || !fray_same_tile(preview->slide.to, aimed->at));
    preview->countered = fr_counter_attack(view, target, unit, attack) != FRAY_NONE;
    if (preview->refusal == FRAY_NO_TOKEN || preview->refusal == FRAY_NO_SLOT) {
        const Prospect prospect = fr_prospect(view, unit, target, preview->attack);
        preview->denial = fr_denial(&prospect);
    }
}

/* The attack that an order would use, whether or not it can now. FRAY_NONE if none suits. */
static FrayAttackId resolve(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                            FrayAttackId attack)
{
    if (!fr_is_present(&view->units[unit]) || !fr_is_present(&view->units[target])) {
        return FRAY_NONE;
    }
    FrayOrder order = fray_order_attack(unit, target, attack);
    const FrayRefusal refusal = fr_aim(view, unit, target, &order.attack);
    if (refusal == FRAY_ALLOWED) {
        fr_check_permission(view, &order, attack != FRAY_NONE);
    }
    switch (refusal) {
    case FRAY_NO_SUCH_ATTACK:
    case FRAY_TARGET_IS_ALLY:
    case FRAY_TARGET_IS_FOE: return FRAY_NONE;
    default: return order.attack;
    }
}

FrayAttackPreview fray_view_blow(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                                 FrayAttackId attack, FrayBlow blow)
{
    const FrayOrder order = fray_order_blow(unit, target, attack, blow);
    if (attack == FRAY_NONE && fr_is_blow(blow)) {
        attack = fr_attack_for_blow(view, &order);
    }
    FrayAttackPreview preview = {
        .refusal = fray_view_check(view, order),
        .attack = resolve(view, unit, target, attack),
    };
    if (preview.attack == FRAY_NONE) {
        return preview;
    }
    const FrayAttack *usual = &view->encounter->units[unit].attacks[preview.attack];
    const FrayBlow made = fr_blow_made(usual, blow);
    const FrayAttack used = fr_attack_as(&view->encounter->duel, usual, made);
    const Force force = fr_force(&view->encounter->duel, made, false);
    const Unit *attacker = &view->units[unit];
    const Unit *aimed = &view->units[target];
    const Odds odds = fr_odds(view, attacker, aimed, &used);
    preview.lined_up = fr_is_lined_up(view, attacker, attacker->at, aimed, used.range);
    preview.chance = odds.chance;
    preview.accuracy = used.accuracy;
    preview.evasion = odds.evasion;
    preview.cover = odds.cover;
    preview.flanked = odds.flanked;
    preview.crit = odds.crit;
    preview.guardable = fr_is_blow(made) && fr_can_meet(view, target, made);
    preview.futile = is_futile(view, attacker->at, &used, force, target);
    preview_effects(&preview, view, unit, target, &used);
    preview_amounts(&preview, &used, force, odds, aimed);
    return preview;
}

FrayAttackPreview fray_view_attack(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                                   FrayAttackId attack)
{
    return fray_view_blow(view, unit, target, attack, (FrayBlow){0});
}

bool fray_view_may_be_duelled(const FrayView *view, FrayUnitId unit)
{
    for (FrayUnitId id = 0; view->fencers && id < view->encounter->unit_count; id++) {
        if (view->units[id].hp > 0 && fray_view_are_foes(view, unit, id) &&
            fr_has_directional_attack(&view->encounter->units[id], false)) {
            return true;
        }
    }
    return false;
}

size_t fray_view_victims(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                         FrayAttackId attack, FrayUnitId *victims, size_t capacity)
{
    attack = resolve(view, unit, target, attack);
    if (attack == FRAY_NONE) {
        return 0;
    }
    const FrayAttack *used = &view->encounter->units[unit].attacks[attack];
    const size_t count = (size_t)fr_list_victims(view, used, target, view->work->victims);
    if (capacity > 0) {
        memcpy(victims, view->work->victims,
               (count < capacity ? count : capacity) * sizeof *victims);
    }
    return count;
}
