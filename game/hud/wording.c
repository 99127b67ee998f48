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

Phrase windup_remedy(const State *state, FrayUnitId unit)
{
    const uint32_t immune = unit_def(state, unit)->immune;
    const FrayAttack *attack =
        scene_attack(&state->scene, unit, condition(state, unit)->windup.attack);
    Phrase ways = phrase(immune & FRAY_IMMUNE_TO_STUN ? "kill it" : "stun it");
    if (!(immune & FRAY_IMMUNE_TO_PUSH) || !(immune & FRAY_IMMUNE_TO_PULL)) {
        ways = joined(ways, ", ", immune & FRAY_IMMUNE_TO_PUSH ? "pull it" : "push it");
    }
    return capitalised(
        joined(ways, " or ", attack->range > 1 ? "leave its line of fire." : "step away.").text);
}
