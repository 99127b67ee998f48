#include "support/oracle.h"
#include "support/trials.h"

static int32_t seen, hidden;

static void sight_matches(Trial *trial)
{
    for (int32_t i = 0; i < 200; i++) {
        const FrayTile a = scenario_tile(&trial->scenario);
        const FrayTile b = scenario_tile(&trial->scenario);
        const bool sees = fray_view_sight(trial->view, a, b);
        HOLDS(trial, sees == oracle_sight(trial->view, a, b));
        HOLDS(trial, sees == fray_view_sight(trial->view, b, a));
        seen += sees;
        hidden += !sees;
    }
}

START_TEST(sight_is_symmetric_and_equals_a_brute_force_line_test)
{
    run_trials(300, sight_matches);
    ck_assert_int_gt(seen, 10000);
    ck_assert_int_gt(hidden, 10000);
}

static void line_of_fire_matches(Trial *trial)
{
    for (FrayUnitId a = 0; a < trial->encounter->unit_count; a++) {
        for (FrayUnitId b = 0; b < trial->encounter->unit_count; b++) {
            const FrayAttackPreview preview = fray_view_attack(trial->view, a, b, 0);
            if (preview.attack == FRAY_NONE) {
                continue;
            }
            const FrayUnitDef *shooter = &trial->encounter->units[a];
            const FrayTile to = trial->encounter->units[b].at;
            const bool in_range = fray_distance(shooter->at, to) <= 2 * shooter->attacks->range + 1;
            HOLDS(trial, preview.lined_up ==
                             (in_range && oracle_line_of_fire(trial->view, a, shooter->at, to)));
        }
    }
}

START_TEST(line_of_fire_is_sight_that_crosses_no_living_unit)
{
    run_trials(400, line_of_fire_matches);
}

RUN_TESTS(sight_is_symmetric_and_equals_a_brute_force_line_test,
          line_of_fire_is_sight_that_crosses_no_living_unit)
