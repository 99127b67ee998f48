#include "rules/aim.h"

#include "model/dice.h"

enum { FLANKING_CRIT = 40 };

/* The best of the target's neighbours at these offsets. Its own tile, at 0, gives none. */
static int32_t best_cover(const FrayView *view, const Unit *target, int32_t across, int32_t down)
{
    const uint8_t *cover = view->work->cover + target->cell;
    return fr_max(cover[across] * (across & 1),
                  cover[(ptrdiff_t)down * view->grid->stride] * (down & 1));
}

Odds fr_odds(const FrayView *view, const Unit *unit, const Unit *target, const FrayAttack *attack)
{
    Odds odds = {0};
    if (!attack->heals) {
        if (fray_distance(unit->at, target->at) > fray_points(1)) {
            odds.cover = best_cover(view, target, fr_sign(unit->at.x - target->at.x),
                                    fr_sign(unit->at.y - target->at.y));
            const int32_t beside =
                best_cover(view, target, 1, 1) | best_cover(view, target, -1, -1);
            odds.flanked = (odds.cover == 0) & (beside > 0);
        }
        odds.evasion = target->stats.evasion;
        odds.crit = fr_min(attack->crit + odds.flanked * FLANKING_CRIT, 100);
    }
    odds.chance = fr_clamp(attack->accuracy - odds.evasion - odds.cover, 0, 100);
    return odds;
}

/* All that depends on which attack it is. */
static FrayRefusal check_attack(const FrayView *view, const Unit *unit, const Unit *target,
                                const FrayAttack *attacks, FrayAttackId attack)
{
    if (attacks[attack].locked) {
        return FRAY_NO_SUCH_ATTACK;
    }
    if (attacks[attack].heals != (unit->team == target->team)) {
        return attacks[attack].heals ? FRAY_TARGET_IS_FOE : FRAY_TARGET_IS_ALLY;
    }
    if (fray_distance(unit->at, target->at) > fray_points(attacks[attack].range)) {
        return FRAY_OUT_OF_RANGE;
    }
    if (fr_cooldown(view, unit, attack) > 0) {
        return FRAY_COOLING_DOWN;
    }
    return fr_can_afford(&attacks[attack], fr_points_left(view, unit)) ? FRAY_ALLOWED
                                                                       : FRAY_TOO_FEW_POINTS;
}

AttackSet fr_usable_attacks(const FrayView *view, FrayUnitId id, int32_t points)
{
    const FrayUnitDef *def = &view->encounter->units[id];
    AttackSet set = 0;
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        const bool usable = fr_is_weapon(&def->attacks[i]) &&
                            fr_can_afford(&def->attacks[i], points) &&
                            fr_cooldown(view, &view->units[id], i) == 0;
        set |= (AttackSet)usable << i;
    }
    return set;
}

AttackSet fr_attacks_in_range(const FrayView *view, FrayUnitId id, FrayUnitId target)
{
    const FrayAttack *attacks = view->encounter->units[id].attacks;
    const int32_t distance = fray_distance(view->units[id].at, view->units[target].at);
    AttackSet set = fr_usable_attacks(view, id, fr_points_left(view, &view->units[id]));
    FR_EACH_ATTACK (i, set) {
        set &= ~((AttackSet)(distance > fray_points(attacks[i].range)) << i);
    }
    return set;
}

int32_t fr_longest_range(const FrayView *view, FrayUnitId id, AttackSet attacks)
{
    int32_t range = 0;
    FR_EACH_ATTACK (i, attacks) {
        range = fr_max(range, view->encounter->units[id].attacks[i].range);
    }
    return range;
}

FrayAttackId fr_worthiest_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                                 AttackSet attacks)
{
    if (!(attacks & (attacks - 1))) {
        return fr_pop_attack(&attacks);
    }
    FrayAttackId best = FRAY_NONE;
    int32_t most = -1;
    FR_EACH_ATTACK (i, attacks) {
        const FrayAttack *attack = &view->encounter->units[id].attacks[i];
        const int32_t worth = fr_odds(view, &view->units[id], &view->units[target], attack).chance *
                              fr_dice_twice_mean(attack->amount);
        if (worth > most) {
            best = i;
            most = worth;
        }
    }
    return best;
}

static int32_t checks_passed(FrayRefusal refusal)
{
    switch (refusal) {
    case FRAY_TOO_FEW_POINTS: return 4;
    case FRAY_COOLING_DOWN: return 3;
    case FRAY_OUT_OF_RANGE: return 2;
    case FRAY_NO_SUCH_ATTACK: return 0;
    default: return 1;
    }
}

static FrayAttackId best_attack(const FrayView *view, FrayUnitId id, FrayUnitId target)
{
    const FrayUnitDef *def = &view->encounter->units[id];
    AttackSet usable = 0;
    FrayAttackId closest = 0;
    int32_t most_passed = 0;
    for (FrayAttackId i = 0; def->attack_count > 1 && i < def->attack_count; i++) {
        const FrayRefusal refusal =
            check_attack(view, &view->units[id], &view->units[target], def->attacks, i);
        usable |= (AttackSet)(refusal == FRAY_ALLOWED) << i;
        if (checks_passed(refusal) > most_passed) {
            closest = i;
            most_passed = checks_passed(refusal);
        }
    }
    return (FrayAttackId)(usable ? fr_worthiest_attack(view, id, target, usable) : closest);
}

FrayRefusal fr_choose_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                             FrayAttackId *attack)
{
    const FrayUnitDef *def = &view->encounter->units[id];
    const Unit *unit = &view->units[id];
    const Unit *aimed = &view->units[target];
    if (*attack == FRAY_NONE && def->attack_count > 0) {
        *attack = best_attack(view, id, target);
    }
    if (*attack < 0 || *attack >= def->attack_count) {
        return FRAY_NO_SUCH_ATTACK;
    }
    return check_attack(view, unit, aimed, def->attacks, *attack);
}

FrayRefusal fr_aim(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId *attack)
{
    const FrayRefusal refusal = fr_choose_attack(view, id, target, attack);
    if (refusal == FRAY_ALLOWED &&
        !fr_has_line_of_fire(view, view->units[id].at, view->units[target].at)) {
        return FRAY_NO_LINE_OF_FIRE;
    }
    return refusal;
}

int32_t fr_list_victims(const FrayView *view, const FrayAttack *attack, FrayUnitId target,
                        FrayUnitId *victims)
{
    const FrayTile centre = view->units[target].at;
    int32_t count = 0;
    victims[count++] = target;
    for (FrayUnitId id = 0; attack->area > 0 && id < view->encounter->unit_count; id++) {
        const Unit *other = &view->units[id];
        if (id != target && view->occupants[other->cell] == id &&
            fray_distance(centre, other->at) <= fray_points(attack->area) &&
            fr_has_sight(view, centre, other->at)) {
            victims[count++] = id;
        }
    }
    return count;
}
