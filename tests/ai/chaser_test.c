/* Properties of the chaser on random maps. Its behaviour by example is in the *.test.yaml files. */
#include "support/digest.h"
#include "support/oracle.h"
#include "support/trials.h"

static bool is_living_foe(const FrayView *view, FrayUnitId id, FrayUnitId other)
{
    return fray_view_are_foes(view, id, other) && fray_view_unit(view, other).hp > 0;
}

static FrayUnitId nearest_attackable(const Trial *trial, FrayUnitId id)
{
    FrayUnitId best = FRAY_NONE;
    int32_t best_rank = INT32_MAX;
    for (FrayUnitId other = 0; other < trial->encounter->unit_count; other++) {
        const FrayUnit foe = fray_view_unit(trial->view, other);
        const int32_t rank =
            fray_distance(fray_view_unit(trial->view, id).at, foe.at) * 100 + foe.hp;
        if (is_living_foe(trial->view, id, other) && rank < best_rank &&
            fray_view_check(trial->view, fray_order_attack(id, other, FRAY_NONE)) == FRAY_ALLOWED) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}

static FrayUnitId nearest_on_foot(const Trial *trial, FrayUnitId id)
{
    Walks walks;
    oracle_walks(trial->view, fray_view_unit(trial->view, id).at, FRAY_NONE, &walks);
    FrayUnitId best = FRAY_NONE;
    int32_t least = NO_WAY;
    for (FrayUnitId other = 0; other < trial->encounter->unit_count; other++) {
        const FrayTile at = fray_view_unit(trial->view, other).at;
        if (is_living_foe(trial->view, id, other) && walks.points[at.y][at.x] < least) {
            best = other;
            least = walks.points[at.y][at.x];
        }
    }
    return best;
}

static int32_t rules_seen[FRAY_RULE_COUNT];

static void check_decision(Trial *trial, FrayUnitId id, bool *went_round)
{
    const FrayUnitDef *def = &trial->encounter->units[id];
    const FrayDecision decision = fray_decide(trial->view, id);
    rules_seen[decision.rule]++;
    HOLDS(trial, fray_view_check(trial->view, decision.order) == FRAY_ALLOWED);
    if (def->distance == FRAY_BY_WALKING) {
        const FrayUnitId victim = nearest_attackable(trial, id);
        HOLDS(trial, (decision.order.kind == FRAY_ORDER_ATTACK) == (victim != FRAY_NONE));
        HOLDS(trial, victim == FRAY_NONE || decision.target == victim);
        if (victim == FRAY_NONE && def->goal == FRAY_NONE && !*went_round) {
            const FrayUnitId nearest = nearest_on_foot(trial, id);
            HOLDS(trial, nearest == FRAY_NONE || decision.target == nearest);
        }
    }
    *went_round = decision.rule == FRAY_RULE_GO_ROUND;
}

static void picks_by_the_rules(Trial *trial)
{
    bool went_round[SCENARIO_UNITS] = {false};
    fray_battle_set_max_rounds(trial->battle, 4);
    do {
        const FrayUnitId id = trial_next_actor(trial);
        if (id != FRAY_NONE) {
            check_decision(trial, id, &went_round[id]);
        }
    } while (fray_battle_step(trial->battle));
}

static int32_t straight_distance_to_nearest(const Trial *trial, FrayUnitId id)
{
    const FrayTile at = fray_view_unit(trial->view, id).at;
    int32_t least = INT32_MAX;
    for (FrayUnitId other = 0; other < trial->encounter->unit_count; other++) {
        const int32_t distance = fray_distance(at, fray_view_unit(trial->view, other).at);
        least = is_living_foe(trial->view, id, other) && distance < least ? distance : least;
    }
    return least;
}

static void picks_by_straight_line(Trial *trial)
{
    FrayUnitId last_targets[SCENARIO_UNITS];
    for (int32_t id = 0; id < SCENARIO_UNITS; id++) {
        trial->scenario.units[id].distance = FRAY_BY_STRAIGHT_LINE;
        trial->scenario.units[id].goal = FRAY_NONE;
        last_targets[id] = FRAY_NONE;
    }
    trial_rebuild(trial);
    fray_battle_set_max_rounds(trial->battle, 8);
    do {
        const FrayUnitId id = trial_next_actor(trial);
        if (id != FRAY_NONE) {
            const FrayDecision decision = fray_decide(trial->view, id);
            const int32_t distance = fray_distance(fray_view_unit(trial->view, id).at,
                                                   fray_view_unit(trial->view, decision.target).at);
            HOLDS(trial, decision.target == last_targets[id] ||
                             distance == straight_distance_to_nearest(trial, id));
            last_targets[id] = decision.target;
            rules_seen[decision.rule]++;
        }
    } while (fray_battle_step(trial->battle));
}

START_TEST(it_picks_the_nearest_foe_and_gives_only_legal_orders)
{
    run_trials(250, picks_by_the_rules);
    run_trials(500, picks_by_straight_line);
    for (FrayRule rule = FRAY_RULE_ATTACK_NEAREST; rule <= FRAY_RULE_ROOTED; rule++) {
        ck_assert_msg(rules_seen[rule] > 0, "no decision was %s", fray_rule_name(rule));
    }
}

static void check_explanation(Trial *trial, const FrayExplanation *why)
{
    HOLDS(trial, why->refusal == FRAY_ALLOWED);
    for (size_t i = 0; i < why->foe_count; i++) {
        const FrayFoeReport *foe = &why->foes[i];
        HOLDS(trial, (foe->verdict == FRAY_FOE_CHOSEN) == (foe->foe == why->decision.target));
        HOLDS(trial, foe->verdict != FRAY_FOE_LATER || foe->foe > why->decision.target);
    }
}

/* Returns the events that follow those of the twin's order. */
static FrayEvents follow(Trial *trial, FrayBattle *twin, FrayOrder order, FrayEvents events)
{
    HOLDS(trial, fray_battle_order(twin, order) == FRAY_ALLOWED);
    const FrayEvents own = fray_view_events(fray_battle_view(twin, FRAY_SPECTATOR));
    HOLDS(trial, own.count <= events.count);
    HOLDS(trial, digest_events(own) ==
                     digest_events((FrayEvents){.items = events.items, .count = own.count}));
    return (FrayEvents){.items = events.items + own.count, .count = events.count - own.count};
}

/* The twin is given each explained order, so the rules have to find its path for themselves. */
static void replays_from_its_orders(Trial *trial)
{
    trial->scenario.encounter.explores = false;
    trial_rebuild(trial);
    FrayBattle *twin = fray_battle_new(trial->encounter, (uint64_t)trial->seed);
    for (int32_t i = 0; i < 300 && !fray_view_status(trial->view).over; i++) {
        const FrayUnitId id = trial_next_actor(trial);
        FrayExplanation *why = id == FRAY_NONE ? NULL : fray_explain(trial->view, id);
        fray_battle_step(trial->battle);
        FrayEvents events = fray_view_events(trial->view);
        if (why) {
            check_explanation(trial, why);
        }
        if (events.count > 0 && events.items->kind == FRAY_EVENT_GUARDED) {
            const FrayOrder guard = fray_order_guard(id, events.items->blow.direction);
            events = follow(trial, twin, guard, events);
        }
        if (why && why->decision.target != FRAY_NONE) {
            HOLDS(trial, events.items->kind == FRAY_EVENT_TARGETED);
            HOLDS(trial, events.items->target == why->decision.target);
            events.items++;
            events.count--;
        }
        if (why && why->claims) {
            events = follow(trial, twin, why->claim, events);
        }
        events = follow(trial, twin, why ? why->decision.order : fray_order_end(), events);
        HOLDS(trial, events.count == 0);
        fray_explanation_free(why);
    }
    fray_battle_free(twin);
}

START_TEST(its_explained_order_is_the_one_that_it_carries_out)
{
    run_trials(300, replays_from_its_orders);
    run_tactical_trials(300, replays_from_its_orders);
    run_foggy_trials(150, replays_from_its_orders);
}

/* Unit 0 is left the only one that does anything, with one plain attack, and doors are opened, so
 * that nothing changes while it chases. */
static void freeze_the_others(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        scenario->units[id].stats.move = 0;
        scenario->units[id].attack_count = 0;
    }
    for (size_t i = 0; i < sizeof scenario->map; i++) {
        scenario->map[i] = scenario->map[i] == FRAY_CLOSED_DOOR ? FRAY_OPEN_DOOR : scenario->map[i];
    }
    FrayAttack *attack = scenario->attacks[0];
    *attack = plain_attack("poke", attack->range ? attack->range : 1);
    scenario->units[0].attack_count = 1;
    scenario->units[0].stats.move += scenario->units[0].stats.move == 0;
    trial_rebuild(trial);
}

/* Whether moves, each to a free tile, can bring the unit to where it could attack the target. */
static bool could_get_into_position(Trial *trial, FrayUnitId target)
{
    FrayUnitDef *def = &trial->scenario.units[0];
    const FrayTile goal = trial->encounter->units[target].at;
    FrayTile stops[SCENARIO_SIZE * SCENARIO_SIZE] = {fray_view_unit(trial->view, 0).at};
    bool seen[SCENARIO_SIZE][SCENARIO_SIZE] = {{false}};
    seen[stops[0].y][stops[0].x] = true;
    for (size_t next = 0, count = 1; next < count; next++) {
        def->at = stops[next];
        trial_rebuild(trial);
        if (fray_distance(def->at, goal) <= 2 * def->attacks->range + 1 &&
            oracle_line_of_fire(trial->view, 0, def->at, goal)) {
            return true;
        }
        FrayTile reach[SCENARIO_SIZE * SCENARIO_SIZE];
        for (size_t i = fray_view_reach(trial->view, 0, reach, sizeof reach / sizeof *reach);
             i-- > 0;) {
            if (!seen[reach[i].y][reach[i].x]) {
                seen[reach[i].y][reach[i].x] = true;
                stops[count++] = reach[i];
            }
        }
    }
    return false;
}

static void settles(Trial *trial)
{
    freeze_the_others(trial);
    int32_t visits[SCENARIO_SIZE][SCENARIO_SIZE] = {{0}};
    FrayDecision decision = fray_decide(trial->view, 0);
    while (decision.order.kind == FRAY_ORDER_MOVE) {
        /* It may walk back over its tracks once, on finding that it has to go round. */
        HOLDS(trial, ++visits[decision.order.to.y][decision.order.to.x] <= 2);
        do {
            HOLDS(trial, fray_battle_step(trial->battle));
        } while (trial_next_actor(trial) != 0);
        decision = fray_decide(trial->view, 0);
    }
    if (decision.order.kind == FRAY_ORDER_HOLD && decision.target != FRAY_NONE) {
        HOLDS(trial, !could_get_into_position(trial, decision.target));
    }
}

START_TEST(it_never_shuttles_and_gives_up_only_if_there_is_no_way)
{
    run_trials(2000, settles);
}

RUN_TESTS(it_picks_the_nearest_foe_and_gives_only_legal_orders,
          its_explained_order_is_the_one_that_it_carries_out,
          it_never_shuttles_and_gives_up_only_if_there_is_no_way)
