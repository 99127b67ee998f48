#include "model/invariants.h"
#include "support/digest.h"
#include "support/ledger.h"

static int32_t answers[FRAY_REFUSAL_COUNT];

static void check_invariants(const Trial *trial)
{
    const char *broken = fr_broken_invariant(trial->view);
    REQUIRE(!broken, "seed %d: %s", trial->seed, broken);
    const FrayEvents events = fray_view_events(trial->view);
    for (size_t i = 0; i + 1 < events.count; i++) {
        HOLDS(trial, events.items[i].kind != FRAY_EVENT_BATTLE_ENDED);
    }
}

static void survives_any_orders(Trial *trial)
{
    for (int32_t i = 0; i < 200; i++) {
        const uint64_t before = fray_battle_hash(trial->battle);
        const FrayOrder order = scenario_order(&trial->scenario, trial->view);
        const FrayRefusal refusal = fray_view_check(trial_view_in_play(trial), order);
        HOLDS(trial, fray_battle_order(trial->battle, order) == refusal);
        answers[refusal]++;
        if (refusal != FRAY_ALLOWED) {
            HOLDS(trial, fray_battle_hash(trial->battle) == before);
            HOLDS(trial, fray_view_events(trial->view).count == 0);
        }
        check_invariants(trial);
    }
}

START_TEST(no_order_breaks_an_invariant_and_a_refused_one_changes_nothing)
{
    run_trials(100, survives_any_orders);
    run_tactical_trials(700, survives_any_orders);
    run_foggy_trials(100, survives_any_orders);
    run_exploring_trials(100, survives_any_orders);
    for (FrayRefusal refusal = 0; refusal <= FRAY_BAD_WAIT; refusal++) {
        /* Only a brain earns these. */
        ck_assert_msg(answers[refusal] > 0 || refusal == FRAY_NOT_ITS_UNIT ||
                          refusal == FRAY_TOO_MANY_CLAIMS,
                      "no order was %s", fray_refusal_name(refusal));
    }
}

/* Anything that the loader lets through, whether or not it fits the board and the limits. */
static void engage_at_random(Trial *trial, FrayUnitId id)
{
    Scenario *scenario = &trial->scenario;
    FrayUnitDef *unit = &scenario->units[id];
    const FrayUnitId target =
        (FrayUnitId)scenario_pick(scenario, 0, trial->encounter->unit_count - 1);
    if (unit->hp == 0 || unit->attack_count == 0 || unit->attacks->heals ||
        scenario->units[target].hp == 0 || !fray_view_are_foes(trial->view, id, target) ||
        !is_bound(trial->encounter, id, target)) {
        return;
    }
    FrayEngagement *engagement = &unit->underway.engagement;
    const FrayClaimState furthest =
        unit->attacks->windup ? FRAY_CLAIM_WINDING_UP : FRAY_CLAIM_GRANTED;
    engagement->target = target;
    engagement->claim = (FrayClaimState)scenario_pick(scenario, 0, (int32_t)furthest);
    engagement->seat = (FraySeatState)scenario_pick(scenario, 0, FRAY_SEAT_TAKEN);
    engagement->place = sometimes(scenario, 3);
    engagement->used_value = unit->side == 0 ? sometimes(scenario, 9) : 0;
    engagement->robbed = one_in(scenario, 4);
    engagement->stepping_back = one_in(scenario, 4);
}

static void starts_in_the_middle(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        unit->underway.ap_spent = unit->side == 0 ? sometimes(scenario, unit->stats.ap) : 0;
        unit->underway.resting = sometimes(scenario, 1);
        unit->underway.cooling = sometimes(scenario, 20);
        unit->underway.watching = unit->side != 0 && unit->overwatch;
        if (one_in(scenario, 6)) {
            unit->underway.stunned = 1;
        } else {
            engage_at_random(trial, id);
        }
    }
    trial_rebuild(trial);
    for (int32_t i = 0; i < 60; i++) {
        trial_trace(trial);
        check_invariants(trial);
        trial_play_on(trial);
    }
}

START_TEST(a_battle_can_start_in_the_middle_of_anything)
{
    run_tactical_trials(200, starts_in_the_middle);
    run_foggy_trials(100, starts_in_the_middle);
}

static uint64_t play_out(Trial *trial, FrayBattle *battle, bool with_questions)
{
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    fray_battle_set_max_rounds(battle, 12);
    uint64_t digest = 0;
    do {
        digest = fr_mix(digest + digest_events(fray_view_events(view)));
        if (with_questions) {
            const FraySideId side = (FraySideId)scenario_pick(&trial->scenario, FRAY_SPECTATOR, 1);
            const FrayView *asked = fray_battle_view(battle, side);
            fray_view_check(asked, scenario_order(&trial->scenario, asked));
            fray_view_threats(asked, 1, NULL, 0);
        }
    } while (fray_view_status(view).tick < 200 && fray_battle_step(battle));
    return digest ^ fray_battle_hash(battle);
}

static void history_is_irrelevant(Trial *trial)
{
    const uint64_t fresh = play_out(trial, trial->battle, false);
    for (uint64_t seed = 0; seed < 3; seed++) {
        fray_battle_restart(trial->battle, seed);
        play_out(trial, trial->battle, false);
    }
    fray_battle_restart(trial->battle, (uint64_t)trial->seed);
    HOLDS(trial, play_out(trial, trial->battle, true) == fresh);
}

START_TEST(neither_earlier_battles_nor_previews_change_a_battle)
{
    run_trials(150, history_is_irrelevant);
    run_tactical_trials(200, history_is_irrelevant);
    run_foggy_trials(100, history_is_irrelevant);
}

static FrayDecision give_any_order(const FrayView *view, FrayUnitId unit, void *scenario)
{
    FrayOrder order = fray_decide_as_chaser(view, unit).order;

    switch (scenario_pick(scenario, 0, 6)) {
    case 0: order = fray_order_end(); break;
    case 1: order.unit = (FrayUnitId)scenario_pick(scenario, -2, 40); break;
    case 2: order.kind = (FrayOrderKind)scenario_pick(scenario, 0, 9); break;
    case 3: order.to = scenario_tile(scenario); break;
    case 4:
        order = fray_order_claim(unit, (FrayUnitId)scenario_pick(scenario, -1, 5), FRAY_NONE);
        break;
    default: break;
    }
    return (FrayDecision){.order = order, .target = (FrayUnitId)scenario_pick(scenario, -2, 40)};
}

static int32_t refused_brains;

static void check_contained(Trial *trial, const FrayBrain *brain, int32_t orders_a_turn)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        trial->scenario.units[id].brain = brain;
    }
    trial_rebuild(trial);
    fray_battle_set_max_rounds(trial->battle, 5);
    for (int32_t steps = 0; fray_battle_step(trial->battle); steps++) {
        HOLDS(trial, steps < 5 * (SCENARIO_UNITS * orders_a_turn + SCENARIO_SIDES));
        check_invariants(trial);
        const FrayEvents events = fray_view_events(trial->view);
        const FrayEvent *last = events.count > 0 ? &events.items[events.count - 1] : NULL;
        if (last && last->kind == FRAY_EVENT_ORDER_REFUSED) {
            answers[last->reason]++;
            HOLDS(trial, fray_view_unit(trial->view, last->unit).ap == 0);
            refused_brains++;
        }
    }
}

static void a_wild_brain_is_contained(Trial *trial)
{
    check_contained(trial, &(FrayBrain){"wild", give_any_order, &trial->scenario},
                    3 + SCENARIO_ATTACKS);
}

/* A claim is free, and this one turns from foe to foe. */
static FrayDecision only_claim(const FrayView *view, FrayUnitId unit, void *scenario)
{
    FrayOrder order;
    int32_t tries = 0;
    do {
        const int32_t target =
            scenario_pick(scenario, 0, fray_view_encounter(view)->unit_count - 1);
        order = fray_order_claim(unit, (FrayUnitId)target, FRAY_NONE);
    } while (fray_view_check(view, order) != FRAY_ALLOWED && ++tries < 10);
    return (FrayDecision){.order = order, .target = order.target};
}

static void a_greedy_brain_is_contained(Trial *trial)
{
    check_contained(trial, &(FrayBrain){"greedy", only_claim, &trial->scenario}, 20);
}

START_TEST(a_brain_can_neither_break_a_rule_nor_hang_a_turn)
{
    run_tactical_trials(200, a_wild_brain_is_contained);
    ck_assert_int_gt(refused_brains, 1000);
    run_tactical_trials(60, a_greedy_brain_is_contained);
    ck_assert_int_gt(answers[FRAY_TOO_MANY_CLAIMS], 100);
}

RUN_TESTS(no_order_breaks_an_invariant_and_a_refused_one_changes_nothing,
          a_battle_can_start_in_the_middle_of_anything,
          neither_earlier_battles_nor_previews_change_a_battle,
          a_brain_can_neither_break_a_rule_nor_hang_a_turn)
