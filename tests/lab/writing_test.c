/* The two ways in which test files are written: updated boards, and positions from battles. */
#include "base/numbers.h"
#include "support/loading.h"
#include "support/trials.h"

#include <string.h>

#define UNITS                                                                                      \
    "units: {g: {side: red, ap: 1, attacks: [{damage: 99, accuracy: 50}]}, K: {side: blue}}"
#define TEST(map, board) UNITS "\ntests:\n- map: " map "\n  steps:\n  - ai: red\n    board: " board

/* The file after an update. `obstacle` is why the test must fail, or NULL. */
static void assert_updates(const char *before, const char *after, const char *obstacle)
{
    FrayTests *tests = load_good_tests(before, NULL);
    FrayText text = {0};
    for (int twice = 0; twice < 2; twice++) {
        const FrayTestResult result =
            fray_test_run(tests, 0, &(FrayTestOptions){.update = true}, &text);
        REQUIRE(obstacle ? strstr(fray_text_string(&text), obstacle) && result.boards_updated == 0
                         : result.outcome == FRAY_TEST_PASSED,
                "%s\n%s", before, fray_text_string(&text));
    }
    fray_text_clear(&text);
    fray_tests_write_updated(tests, &text);
    ck_assert_str_eq(text.data, after);
    fray_tests_free(tests);

    tests = load_good_tests(text.data, NULL);
    ck_assert_int_eq(fray_test_run(tests, 0, NULL, NULL).outcome,
                     obstacle ? FRAY_TEST_FAILED : FRAY_TEST_PASSED);
    fray_tests_free(tests);
    fray_text_free(&text);
}

START_TEST(only_the_rows_change)
{
    static const char *const pairs[][2] = {
        {TEST("g..K", "|\n      g..K\n"), TEST("g..K", "|\n      ..gK\n")},
        {TEST("g..K", "|\n      ..gK  \n"), TEST("g..K", "|\n      ..gK  \n")},
        {TEST("g..K", "|-\n         x\n         y"), TEST("g..K", "|-\n         ..gK")},
        {TEST("g..K", "|"), TEST("g..K", "|\n      ..gK")},
        {TEST("g..K", "|\n    never: [died]\n"),
         TEST("g..K", "|\n      ..gK\n    never: [died]\n")},
        {TEST("' g..K'", "|\n      x\n"), TEST("' g..K'", "|2\n       ..gK\n")},
        {TEST("' g..K'", "|1\n     x\n"), TEST("' g..K'", "|1\n      ..gK\n")},
        {"\ufeff# \u00e9\r\n" TEST("\"g..K\\n\\n#\"",
                                   "| # old\r\n\r\n      \u00e9\r\n\r\n  # end\r\n"),
         "\ufeff# \u00e9\r\n" TEST("\"g..K\\n\\n#\"",
                                   "| # old\r\n\r\n      ..gK\r\n\r\n      #\r\n\r\n  # end\r\n")},
        {TEST("g..K", "|\n      x\n  - board: |\n      y\n  mirrors: true\n"),
         TEST("g..K", "|\n      ..gK\n  - board: |\n      ..gK\n  mirrors: true\n")},
    };
    for (size_t i = 0; i < FR_COUNT(pairs); i++) {
        assert_updates(pairs[i][0], pairs[i][1], NULL);
    }
}

START_TEST(doubtful_boards_are_left_alone)
{
    static const char *const cases[][2] = {
        {TEST("gK", "|\n      x\n  seeds: 20\n"), "runs differ"},
        {TEST("\"...\\ng#K\\n...\"", "|\n      x\n  mirrors: true\n"), "runs differ"},
        {TEST("&m |\n    g..K", "*m\n"), "alias"},
        {UNITS "\nmap: g..K\ntests:\n- steps: &s\n  - board: |\n      x\n- steps: *s\n", "alias"},
        {TEST("g..K", "g..K\n"), "'board: |'"},
        {TEST("g..K", "|\n      x\n    never: [moved]\n"), "expected never"},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        assert_updates(cases[i][0], cases[i][0], cases[i][1]);
    }
}

static bool same_decision(FrayDecision a, FrayDecision b)
{
    return a.rule == b.rule && a.target == b.target && a.order.kind == b.order.kind &&
           a.order.attack == b.order.attack && a.order.target == b.order.target &&
           fray_same_tile(a.order.to, b.order.to);
}

static FrayText write_passing_test(const FrayView *view, FrayUnitId unit)
{
    FrayText yaml = {0};
    FrayText story = {0};
    fray_view_write_test(view, unit, &yaml);
    FrayTests *tests = load_good_tests(yaml.data, NULL);
    REQUIRE(fray_test_run(tests, 0, NULL, &story).outcome == FRAY_TEST_PASSED, "%.300s\n%.3500s",
            fray_text_string(&story), yaml.data);
    fray_text_free(&story);
    fray_tests_free(tests);
    return yaml;
}

static void assert_reproduced(const FrayView *view, FrayUnitId unit)
{
    FrayText yaml = write_passing_test(view, unit);
    REQUIRE(!strstr(yaml.data, "afresh") && !strstr(yaml.data, "not tested"), "%s",
            strstr(yaml.data, "\ntests:"));

    /* Without its tests the file is an encounter, which starts with the very same decision. */
    strstr(yaml.data, "\ntests:")[1] = '\0';
    const FrayEncounter *encounter = load_good(yaml.data, NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *copy = fray_battle_view(battle, FRAY_SPECTATOR);
    REQUIRE(same_decision(fray_decide(view, unit), fray_decide(copy, unit)), "%.3500s", yaml.data);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit a = fray_view_unit(view, id);
        const FrayUnit b = fray_view_unit(copy, id);
        REQUIRE(a.hp == b.hp && fray_same_tile(a.at, b.at) && strcmp(a.def->id, b.def->id) == 0 &&
                    memcmp(&a.stats, &b.stats, sizeof a.stats) == 0,
                "%.3500s", yaml.data);
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    fray_text_free(&yaml);
}

/* Takes out what no file can say: custom terrain, void rows at the edge, healing of nothing. */
static void make_writable(Scenario *scenario)
{
    const FrayEncounter *encounter = &scenario->encounter;
    scenario->terrains[FRAY_WATER] = fray_built_in_terrains[FRAY_WATER];
    const int32_t corners[] = {encounter->width - 1, encounter->width * encounter->height - 1};
    for (size_t i = 0; i < FR_COUNT(corners); i++) {
        FrayTerrainId *terrain = &scenario->map[corners[i]];
        *terrain = *terrain == FRAY_VOID ? FRAY_WALL : *terrain;
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        scenario->units[id].kind = id % 3 == 0 ? NULL : id % 3 == 1 ? "null" : "a \"b\": \\ #";
        for (size_t i = 0; i < SCENARIO_ATTACKS; i++) {
            scenario->attacks[id][i].heals &= fray_dice_max(scenario->attacks[id][i].amount) > 0;
        }
    }
}

static void positions_reproduce(Trial *trial)
{
    make_writable(&trial->scenario);
    trial_rebuild(trial);
    fray_battle_set_max_rounds(trial->battle, 6);
    const int32_t last = trial->encounter->unit_count - 1;
    do {
        if (scenario_pick(&trial->scenario, 0, 9) == 0) {
            assert_reproduced(trial->view, (FrayUnitId)scenario_pick(&trial->scenario, 0, last));
        }
    } while (fray_battle_step(trial->battle));
    assert_reproduced(trial->view, 0);
}

static int32_t decisions, decisions_kept;

/* Any unit's test passes. That of the unit about to act nearly always keeps its decision. */
static void tactical_positions_pass(Trial *trial)
{
    make_writable(&trial->scenario);
    trial_rebuild(trial);
    fray_battle_set_max_rounds(trial->battle, 6);
    const int32_t last = trial->encounter->unit_count - 1;
    do {
        const int32_t draw = scenario_pick(&trial->scenario, 0, 19);
        const FrayUnitId next = trial_next_actor(trial);
        if (draw == 0 || (draw == 1 && next != FRAY_NONE)) {
            FrayText yaml = write_passing_test(
                trial->view,
                (FrayUnitId)(draw == 0 ? scenario_pick(&trial->scenario, 0, last) : next));
            decisions += draw;
            decisions_kept +=
                draw && !strstr(yaml.data, "afresh") && !strstr(yaml.data, "not tested");
            fray_text_free(&yaml);
        }
    } while (fray_battle_step(trial->battle));
}

START_TEST(any_position_is_a_passing_test)
{
    run_trials(60, positions_reproduce);
    run_tactical_trials(60, tactical_positions_pass);
    ck_assert_int_gt(decisions, 100);
    ck_assert_int_ge(decisions_kept, decisions * 95 / 100);
}

START_TEST(a_simple_position_reads_simply)
{
    const FrayEncounter *encounter =
        load_good("map: K.g\n"
                  "kinds: {rat: {hp: 3, attacks: [{damage: 1-2}]}}\n"
                  "units: {K: {side: blue}, g: {kind: rat, side: red}}",
                  NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    FrayText yaml = {0};
    fray_view_write_test(fray_battle_view(battle, FRAY_SPECTATOR), 1, &yaml);
    ck_assert_msg(strstr(yaml.data, "map: |\n  K.g\nsides:\n  red: {control: ai}\n") &&
                      strstr(yaml.data, "  K: {side: blue}\n  g: {kind: rat, side: red}\n") &&
                      strstr(yaml.data, "- moved: {unit: g, from: [2, 0], to: [1, 0]}\n"),
                  "%s", yaml.data);
    fray_text_free(&yaml);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

RUN_TESTS(only_the_rows_change, doubtful_boards_are_left_alone, any_position_is_a_passing_test,
          a_simple_position_reads_simply)
