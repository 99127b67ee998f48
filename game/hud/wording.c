#include "hud/wording.h"

Phrase attack_traits(const FrayAttack *attack)
{
    const struct {
        bool has;
        Phrase words;
    } traits[] = {
        {attack->directional, phrase("duel")},
        {attack->windup, phrase("wind-up")},
        {attack->stun > 0, phrase("stun")},
        {attack->push > 0, phrase("push %d", attack->push)},
        {attack->pull > 0, phrase("pull %d", attack->pull)},
    };
    Phrase list = {""};
    for (size_t i = 0; i < COUNT_OF(traits); i++) {
        if (traits[i].has) {
            list = joined(list, ", ", traits[i].words.text);
        }
    }
    return list;
}

uint32_t attack_means(const FrayAttack *attack)
{
    return (attack->stun > 0 ? FRAY_IMMUNE_TO_STUN : 0U) |
           (attack->push > 0 ? FRAY_IMMUNE_TO_PUSH : 0U) |
           (attack->pull > 0 ? FRAY_IMMUNE_TO_PULL : 0U);
}

Phrase standing_words(const State *state, FrayUnitId unit)
{
    const Condition *is = condition(state, unit);
    const char *quarry = unit_name(&state->cast, is->quarry);
    if (is->claim == FRAY_CLAIM_GRANTED || is->claim == FRAY_CLAIM_WINDING_UP) {
        return phrase("Holds a token on %s, value %d", quarry, is->value);
    }
    if (is_waiting(is)) {
        const char *line = is->claim == FRAY_CLAIM_QUEUED ? "a token on" : "a slot by";
        return is->place > 0 ? phrase("%s in line for %s %s", ordinal(is->place).text, line, quarry)
                             : phrase("Waits for %s %s", line, quarry);
    }
    return is->seat == FRAY_SEAT_TAKEN ? phrase("Holds a slot by %s", quarry) : (Phrase){""};
}

Phrase windup_words(const State *state, FrayUnitId unit)
{
    const Condition *is = condition(state, unit);
    return phrase("%s: %s", attack_name(&state->cast, unit, is->windup.attack).text,
                  span(is->windup_least, is->windup_most).text);
}

/* As FrayImmunity bits, what the viewer's side has attacks ready to do. */
static uint32_t means_at_hand(const State *state)
{
    const FrayView *view = match_view(state->match);
    uint32_t means = 0;
    for (FrayUnitId id = 0; id < state->cast.encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        for (FrayAttackId i = 0;
             unit.side == state->match->viewer && unit.hp > 0 && i < unit.def->attack_count; i++) {
            const FrayAttack *attack = &unit.def->attacks[i];
            means |=
                attack->locked || fray_view_cooldown(view, id, i) > 0 ? 0 : attack_means(attack);
        }
    }
    return means;
}

Phrase windup_remedy(const State *state, FrayUnitId unit)
{
    const uint32_t means = means_at_hand(state) & ~unit_def(state, unit)->immune;
    const FrayAttack *attack =
        scene_attack(&state->scene, unit, condition(state, unit)->windup.attack);
    Phrase ways = phrase(means & FRAY_IMMUNE_TO_STUN ? "stun it" : "kill it");
    if (means & (FRAY_IMMUNE_TO_PUSH | FRAY_IMMUNE_TO_PULL)) {
        ways = joined(ways, ", ", means & FRAY_IMMUNE_TO_PUSH ? "push it" : "pull it");
    }
    return capitalised(
        joined(ways, " or ", attack->range > 1 ? "leave its line of fire." : "step away.").text);
}
