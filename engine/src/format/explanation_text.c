/* An AI decision, explained to a person in about a screenful however large the battle is. */
#include "fray/ai.h"

enum { MOST_FOES = 12, DIAGRAM_COLUMNS = 100, DIAGRAM_ROWS = 26 };

static void write_decision(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayUnit unit = fray_view_unit(view, explanation->unit);
    const FrayDecision decision = explanation->decision;

    fray_text_printf(out, "Unit:    %s (%s, %s) at %d,%d with %d hp and %d ap\n", unit.def->id,
                     unit.def->name, encounter->sides[unit.side].name, unit.at.x, unit.at.y,
                     unit.hp, unit.ap);
    fray_text_append(out, "Order:   ");
    fray_order_write(encounter, decision.order, out);
    if (explanation->refusal != FRAY_ALLOWED) {
        fray_text_printf(out, " (refused: %s)", fray_refusal_text(explanation->refusal));
    }
    fray_text_printf(out, "\nTarget:  %s\n",
                     decision.target == FRAY_NONE ? "none" : encounter->units[decision.target].id);
    fray_text_printf(out, "Rule:    %s: %s\n", fray_rule_name(decision.rule),
                     fray_rule_text(decision.rule));
}

/* The order in which a reader asks "why not?": the chosen foe, the nearest, and last the dead. */
static int64_t rank(const FrayFoeReport *report, bool by_walking)
{
    if (report->verdict == FRAY_FOE_CHOSEN) {
        return -1;
    }
    if (report->verdict == FRAY_FOE_DEAD) {
        return INT64_MAX;
    }
    if (!by_walking) {
        return report->straight;
    }
    return report->walking == FRAY_NONE ? (int64_t)INT32_MAX + report->straight : report->walking;
}

/* Sorts the first MOST_FOES into `listed`, whose one spare place takes the foe that drops out. */
static size_t choose_foes(const FrayView *view, const FrayExplanation *explanation,
                          const FrayFoeReport *listed[MOST_FOES + 1])
{
    const bool by_walking =
        explanation->decision.order.kind != FRAY_ORDER_ATTACK &&
        fray_view_unit(view, explanation->unit).def->distance == FRAY_BY_WALKING;
    size_t count = 0;
    for (size_t i = 0; i < explanation->foe_count; i++) {
        const FrayFoeReport *report = &explanation->foes[i];
        size_t place = count;
        for (; place > 0 && rank(report, by_walking) < rank(listed[place - 1], by_walking);
             place--) {
            listed[place] = listed[place - 1];
        }
        listed[place] = report;
        count += count < MOST_FOES;
    }
    return count;
}

static void write_foe(const FrayView *view, const FrayFoeReport *report, FrayText *rows)
{
    const FrayUnit foe = fray_view_unit(view, report->foe);
    fray_text_printf(rows, "%s\t%d,%d\t%d\t%d\t", foe.def->id, foe.at.x, foe.at.y, foe.hp,
                     report->straight);
    if (report->walking == FRAY_NONE) {
        fray_text_append(rows, "-");
    } else {
        fray_text_printf(rows, "%d", report->walking);
    }
    const char *attack =
        report->obstacle == FRAY_ALLOWED ? "possible" : fray_refusal_text(report->obstacle);
    fray_text_printf(rows, "\t%s\t%s\n", report->verdict == FRAY_FOE_DEAD ? "-" : attack,
                     fray_foe_report_text(report));
}

static void write_foes(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayFoeReport *listed[MOST_FOES + 1];
    const size_t count = choose_foes(view, explanation, listed);
    if (count == 0) {
        fray_text_append(out, "It has no foes.\n");
        return;
    }
    FrayText rows = {0};
    fray_text_append(&rows, "foe\tat\thp\tstraight\twalking\tattack from here\tverdict\n");
    for (size_t i = 0; i < count; i++) {
        write_foe(view, listed[i], &rows);
    }
    fray_text_append_table(out, &rows);
    if (count < explanation->foe_count) {
        fray_text_printf(out, "... and %zu more. The JSON form lists every foe.\n",
                         explanation->foe_count - count);
    }
    fray_text_append(out, "Distances are in points: 2 for a straight step, 3 for a diagonal.\n");
}

static void write_path(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayPath *path = &explanation->path;
    const FrayUnitId target = explanation->decision.target;
    const FrayTile from = fray_view_unit(view, explanation->unit).at;
    FrayDiagram diagram = {
        .columns = DIAGRAM_COLUMNS,
        .rows = DIAGRAM_ROWS,
        .focus = from,
        .toward = target == FRAY_NONE ? from : fray_view_unit(view, target).at,
        .marks = path->tiles,
        .mark_count = (size_t)path->length,
        .marks_are_path = true,
    };
    if (path->length > 0) {
        diagram.focus = path->tiles[path->length - 1];
        diagram.toward = from;
    }
    fray_view_write_diagram(view, &diagram, out);
    if (path->length > 0) {
        fray_text_printf(out, "The path (*) ends at %d,%d (@), and costs %d points.\n",
                         diagram.focus.x, diagram.focus.y, path->points);
    }
}

void fray_explanation_write_text(const FrayView *view, const FrayExplanation *explanation,
                                 FrayText *out)
{
    write_decision(view, explanation, out);
    fray_text_append(out, "\n");
    write_foes(view, explanation, out);
    fray_text_append(out, "\n");
    write_path(view, explanation, out);
}
