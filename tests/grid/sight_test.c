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

static void field_of_view_matches(Trial *trial)
{
    const FrayUnitDef *viewer = &trial->encounter->units[0];
    FrayTile tiles[SCENARIO_SIZE * SCENARIO_SIZE];
    const size_t count = fray_view_seen(trial->view, 0, tiles, sizeof tiles / sizeof *tiles);
    HOLDS(trial, fray_view_seen(trial->view, 0, NULL, 0) == count);
    int32_t listed[SCENARIO_SIZE][SCENARIO_SIZE] = {{0}};
    for (size_t i = 0; i < count; i++) {
        listed[tiles[i].y][tiles[i].x]++;
    }
    size_t expected = 0;
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            const FrayTile tile = {x, y};
            HOLDS(trial,
                  listed[y][x] == (fray_distance(viewer->at, tile) <= 2 * viewer->stats.sight + 1 &&
                                   oracle_sight(trial->view, viewer->at, tile)));
            expected += (size_t)listed[y][x];
        }
    }
    HOLDS(trial, count == expected);
}

START_TEST(a_unit_sees_each_tile_in_its_sight_that_a_line_reaches)
{
    run_trials(500, field_of_view_matches);
}

RUN_TESTS(a_unit_sees_each_tile_in_its_sight_that_a_line_reaches,
          sight_is_symmetric_and_equals_a_brute_force_line_test,
          line_of_fire_is_sight_that_crosses_no_living_unit)
