/* From exploring to combat and back. */
#include "support/oracle.h"
#include "support/siege.h"
#include "support/trials.h"

#include <string.h>

#define SENTRY_HOLDS(trial, id, condition)                                                         \
    REQUIRE(condition, "seed %d, round %d, unit %c: %s", (trial)->seed,                            \
            fray_view_status((trial)->view).round, 'a' + (id), #condition)

static bool is_sentry(const Trial *trial, FrayUnitId id)
{
    return trial->encounter->sides[trial->encounter->units[id].side].control == FRAY_AI;
}

static bool sees_a_foe(const Trial *trial, FrayUnitId id, int32_t tiles)
{
    for (FrayUnitId other = 0; is_sentry(trial, id) && other < trial->encounter->unit_count;
         other++) {
        const FrayUnit foe = fray_view_unit(trial->view, other);
        if (foe.hp > 0 && fray_view_are_foes(trial->view, id, other) &&
            oracle_sees(trial->view, id, tiles, foe.at)) {
            return true;
        }
    }
    return false;
}

static bool notices(const Trial *trial, FrayUnitId id)
{
    return sees_a_foe(trial, id, trial->encounter->units[id].notice);
}

static bool alerts(const Trial *trial, FrayUnitId first, FrayUnitId id)
{
    const FrayUnitDef *a = &trial->encounter->units[first];
    const FrayUnitDef *b = &trial->encounter->units[id];
    if (!a->group) {
        return a->side == b->side;
    }
    return b->group && strcmp(a->group, b->group) == 0 &&
           !fray_view_are_foes(trial->view, first, id);
}

static bool has_event(const Trial *trial, FrayEventKind kind)
{
    const FrayEvents events = fray_view_events(trial->view);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static int32_t alarms, groups_left_out;

static void check_who_joined(Trial *trial)
{
    alarms++;
    HOLDS(trial,
          has_event(trial, FRAY_EVENT_COMBAT_STARTED) && fray_view_status(trial->view).turn == 0);
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(trial->view, id);
        bool called = !is_sentry(trial, id);
        for (FrayUnitId first = 0; first < trial->encounter->unit_count; first++) {
            called |= alerts(trial, first, id) && notices(trial, first);
        }
        SENTRY_HOLDS(trial, id, unit.hp == 0 || unit.unaware == !called);
        SENTRY_HOLDS(trial, id, fray_same_tile(unit.destination, unit.at));
        groups_left_out += unit.hp > 0 && unit.unaware;
    }
}

static void starts_on_being_noticed(Trial *trial)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        FrayUnitDef *unit = &trial->scenario.units[id];
        unit->group = unit->side < 2 ? unit->group : NULL; /* no group spans two sides */
    }
    trial_rebuild(trial);
    for (int32_t tick = 1; tick < 300 && fray_view_status(trial->view).exploring; tick++) {
        if (tick % 20 == 1) {
            fray_battle_order(trial->battle, fray_order_move(0, scenario_tile(&trial->scenario)));
        }
        fray_battle_order(trial->battle, fray_order_wait(1));
        trial_trace(trial);
        bool noticed = false;
        for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
            noticed |= notices(trial, id);
        }
        HOLDS(trial, fray_view_status(trial->view).exploring == !noticed);
        if (noticed) {
            check_who_joined(trial);
        }
    }
}

START_TEST(combat_starts_in_the_tick_of_noticing_and_only_that_group_joins)
{
    run_exploring_trials(400, starts_on_being_noticed);
    ck_assert_int_gt(alarms, 200);
    ck_assert_int_gt(groups_left_out, 200);
}

/* The unaware stand still, and none stays so with a foe under its nose or after being hurt. */
static void check_the_unaware(Trial *trial, const FrayUnit *before)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(trial->view, id);
        if (unit.hp > 0 && unit.unaware) {
            SENTRY_HOLDS(trial, id, before[id].unaware && fray_same_tile(unit.at, before[id].at));
            SENTRY_HOLDS(trial, id, unit.hp >= before[id].hp && !notices(trial, id));
        }
    }
}

static bool is_anyone_alerted(const Trial *trial, bool and_sees_a_foe)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(trial->view, id);
        if (unit.hp > 0 && is_sentry(trial, id) && !unit.unaware &&
            (!and_sees_a_foe || sees_a_foe(trial, id, unit.stats.sight))) {
            return true;
        }
    }
    return false;
}

static int32_t fights_ended;

static void fights_end_when_they_should(Trial *trial)
{
    int32_t seen_in = 0; /* the latest round in which an alerted unit saw a foe between turns */
    for (int32_t i = 0; i < 500 && !fray_view_status(trial->view).over; i++) {
        FrayUnit before[SCENARIO_UNITS] = {0};
        for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
            before[id] = fray_view_unit(trial->view, id);
        }
        const FrayStatus was = fray_view_status(trial->view);
        trial_play_on(trial);
        trial_trace(trial);
        const FrayStatus now = fray_view_status(trial->view);
        if (!now.exploring && !now.over) {
            HOLDS(trial, is_anyone_alerted(trial, false));
            seen_in = was.turn != now.turn && was.round == now.round &&
                              is_anyone_alerted(trial, true) && !was.exploring
                          ? now.round
                          : seen_in;
        }
        if (!was.exploring && !now.exploring && !now.over) {
            check_the_unaware(trial, before);
        }
        if (!was.exploring && now.exploring) {
            const bool by_losses =
                has_event(trial, FRAY_EVENT_DIED) || has_event(trial, FRAY_EVENT_CONCEDED);
            HOLDS(trial, by_losses || was.round - seen_in >= 3);
            fights_ended++;
        }
    }
}

START_TEST(the_unaware_keep_out_of_a_fight_which_ends_only_when_it_should)
{
    run_exploring_trials(300, fights_end_when_they_should);
    ck_assert_int_gt(fights_ended, 50);
}

/* Sentries that see little are led off by a hero, who then runs from them. Returns false unless
 * that ends the fight. */
static bool lead_them_astray(Trial *trial)
{
    const FraySideId heroes = trial->encounter->units[0].side;
    for (int32_t i = 0; i < 2000 && !has_event(trial, FRAY_EVENT_COMBAT_ENDED); i++) {
        const FrayStatus status = fray_view_status(trial->view);
        if (!status.exploring && status.turn == heroes) {
            const FrayTile to = scenario_tile(&trial->scenario);
            if (fray_battle_order(trial->battle, fray_order_dodge(0, to)) == FRAY_TOO_FEW_POINTS) {
                fray_battle_order(trial->battle, fray_order_end());
            }
        } else {
            fray_battle_step(trial->battle);
        }
        trial_trace(trial);
    }
    return has_event(trial, FRAY_EVENT_COMBAT_ENDED);
}

static int32_t homecomings;

static void survivors_go_home(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    siege_make(scenario, (Ground)(trial->seed % GROUND_COUNT), 1, scenario_pick(scenario, 1, 6));
    scenario->encounter.explores = scenario->encounter.fog = true;
    scenario->units[0].dodge = 40;
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        scenario->units[id].notice = scenario->units[id].stats.sight = 1;
    }
    trial_rebuild(trial);
    if (!lead_them_astray(trial)) {
        return;
    }
    const FrayTile hero = fray_view_unit(trial->view, 0).at;
    fray_battle_order(trial->battle, fray_order_wait(120 * FRAY_TICKS_PER_SECOND));
    trial_trace(trial);
    for (FrayUnitId id = 1;
         fray_view_status(trial->view).exploring && id < trial->encounter->unit_count; id++) {
        const FrayTile home = trial->encounter->units[id].at;
        SENTRY_HOLDS(trial, id,
                     fray_same_tile(fray_view_unit(trial->view, id).at, home) ||
                         fray_same_tile(hero, home));
        homecomings++;
    }
}

START_TEST(when_the_trail_is_cold_survivors_go_home)
{
    run_trials(200, survivors_go_home);
    ck_assert_int_gt(homecomings, 100);
}

RUN_TESTS(combat_starts_in_the_tick_of_noticing_and_only_that_group_joins,
          the_unaware_keep_out_of_a_fight_which_ends_only_when_it_should,
          when_the_trail_is_cold_survivors_go_home)
