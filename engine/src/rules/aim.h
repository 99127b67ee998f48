/* Aiming: whether an attack can be made, with what, and at what odds. */
#ifndef FRAY_RULES_AIM_H
#define FRAY_RULES_AIM_H

#include "model/view.h"

typedef struct Odds {
    int32_t chance, crit; /* percent */
    int32_t evasion, cover;
    bool flanked;
} Odds;

Odds fr_odds(const FrayView *view, const Unit *unit, const Unit *target, const FrayAttack *attack);

static inline bool fr_has_sight(const FrayView *view, FrayTile from, FrayTile to)
{
    return !(fr_obstacles_between(&view->work->sight, view->obstacles, from, to) & OPAQUE);
}

/* Whether the unit, if it stood on `from`, would have range and line of fire. */
static inline bool fr_is_lined_up(const FrayView *view, const Unit *unit, FrayTile from,
                                  const Unit *target, int32_t range)
{
    const int32_t distance = fray_distance(from, target->at);
    if (distance > fray_points(range)) {
        return false;
    }
    const Obstacles found =
        fr_obstacles_between(&view->work->sight, view->obstacles, from, target->at);
    /* The body in the way may be its own, on the tile that it would have left. */
    if (found == BODY && fray_distance(unit->at, target->at) < distance) {
        return !fr_walk_line(view->grid, view->obstacles, from, target->at, unit->cell);
    }
    return !found;
}

/* Whether the unit, with `points` to spend, could use the attack on something. */
static inline FrayRefusal fr_check_ready(const FrayView *view, const Unit *unit,
                                         const FrayAttack *attacks, FrayAttackId attack,
                                         int32_t points)
{
    if (fr_cooldown(view, unit, attack) > 0) {
        return FRAY_COOLING_DOWN;
    }
    /* Even a free attack needs a unit that is not yet done. */
    return points < fr_max(attacks[attack].cost, 1) ? FRAY_TOO_FEW_POINTS : FRAY_ALLOWED;
}

/* The longest range among the unit's harmful attacks that are ready with `points`, or 0. */
int32_t fr_longest_range(const FrayView *view, FrayUnitId id, int32_t points);

/* Checks an attack on a living target from where the unit stands, whoever's turn it is.
 * If `*attack` is FRAY_NONE it becomes the usable one of highest chance times mean amount (ties: as
 * listed) or, on a refusal, the one that came closest to being usable. */
FrayRefusal fr_aim(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId *attack);

/* Whether a hit on `target` also touches `other`. */
bool fr_in_area(const FrayView *view, const FrayAttack *attack, const Unit *target,
                const Unit *other);

#endif
