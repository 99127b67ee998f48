/* What a side knows under fog is what its team sees, and its events tell it all of that. */
#include "support/oracle.h"
#include "support/replica.h"

#include <string.h>

#define SIDE_HOLDS(trial, side, id, condition)                                                     \
    REQUIRE(condition, "seed %d, side %d, unit %d: %s", (trial)->seed, side, id, #condition)

static bool is_of_team(const Trial *trial, FraySideId side, FrayUnitId id)
{
    const FraySide *sides = trial->encounter->sides;
    return sides[fray_view_unit(trial->view, id).side].team == sides[side].team;
}

static bool look_alike(FrayUnit a, FrayUnit b)
{
    return fray_same_tile(a.at, b.at) && a.hp == b.hp && a.ap == b.ap && a.stunned == b.stunned &&
           a.resting == b.resting && a.watching == b.watching && a.unaware == b.unaware &&
           a.can_counter == b.can_counter &&
           (a.windup.target == FRAY_NONE) == (b.windup.target == FRAY_NONE);
}

static int32_t presences[FRAY_UNKNOWN + 1];

static void check_unit(Trial *trial, FraySideId side, FrayUnitId id)
{
    const FrayView *view = fray_battle_view(trial->battle, side);
    const FrayUnit truth = fray_view_unit(trial->view, id);
    const FrayUnit known = fray_view_unit(view, id);
    const bool seen = is_of_team(trial, side, id) || fray_view_status(view).over ||
                      oracle_team_sees(trial->view, side, truth.at);
    presences[known.presence]++;
    SIDE_HOLDS(trial, side, id, truth.hp == 0 || seen == (known.presence == FRAY_SEEN));
    SIDE_HOLDS(trial, side, id, known.presence != FRAY_SEEN || look_alike(known, truth));
    SIDE_HOLDS(trial, side, id,
               (fray_view_unit_at(view, truth.at) == id) == (seen && truth.hp > 0));
}

/* A wall is lit by the tiles that it touches, so only the rest are as simple as this. */
static void check_tile(Trial *trial, FraySideId side, FrayTile tile, const uint8_t *lights)
{
    const FrayTerrainId truth = fray_view_terrain(trial->view, tile);
    const FrayTerrainId known = fray_view_terrain(fray_battle_view(trial->battle, side), tile);
    const bool seen =
        fray_view_status(trial->view).over || oracle_team_sees(trial->view, side, tile);
    const bool lit = lights[tile.y * trial->encounter->width + tile.x] == FRAY_IN_SIGHT;
    const FrayTerrain *terrain = &trial->encounter->terrains[truth];
    const bool is_wall = terrain->blocks_sight && terrain->cost == 0;
    REQUIRE(known == truth || (!seen && known == FRAY_CLOSED_DOOR),
            "seed %d, side %d: the terrain of %d,%d", trial->seed, side, tile.x, tile.y);
    REQUIRE(lit == seen || (lit && is_wall), "seed %d, side %d: the light of %d,%d", trial->seed,
            side, tile.x, tile.y);
}

static void check_side(Trial *trial, FraySideId side)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        check_unit(trial, side, id);
    }
    uint8_t lights[SCENARIO_SIZE * SCENARIO_SIZE];
    fray_view_light(fray_battle_view(trial->battle, side), lights);
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            const FrayTile tile = {x, y};
            if (fray_view_terrain(trial->view, tile) == FRAY_OPEN_DOOR ||
                one_in(&trial->scenario, 30)) {
                check_tile(trial, side, tile, lights);
            }
        }
    }
}

static void sees_what_it_should(Trial *trial)
{
    for (int32_t i = 0; i < 120; i++) {
        trial_trace(trial);
        check_side(trial, (FraySideId)(i % trial->encounter->side_count));
        trial_play_on(trial);
    }
}

static void sees_what_it_should_if_foggy(Trial *trial)
{
    if (trial->encounter->fog) {
        sees_what_it_should(trial);
    }
}

START_TEST(a_side_sees_exactly_what_its_team_has_in_sight)
{
    run_foggy_trials(120, sees_what_it_should);
    run_scripted_trials(150, sees_what_it_should_if_foggy);
    ck_assert_int_gt(presences[FRAY_REMEMBERED], 1000);
    ck_assert_int_gt(presences[FRAY_UNKNOWN], 1000);
}

/* What a trigger changes out of sight shows no more in a unit's definition than on the board. */
static void check_definitions(const Trial *trial, FraySideId side)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(fray_battle_view(trial->battle, side), id);
        SIDE_HOLDS(trial, side, id, unit.def->side == unit.side);
        SIDE_HOLDS(trial, side, id, memcmp(&unit.def->stats, &unit.stats, sizeof unit.stats) == 0);
        const FrayUnitDef *truth = fray_view_unit(trial->view, id).def;
        for (FrayAttackId i = 0; unit.presence == FRAY_SEEN && i < truth->attack_count; i++) {
            SIDE_HOLDS(trial, side, id, unit.def->attacks[i].locked == truth->attacks[i].locked);
        }
    }
}

static void events_rebuild_the_view(Trial *trial)
{
    Replica replica;
    replica_start(&replica, trial,
                  (FraySideId)scenario_pick(&trial->scenario, 0, trial->encounter->side_count - 1));
    const FrayView *view = fray_battle_view(trial->battle, replica.side);
    for (int32_t i = 0; i < 250 && !fray_view_status(view).over; i++) {
        trial_trace(trial);
        const FrayEvents events = fray_view_events(view);
        for (size_t j = 0; j < events.count; j++) {
            replica_apply(&replica, &events.items[j]);
        }
        replica_compare(&replica);
        check_definitions(trial, replica.side);
        trial_play_on(trial);
    }
}

START_TEST(its_events_name_only_what_it_sees_and_rebuild_its_view)
{
    run_foggy_trials(400, events_rebuild_the_view);
    run_scripted_trials(400, events_rebuild_the_view);
}

RUN_TESTS(a_side_sees_exactly_what_its_team_has_in_sight,
          its_events_name_only_what_it_sees_and_rebuild_its_view)
