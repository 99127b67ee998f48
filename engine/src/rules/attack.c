#include "rules/attack.h"

#include "model/dice.h"
#include "rules/aim.h"
#include "rules/claims.h"
#include "rules/harm.h"
#include "rules/reactions.h"
#include "rules/windup.h"

static void heal(FrayBattle *battle, FrayUnitId id, int32_t roll)
{
    Unit *unit = &battle->state.units[id];
    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_HEALED, id);
    event->amount = fr_healing(roll, unit);
    event->hp = unit->hp += event->amount;
}

static void stagger(FrayBattle *battle, const FrayAttack *attack, FrayTile origin, FrayUnitId id)
{
    if (battle->state.units[id].hp > 0) {
        fr_stun(battle, id, attack->stun);
        fr_slide(battle, id, fr_slide_of(&battle->view, id, origin, attack));
    }
}

/* One roll serves the whole area, but only the target can take a critical hit. All are hurt before
 * any is stunned or moved. */
static void land(FrayBattle *battle, Strike strike, int32_t roll, bool crit)
{
    const FrayView *view = &battle->view;
    const FrayAttack *attack = &view->encounter->units[strike.unit].attacks[strike.attack];
    const FrayTile origin = view->units[strike.unit].at;
    FrayUnitId *victims = battle->work.victims;
    const int32_t count = fr_list_victims(view, attack, strike.target, victims);
    for (int32_t i = 0; i < count; i++) {
        if (attack->heals) {
            heal(battle, victims[i], roll);
        } else {
            fr_wound(battle, victims[i], fr_damage(roll, crit && i == 0, &view->units[victims[i]]),
                     false);
        }
    }
    for (int32_t i = 0; (attack->stun | attack->push | attack->pull) && i < count; i++) {
        stagger(battle, attack, origin, victims[i]);
    }
}

void fr_strike(FrayBattle *battle, Strike strike)
{
    const State *state = &battle->state;
    const FrayAttack *attack = &battle->view.encounter->units[strike.unit].attacks[strike.attack];
    const Unit *target = &state->units[strike.target];

    /* One draw holds two independent percentile dice. */
    const Odds odds = fr_odds(&battle->view, &state->units[strike.unit], target, attack);
    const int32_t draw = fr_random_below(state->dice, 100 * 100);
    const bool hit = draw / 100 < odds.chance;
    const bool crit = hit & (draw % 100 < odds.crit);

    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_ATTACKED, strike.unit);
    event->target = strike.target;
    event->attack = strike.attack;
    event->chance = (int16_t)odds.chance;
    event->hit = hit;
    event->crit = crit;
    event->reaction = strike.reaction;
    if (hit) {
        const int32_t roll = fr_dice_roll(attack->amount, state->dice);
        event->harmless = !attack->heals && fr_damage(roll, crit, target) == 0;
        land(battle, strike, roll, crit);
    } else if (!strike.reaction) {
        fr_counter(battle, strike.target, strike.unit, attack);
    }
}

void fr_attack(FrayBattle *battle, const FrayOrder *order)
{
    const FrayAttack *attack = &battle->view.encounter->units[order->unit].attacks[order->attack];
    Unit *unit = &battle->state.units[order->unit];
    const bool needs_token = unit->bound && !attack->heals && fr_claim_to_attack(battle, order);
    unit->ap -= attack->cost;
    fr_start_cooldown(battle, order->unit, order->attack, battle->state.progress->round);
    if (attack->windup) {
        fr_start_windup(battle, order->unit, (FrayWindup){order->target, order->attack});
        return;
    }
    if (needs_token) {
        fray_tokens_use(battle->state.crowd, order->unit);
    }
    unit->attacked |= !attack->heals;
    fr_strike(battle,
              (Strike){.unit = order->unit, .target = order->target, .attack = order->attack});
}
