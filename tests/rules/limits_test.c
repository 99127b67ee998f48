/* No limit is ever exceeded and nothing leaks, whoever gives the orders. */
#include "support/audit.h"
#include "support/siege.h"

static int32_t seen[FRAY_EVENT_KIND_COUNT], causes[FRAY_REASON_COUNT];

static void audit_and_count(Ledger *ledger)
{
    audit(ledger);
    const FrayEvents events = fray_view_events(ledger->trial->view);
    for (size_t i = 0; i < events.count; i++) {
        const FrayEventKind kind = events.items[i].kind;
        seen[kind]++;
        if (kind >= FRAY_EVENT_WINDUP_BROKEN && kind <= FRAY_EVENT_SLOT_RELEASED) {
            causes[events.items[i].cause]++;
        }
    }
}

/* The AI gives `steps` orders in every four, and the rest are random. */
static void books_balance_under_any_orders(Trial *trial, int32_t steps)
{
    Ledger ledger;
    ledger_open(&ledger, trial);
    for (int32_t i = 0; i < 400 && !fray_view_status(trial->view).over; i++) {
        if (scenario_pick(&trial->scenario, 1, 4) <= steps) {
            fray_battle_step(trial->battle);
        } else if (fray_battle_order(trial->battle, scenario_order(&trial->scenario,
                                                                   trial->view)) != FRAY_ALLOWED) {
            continue;
        }
        audit_and_count(&ledger);
    }
}

/* Crowds are thicker here. The heroes strike back. */
static void books_balance_in_a_siege(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    const int32_t heroes = scenario_pick(scenario, 1, 3);
    siege_make(scenario, (Ground)(trial->seed % GROUND_COUNT), heroes, 12);
    siege_vary_crowd(scenario, heroes);
    for (FrayUnitId id = 0; id < heroes; id++) {
        scenario->units[id].attack_count = 1;
        scenario->attacks[id][0] = plain_attack("smite", scenario_pick(scenario, 1, 4));
        scenario->attacks[id][0].amount.bonus = scenario_pick(scenario, 1, 12);
        scenario->attacks[id][0].area = sometimes(scenario, 1);
    }
    scenario_add_tactics(scenario);
    scenario_add_limits(scenario);
    trial_rebuild(trial);
    books_balance_under_any_orders(trial, scenario_pick(scenario, 1, 3));
}

/* A counter uses up the attack that a token was being held for. */
static void books_balance_when_the_crowd_counters(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    siege_make(scenario, GROUND_CORNER, 1, 4);
    scenario->units[0].attack_count = 1;
    scenario->attacks[0][0] = plain_attack("flail", 1);
    scenario->attacks[0][0].accuracy = 0;
    scenario->units[0].aggression.limits.max_attackers = 1;
    for (FrayUnitId id = 1; id < scenario->encounter.unit_count; id++) {
        scenario->units[id].counter = true;
        scenario->attacks[id][0].cooldown = 2;
    }
    trial_rebuild(trial);
    books_balance_under_any_orders(trial, 3);
}

static void books_balance_in_a_brawl(Trial *trial)
{
    books_balance_under_any_orders(trial, 1);
}

START_TEST(the_rules_enforce_the_limits_whatever_the_brain)
{
    run_tactical_trials(400, books_balance_in_a_brawl);
    run_foggy_trials(200, books_balance_in_a_brawl);
    run_trials(40, books_balance_when_the_crowd_counters);
    run_trials(800, books_balance_in_a_siege);
    for (FrayEventKind kind = FRAY_EVENT_MOVED; kind <= FRAY_EVENT_SLOT_RELEASED; kind++) {
        ck_assert_msg(seen[kind] > 0, "no event was %s", fray_event_name(kind));
    }
    for (FrayReason cause = 0; cause < FRAY_REASON_COUNT; cause++) {
        ck_assert_msg(causes[cause] > 0, "no reason was %s", fray_reason_name(cause));
    }
}

static void books_balance_under_the_chaser(Trial *trial)
{
    Ledger ledger;
    ledger_open(&ledger, trial);
    fray_battle_set_max_rounds(trial->battle, 12);
    while (fray_view_status(trial->view).tick < 200 && fray_battle_step(trial->battle)) {
        audit_and_count(&ledger);
        HOLDS(trial, seen[FRAY_EVENT_ORDER_REFUSED] == 0);
    }
}

START_TEST(the_chaser_keeps_within_them_and_is_never_refused)
{
    run_tactical_trials(300, books_balance_under_the_chaser);
    run_foggy_trials(200, books_balance_under_the_chaser);
}

RUN_TESTS(the_rules_enforce_the_limits_whatever_the_brain,
          the_chaser_keeps_within_them_and_is_never_refused)
