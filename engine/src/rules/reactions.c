#include "rules/reactions.h"

#include "rules/aim.h"
#include "rules/attack.h"
#include "rules/review.h"

static AttackSet reaction_attacks(const FrayView *view, FrayUnitId id, int32_t points)
{
    const FrayAttack *attacks = view->encounter->units[id].attacks;
    AttackSet set = fr_usable_attacks(view, id, points);
    FR_EACH_ATTACK (i, set) {
        set &= ~((AttackSet)attacks[i].windup << i);
    }
    return set;
}

/* It saves an attack with a cooldown or an area for its own turn, if it has any other. */
FrayAttackId fr_reaction_attack(const FrayView *view, FrayUnitId id, FrayUnitId target,
                                int32_t points)
{
    const FrayAttack *attacks = view->encounter->units[id].attacks;
    const Unit *unit = &view->units[id];
    AttackSet lined_up = 0;
    AttackSet plain = 0;
    FR_EACH_ATTACK (i, reaction_attacks(view, id, points)) {
        if (fr_is_lined_up(view, unit, unit->at, &view->units[target], attacks[i].range)) {
            lined_up |= (AttackSet)1 << i;
            plain |= (AttackSet)(attacks[i].cooldown == 0 && attacks[i].area == 0) << i;
        }
    }
    return fr_worthiest_attack(view, id, target, plain ? plain : lined_up);
}

/* Its cooldown runs as if the attack had been made in the unit's last turn. */
void fr_react(FrayBattle *battle, FrayUnitId id, FrayUnitId target, FrayAttackId attack)
{
    const int32_t next_turn = fr_round_of_next_turn(&battle->view, &battle->state.units[id]);
    fr_start_cooldown(battle, id, attack, next_turn - 1);
    fr_strike(battle, (Strike){.unit = id, .target = target, .attack = attack, .reaction = true});
    fr_review_unit(battle, id); /* it may have been holding a token for that attack */
}

int32_t fr_reaction_range(const FrayView *view, FrayUnitId id, int32_t points)
{
    return fr_longest_range(view, id, reaction_attacks(view, id, points));
}

FrayRefusal fr_check_overwatch(const FrayView *view, FrayUnitId id)
{
    const int32_t points = fr_points_left(view, &view->units[id]);
    if (!view->encounter->units[id].overwatch ||
        !reaction_attacks(view, id, view->units[id].stats.ap)) {
        return FRAY_CANNOT_WATCH;
    }
    return reaction_attacks(view, id, points) ? FRAY_ALLOWED : FRAY_TOO_FEW_POINTS;
}

void fr_start_overwatch(FrayBattle *battle, FrayUnitId id, int32_t points)
{
    battle->state.units[id].watch_points = (int16_t)points;
    fr_set_add(&battle->state.progress->watchers, id);
    fr_emit_about(battle, FRAY_EVENT_WATCHING, id);
}

void fr_end_overwatch(FrayBattle *battle, FrayUnitId id)
{
    battle->state.units[id].watch_points = 0;
    fr_set_remove(&battle->state.progress->watchers, id);
}

static FrayAttackId overwatch_attack(const FrayView *view, FrayUnitId watcher, FrayUnitId mover)
{
    return fr_reaction_attack(view, watcher, mover, view->units[watcher].watch_points);
}

FrayUnitId fr_next_watcher(const FrayView *view, FrayUnitId mover, FrayUnitId after)
{
    FrayUnitId id = after;
    do {
        id = fr_set_next(&view->progress->watchers, id);
    } while (id != FRAY_NONE && (view->units[id].team == view->units[mover].team ||
                                 overwatch_attack(view, id, mover) == FRAY_NONE));
    return id;
}

void fr_fire_from_overwatch(FrayBattle *battle, FrayUnitId watcher, FrayUnitId mover)
{
    const FrayAttackId attack = overwatch_attack(&battle->view, watcher, mover);
    fr_end_overwatch(battle, watcher);
    fr_react(battle, watcher, mover, attack);
}

FrayAttackId fr_counter_attack(const FrayView *view, FrayUnitId id, FrayUnitId attacker,
                               const FrayAttack *missed)
{
    if (!fr_can_counter(view, id) || !fr_is_melee(missed) || missed->heals) {
        return FRAY_NONE;
    }
    return fr_reaction_attack(view, id, attacker, fr_max(view->units[id].stats.ap, 1));
}

void fr_counter(FrayBattle *battle, FrayUnitId id, FrayUnitId attacker, const FrayAttack *missed)
{
    const FrayAttackId attack = fr_counter_attack(&battle->view, id, attacker, missed);
    if (attack != FRAY_NONE) {
        battle->state.units[id].countered_in = battle->state.progress->round;
        fr_react(battle, id, attacker, attack);
    }
}
