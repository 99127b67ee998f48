#include "rules/attack.h"

#include "model/dice.h"
#include "rules/aim.h"
#include "rules/blow.h"
#include "rules/claims.h"
#include "rules/guard.h"
#include "rules/harm.h"
#include "rules/reactions.h"
#include "rules/windup.h"
#include "rules/witness.h"

void fr_heal(FrayBattle *battle, FrayUnitId id, int32_t roll)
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

typedef struct Hit {
    Force force;
    int32_t roll;
    bool crit;
    bool parried; /* then it may wound, but does no more */
} Hit;

/* One roll serves the whole area, but only the target can take a critical hit. All are hurt before
 * any is stunned or moved. */
FR_SELDOM static void land_in_full(FrayBattle *battle, const Strike *strike,
                                   const FrayAttack *attack, Hit hit)
{
    const FrayView *view = &battle->view;
    const FrayTile origin = view->units[strike->unit].at;
    FrayUnitId *victims = battle->work.victims;
    const int32_t count = fr_list_victims(view, attack, strike->target, victims);
    for (int32_t i = 0; i < count; i++) {
        if (attack->heals) {
            fr_heal(battle, victims[i], hit.roll);
        } else {
            const Unit *victim = &view->units[victims[i]];
            fr_wound(battle, victims[i], fr_damage(hit.force, hit.roll, hit.crit && i == 0, victim),
                     false);
        }
    }
    const bool staggers = (attack->stun | attack->push | attack->pull) && !hit.parried;
    for (int32_t i = 0; staggers && i < count; i++) {
        stagger(battle, attack, origin, victims[i]);
    }
}

static inline bool only_wounds_its_target(const FrayAttack *attack)
{
    return !(attack->heals | attack->area | attack->stun | attack->push | attack->pull);
}

/* Rolls the dice, and lands a hit. Returns whether there was one. */
static FR_ALWAYS bool resolve(FrayBattle *battle, const Strike *strike, const FrayAttack *attack,
                              Force force, bool parried)
{
    const State *state = &battle->state;
    const Unit *target = &state->units[strike->target];

    /* One draw holds two independent percentile dice. */
    const Odds odds = fr_odds(&battle->view, &state->units[strike->unit], target, attack);
    const int32_t draw = fr_random_below(state->dice, 100 * 100);
    const bool hit = draw / 100 < odds.chance;
    const bool crit = hit & (draw % 100 < odds.crit) & (force.scale > 0);

    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_ATTACKED, strike->unit);
    event->target = strike->target;
    event->attack = strike->attack;
    event->chance = (int16_t)odds.chance;
    event->hit = hit;
    event->crit = crit;
    event->reaction = strike->reaction;
    event->blow = strike->blow;
    event->parried = parried;
    if (hit) {
        const int32_t roll = fr_dice_roll(attack->amount, state->dice);
        const int32_t damage = fr_damage(force, roll, crit, target);
        event->harmless = !attack->heals && damage == 0;
        if (only_wounds_its_target(attack)) {
            fr_wound(battle, strike->target, damage, false);
        } else {
            land_in_full(battle, strike, attack, (Hit){force, roll, crit, parried});
        }
    }
    return hit;
}

/* The guard and the dice are independent: a blow that would have missed is parried all the same. */
FR_SELDOM static void strike_blow(FrayBattle *battle, const Strike *strike, const FrayAttack *usual)
{
    const FrayDuelRules *rules = &battle->view.encounter->duel;
    const FrayBlow blow = strike->blow;
    const FrayAttack attack = fr_attack_as(rules, usual, blow);
    const bool parried = fr_meet_blow(battle, strike->unit, strike->target, blow);
    const bool hit = resolve(battle, strike, &attack, fr_force(rules, blow, parried), parried);
    fr_learn_from_blow(battle, strike, hit, parried);
    if (parried && blow.style == FRAY_QUICK) {
        fr_riposte(battle, strike->target, strike->unit);
    } else if (parried && blow.style == FRAY_FEINT) {
        fr_stun(battle, strike->target, rules->feint_stun);
    } else if (!hit) {
        fr_counter(battle, strike->target, strike->unit, &attack);
    }
}

void fr_strike(FrayBattle *battle, Strike strike)
{
    const FrayAttack *attack = &battle->view.encounter->units[strike.unit].attacks[strike.attack];
    fr_catch_up(battle);
    if (fr_is_blow(strike.blow)) {
        strike_blow(battle, &strike, attack);
    } else if (!resolve(battle, &strike, attack, PLAIN_FORCE, false) && !strike.reaction) {
        fr_counter(battle, strike.target, strike.unit, attack);
    }
}

void fr_attack(FrayBattle *battle, const FrayOrder *order)
{
    const FrayAttack *attack = &battle->view.encounter->units[order->unit].attacks[order->attack];
    Unit *unit = &battle->state.units[order->unit];
    const bool needs_token = unit->bound && !attack->heals && fr_claim_to_attack(battle, order);
    const FrayBlow blow = fr_blow_made(attack, order->blow);
    unit->ap -= fr_cost(&battle->view.encounter->duel, attack, blow);
    fr_start_cooldown(battle, order->unit, order->attack, battle->state.progress->round);
    if (attack->windup) {
        fr_start_windup(battle, order->unit, (FrayWindup){order->target, order->attack});
        return;
    }
    if (needs_token) {
        fray_tokens_use(battle->state.crowd, order->unit);
    }
    unit->attacked |= !attack->heals;
    fr_strike(battle, (Strike){.unit = order->unit,
                               .target = order->target,
                               .attack = order->attack,
                               .blow = blow});
}
