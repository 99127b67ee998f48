#include "lab/judge.h"

#include "lab/rows.h"
#include "script/proviso.h"

#include <string.h>

static bool matches(const Run *run, const Assertion *assertion, size_t index)
{
    return fr_pattern_matches(&assertion->pattern, run->encounter, &run->log.items[index].event);
}

static size_t find_match(const Run *run, const Assertion *assertion, size_t from)
{
    for (size_t i = from; i < run->log.count; i++) {
        if (matches(run, assertion, i)) {
            return i;
        }
    }
    return NO_EVENT;
}

/* Values are told apart by their text, so two units' attacks of one name are the same. */
static bool is_new_value(Run *run, NameIndex *seen, const EventField *field, size_t index)
{
    Arena *arena = &run->log.arena;
    FrayText text = {0};
    fr_write_field(run->encounter, &run->log.items[index].event, field, &text);
    const bool is_new = fr_index_find(seen, fray_text_string(&text)) == FRAY_NONE;
    const char *kept = is_new ? fr_arena_string(arena, text.data, text.length) : NULL;
    if (kept) {
        fr_index_set(seen, arena, kept, 0);
    }
    arena->failed |= text.failed;
    fray_text_free(&text);
    return is_new;
}

static bool judge_times(Run *run, const Assertion *assertion, Failure *failure)
{
    NameIndex seen = {0};
    failure->count = 0;
    for (size_t i = 0; i < run->log.count; i++) {
        if (matches(run, assertion, i) &&
            (!assertion->distinct || is_new_value(run, &seen, assertion->distinct, i)) &&
            (int64_t)failure->count++ == fr_most_wanted(&assertion->times)) {
            failure->event = i;
        }
    }
    return fr_wants_number(&assertion->times, (int64_t)failure->count);
}

static bool judge_state(const Run *run, const Assertion *assertion)
{
    const FrayUnit unit = fray_view_unit(run->view, assertion->unit);
    return assertion->key == STATE_AT
               ? unit.presence != FRAY_UNKNOWN && fr_wants_tile(&assertion->wanted, unit.at)
               : fr_wants_number(&assertion->wanted,
                                 fr_state_number(run->battle, assertion->unit, assertion->key));
}

void fr_write_board_as_drawn(const Run *run, FrayText *out)
{
    fr_write_rows(run->view, run->turn, (RowStyle){"", true}, out);
}

void fr_write_expected_board(const Run *run, size_t step, const Value *board, FrayText *out)
{
    if (run->new_boards[step]) {
        fray_text_append(out, run->new_boards[step]);
    } else {
        fr_drawing_write(&board->drawing, out);
    }
}

static bool judge_board(Run *run, size_t step, const Value *board)
{
    FrayText expected = {0};
    FrayText actual = {0};
    fr_write_expected_board(run, step, board, &expected);
    fr_write_board_as_drawn(run, &actual);
    const bool same = strcmp(fray_text_string(&expected), fray_text_string(&actual)) == 0;
    run->log.arena.failed |= expected.failed || actual.failed;
    fray_text_free(&expected);
    fray_text_free(&actual);
    return same;
}

static bool judge_next(const Run *run, const Assertion *assertion, Failure *failure)
{
    const size_t found = find_match(run, assertion, failure->from);
    failure->from = found == NO_EVENT ? failure->from : found + 1;
    return found != NO_EVENT;
}

static bool judge_assertion(Run *run, const Assertion *assertion, Failure *failure)
{
    switch (assertion->kind) {
    case ASSERT_NEXT: return judge_next(run, assertion, failure);
    case ASSERT_TIMES: return judge_times(run, assertion, failure);
    case ASSERT_NEVER:
        failure->event = find_match(run, assertion, 0);
        return failure->event == NO_EVENT;
    case ASSERT_STATE: return judge_state(run, assertion);
    case ASSERT_BOARD: return judge_board(run, failure->step, assertion->board);
    case ASSERT_REFUSED: return fray_view_check(run->view, assertion->order) != FRAY_ALLOWED;
    case ASSERT_VARIABLE: return fr_proviso_holds(run->view, &assertion->variable, NULL);
    case ASSERT_SETTLES:
    case ASSERT_LEGAL: break;
    }
    return true;
}

static bool side_can_play(const FrayView *view, FraySideId side)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.side == side && unit.hp > 0) {
            return !fray_view_status(view).over;
        }
    }
    return false;
}

static bool judge_step(Run *run, size_t index, Failure *failure)
{
    const Step *step = &run->steps[index];
    *failure = (Failure){.step = index, .event = NO_EVENT};
    fr_arena_free(&run->log.arena);
    run->log = (Log){0};
    if (index == 0) {
        fr_log_events(&run->log, run->view, 0);
    }
    run->had_play[index] = run->had_play[index] || side_can_play(run->view, step->ai);
    Play play = {.battle = run->battle, .step = step};
    while (fr_play_on(&play)) {
        fr_log_events(&run->log, run->view, play.given - 1);
    }
    run->had_play[index] = run->had_play[index] || (step->wait > 0 && play.given > 0);
    failure->never_fought =
        step->ai != FRAY_NONE && !play.fought && fray_view_status(run->view).exploring;
    failure->never_waited = step->wait > 0 && play.given == step->order_count;
    if (fray_view_status(run->view).runaway) {
        failure->assertion = (Assertion){.kind = ASSERT_SETTLES, .place = step->place};
        return false;
    }
    if (play.refusal != FRAY_ALLOWED) {
        const PlacedOrder *order = &step->orders[play.given];
        failure->assertion = (Assertion){ASSERT_LEGAL, order->place, .order = order->order};
        failure->refusal = play.refusal;
        return false;
    }
    for (size_t i = 0; i < step->assertion_count; i++) {
        if (!judge_assertion(run, &step->assertions[i], failure)) {
            failure->assertion = step->assertions[i];
            return false;
        }
    }
    return !run->log.arena.failed;
}

bool fr_judge_run(Run *run, Failure *failure)
{
    fray_battle_restart(run->battle, run->seed);
    for (size_t i = 0; i < run->step_count; i++) {
        if (!judge_step(run, i, failure)) {
            return false;
        }
    }
    return true;
}
