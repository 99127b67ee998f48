/* An AI decision as JSON, with every foe that the view knows of. */
#include "format/json.h"
#include "format/keys.h"
#include "fray/ai.h"

static json_t *refusal_json(FrayRefusal refusal)
{
    return refusal == FRAY_ALLOWED ? json_null() : json_string(fray_refusal_name(refusal));
}

static json_t *denial_json(FrayReason denial)
{
    return denial == FRAY_GRANTED ? json_null() : json_string(fray_reason_name(denial));
}

/* null stands for the value `absent`. */
static json_t *number_json(int32_t number, int32_t absent)
{
    return number == absent ? json_null() : json_integer(number);
}

static json_t *order_json(const FrayEncounter *encounter, FrayOrder order)
{
    FrayText text = {0};
    fray_order_write(encounter, order, &text);
    json_t *string = text.failed ? NULL : json_string(fray_text_string(&text));
    fray_text_free(&text);
    return string;
}

static json_t *blow_json(FrayBlow blow)
{
    if ((unsigned)blow.style >= FRAY_STYLE_COUNT || blow.direction == FRAY_NO_DIRECTION ||
        (unsigned)blow.direction >= FRAY_DIRECTION_COUNT) {
        return json_null();
    }
    return json_pack("{ss ss}", "style", fray_style_name(blow.style), "direction",
                     fray_direction_name(blow.direction));
}

static json_t *foe_json(const FrayView *view, const FrayFoeReport *report)
{
    const FrayUnit unit = fray_view_unit(view, report->foe);
    json_t *foe = fr_json_set(json_object(), "id", json_string(unit.def->id));
    foe = fr_json_set(foe, "at", fr_json_tile(unit.at));
    foe = fr_json_set(foe, "hp", json_integer(unit.hp));
    foe = fr_json_set(foe, "remembered", json_boolean(unit.presence == FRAY_REMEMBERED));
    foe = fr_json_set(foe, "straight", number_json(report->straight, FRAY_NONE));
    foe = fr_json_set(foe, "walking", number_json(report->walking, FRAY_NONE));
    foe = fr_json_set(foe, "obstacle", refusal_json(report->obstacle));
    foe = fr_json_set(foe, "denial", denial_json(report->denial));
    foe = fr_json_set(foe, "verdict", json_string(fray_verdict_name(report->verdict)));
    return fr_json_set(foe, "reason", json_string(fray_foe_report_text(report)));
}

static json_t *standing_json(const FrayView *view, FrayUnitId id)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayStanding standing = fray_view_standing(view, id);
    if (standing.target == FRAY_NONE) {
        return json_null();
    }
    const bool claimed = standing.claim != FRAY_CLAIM_NONE;
    json_t *json = fr_json_set(json_object(), "unit", fr_json_unit(encounter, id));
    json = fr_json_set(json, "target", fr_json_unit(encounter, standing.target));
    json = fr_json_set(json, "claim", json_string(fr_claim_words[standing.claim]));
    json = fr_json_set(json, "value", json_integer(claimed ? standing.value : 0));
    json = fr_json_set(json, "used_value", json_integer(standing.used_value));
    json = fr_json_set(json, "place", number_json(standing.place, 0));
    json = fr_json_set(json, "slot", json_string(fr_seat_words[standing.seat]));
    json = fr_json_set(
        json, "tile", standing.seat == FRAY_SEAT_TAKEN ? fr_json_tile(standing.slot) : json_null());
    json = fr_json_set(json, "robbed", json_boolean(standing.robbed));
    return fr_json_set(json, "stepping_back", json_boolean(standing.stepping_back));
}

static json_t *state_json(const FrayView *view, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(view, id);
    json_t *windup = json_null();
    if (unit.windup.target != FRAY_NONE) {
        windup = fr_json_set(json_object(), "target",
                             fr_json_unit(fray_view_encounter(view), unit.windup.target));
        windup =
            fr_json_set(windup, "attack", json_string(unit.def->attacks[unit.windup.attack].name));
    }
    json_t *json = fr_json_set(json_object(), "stunned", json_integer(unit.stunned));
    json = fr_json_set(json, "resting", json_integer(unit.resting));
    json = fr_json_set(json, "windup", windup);
    json = fr_json_set(json, "watching", json_boolean(unit.watching));
    json = fr_json_set(json, "guard", json_string(fray_direction_name(unit.guard)));
    return fr_json_set(json, "alerted", json_boolean(!unit.unaware));
}

static json_t *pressure_json(const FrayView *view, FrayUnitId target)
{
    const FrayPressure pressure =
        target == FRAY_NONE ? (FrayPressure){0} : fray_view_pressure(view, target);
    if (!pressure.limited) {
        return json_null();
    }
    json_t *crowd = json_array();
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        if (fray_view_standing(view, id).target == target) {
            crowd = fr_json_append(crowd, standing_json(view, id));
        }
    }
    const FrayLimits *limits = &pressure.settings.limits;
    const struct {
        const char *name;
        int32_t number;
    } numbers[] = {
        {"attackers", pressure.tokens.attackers}, {"max_attackers", limits->max_attackers},
        {"queued", pressure.tokens.queued},       {"held", pressure.tokens.held},
        {"cooling", pressure.tokens.cooling},     {"max_value", limits->max_value},
        {"slots", pressure.slot_count},           {"slots_taken", pressure.ring.holders},
        {"waiting", pressure.ring.waiting},       {"weight", pressure.ring.weight},
        {"capacity", limits->capacity},
    };
    json_t *json = json_object();
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        json = fr_json_set(json, numbers[i].name, number_json(numbers[i].number, FRAY_UNLIMITED));
    }
    return fr_json_set(json, "crowd", crowd);
}

void fray_explanation_write_json(const FrayView *view, const FrayExplanation *explanation,
                                 FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayDecision decision = explanation->decision;
    const FrayPath *path = &explanation->path;

    json_t *foes = json_array();
    for (size_t i = 0; i < explanation->foe_count; i++) {
        if (fray_view_unit(view, explanation->foes[i].foe).presence != FRAY_UNKNOWN) {
            foes = fr_json_append(foes, foe_json(view, &explanation->foes[i]));
        }
    }
    json_t *json = fr_json_set(json_object(), "unit", fr_json_unit(encounter, explanation->unit));
    json = fr_json_set(json, "at", fr_json_tile(fray_view_unit(view, explanation->unit).at));
    json = fr_json_set(json, "order", order_json(encounter, decision.order));
    json = fr_json_set(json, "target", fr_json_unit(encounter, decision.target));
    json = fr_json_set(json, "rule", json_string(fray_rule_name(decision.rule)));
    json = fr_json_set(json, "reason", json_string(fray_rule_text(decision.rule)));
    json = fr_json_set(json, "refusal", refusal_json(explanation->refusal));
    json = fr_json_set(json, "path", fr_json_tiles(path->tiles, path->length));
    json = fr_json_set(json, "blow",
                       decision.order.kind == FRAY_ORDER_ATTACK ? blow_json(decision.order.blow)
                                                                : json_null());
    json = fr_json_set(json, "random", json_boolean(explanation->random));
    json =
        fr_json_set(json, "claim",
                    explanation->claims ? order_json(encounter, explanation->claim) : json_null());
    json = fr_json_set(json, "denial", denial_json(explanation->denial));
    json = fr_json_set(json, "state", state_json(view, explanation->unit));
    json = fr_json_set(json, "standing", standing_json(view, explanation->unit));
    json = fr_json_set(json, "pressure", pressure_json(view, decision.target));
    fr_json_write(fr_json_set(json, "foes", foes), out);
}
