/* Running one test in all of its seeds and orientations. */
#include "lab/story.h"
#include "lab/test_file.h"

typedef struct Testing {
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
} Testing;

static const Value *board_of(const Testing *testing, size_t step)
{
    return fr_field(testing->steps->items[step], STEP_BOARD);
}

/* Plays once without judging. The boards that it finds must then hold in every run. */
static void find_new_boards(Testing *testing, const Run *run)
{
    fray_battle_restart(run->battle, run->seed);
    for (size_t i = 0; i < run->step_count; i++) {
        Play play = {.battle = run->battle, .step = &run->steps[i]};
        while (fr_play_on(&play)) {
        }
        testing->scratch.arena.failed |= play.out_of_memory;
        const Value *board = board_of(testing, i);
        if (!board || fr_update_obstacle(board)) {
            continue;
        }
        FrayText text = {0};
        fr_drawing_write(&board->drawing, &text);
        const char *written = fr_take_text(&testing->scratch, &text);
        fr_write_board_as_drawn(run, &text);
        const char *actual = fr_take_text(&testing->scratch, &text);
        testing->new_boards[i] = strcmp(written, actual) != 0 ? actual : NULL;
    }
}

static const char *why_not_updated(const Testing *testing, const Failure *failure)
{
    if (!testing->options.update || failure->assertion.kind != ASSERT_BOARD) {
        return NULL;
    }
    const char *obstacle = fr_update_obstacle(failure->assertion.board);
    return obstacle ? obstacle : "seed 1, as drawn, gives the expected board below, so runs differ";
}

static void run_seeds(Testing *testing, Run *run)
{
    const FrayTestOptions *options = &testing->options;
    const int32_t seeds = options->one_seed ? 1 : fr_field_number(testing->draft, TEST_SEEDS);
    run->seed = options->one_seed ? options->seed : 1;
    if (options->update && run->turn.orientation == FRAY_AS_DRAWN) {
        find_new_boards(testing, run);
    }
    Failure failure = {0};
    int32_t passed = 0;
    for (; passed < seeds && fr_judge_run(run, &failure); passed++) {
        run->seed++;
    }
    testing->scratch.arena.failed |= run->log.arena.failed;
    if (passed == seeds || testing->scratch.arena.failed) {
        return;
    }
    testing->result = (FrayTestResult){FRAY_TEST_FAILED, failure.assertion.place, run->seed,
                                       run->turn.orientation, 0};
    if (testing->report) {
        fr_write_story(run, &failure, why_not_updated(testing, &failure), testing->report);
    }
}

static void run_orientation(Testing *testing, FrayOrientation orientation)
{
    const Turn turn = {orientation, testing->drawn->width, testing->drawn->height};
    Reader *scratch = &testing->scratch;
    Run run = {
        .encounter = fr_turn_encounter(turn, testing->drawn, &scratch->arena),
        .turn = turn,
        .steps = fr_read_steps(&(PatternReader){scratch, testing->drawn,
                                                fr_field(testing->draft, TOP_ZONES), turn, NULL},
                               testing->steps),
        .step_count = testing->steps->count,
        .new_boards = testing->new_boards,
        .had_play = testing->had_play,
    };
    testing->resolved = run.steps;
    run.battle = fr_reader_failed(scratch) ? NULL : fray_battle_new(run.encounter, 1);
    if (!run.battle) {
        scratch->arena.failed = true;
        return;
    }
    run.view = fray_battle_view(run.battle, FRAY_SPECTATOR);
    run_seeds(testing, &run);
    fr_arena_free(&run.log.arena);
    fray_battle_free(run.battle);
}

static bool is_passing(const Testing *testing)
{
    return testing->result.outcome == FRAY_TEST_PASSED && !fr_reader_failed(&testing->scratch);
}

static void run_orientations(Testing *testing)
{
    const FrayTestOptions *options = &testing->options;
    if (options->one_orientation) {
        run_orientation(testing, options->orientation);
        return;
    }
    const int count = fr_field_number(testing->draft, TEST_MIRRORS) ? FRAY_ORIENTATION_COUNT : 1;
    for (int i = 0; i < count && is_passing(testing); i++) {
        run_orientation(testing, (FrayOrientation)i);
    }
}

static void keep_new_boards(Testing *testing)
{
    for (size_t i = 0; i < testing->steps->count && is_passing(testing); i++) {
        if (testing->new_boards[i]) {
            const BoardEdit edit = {board_of(testing, i), testing->new_boards[i]};
            testing->scratch.arena.failed |= !fr_keep_edit(testing->tests, edit);
            testing->result.boards_updated++;
        }
    }
}

/* Only playing can tell, and one run with something to play is enough. */
static void warn_of_idle_steps(const Testing *testing)
{
    for (size_t i = 0; testing->report && is_passing(testing) && i < testing->steps->count; i++) {
        const Step *step = &testing->resolved[i];
        const bool plays = step->ai != FRAY_NONE || step->wait > 0;
        if (!plays || testing->had_play[i] || !fr_asserts_only_absences(step)) {
            continue;
        }
        fray_text_printf(
            testing->report,
            "%s:%d:%d: warning: this step proves nothing: before it, the battle is over or ",
            step->place.file, step->place.line, step->place.column);
        if (step->ai == FRAY_NONE) {
            fray_text_append(testing->report, "in combat\n");
        } else {
            fray_text_printf(testing->report, "%s has no living unit\n",
                             QUOTED(testing->drawn->sides[step->ai].name));
        }
    }
}

FrayTestResult fray_test_run(FrayTests *tests, size_t index, const FrayTestOptions *options,
                             FrayText *report)
{
    const Test *test = &tests->items[index];
    Testing testing = {.tests = tests, .report = report, .result.place = test->own->node->place};
    if (options) {
        testing.options = *options;
        testing.options.update &= !options->one_seed && !options->one_orientation;
    }
    Reader *scratch = &testing.scratch;
    testing.steps = fr_field(test->own, TEST_STEPS);
    testing.new_boards = FR_ARENA_NEW(&scratch->arena, const char *, testing.steps->count);
    testing.had_play = FR_ARENA_NEW(&scratch->arena, bool, testing.steps->count);
    testing.draft = fr_test_draft(tests, test, scratch);
    testing.drawn = testing.draft ? fr_test_encounter(tests, test, testing.draft, scratch) : NULL;
    if (testing.drawn) {
        run_orientations(&testing);
        keep_new_boards(&testing);
        warn_of_idle_steps(&testing);
    }
    fray_encounter_free(testing.drawn);
    /* The test was checked as it was loaded, so only memory can be at fault. */
    if (!fr_reader_finish(scratch, NULL)) {
        testing.result.outcome = FRAY_TEST_OUT_OF_MEMORY;
    }
    return testing.result;
}
