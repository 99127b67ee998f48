/* A position as a test file that expects the decision that a unit would now make. */
#include "format/keys.h"
#include "fray/ai.h"
#include "lab/position.h"

/* Starts a pattern about the unit, and leaves it open for more fields. */
static void open_pattern(FrayEventKind kind, const FrayUnitDef *unit, FrayText *out)
{
    fray_text_printf(out, "          - %s: {unit: ", fray_event_name(kind));
    fr_write_yaml_name(unit->id, out);
}

static void add_name(const char *field, const char *name, FrayText *out)
{
    fray_text_printf(out, ", %s: ", field);
    fr_write_yaml_name(name, out);
}

static void write_action(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayUnit unit = fray_view_unit(view, explanation->unit);
    const FrayOrder order = explanation->decision.order;
    if (explanation->refusal != FRAY_ALLOWED) {
        open_pattern(FRAY_EVENT_ORDER_REFUSED, unit.def, out);
        add_name("reason", fray_refusal_name(explanation->refusal), out);
    } else if (order.kind == FRAY_ORDER_MOVE) {
        open_pattern(FRAY_EVENT_MOVED, unit.def, out);
        fray_text_printf(out, ", from: [%d, %d], to: [%d, %d]", unit.at.x, unit.at.y, order.to.x,
                         order.to.y);
    } else if (order.kind == FRAY_ORDER_ATTACK) {
        open_pattern(FRAY_EVENT_ATTACKED, unit.def, out);
        add_name("target", fray_view_encounter(view)->units[order.target].id, out);
        add_name("attack", unit.def->attacks[order.attack].name, out);
    } else {
        fray_text_append(out, "        never:\n");
        open_pattern(FRAY_EVENT_MOVED, unit.def, out);
        fray_text_append(out, "}\n");
        open_pattern(FRAY_EVENT_ATTACKED, unit.def, out);
    }
    fray_text_append(out, "}\n");
}

static void write_test(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayUnit unit = fray_view_unit(view, explanation->unit);
    const FrayDecision decision = explanation->decision;
    FrayText order = {0};
    fray_order_write(encounter, decision.order, &order);
    fray_text_printf(
        out, "tests:\n  # Decided by the rule: %s.\n  - name: ", fray_rule_text(decision.rule));
    fr_write_yaml_name(fray_text_string(&order), out);
    out->failed |= order.failed;
    fray_text_free(&order);

    fray_text_append(out, "\n    steps:\n      - ai: ");
    fr_write_yaml_name(encounter->sides[unit.side].name, out);
    const bool holds =
        decision.order.kind == FRAY_ORDER_HOLD && explanation->refusal == FRAY_ALLOWED;
    fray_text_append(out, holds && decision.target == FRAY_NONE ? "\n" : "\n        expect:\n");
    if (decision.target != FRAY_NONE) {
        open_pattern(FRAY_EVENT_TARGETED, unit.def, out);
        add_name("target", encounter->units[decision.target].id, out);
        fray_text_append(out, "}\n");
    }
    write_action(view, explanation, out);
}

void fray_view_write_test(const FrayView *view, FrayUnitId unit, FrayText *out)
{
    FrayExplanation *explanation = fray_explain(view, unit);
    if (!explanation) {
        out->failed = true;
        return;
    }
    fray_text_printf(out, "fray: %d\n", FORMAT_VERSION);
    fr_write_position(view, unit, out);
    write_test(view, explanation, out);
    fray_explanation_free(explanation);
}
