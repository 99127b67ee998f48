/* Two battles that differ only in what some unseen units do look the same to a side, in every way
 * that it can ask. */
#include "grid/grid.h"
#include "support/answers.h"
#include "support/digest.h"
#include "support/oracle.h"
#include "support/trials.h"

#include <string.h>

typedef struct Twins {
    Trial *trial;
    FraySideId side; /* from which secrets are kept */
    bool lurks[SCENARIO_UNITS];
    FrayEncounter encounter; /* the twin's */
    FrayUnitDef units[SCENARIO_UNITS];
    FrayBattle *battles[2];
} Twins;

static int32_t comparisons, secret_orders;

static const FrayView *truth_of(const Twins *twins, int32_t which)
{
    return fray_battle_view(twins->battles[which], FRAY_SPECTATOR);
}

static bool is_hiding_place(const Twins *twins, FrayTile tile)
{
    bool free = fray_view_terrain(twins->trial->view, tile) == FRAY_FLOOR;
    for (FrayUnitId id = 0; id < twins->encounter.unit_count; id++) {
        free &= !fray_same_tile(twins->units[id].at, tile);
    }
    return free && !oracle_team_sees(twins->trial->view, twins->side, tile);
}

/* Moves some of the unseen foes elsewhere, and wounds them. They keep still in real time. */
static void make_twins(Twins *twins, Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    *twins = (Twins){.trial = trial, .encounter = *trial->encounter};
    twins->side = (FraySideId)(trial->encounter->explores ? 0 : scenario_pick(scenario, 0, 1));
    twins->encounter.units = memcpy(twins->units, scenario->units, sizeof twins->units);
    for (FrayUnitId id = 0; id < twins->encounter.unit_count; id++) {
        FrayUnitDef *unit = &twins->units[id];
        const FrayTile tile = scenario_tile(scenario);
        if (unit->hp > 0 && !oracle_team_sees(trial->view, twins->side, unit->at) &&
            one_in(scenario, 2)) {
            twins->lurks[id] = true;
            unit->at = is_hiding_place(twins, tile) ? tile : unit->at;
            unit->hp = scenario_pick(scenario, 1, unit->stats.max_hp);
            unit->routine = scenario->units[id].routine = (FrayRoutine){0};
        }
    }
    trial_rebuild(trial);
    twins->battles[0] = trial->battle;
    twins->battles[1] = fray_battle_new(&twins->encounter, (uint64_t)trial->seed);
}

static bool is_about_a_lurker(const Twins *twins, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_VANISHED:
    case FRAY_EVENT_DOOR_SPOTTED: return event->side != twins->side;
    case FRAY_EVENT_ATTACKED: /* it rolls dice */
    case FRAY_EVENT_DIED: return false;
    case FRAY_EVENT_ALERTED:
    case FRAY_EVENT_ORDER_REFUSED: return twins->lurks[event->unit];
    default:
        return event->kind >= FRAY_EVENT_TARGETED && event->kind <= FRAY_EVENT_WALK_ENDED &&
               twins->lurks[event->unit];
    }
}

/* What has just happened to everyone else. Once that differs, so may what the side sees. */
static uint64_t digest_the_rest(const Twins *twins, int32_t which)
{
    const FrayEvents events = fray_view_events(truth_of(twins, which));
    uint64_t digest = 0;
    for (size_t i = 0; i < events.count; i++) {
        FrayEvent event = events.items[i];
        if (event.kind >= FRAY_EVENT_TOKEN_GRANTED && event.kind <= FRAY_EVENT_TOKEN_RELEASED) {
            event.held = 0; /* it counts the lurkers' tokens too */
        }
        if (!is_about_a_lurker(twins, &event)) {
            digest = fr_mix(digest + digest_events((FrayEvents){.items = &event, .count = 1}));
        }
    }
    for (FrayUnitId id = 0; id < twins->encounter.unit_count; id++) {
        const FrayStanding standing = fray_view_standing(truth_of(twins, which), id);
        digest = fr_mix(digest + (twins->lurks[id] ? 0 : standing.claim * 4 + standing.seat));
    }
    return digest;
}

static bool is_found_out(const Twins *twins, int32_t which)
{
    const FrayView *view = fray_battle_view(twins->battles[which], twins->side);
    const FrayEvents events = fray_view_events(view);
    bool found = fray_view_status(view).over;
    for (size_t i = 0; i < events.count; i++) {
        found |= events.items[i].kind == FRAY_EVENT_SPOTTED && twins->lurks[events.items[i].unit];
    }
    return found;
}

static void assert_same_text(const Trial *trial, const char *a, const char *b)
{
    size_t line = 0;
    size_t i = 0;
    for (; a[i] && a[i] == b[i]; i++) {
        line = a[i] == '\n' ? i + 1 : line;
    }
    REQUIRE(a[i] == b[i], "seed %d:\n%.200s\nbut in the twin:\n%.200s", trial->seed, a + line,
            b + line);
}

/* The limits bind an AI unit whether or not it sees who has taken the room. */
static bool competes_with_a_lurker(const Twins *twins, FrayUnitId id)
{
    bool claims = false;
    for (FrayUnitId other = 0; other < twins->encounter.unit_count; other++) {
        for (int32_t which = 0; which < 2 && twins->lurks[other]; which++) {
            claims |= fray_view_standing(truth_of(twins, which), other).target != FRAY_NONE;
        }
    }
    return claims && twins->encounter.sides[twins->units[id].side].control == FRAY_AI;
}

static void compare(Twins *twins)
{
    Scenario *scenario = &twins->trial->scenario;
    const FrayUnitId id = (FrayUnitId)scenario_pick(scenario, 0, twins->encounter.unit_count - 1);
    const FrayTile at = fray_view_unit(twins->trial->view, id).at;
    const int32_t x = at.x + scenario_pick(scenario, -3, 3);
    const FrayTile tile = fr_tile(x, at.y + scenario_pick(scenario, -3, 3));
    FrayText texts[2] = {{0}};
    for (int32_t which = 0; which < 2; which++) {
        const FrayView *view = fray_battle_view(twins->battles[which], twins->side);
        write_what_it_shows(view, &texts[which]);
        if (!competes_with_a_lurker(twins, id)) {
            write_what_it_foresees(view, id, tile, &texts[which]);
        }
    }
    assert_same_text(twins->trial, fray_text_string(&texts[0]), fray_text_string(&texts[1]));
    fray_text_free(&texts[0]);
    fray_text_free(&texts[1]);
    comparisons++;
}

/* In one battle only. It may claim or watch, but it doesn't attack. */
static void lurk(Twins *twins, int32_t which, FrayUnitId id)
{
    Scenario *scenario = &twins->trial->scenario;
    const FrayView *view = truth_of(twins, which);
    const FrayUnitId target =
        (FrayUnitId)scenario_pick(scenario, 0, twins->encounter.unit_count - 1);
    FrayOrder order =
        one_in(scenario, 4) ? fray_order_overwatch(id) : fray_order_claim(id, target, FRAY_NONE);
    FrayTile tiles[12];
    const size_t count = fray_view_reach(view, id, tiles, 12);
    if (count > 0 && fray_view_check(view, order) != FRAY_ALLOWED) {
        order = fray_order_move(id, tiles[(size_t)scenario_pick(scenario, 0, 11) % count]);
    }
    secret_orders += fray_battle_order(twins->battles[which], order) == FRAY_ALLOWED;
    fray_battle_order(twins->battles[!which], fray_order_of(FRAY_ORDER_HOLD, FRAY_NONE));
}

static FrayOrder next_order(Twins *twins)
{
    Trial *trial = twins->trial;
    const FrayUnitId actor = trial_next_actor(trial);
    if (one_in(&trial->scenario, 3) || fray_view_status(trial->view).exploring) {
        return scenario_order(&trial->scenario, trial_view_in_play(trial));
    }
    return actor == FRAY_NONE || one_in(&trial->scenario, 12)
               ? fray_order_end()
               : fray_decide(trial->view, actor).order;
}

/* Returns whether the two battles still differ only in secret. */
static bool play_on(Twins *twins)
{
    Trial *trial = twins->trial;
    const FrayOrder order = next_order(twins);
    const FraySideId turn = fray_view_status(trial->view).turn;
    if (order.unit >= 0 && order.unit < twins->encounter.unit_count && twins->lurks[order.unit]) {
        lurk(twins, one_in(&trial->scenario, 2), order.unit);
    } else if (fray_battle_order(twins->battles[0], order) !=
               fray_battle_order(twins->battles[1], order)) {
        HOLDS(trial, trial->encounter->sides[turn].team != twins->side);
        return false;
    }
    trial_trace(trial);
    return digest_the_rest(twins, 0) == digest_the_rest(twins, 1) && !is_found_out(twins, 0) &&
           !is_found_out(twins, 1);
}

static void keeps_secrets(Trial *trial)
{
    Twins twins;
    make_twins(&twins, trial);
    int32_t orders = 0;
    do {
        compare(&twins);
    } while (++orders < 100 && play_on(&twins));
    fray_battle_free(twins.battles[1]);
}

START_TEST(moving_hidden_units_about_changes_nothing_that_a_side_can_learn)
{
    run_foggy_trials(150, keeps_secrets);
    ck_assert_int_gt(comparisons, 3000);
    ck_assert_int_gt(secret_orders, 100);
}

RUN_TESTS(moving_hidden_units_about_changes_nothing_that_a_side_can_learn)
