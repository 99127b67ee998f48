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

static inline bool fr_sees(const FrayView *view, const Unit *unit, int32_t radius, FrayTile tile)
{
    return unit->hp > 0 && fray_distance(unit->at, tile) <= fray_points(radius) &&
           fr_has_sight(view, unit->at, tile);
}

static inline bool fr_has_line_of_fire(const FrayView *view, FrayTile from, FrayTile to)
{
    return !fr_obstacles_between(&view->work->sight, view->obstacles, from, to);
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

static inline bool fr_is_melee(const FrayAttack *attack)
{
    return attack->range <= 1;
}

/* Even a free attack needs a unit that is not yet done. */
static inline bool fr_can_afford(const FrayAttack *attack, int32_t points)
{
    return points >= fr_max(attack->cost, 1);
}

/* The longest range among a unit's harmful attacks, or 0 if none counts. */
typedef struct Ranges {
    int32_t usable; /* with the points given */
    int32_t ready;  /* with a whole turn's */
    int32_t usual;  /* likewise, but even if cooling down */
} Ranges;

static inline Ranges fr_ranges(const FrayView *view, FrayUnitId id, int32_t points)
{
    const FrayUnitDef *def = &view->encounter->units[id];
    const Unit *unit = &view->units[id];
    Ranges ranges = {0};
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        const FrayAttack *attack = &def->attacks[i];
        if (fr_is_weapon(attack) && fr_can_afford(attack, unit->stats.ap)) {
            const int32_t ready = fr_cooldown(view, unit, i) == 0 ? attack->range : 0;
            ranges.usual = fr_max(ranges.usual, attack->range);
            ranges.ready = fr_max(ranges.ready, ready);
            ranges.usable = fr_max(ranges.usable, fr_can_afford(attack, points) ? ready : 0);
        }
    }
    return ranges;
}

/* Its harmful attacks that are ready, and that those points pay for. */
AttackSet fr_usable_attacks(const FrayView *view, FrayUnitId id, int32_t points);
/* Those of them, with the points that it has left, that have the target in range. */
AttackSet fr_attacks_in_range(const FrayView *view, FrayUnitId id, FrayUnitId target);
/* 0 of an empty set. */
int32_t fr_longest_range(const FrayView *view, FrayUnitId id, AttackSet attacks);
/* The one of highest chance times mean amount (ties: as listed), or FRAY_NONE of an empty set. */
FrayAttackId fr_worthiest_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                                 AttackSet attacks);

/* Checks all but the line of fire of an attack on a living target, whoever's turn it is.
 * If `*attack` is FRAY_NONE it becomes the usable one of highest chance times mean amount (ties: as
 * listed) or, on a refusal, the one that came closest to being usable. */
FrayRefusal fr_choose_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                             FrayAttackId *attack);

/* The same, and then the line of fire. */
FrayRefusal fr_aim(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId *attack);

/* The units that a hit would touch: the target, then any others in its area in unit order. There
 * must be room for every unit. Returns how many there are. */
int32_t fr_list_victims(const FrayView *view, const FrayAttack *attack, FrayUnitId target,
                        FrayUnitId *victims);

#endif
