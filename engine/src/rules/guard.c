#include "rules/guard.h"

#include "rules/blow.h"
#include "rules/harm.h"
#include "rules/reactions.h"

FrayRefusal fr_check_guard(const FrayView *view, const FrayOrder *order)
{
    if (fr_turns_stunned(view, &view->units[order->unit]) > 0) {
        return FRAY_STUNNED;
    }
    return fr_is_direction(order->blow.direction) ? FRAY_ALLOWED : FRAY_NO_SUCH_BLOW;
}

void fr_set_guard(FrayBattle *battle, FrayUnitId id, FrayDirection direction)
{
    battle->state.units[id].guard = (uint8_t)direction;
    fr_emit_about(battle, FRAY_EVENT_GUARDED, id)->blow.direction = direction;
}

/* What a unit with a predictor makes up its mind to, before it is shown the blow. */
typedef struct Anticipation {
    FrayBlow guess;
    FrayDirection guard;
} Anticipation;

static Anticipation anticipate(const FrayPredictor *model, int32_t confidence, Random *dice)
{
    const uint32_t bits = (uint32_t)fr_random_below(dice, INT32_MAX);
    const FrayBlow guess = fr_numbered_blow(fray_predictor_guess(model, bits));
    if (guess.style == FRAY_FEINT) {
        const int32_t other = FRAY_UP_LEFT + fr_random_below(dice, DIRECTIONS - 1);
        return (Anticipation){guess, (FrayDirection)(other + (other >= (int32_t)guess.direction))};
    }
    if (fr_random_below(dice, 100) < confidence) {
        return (Anticipation){guess, guess.direction};
    }
    return (Anticipation){guess, (FrayDirection)(FRAY_UP_LEFT + fr_random_below(dice, DIRECTIONS))};
}

static FrayDirection guard_by_prediction(FrayBattle *battle, FrayUnitId attacker, FrayUnitId id,
                                         FrayBlow blow)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const Duels *duels = &battle->state.duels;
    Fencer *fencer = &duels->fencers[id];
    const FrayPredictor *model =
        fr_model(duels, encounter, fr_school_of(duels, battle->original, id),
                 battle->state.units[attacker].side);
    const Anticipation expected = anticipate(model, fencer->confidence, battle->state.dice);

    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_PREDICTED, id);
    event->target = attacker;
    event->blow = expected.guess;
    event->confidence = fencer->confidence;
    event->correct = fr_blow_number(expected.guess) == fr_blow_number(blow);
    fencer->confidence = (uint8_t)fray_confidence_after(encounter->units[id].predictor,
                                                        fencer->confidence, event->correct);
    return expected.guard;
}

/* One that has had no turn since a stun is wary, or feints could keep it stunned for ever. */
static bool would_bite(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    const bool wary =
        unit->stunned_until > 1 && unit->stunned_until >= fr_round_of_next_turn(view, unit);
    return !wary && !fr_is_immune(view, id, FRAY_IMMUNE_TO_STUN);
}

bool fr_can_meet(const FrayView *view, FrayUnitId id, FrayBlow blow)
{
    return fr_turns_stunned(view, &view->units[id]) == 0 &&
           (blow.style != FRAY_FEINT || would_bite(view, id));
}

bool fr_meet_blow(FrayBattle *battle, FrayUnitId attacker, FrayUnitId target, FrayBlow blow)
{
    const FrayView *view = &battle->view;
    const Unit *defender = &battle->state.units[target];
    const FrayDirection guard = view->encounter->units[target].predictor
                                    ? guard_by_prediction(battle, attacker, target, blow)
                                    : (FrayDirection)defender->guard;
    return guard == blow.direction && fr_can_meet(view, target, blow);
}

void fr_riposte(FrayBattle *battle, FrayUnitId id, FrayUnitId attacker)
{
    const int32_t points = fr_max(battle->state.units[id].stats.ap, 1);
    const FrayAttackId attack = fr_reaction_attack(&battle->view, id, attacker, points);
    if (attack != FRAY_NONE) {
        fr_react(battle, id, attacker, attack);
    }
}

/* A team learns only from the blows that are made at it, which it can't fail to see. */
static void teach_defenders(FrayBattle *battle, const Strike *strike)
{
    const Duels *duels = &battle->state.duels;
    const Unit *units = battle->state.units;
    const FrayEncounter *original = battle->original;
    const int32_t own_school = fr_school_of(duels, original, strike->target); /* it may defect */
    for (int32_t school = 0; school < duels->schools; school++) {
        const FraySideId first_side = original->units[duels->founders[school]].side;
        if (original->sides[first_side].team == units[strike->target].team ||
            school == own_school) {
            fray_predictor_observe(
                fr_model(duels, battle->view.encounter, school, units[strike->unit].side),
                fr_blow_number(strike->blow));
        }
    }
}

void fr_learn_from_blow(FrayBattle *battle, const Strike *strike, bool hit, bool parried)
{
    Fencer *fencer = &battle->state.duels.fencers[strike->unit];
    uint8_t *open = &fencer->open[strike->blow.direction];
    *open = (uint8_t)fr_clamp(parried ? *open / 4 : *open + hit, 1, MOST_OPEN);
    const uint64_t story = (uint64_t)fencer->story * BLOWS + 1;
    fencer->story = (int32_t)(fr_mix(story + (uint64_t)fr_blow_number(strike->blow)) >> 33);
    teach_defenders(battle, strike);
}
