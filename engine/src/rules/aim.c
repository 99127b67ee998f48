#include "rules/aim.h"

#include "model/dice.h"

enum { FLANKING_CRIT = 40 };

static int32_t cover_at(const FrayView *view, Cell cell)
{
    return view->encounter->terrains[view->terrain[cell]].cover;
}

/* The best of the target's neighbours at these offsets. Its own tile, at 0, gives none. */
static int32_t best_cover(const FrayView *view, const Unit *target, int32_t across, int32_t down)
{
    return fr_max(cover_at(view, target->cell + across),
                  cover_at(view, target->cell + down * view->grid->stride));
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

/* Higher is better: a usable attack by its worth, and any other by how many checks it passed. */
static int32_t rate_attack(const FrayView *view, const Unit *unit, const Unit *target,
                           const FrayAttack *attacks, FrayAttackId attack)
{
    switch (check_attack(view, unit, target, attacks, attack)) {
    case FRAY_ALLOWED:
        return fr_odds(view, unit, target, &attacks[attack]).chance *
               fr_dice_twice_mean(attacks[attack].amount);
    case FRAY_TOO_FEW_POINTS: return -1;
    case FRAY_COOLING_DOWN: return -2;
    case FRAY_OUT_OF_RANGE: return -3;
    default: return -4;
    }
}

static FrayAttackId best_attack(const FrayView *view, const FrayUnitDef *def, const Unit *unit,
                                const Unit *target)
{
    FrayAttackId best = 0;
    int32_t best_rating = INT32_MIN;
    for (FrayAttackId i = 0; def->attack_count > 1 && i < def->attack_count; i++) {
        const int32_t rating = rate_attack(view, unit, target, def->attacks, i);
        if (rating > best_rating) {
            best = i;
            best_rating = rating;
        }
    }
    return best;
}

FrayRefusal fr_choose_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                             FrayAttackId *attack)
{
    const FrayUnitDef *def = &view->encounter->units[id];
    const Unit *unit = &view->units[id];
    const Unit *aimed = &view->units[target];
    if (*attack == FRAY_NONE && def->attack_count > 0) {
        *attack = best_attack(view, def, unit, aimed);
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

bool fr_in_area(const FrayView *view, const FrayAttack *attack, const Unit *target,
                const Unit *other)
{
    return other != target && other->hp > 0 &&
           fray_distance(target->at, other->at) <= fray_points(attack->area) &&
           fr_has_sight(view, target->at, other->at);
}
