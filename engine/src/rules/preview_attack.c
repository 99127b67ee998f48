/* The public questions about sight and attacks. */
#include "model/dice.h"
#include "rules/aim.h"
#include "rules/attack.h"

bool fray_view_sight(const FrayView *view, FrayTile a, FrayTile b)
{
    return fr_grid_contains(view->grid, a) && fr_grid_contains(view->grid, b) &&
           fr_has_sight(view, a, b);
}

size_t fray_view_seen(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity)
{
    const Unit *viewer = &view->units[unit];
    if (viewer->hp == 0) {
        return 0;
    }
    const Viewpoint eyes = {
        .at = viewer->at,
        .radius = viewer->stats.sight,
        .stops = OPAQUE,
        .vacated = viewer->at,
        .wanted = fr_grid_around(view->grid, viewer->at, viewer->stats.sight),
    };
    return fr_field_of_view(view->work->shadows, view->grid, view->obstacles, eyes, tiles,
                            capacity);
}

/* Out of DICE_CERTAIN. Damage never falls as the roll rises, so the least fatal roll is bisected.
 */
static int64_t chance_that_a_hit_kills(FrayDice dice, bool crit, const Unit *target)
{
    int32_t survived = 0;
    int32_t fatal = fray_dice_max(dice) + 1;
    while (fatal - survived > 1) {
        const int32_t roll = (survived + fatal) / 2;
        *(fr_damage(roll, crit, target) >= target->hp ? &fatal : &survived) = roll;
    }
    return fr_dice_chance(dice, fatal);
}

static int32_t kill_percent(FrayDice dice, Odds odds, const Unit *target)
{
    const int64_t percent = INT64_C(100) * DICE_CERTAIN;
    const int64_t kills =
        odds.chance * ((100 - odds.crit) * chance_that_a_hit_kills(dice, false, target) +
                       odds.crit * chance_that_a_hit_kills(dice, true, target));
    const int32_t nearest = (int32_t)((kills + percent / 2) / percent);
    return fr_clamp(nearest, kills > 0, kills < 100 * percent ? 99 : 100);
}

static void preview_amounts(FrayAttackPreview *preview, const FrayAttack *attack, Odds odds,
                            const Unit *target)
{
    const int32_t least = fray_dice_min(attack->amount);
    const int32_t most = fray_dice_max(attack->amount);
    if (attack->heals) {
        preview->least = fr_healing(least, target);
        preview->most = preview->most_critical = fr_healing(most, target);
    } else {
        preview->least = fr_damage(least, false, target);
        preview->most = fr_damage(most, false, target);
        preview->most_critical = fr_damage(most, odds.crit > 0, target);
        preview->kill = kill_percent(attack->amount, odds, target);
    }
}

static bool can_affect_bystander(const FrayView *view, const FrayAttack *attack, const Unit *target)
{
    const int32_t most = fray_dice_max(attack->amount);
    for (FrayUnitId id = 0; attack->area > 0 && id < view->encounter->unit_count; id++) {
        const Unit *other = &view->units[id];
        if (fr_in_area(view, attack, target, other) &&
            (attack->heals ? fr_healing(most, other) : fr_damage(most, false, other)) > 0) {
            return true;
        }
    }
    return false;
}

/* The attack that an order would use, whether or not it can now. FRAY_NONE if none suits. */
static FrayAttackId resolve(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                            FrayAttackId attack)
{
    if (view->units[unit].hp == 0 || view->units[target].hp == 0) {
        return FRAY_NONE;
    }
    switch (fr_aim(view, unit, target, &attack)) {
    case FRAY_NO_SUCH_ATTACK:
    case FRAY_TARGET_IS_ALLY:
    case FRAY_TARGET_IS_FOE: return FRAY_NONE;
    default: return attack;
    }
}

FrayAttackPreview fray_view_attack(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                                   FrayAttackId attack)
{
    FrayAttackPreview preview = {
        .refusal = fray_view_check(view, fray_order_attack(unit, target, attack)),
        .attack = resolve(view, unit, target, attack),
    };
    if (preview.attack == FRAY_NONE) {
        return preview;
    }
    const FrayAttack *used = &view->encounter->units[unit].attacks[preview.attack];
    const Unit *attacker = &view->units[unit];
    const Unit *aimed = &view->units[target];
    const Odds odds = fr_odds(view, attacker, aimed, used);
    preview.lined_up = fr_is_lined_up(view, attacker, attacker->at, aimed, used->range);
    preview.chance = odds.chance;
    preview.accuracy = used->accuracy;
    preview.evasion = odds.evasion;
    preview.cover = odds.cover;
    preview.flanked = odds.flanked;
    preview.crit = odds.crit;
    preview_amounts(&preview, used, odds, aimed);
    preview.futile = preview.most_critical == 0 && !can_affect_bystander(view, used, aimed);
    return preview;
}

size_t fray_view_victims(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                         FrayAttackId attack, FrayUnitId *victims, size_t capacity)
{
    attack = resolve(view, unit, target, attack);
    if (attack == FRAY_NONE) {
        return 0;
    }
    const FrayAttack *used = &view->encounter->units[unit].attacks[attack];
    if (capacity > 0) {
        victims[0] = target;
    }
    size_t count = 1;
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        if (fr_in_area(view, used, &view->units[target], &view->units[id]) && count++ < capacity) {
            victims[count - 1] = id;
        }
    }
    return count;
}
