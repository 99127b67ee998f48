#include "lab/story.h"

#include "base/numbers.h"
#include "format/scalars.h"
#include "format/variable_text.h"
#include "fray/ai.h"
#include "lab/blame.h"
#include "lab/misfire.h"

#include <inttypes.h>

enum {
    EVENTS_EACH_SIDE = 12, /* of the one to blame */
    DIAGRAM_COLUMNS = 96,
    DIAGRAM_ROWS = 26,
    WIDEST_SIDE_BY_SIDE = 44,
};

static void write_order(const Run *run, FrayOrder order, FrayText *out)
{
    fray_text_append(out, "`");
    fray_order_write(run->encounter, order, out);
    fray_text_append(out, "`");
}

static void write_pattern(const Run *run, const Pattern *pattern, FrayText *out)
{
    fray_text_append(out, "`");
    fr_write_pattern(run->encounter, pattern, out);
    fray_text_append(out, "`");
}

/* How the event nearest to the pattern falls short of it. */
static void write_near_miss(const Run *run, const Pattern *pattern, Blame blame, FrayText *out)
{
    if (blame.event == NO_EVENT) {
        fray_text_append(out, ", but it didn't happen");
        return;
    }
    const FrayEvent *event = &run->log.items[blame.event].event;
    if (fr_pattern_matches(pattern, run->encounter, event)) {
        fray_text_append(out, " next, but it happened only earlier");
        return;
    }
    fray_text_append(out, ", but the closest had `");
    fr_write_misses(run->encounter, pattern, event, out);
    fray_text_append(out, "`");
}

static void write_miscount(const Run *run, const Failure *failure, FrayText *out)
{
    const Assertion *assertion = &failure->assertion;
    fray_text_append(out, "expected ");
    fr_write_wanted(run->encounter, &assertion->times, out);
    if (assertion->distinct) {
        fray_text_printf(out, " distinct `%s` in ", assertion->distinct->name);
    } else {
        fray_text_append(out, " of ");
    }
    write_pattern(run, &assertion->pattern, out);
    fray_text_printf(out, ", but counted %zu", failure->count);
}

static void write_wrong_state(const Run *run, const Assertion *assertion, FrayText *out)
{
    const FrayUnit unit = fray_view_unit(run->view, assertion->unit);
    const int64_t number = fr_state_number(run->battle, assertion->unit, assertion->key);
    const Alternative actual = assertion->key == STATE_AT
                                   ? (Alternative){.area = {NULL, unit.at, 1, 1}}
                                   : (Alternative){.range = {number, number}};
    const char *key = fr_shape_key(&fr_state_shape, (int)assertion->key)->name;
    fray_text_printf(out, "expected %s to have `%s: ", unit.def->id, key);
    fr_write_wanted(run->encounter, &assertion->wanted, out);
    if (unit.presence == FRAY_UNKNOWN) {
        fray_text_append(out, "`, but it is not on the board");
        return;
    }
    fray_text_printf(out, "`, but it has `%s: ", key);
    fr_write_wanted(run->encounter, &(Wanted){assertion->wanted.type, &actual, 1}, out);
    fray_text_append(out, "`");
}

static void write_wrong_variable(const Run *run, const Proviso *test, FrayText *out)
{
    fray_text_printf(out, "expected %s to be ", run->encounter->variables[test->index]);
    fr_write_bounds(run->encounter, test, out);
    fray_text_append(out, ", but it is ");
    fr_write_variable_value(run->encounter, fray_view_variable(run->view, test->index), out);
}

static void write_runaway(const Run *run, FrayText *out)
{
    FrayDiagnostics problems = {0};
    fray_view_report_runaway(run->view, &problems);
    fray_text_append(out, problems.count > 0 ? problems.items[0].message : "");
    out->failed |= problems.out_of_memory;
    fray_diagnostics_free(&problems);
}

static void write_illegal_order(const Run *run, const Failure *failure, FrayText *out)
{
    write_order(run, failure->assertion.order, out);
    fray_text_printf(out, " was refused: %s", fray_refusal_text(failure->refusal));
    const FrayOrder order = failure->assertion.order;
    const FrayStatus status = fray_view_status(run->view);
    if (failure->refusal == FRAY_NOT_ITS_TURN && !status.exploring) {
        fray_text_printf(out, " (it is %s's)", run->encounter->sides[status.turn].name);
    } else if (failure->refusal == FRAY_NO_TOKEN || failure->refusal == FRAY_NO_SLOT) {
        const FrayAttackPreview preview =
            fray_view_attack(run->view, order.unit, order.target, order.attack);
        fray_text_printf(out, " (%s)", fray_reason_text(preview.denial));
    }
}

static void write_summary(const Run *run, const Failure *failure, Blame blame, FrayText *out)
{
    const Assertion *assertion = &failure->assertion;
    switch (assertion->kind) {
    case ASSERT_LEGAL: write_illegal_order(run, failure, out); break;
    case ASSERT_NEXT:
        fray_text_append(out, "expected ");
        write_pattern(run, &assertion->pattern, out);
        write_near_miss(run, &assertion->pattern, blame, out);
        break;
    case ASSERT_TIMES: write_miscount(run, failure, out); break;
    case ASSERT_NEVER:
        fray_text_append(out, "expected never ");
        write_pattern(run, &assertion->pattern, out);
        fray_text_append(out, ", but ");
        fray_event_write_text(run->encounter, &run->log.items[failure->event].event, out);
        break;
    case ASSERT_STATE: write_wrong_state(run, assertion, out); break;
    case ASSERT_VARIABLE: write_wrong_variable(run, &assertion->variable, out); break;
    case ASSERT_SETTLES: write_runaway(run, out); break;
    case ASSERT_BOARD: fray_text_append(out, "the board is not as expected"); break;
    case ASSERT_REFUSED:
        fray_text_append(out, "expected ");
        write_order(run, assertion->order, out);
        fray_text_append(out, " to be refused, but it is allowed");
        break;
    }
}

typedef struct Line {
    const char *text;
    int size; /* in bytes */
} Line;

static Line take_line(const char **text)
{
    const Line line = {*text, (int)strcspn(*text, "\n")};
    *text += line.size + (line.text[line.size] == '\n');
    return line;
}

/* Appends the text under a heading, and frees it. */
static void add_section(FrayText *out, const char *heading, FrayText *body)
{
    fray_text_printf(out, "\n  %s:\n", heading);
    for (const char *rest = fray_text_string(body); *rest != '\0';) {
        const Line line = take_line(&rest);
        fray_text_printf(out, "%s%.*s\n", line.size > 0 ? "    " : "", line.size, line.text);
    }
    out->failed |= body->failed;
    fray_text_free(body);
}

/* Side by side if they are narrow. Else only the rows that differ, one above the other. */
static void write_rows(const char *expected, const char *actual, bool narrow, FrayText *rows)
{
    int shown = 0;
    fray_text_append(rows, narrow ? "expected\tactual\n" : "");
    for (int y = 0; (*expected != '\0' || *actual != '\0') && shown < DIAGRAM_ROWS; y++) {
        const Line a = take_line(&expected);
        const Line b = take_line(&actual);
        const bool differs = a.size != b.size || memcmp(a.text, b.text, (size_t)a.size) != 0;
        if (narrow) {
            fray_text_printf(rows, "%.*s\t%.*s%s\n", a.size, a.text, b.size, b.text,
                             differs ? "\t<" : "");
        } else if (differs) {
            fray_text_printf(rows, "row %d\texpected\t%.*s\n\tactual\t%.*s\n", y, a.size, a.text,
                             b.size, b.text);
            shown += 2;
        }
    }
}

static void add_boards(const Run *run, const Failure *failure, FrayText *out)
{
    FrayText expected = {0};
    FrayText actual = {0};
    FrayText rows = {0};
    FrayText table = {0};
    fr_write_expected_board(run, failure->step, failure->assertion.board, &expected);
    fr_write_board_as_drawn(run, &actual);
    const bool narrow = run->turn.width <= WIDEST_SIDE_BY_SIDE && run->turn.height <= DIAGRAM_ROWS;
    write_rows(fray_text_string(&expected), fray_text_string(&actual), narrow, &rows);
    fray_text_append_table(&table, &rows);
    table.failed |= expected.failed || actual.failed;
    add_section(out,
                run->turn.orientation == FRAY_AS_DRAWN ? "The board"
                                                       : "The board, turned back as it was drawn",
                &table);
    fray_text_free(&expected);
    fray_text_free(&actual);
}

static void add_diagram(const Run *run, Blame blame, FrayText *out)
{
    const FrayUnitId unit = (FrayUnitId)fr_max(blame.unit, 0);
    const FrayTile focus = fray_view_unit(run->view, unit).at;
    const FrayDiagram diagram = {
        .columns = DIAGRAM_COLUMNS, .rows = DIAGRAM_ROWS, .focus = focus, .toward = focus};
    FrayText body = {0};
    fray_view_write_diagram(run->view, &diagram, &body);
    add_section(out, "The board after the step", &body);
}

static void add_events(const Run *run, const Failure *failure, Blame blame, FrayText *out)
{
    const size_t count = run->log.count;
    const size_t centre = blame.event == NO_EVENT ? failure->from : blame.event;
    const size_t first = centre > EVENTS_EACH_SIDE ? centre - EVENTS_EACH_SIDE : 0;
    const size_t room = 2 * EVENTS_EACH_SIDE + 1;
    const size_t end = count - first > room ? first + room : count;
    FrayText body = {0};
    if (first > 0) {
        fray_text_printf(&body, "  ... %zu earlier\n", first);
    }
    for (size_t i = first; i < end; i++) {
        fray_text_append(&body, i == blame.event ? "> " : "  ");
        if (run->encounter->explores) {
            fr_write_seconds(run->log.items[i].event.tick, &body);
            fray_text_append(&body, "s: ");
        }
        fray_event_write_text(run->encounter, &run->log.items[i].event, &body);
        fray_text_append(&body, "\n");
    }
    if (end < count) {
        fray_text_printf(&body, "  ... %zu later\n", count - end);
    }
    fray_text_append(&body, count == 0 ? "nothing\n" : "");
    add_section(out, "What happened", &body);
}

static void add_misfires(const Run *run, const Failure *failure, FrayText *out)
{
    FrayText body = {0};
    fr_write_misfires(run, failure, &body);
    if (body.length > 0 || body.failed) {
        add_section(out, "Triggers that didn't fire", &body);
    }
}

static void add_explanation(const Run *run, const Failure *failure, Blame blame, FrayText *out)
{
    const FrayUnitId unit = fr_replay_to_blame(run, failure, blame, &out->failed);
    if (unit == FRAY_NONE) {
        return;
    }
    FrayExplanation *explanation = fray_explain(run->view, unit);
    FrayText body = {.failed = !explanation};
    if (explanation) {
        fray_explanation_write_text(run->view, explanation, &body);
    }
    add_section(out, "Why the AI did it", &body);
    fray_explanation_free(explanation);
}

/* Why less happened than the test's author may have thought. */
static void add_hints(const Run *run, const Failure *failure, Blame blame, FrayText *out)
{
    if (failure->never_fought) {
        fray_text_printf(out,
                         "  No turn was played: combat didn't start in %d seconds of exploring.\n",
                         MOST_SECONDS_EXPLORED);
    }
    if (failure->never_waited) {
        fray_text_append(out,
                         "  No time passed in the `wait`, as the battle was in combat or over.\n");
    }
    if (blame.hindrance != NO_EVENT) {
        fray_text_append(out, "  Held back: ");
        fray_event_write_text(run->encounter, &run->log.items[blame.hindrance].event, out);
        fray_text_append(out, ".\n");
    }
}

void fr_write_story(const Run *run, const Failure *failure, const char *note, FrayText *out)
{
    const FrayPlace place = failure->assertion.place;
    const Blame blame = fr_find_blame(run, failure);
    const bool turned = run->turn.orientation != FRAY_AS_DRAWN;
    fray_text_printf(out, "%s:%d:%d: ", place.file, place.line, place.column);
    write_summary(run, failure, blame, out);
    fray_text_printf(out, "\n  In step %zu, with seed %" PRIu64 " and orientation %s%s.\n",
                     failure->step + 1, run->seed, fray_orientation_name(run->turn.orientation),
                     turned ? " (the tiles here are turned with the map)" : "");
    add_hints(run, failure, blame, out);
    if (note) {
        fray_text_printf(out, "  Not updated: %s.\n", note);
    }
    if (failure->assertion.kind == ASSERT_BOARD) {
        add_boards(run, failure, out);
    }
    add_events(run, failure, blame, out);
    if (failure->assertion.kind != ASSERT_BOARD) {
        add_diagram(run, blame, out);
    }
    add_misfires(run, failure, out);
    if (failure->assertion.kind != ASSERT_SETTLES) {
        add_explanation(run, failure, blame, out);
    }
}
