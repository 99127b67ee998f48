/* An AI decision as JSON, with every foe. */
#include "format/json.h"
#include "fray/ai.h"

static json_t *refusal_json(FrayRefusal refusal)
{
    return refusal == FRAY_ALLOWED ? json_null() : json_string(fray_refusal_name(refusal));
}

static json_t *order_json(const FrayEncounter *encounter, FrayOrder order)
{
    FrayText text = {0};
    fray_order_write(encounter, order, &text);
    json_t *string = text.failed ? NULL : json_string(fray_text_string(&text));
    fray_text_free(&text);
    return string;
}

static json_t *foe_json(const FrayView *view, const FrayFoeReport *report)
{
    const FrayUnit unit = fray_view_unit(view, report->foe);
    json_t *foe = fr_json_set(json_object(), "id", json_string(unit.def->id));
    foe = fr_json_set(foe, "at", fr_json_tile(unit.at));
    foe = fr_json_set(foe, "hp", json_integer(unit.hp));
    foe = fr_json_set(foe, "straight", json_integer(report->straight));
    foe = fr_json_set(foe, "walking",
                      report->walking == FRAY_NONE ? json_null() : json_integer(report->walking));
    foe = fr_json_set(foe, "obstacle", refusal_json(report->obstacle));
    foe = fr_json_set(foe, "verdict", json_string(fray_verdict_name(report->verdict)));
    return fr_json_set(foe, "reason", json_string(fray_foe_report_text(report)));
}

void fray_explanation_write_json(const FrayView *view, const FrayExplanation *explanation,
                                 FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayDecision decision = explanation->decision;
    const FrayPath *path = &explanation->path;

    json_t *foes = json_array();
    for (size_t i = 0; i < explanation->foe_count; i++) {
        foes = fr_json_append(foes, foe_json(view, &explanation->foes[i]));
    }
    json_t *json = fr_json_set(json_object(), "unit", fr_json_unit(encounter, explanation->unit));
    json = fr_json_set(json, "at", fr_json_tile(fray_view_unit(view, explanation->unit).at));
    json = fr_json_set(json, "order", order_json(encounter, decision.order));
    json = fr_json_set(json, "target", fr_json_unit(encounter, decision.target));
    json = fr_json_set(json, "rule", json_string(fray_rule_name(decision.rule)));
    json = fr_json_set(json, "reason", json_string(fray_rule_text(decision.rule)));
    json = fr_json_set(json, "refusal", refusal_json(explanation->refusal));
    json = fr_json_set(json, "path", fr_json_tiles(path->tiles, path->length));
    fr_json_write(fr_json_set(json, "foes", foes), out);
}
