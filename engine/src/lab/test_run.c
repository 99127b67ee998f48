/* Running one test in all of its seeds and orientations. */
#include "lab/story.h"
#include "lab/test_file.h"

typedef struct Session {
    FrayTests *tests;
    FrayTestOptions options;
    FrayText *report;
    FrayTestResult result;
    Reader scratch;
    const Value *draft, *steps;
    const FrayEncounter *drawn;
    const Step *resolved;    /* in the latest orientation */
    const char **new_boards; /* by step */
    bool *had_play;          /* by step */
} Session;

static const Value *board_of(const Session *session, size_t step)
{
    return fr_field(session->steps->items[step], STEP_BOARD);
}

/* Plays once without judging. The boards that it finds must then hold in every run. */
static void find_new_boards(Session *session, const Run *run)
{
    fray_battle_restart(run->battle, run->seed);
    for (size_t i = 0; i < run->step_count; i++) {
        Play play = {.battle = run->battle, .step = &run->steps[i]};
        while (fr_play_on(&play)) {
        }
        const Value *board = board_of(session, i);
        if (!board || fr_update_obstacle(board)) {
            continue;
        }
        FrayText text = {0};
        fr_drawing_write(&board->drawing, &text);
        const char *written = fr_take_text(&session->scratch, &text);
        fr_write_board_as_drawn(run, &text);
        const char *actual = fr_take_text(&session->scratch, &text);
        session->new_boards[i] = strcmp(written, actual) != 0 ? actual : NULL;
    }
}

static const char *why_not_updated(const Session *session, const Failure *failure)
{
    if (!session->options.update || failure->assertion.kind != ASSERT_BOARD) {
        return NULL;
    }
    const char *obstacle = fr_update_obstacle(failure->assertion.board);
    return obstacle ? obstacle : "seed 1, as drawn, gives the expected board below, so runs differ";
}

static void run_seeds(Session *session, Run *run)
{
    const FrayTestOptions *options = &session->options;
    const int32_t seeds = options->one_seed ? 1 : fr_field_number(session->draft, TEST_SEEDS);
    run->seed = options->one_seed ? options->seed : 1;
    if (options->update && run->turn.orientation == FRAY_AS_DRAWN) {
        find_new_boards(session, run);
    }
    Failure failure = {0};
    int32_t passed = 0;
    for (; passed < seeds && fr_judge_run(run, &failure); passed++) {
        run->seed++;
    }
    session->scratch.arena.failed |= run->log.arena.failed;
    if (passed == seeds || session->scratch.arena.failed) {
        return;
    }
    session->result = (FrayTestResult){FRAY_TEST_FAILED, failure.assertion.place, run->seed,
                                       run->turn.orientation, 0};
    if (session->report) {
        fr_write_story(run, &failure, why_not_updated(session, &failure), session->report);
    }
}

static void run_orientation(Session *session, FrayOrientation orientation)
{
    const Turn turn = {orientation, session->drawn->width, session->drawn->height};
    Reader *scratch = &session->scratch;
    Run run = {
        .encounter = fr_turn_encounter(turn, session->drawn, &scratch->arena),
        .turn = turn,
        .steps = fr_read_steps(
            &(PatternReader){scratch, session->drawn, fr_field(session->draft, TOP_ZONES), turn},
            session->steps),
        .step_count = session->steps->count,
        .new_boards = session->new_boards,
        .had_play = session->had_play,
    };
    session->resolved = run.steps;
    run.battle = fr_reader_failed(scratch) ? NULL : fray_battle_new(run.encounter, 1);
    if (!run.battle) {
        scratch->arena.failed = true;
        return;
    }
    run.view = fray_battle_view(run.battle, FRAY_SPECTATOR);
    run_seeds(session, &run);
    fr_arena_free(&run.log.arena);
    fray_battle_free(run.battle);
}

static bool is_passing(const Session *session)
{
    return session->result.outcome == FRAY_TEST_PASSED && !fr_reader_failed(&session->scratch);
}

static void run_orientations(Session *session)
{
    const FrayTestOptions *options = &session->options;
    if (options->one_orientation) {
        run_orientation(session, options->orientation);
        return;
    }
    const int count = fr_field_number(session->draft, TEST_MIRRORS) ? FRAY_ORIENTATION_COUNT : 1;
    for (int i = 0; i < count && is_passing(session); i++) {
        run_orientation(session, (FrayOrientation)i);
    }
}

static void keep_new_boards(Session *session)
{
    for (size_t i = 0; i < session->steps->count && is_passing(session); i++) {
        if (session->new_boards[i]) {
            const BoardEdit edit = {board_of(session, i), session->new_boards[i]};
            session->scratch.arena.failed |= !fr_keep_edit(session->tests, edit);
            session->result.boards_updated++;
        }
    }
}

/* Only playing can tell, and one run with something to play is enough. */
static void warn_of_idle_steps(const Session *session)
{
    for (size_t i = 0; session->report && is_passing(session) && i < session->steps->count; i++) {
        const Step *step = &session->resolved[i];
        if (step->ai != FRAY_NONE && !session->had_play[i] && fr_asserts_only_absences(step)) {
            fray_text_printf(session->report,
                             "%s:%d:%d: warning: this step proves nothing: before it, the battle "
                             "is over or %s has no living unit\n",
                             step->place.file, step->place.line, step->place.column,
                             QUOTED(session->drawn->sides[step->ai].name));
        }
    }
}

FrayTestResult fray_test_run(FrayTests *tests, size_t index, const FrayTestOptions *options,
                             FrayText *report)
{
    const Test *test = &tests->items[index];
    Session session = {.tests = tests, .report = report, .result.place = test->own->node->place};
    if (options) {
        session.options = *options;
        session.options.update &= !options->one_seed && !options->one_orientation;
    }
    Reader *scratch = &session.scratch;
    session.steps = fr_field(test->own, TEST_STEPS);
    session.new_boards = FR_ARENA_NEW(&scratch->arena, const char *, session.steps->count);
    session.had_play = FR_ARENA_NEW(&scratch->arena, bool, session.steps->count);
    session.draft = fr_test_draft(tests, test, scratch);
    session.drawn = session.draft ? fr_test_encounter(tests, test, session.draft, scratch) : NULL;
    if (session.drawn) {
        run_orientations(&session);
        keep_new_boards(&session);
        warn_of_idle_steps(&session);
    }
    fray_encounter_free(session.drawn);
    /* The test was checked as it was loaded, so only memory can be at fault. */
    if (!fr_reader_finish(scratch, NULL)) {
        session.result.outcome = FRAY_TEST_OUT_OF_MEMORY;
    }
    return session.result;
}
