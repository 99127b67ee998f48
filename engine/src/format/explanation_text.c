/* An AI decision, explained to a person in about a screenful however large the battle is. */
#include "format/explanation_crowd.h"
#include "fray/ai.h"

enum { MOST_FOES = 12, DIAGRAM_COLUMNS = 100, DIAGRAM_ROWS = 26 };

/* What the unit is in the middle of, and what it asks for before its order. */
static void write_preliminaries(const FrayView *view, const FrayExplanation *explanation,
                                FrayText *out)
{
    FrayText condition = {0};
    fr_write_condition(view, explanation->unit, &condition);
    if (condition.length > 0) {
        fray_text_printf(out, "State:   %s\n", condition.data);
    }
    out->failed |= condition.failed;
    fray_text_free(&condition);
    if (explanation->claims) {
        fray_text_append(out, "First:   ");
        fray_order_write(fray_view_encounter(view), explanation->claim, out);
        fray_text_append(out, "\n");
    }
    if (explanation->denial != FRAY_GRANTED) {
        fray_text_printf(out, "Denied:  %s: %s\n", fray_reason_name(explanation->denial),
                         fray_reason_text(explanation->denial));
    }
}

static void write_decision(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayUnit unit = fray_view_unit(view, explanation->unit);
    const FrayDecision decision = explanation->decision;

    fray_text_printf(out, "Unit:    %s (%s, %s) at %d,%d with %d hp and %d ap\n", unit.def->id,
                     unit.def->name, encounter->sides[unit.side].name, unit.at.x, unit.at.y,
                     unit.hp, unit.ap);
    write_preliminaries(view, explanation, out);
    fray_text_append(out, "Order:   ");
    fray_order_write(encounter, decision.order, out);
    if (explanation->refusal != FRAY_ALLOWED) {
        fray_text_printf(out, " (refused: %s)", fray_refusal_text(explanation->refusal));
    }
    fray_text_append(out,
                     explanation->random ? " (chosen at random: another seed may differ)" : "");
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
    if (report->verdict == FRAY_FOE_UNSEEN) {
        return INT64_MAX - 1;
    }
    if (!by_walking) {
        return report->straight;
    }
    return report->walking == FRAY_NONE ? (int64_t)INT32_MAX + report->straight : report->walking;
}

/* Sorts the first MOST_FOES into `listed`, whose one spare place takes the foe that drops out.
 * Returns how many foes the view knows of. */
static size_t choose_foes(const FrayView *view, const FrayExplanation *explanation,
                          const FrayFoeReport *listed[MOST_FOES + 1])
{
    const bool by_walking =
        explanation->decision.order.kind != FRAY_ORDER_ATTACK &&
        fray_view_unit(view, explanation->unit).def->distance == FRAY_BY_WALKING;
    size_t count = 0;
    for (size_t i = 0; i < explanation->foe_count; i++) {
        const FrayFoeReport *report = &explanation->foes[i];
        if (fray_view_unit(view, report->foe).presence == FRAY_UNKNOWN) {
            continue;
        }
        size_t place = count < MOST_FOES ? count : MOST_FOES;
        for (; place > 0 && rank(report, by_walking) < rank(listed[place - 1], by_walking);
             place--) {
            listed[place] = listed[place - 1];
        }
        listed[place] = report;
        count++;
    }
    return count;
}

static void write_points(int32_t points, FrayText *rows)
{
    if (points == FRAY_NONE) {
        fray_text_append(rows, "-\t");
    } else {
        fray_text_printf(rows, "%d\t", points);
    }
}

static const char *attack_text(const FrayFoeReport *report)
{
    if (report->verdict == FRAY_FOE_DEAD || report->verdict == FRAY_FOE_UNSEEN) {
        return "-";
    }
    return report->obstacle == FRAY_ALLOWED ? "possible" : fray_refusal_text(report->obstacle);
}

static void write_foe(const FrayView *view, const FrayFoeReport *report, FrayText *rows)
{
    const FrayUnit foe = fray_view_unit(view, report->foe);
    fray_text_printf(rows, "%s\t%d,%d%s\t%d\t", foe.def->id, foe.at.x, foe.at.y,
                     foe.presence == FRAY_REMEMBERED ? " (last seen)" : "", foe.hp);
    write_points(report->straight, rows);
    write_points(report->walking, rows);
    fray_text_printf(rows, "%s\t%s\n", attack_text(report), fray_foe_report_text(report));
}

static void write_foes(const FrayView *view, const FrayExplanation *explanation, FrayText *out)
{
    const FrayFoeReport *listed[MOST_FOES + 1];
    const size_t count = choose_foes(view, explanation, listed);
    if (count == 0) {
        fray_text_append(out, fray_view_encounter(view)->fog ? "No foe is known.\n"
                                                             : "It has no foes.\n");
        return;
    }
    FrayText rows = {0};
    fray_text_append(&rows, "foe\tat\thp\tstraight\twalking\tattack from here\tverdict\n");
    for (size_t i = 0; i < count && i < MOST_FOES; i++) {
        write_foe(view, listed[i], &rows);
    }
    fray_text_append_table(out, &rows);
    if (count > MOST_FOES) {
        fray_text_printf(out, "... and %zu more. The JSON form lists every foe.\n",
                         count - MOST_FOES);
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
        fray_text_printf(out, "The %s (*) ends at %d,%d (@), and costs %d points.\n",
                         explanation->decision.order.kind == FRAY_ORDER_DODGE ? "dodge" : "path",
                         diagram.focus.x, diagram.focus.y, path->points);
    }
    if (path->length > 0 && path->watcher != FRAY_NONE) {
        fray_text_printf(out, "%s is on overwatch, and would shoot at %d,%d.\n",
                         fray_view_encounter(view)->units[path->watcher].id, path->shot_at.x,
                         path->shot_at.y);
    }
}

void fray_explanation_write_text(const FrayView *view, const FrayExplanation *explanation,
                                 FrayText *out)
{
    write_decision(view, explanation, out);
    fray_text_append(out, "\n");
    write_foes(view, explanation, out);
    fray_text_append(out, "\n");
    if (explanation->decision.target != FRAY_NONE) {
        fr_write_crowd(view, explanation->decision.target, explanation->unit, out);
    }
    write_path(view, explanation, out);
}
