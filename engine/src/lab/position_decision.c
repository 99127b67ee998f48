#include "lab/position_decision.h"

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

static void open_move(FrayUnit unit, const FrayExplanation *explanation, FrayText *out)
{
    const FrayOrder order = explanation->decision.order;
    const bool dodges = order.kind == FRAY_ORDER_DODGE;
    /* A shot from overwatch splits the move. */
    const FrayTile to =
        dodges || explanation->path.watcher == FRAY_NONE ? order.to : explanation->path.shot_at;
    open_pattern(FRAY_EVENT_MOVED, unit.def, out);
    fray_text_printf(out, ", from: [%d, %d]", unit.at.x, unit.at.y);
    if (!explanation->random) {
        fray_text_printf(out, ", to: [%d, %d]", to.x, to.y);
    }
    fray_text_append(out, dodges ? ", dodge: true" : "");
}

static void open_attack(const FrayEncounter *encounter, FrayOrder order, bool random, FrayText *out)
{
    const FrayUnitDef *unit = &encounter->units[order.unit];
    const FrayAttack *attack = &unit->attacks[order.attack];
    open_pattern(attack->windup ? FRAY_EVENT_WINDUP_STARTED : FRAY_EVENT_ATTACKED, unit, out);
    add_name("target", encounter->units[order.target].id, out);
    add_name("attack", attack->name, out);
    if (!random && order.blow.direction != FRAY_NO_DIRECTION) {
        add_name("style", fray_style_name(order.blow.style), out);
        add_name("direction", fray_direction_name(order.blow.direction), out);
    }
}

/* The pattern of what the order does, if that is any one event. */
static void write_action(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayUnit unit = fray_view_unit(view, explanation->unit);
    const FrayOrder order = explanation->decision.order;
    if (explanation->refusal != FRAY_ALLOWED) {
        open_pattern(FRAY_EVENT_ORDER_REFUSED, unit.def, out);
        add_name("reason", fray_refusal_name(explanation->refusal), out);
    } else if (order.kind == FRAY_ORDER_MOVE || order.kind == FRAY_ORDER_DODGE) {
        open_move(unit, explanation, out);
    } else if (order.kind == FRAY_ORDER_ATTACK) {
        open_attack(encounter, order, explanation->random, out);
    } else if (order.kind == FRAY_ORDER_OVERWATCH) {
        open_pattern(FRAY_EVENT_WATCHING, unit.def, out);
    } else if (order.kind == FRAY_ORDER_GUARD) {
        open_pattern(FRAY_EVENT_GUARDED, unit.def, out);
    } else if (explanation->decision.rule == FRAY_RULE_WINDING_UP && unit.ap > 0) {
        /* With no points left, it began winding up in this very turn. */
        open_pattern(FRAY_EVENT_ATTACKED, unit.def, out);
        add_name("target", encounter->units[unit.windup.target].id, out);
    } else {
        return;
    }
    fray_text_append(out, "}\n");
}

static void write_assertions(const FrayView *view, const FrayExplanation *explanation,
                             FrayText *out)
{
    const FrayUnitDef *units = fray_view_encounter(view)->units;
    const FrayUnitDef *unit = &units[explanation->unit];
    const FrayDecision decision = explanation->decision;
    FrayText expected = {0};
    if (fr_is_in_position(view, decision.target) && decision.rule != FRAY_RULE_WINDING_UP) {
        open_pattern(FRAY_EVENT_TARGETED, unit, &expected);
        add_name("target", units[decision.target].id, &expected);
        fray_text_append(&expected, "}\n");
    }
    const size_t before_action = expected.length;
    write_action(view, explanation, &expected);
    if (expected.length > 0) {
        fray_text_printf(out, "        expect:\n%s", expected.data);
    }
    if (expected.length == before_action) {
        static const FrayEventKind deeds[] = {FRAY_EVENT_MOVED, FRAY_EVENT_ATTACKED};
        fray_text_append(out, "        never:\n");
        for (size_t i = 0; i < sizeof deeds / sizeof *deeds; i++) {
            open_pattern(deeds[i], unit, out);
            fray_text_append(out, "}\n");
        }
    }
    out->failed |= expected.failed;
    fray_text_free(&expected);
}

void fr_write_decision_test(const FrayView *view, FrayUnitId unit, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    FrayExplanation *explanation = fray_explain(view, unit);
    if (!explanation) {
        out->failed = true;
        return;
    }
    FrayText order = {0};
    fray_order_write(encounter, explanation->decision.order, &order);
    fray_text_printf(out, "  # Decided by the rule: %s.\n",
                     fray_rule_text(explanation->decision.rule));
    fray_text_append(out,
                     explanation->random
                         ? "  # Chance had a part in it, so only the kind of order is expected.\n"
                         : "");
    fray_text_append(out, "  - name: ");
    fr_write_yaml_name(fray_text_string(&order), out);
    fray_text_append(out, "\n    steps:\n      - ai: ");
    fr_write_yaml_name(encounter->sides[fray_view_unit(view, unit).side].name, out);
    fray_text_append(out, "\n");
    write_assertions(view, explanation, out);
    out->failed |= order.failed;
    fray_text_free(&order);
    fray_explanation_free(explanation);
}

void fr_write_standing_test(const FrayView *view, FrayUnitId unit, FrayText *out)
{
    for (FrayUnitId id = 0;
         id < fray_view_encounter(view)->unit_count && !fr_is_in_position(view, unit); id++) {
        unit = id;
    }
    const FrayUnit standing = fray_view_unit(view, unit);
    fray_text_append(out, "  - name: the position loads\n    steps:\n      - state: {");
    fr_write_yaml_name(standing.def->id, out);
    fray_text_printf(out, ": {at: [%d, %d]}}\n", standing.at.x, standing.at.y);
}
