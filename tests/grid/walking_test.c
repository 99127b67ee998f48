#include "support/oracle.h"
#include "support/trials.h"

static void distances_match(Trial *trial)
{
    const FrayTile from = trial->encounter->units[0].at;
    Walks walks;
    oracle_walks(trial->view, from, FRAY_NONE, &walks);
    for (int32_t i = 0; i < 60; i++) {
        const FrayTile to = scenario_tile(&trial->scenario);
        const int32_t points = walks.points[to.y][to.x];
        HOLDS(trial, fray_view_walking_distance(trial->view, from, to) ==
                         (points == NO_WAY ? FRAY_NONE : points));
    }
}

START_TEST(walking_distances_equal_a_plain_dijkstra)
{
    run_trials(400, distances_match);
}

static void check_path(Trial *trial, FrayUnitId id, const FrayPath *path, FrayTile to)
{
    FrayTile at = fray_view_unit(trial->view, id).at;
    int32_t points = 0;
    for (int32_t i = 0; i < path->length; i++) {
        const FrayUnitId passed = fray_view_unit_at(trial->view, path->tiles[i]);
        HOLDS(trial, passed == FRAY_NONE || !fray_view_are_foes(trial->view, id, passed));
        points += oracle_step(trial->view, at, path->tiles[i]);
        HOLDS(trial, points < NO_WAY);
        at = path->tiles[i];
    }
    HOLDS(trial, fray_same_tile(at, to) && points == path->points);
}

/* Returns whether one move can end there. */
static bool check_move(Trial *trial, FrayUnitId id, const Walks *walks, FrayTile to)
{
    const FrayUnit unit = fray_view_unit(trial->view, id);
    const bool in_budget = walks->points[to.y][to.x] <= 2 * unit.stats.move + 1;
    const bool one_step = oracle_step(trial->view, unit.at, to) != NO_WAY;
    const bool legal = unit.stats.move > 0 && fray_view_unit_at(trial->view, to) == FRAY_NONE &&
                       (in_budget || one_step);
    FrayPath path;
    HOLDS(trial, legal == (fray_view_path(trial->view, id, to, &path) == FRAY_ALLOWED));
    if (legal) {
        check_path(trial, id, &path, to);
        HOLDS(trial, in_budget ? path.points == walks->points[to.y][to.x] : path.length == 1);
    }
    return legal;
}

static void moves_match(Trial *trial)
{
    const FrayUnitId id = 0;
    Walks walks;
    oracle_walks(trial->view, trial->encounter->units[id].at, id, &walks);
    FrayTile reach[SCENARIO_SIZE * SCENARIO_SIZE];
    const size_t count = fray_view_reach(trial->view, id, reach, sizeof reach / sizeof *reach);
    bool listed[SCENARIO_SIZE][SCENARIO_SIZE] = {{false}};
    for (size_t i = 0; i < count; i++) {
        HOLDS(trial, !listed[reach[i].y][reach[i].x]);
        listed[reach[i].y][reach[i].x] = true;
    }
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            HOLDS(trial, listed[y][x] == check_move(trial, id, &walks, (FrayTile){x, y}));
        }
    }
}

START_TEST(reach_and_paths_equal_a_plain_dijkstra_round_foes)
{
    run_trials(600, moves_match);
}

RUN_TESTS(walking_distances_equal_a_plain_dijkstra,
          reach_and_paths_equal_a_plain_dijkstra_round_foes)
