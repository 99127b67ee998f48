#include "rules/attack.h"

#include "model/dice.h"
#include "rules/aim.h"
#include "rules/foes.h"

void fr_remove_unit(FrayBattle *battle, FrayUnitId id)
{
    Unit *unit = &battle->state.units[id];
    unit->hp = 0;
    unit->ap = 0;
    fr_state_leave(&battle->state, id);
    battle->state.progress->living[unit->side]--;
    fr_foes_note_death(&battle->work.foes, id);
}

static void report_hp(FrayBattle *battle, FrayEventKind kind, FrayUnitId id, int32_t amount)
{
    FrayEvent *event = fr_emit_about(battle, kind, id);
    event->amount = amount;
    event->hp = battle->state.units[id].hp;
}

/* Returns whether it killed. */
static bool touch(FrayBattle *battle, const FrayAttack *attack, FrayUnitId id, int32_t roll,
                  bool crit)
{
    Unit *unit = &battle->state.units[id];
    if (attack->heals) {
        const int32_t healing = fr_healing(roll, unit);
        unit->hp += healing;
        report_hp(battle, FRAY_EVENT_HEALED, id, healing);
        return false;
    }
    const int32_t damage = fr_damage(roll, crit, unit);
    if (damage > 0) {
        unit->hp = fr_max(unit->hp - damage, 0);
        report_hp(battle, FRAY_EVENT_DAMAGED, id, damage);
    }
    if (unit->hp > 0) {
        return false;
    }
    fr_remove_unit(battle, id);
    fr_emit_about(battle, FRAY_EVENT_DIED, id);
    return true;
}

/* One roll serves the whole area, but only the target can take a critical hit. */
static bool land(FrayBattle *battle, const FrayAttack *attack, FrayEvent *hit)
{
    const FrayView *view = &battle->view;
    const FrayUnitId target = hit->target;
    const int32_t roll = fr_dice_roll(attack->amount, battle->state.dice);
    hit->harmless = !attack->heals && fr_damage(roll, hit->crit, &view->units[target]) == 0;
    bool killed = touch(battle, attack, target, roll, hit->crit);
    for (FrayUnitId id = 0; attack->area > 0 && id < view->encounter->unit_count; id++) {
        if (fr_in_area(view, attack, &view->units[target], &view->units[id])) {
            killed |= touch(battle, attack, id, roll, false);
        }
    }
    return killed;
}

bool fr_attack(FrayBattle *battle, FrayUnitId id, FrayUnitId target, FrayAttackId attack_id)
{
    const State *state = &battle->state;
    const FrayAttack *attack = &battle->view.encounter->units[id].attacks[attack_id];
    Unit *unit = &state->units[id];
    unit->ap -= attack->cost;
    state->ready_rounds[unit->first_attack + attack_id] = state->progress->round + attack->cooldown;

    /* One draw holds two independent percentile dice. */
    const Odds odds = fr_odds(&battle->view, unit, &state->units[target], attack);
    const int32_t draw = fr_random_below(state->dice, 100 * 100);
    const bool hit = draw / 100 < odds.chance;
    const bool crit = hit & (draw % 100 < odds.crit);

    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_ATTACKED, id);
    event->target = target;
    event->attack = attack_id;
    event->chance = (int16_t)odds.chance;
    event->hit = hit;
    event->crit = crit;
    return hit && land(battle, attack, event);
}
