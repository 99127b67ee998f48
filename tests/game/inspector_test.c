#include "fray/lab.h"
#include "game/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The start of the AI's first turn, with the inspector open. */
static App *open_inspector(void)
{
    App *app = open_skirmish("ai", 4);
    click_button(app, DO_INSPECT, 0);
    press(app, SDLK_SPACE);
    press(app, SDLK_RETURN);
    settle(app);
    ck_assert(match_awaits(app->state->match, FRAY_AI));
    return app;
}

/* Steps once, and checks that what happened is what the inspector showed. */
static void step_as_shown(App *app)
{
    const FrayOrder told = app->state->preview->explanation->decision.order;
    click_button(app, DO_STEP, 0);
    settle(app);
    const FrayView *view = match_view(app->state->match);
    const FrayUnit unit = fray_view_unit(view, told.unit);
    if (told.kind == FRAY_ORDER_MOVE) {
        ck_assert(fray_same_tile(unit.at, told.to));
    } else if (told.kind == FRAY_ORDER_ATTACK) {
        ck_assert_int_eq(app->state->scene.log.attack.unit, told.unit);
        ck_assert_int_eq(app->state->scene.log.attack.target, told.target);
    } else {
        ck_assert_int_eq(unit.ap, 0);
    }
}

START_TEST(each_decision_is_shown_before_it_happens)
{
    App *app = open_inspector();
    int steps = 0;
    for (; match_count_ready(app->state->match) > 0; steps++) {
        step_as_shown(app);
    }
    ck_assert_int_eq(steps, 6);
    press(app, SDLK_n);
    settle(app);
    ck_assert(match_awaits(app->state->match, FRAY_HUMAN));
    close_game(app);
}

START_TEST(a_click_inspects_and_gives_no_order)
{
    App *app = open_skirmish("ai", 4);
    press(app, SDLK_i);
    const FrayUnitId archer = fray_find_unit(app->state->match->encounter, "a");
    click_tile(app, app->state->scene.figures[archer].is.at);
    click_tile(app, (FrayTile){1, 0});
    settle(app);
    ck_assert_int_eq(app->state->preview->explanation->unit, archer);
    ck_assert_uint_eq(take_events_digest(), 0);
    press(app, SDLK_ESCAPE);
    ck_assert_ptr_null(app->state->preview->explanation);
    ck_assert(!app->state->ui.paused);
    close_game(app);
}

static void expect_passing_file(const char *path)
{
    FrayTests *tests = fray_tests_load(path, NULL, NULL);
    ck_assert_msg(tests, "%s doesn't load", path);
    ck_assert_uint_eq(fray_tests_count(tests), 1);
    FrayText report = {0};
    ck_assert_msg(fray_test_run(tests, 0, NULL, &report).outcome == FRAY_TEST_PASSED, "%s",
                  fray_text_string(&report));
    fray_text_free(&report);
    fray_tests_free(tests);
}

START_TEST(written_positions_pass_and_overwrite_nothing)
{
    char folder[] = "positions-XXXXXX";
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    FILE *taken = fopen("position-1.test.yaml", "w+");
    ck_assert_ptr_nonnull(taken);

    App *app = open_inspector();
    const char *notice = app->state->ui.notice.text;
    for (int i = 0; i < 6; i++) {
        press(app, SDLK_w);
        ck_assert_ptr_nonnull(strstr(notice, "Wrote position-2.test.yaml in /"));
        expect_passing_file("position-2.test.yaml");
        ck_assert_int_eq(remove("position-2.test.yaml"), 0);
        step_as_shown(app);
    }
    ck_assert_int_eq(fgetc(taken), EOF);
    fclose(taken);

    /* With its folder gone, there is nowhere to write. */
    ck_assert(remove("position-1.test.yaml") == 0 && rmdir(phrase("../%s", folder).text) == 0);
    click_button(app, DO_WRITE_TEST, 0);
    ck_assert_ptr_nonnull(strstr(notice, "Couldn't write the test (No such file or directory)"));
    close_game(app);
}

RUN_TESTS(each_decision_is_shown_before_it_happens, a_click_inspects_and_gives_no_order,
          written_positions_pass_and_overwrite_nothing)
