/* A crowd round heroes that never strike back: it never stalls, and everyone gets a turn. */
#include "base/numbers.h"
#include "support/besieging.h"

enum {
    HEAVIEST_TOKEN = 5,
    LONGEST_LULL = 12, /* rounds: ten of value cool at one a round, and a unit walks in */
    MARCH = 30,        /* rounds in which the slowest unit crosses the widest map */
    ROUNDS_A_TURN = 8, /* the most that one unit ahead can cost those behind it */
};

#define IN_ROUND(siege, id, condition)                                                             \
    REQUIRE(condition, "seed %d, round %d, unit %c: %s", (siege).trial->seed,                      \
            (siege).round.number, 'a' + (id), #condition)

/* Any crowd and settings, but every unit is bound and every attack may be asked for. */
static void make_any_siege(Trial *trial, Ground ground, int32_t heroes)
{
    Scenario *scenario = &trial->scenario;
    siege_make(scenario, ground, heroes, scenario_pick(scenario, 2, 12));
    siege_vary_crowd(scenario, heroes);
    scenario_add_limits(scenario);
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        unit->aggression.limits.max_value =
            fr_max(unit->aggression.limits.max_value, HEAVIEST_TOKEN);
        unit->aggression.off = unit->ignores_tokens = false;
    }
}

static Ground any_ground(const Trial *trial)
{
    return (Ground)(trial->seed % GROUND_COUNT);
}

static bool is_attacked_without_limits(Trial *trial)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        trial->scenario.units[id].aggression.off = true;
    }
    Siege siege;
    siege_begin(&siege, trial);
    do {
        siege_play_round(&siege);
    } while (siege.round.number < MARCH + (siege.round.attackers == 0 ? LONGEST_LULL : 0));
    return siege.round.attackers > 0;
}

static void keeps_attacking(Trial *trial)
{
    make_any_siege(trial, any_ground(trial), 1 + sometimes(&trial->scenario, 2));
    trial->scenario.encounter.fog = trial->seed % 5 == 0;
    Siege siege;
    siege_begin(&siege, trial);
    siege.restless = one_in(&trial->scenario, 2);
    int32_t lull = 0;
    int32_t chances_missed = 0;
    while (siege.round.number < MARCH + LONGEST_LULL) {
        siege_play_round(&siege);
        lull = siege.round.attackers > 0 ? 0 : lull + 1;
        chances_missed = lull == 0 ? 0 : chances_missed + siege.round.had_a_chance;
        IN_ROUND(siege, 0, chances_missed <= LONGEST_LULL);
    }
    HOLDS(trial, siege.restless || lull <= LONGEST_LULL || !is_attacked_without_limits(trial));
}

START_TEST(a_crowd_never_deadlocks)
{
    run_trials(180, keeps_attacking);
}

/* A unit whose allies fill every slot has the target out of reach, and rightly loses its place. */
static void serves_its_queues(Trial *trial)
{
    make_any_siege(trial, any_ground(trial), 1 + sometimes(&trial->scenario, 2));
    Siege siege;
    siege_begin(&siege, trial);
    int32_t denials[SCENARIO_UNITS] = {0};
    const int32_t longest_wait = ROUNDS_A_TURN * trial->encounter->unit_count;
    while (siege.round.number < MARCH + longest_wait) {
        siege_play_round(&siege);
        for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
            const bool starts_afresh = siege.round.attacked[id] || siege.round.denied_slot[id];
            denials[id] = starts_afresh ? 0 : denials[id] + siege.round.denied_token[id];
            IN_ROUND(siege, id, denials[id] <= longest_wait);
        }
    }
}

START_TEST(no_queued_unit_starves)
{
    run_trials(60, serves_its_queues);
}

/* One that can't step back never makes way, so all can move, and corridors are left out.
 * On open ground every unit must get its turns, in line or not. */
static void rotates_its_ring(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    make_any_siege(trial, any_ground(trial) == GROUND_CORRIDOR ? GROUND_OPEN : any_ground(trial),
                   1);
    scenario->units[0].aggression.limits.rotate = true;
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        scenario->units[id].stats.move = fr_max(scenario->units[id].stats.move, 3);
        scenario->attacks[id][0].range = scenario->attacks[id][1].range = 1;
    }
    Siege siege;
    siege_begin(&siege, trial);
    int32_t denials[SCENARIO_UNITS] = {0};
    const int32_t longest_wait = ROUNDS_A_TURN * trial->encounter->unit_count;
    while (siege.round.number < MARCH + longest_wait) {
        siege_play_round(&siege);
        for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
            const bool waits =
                fray_view_standing(trial->view, id).place > 0 || any_ground(trial) == GROUND_OPEN;
            denials[id] = siege.round.attacked[id] ? 0 : denials[id] + waits;
            IN_ROUND(siege, id, denials[id] <= longest_wait);
        }
    }
}

START_TEST(with_rotation_nobody_in_line_starves)
{
    run_trials(60, rotates_its_ring);
}

/* Returns how many of this crowd of equals the limits let attack in each round, in the long run. */
static int32_t make_equals(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    siege_make(scenario, any_ground(trial) == GROUND_CORNER ? GROUND_CORNER : GROUND_OPEN, 1,
               scenario_pick(scenario, 3, 8));
    const FrayStats stats = {
        10, scenario_pick(scenario, 1, 3), scenario_pick(scenario, 1, 6), 12, 0, 0};
    FrayAttack attack =
        plain_attack("strike", one_in(scenario, 3) ? scenario_pick(scenario, 3, 7) : 1);
    attack.cooldown = 1;
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        scenario->units[id].stats = stats;
        scenario->attacks[id][0] = attack;
    }
    FrayAggression *settings = &scenario->units[0].aggression;
    FrayLimits *limits = &settings->limits;
    settings->danger_radius = scenario_pick(scenario, 1, 6);
    limits->max_attackers = scenario_pick(scenario, 1, 3);
    limits->lookahead = scenario_pick(scenario, 1, 3);
    limits->max_value = one_in(scenario, 2) ? FRAY_UNLIMITED : scenario_pick(scenario, 1, 4);
    limits->recovery = scenario_pick(scenario, 1, 4);
    limits->capacity = one_in(scenario, 2) ? FRAY_UNLIMITED : scenario_pick(scenario, 1, 5);
    const int32_t by_value = limits->max_value == FRAY_UNLIMITED
                                 ? FRAY_UNLIMITED
                                 : fr_min(limits->max_value, limits->recovery);
    return fr_min(fr_min(limits->max_attackers, by_value),
                  attack.range > 1 ? FRAY_UNLIMITED : limits->capacity);
}

static void fills_its_quota(Trial *trial)
{
    enum { ROUNDS = 20 };
    const int32_t quota = make_equals(trial);
    Siege siege;
    siege_begin(&siege, trial);
    int32_t attacks = 0;
    while (siege.round.number < MARCH + ROUNDS) {
        siege_play_round(&siege);
        attacks += siege.round.number > MARCH ? siege.round.attackers : 0;
    }
    REQUIRE(10 * attacks >= 9 * quota * ROUNDS, "seed %d: only %d attacks of %d", trial->seed,
            attacks, quota * ROUNDS);
}

START_TEST(it_attacks_as_often_as_the_limits_allow)
{
    run_trials(60, fills_its_quota);
}

typedef struct Showing {
    int32_t attacks, attacks_allowed;
    int32_t waits, strafes;
} Showing;

static void watch_the_circle(const Siege *siege, Showing *showing)
{
    const FrayEncounter *encounter = siege->trial->encounter;
    showing->attacks += siege->round.attackers;
    showing->attacks_allowed += encounter->units[0].aggression.limits.max_attackers;
    for (FrayUnitId id = 1; id < encounter->unit_count; id++) {
        if (!siege->round.attacked[id]) {
            const int32_t distance =
                fray_distance(fray_view_unit(siege->trial->view, id).at, encounter->units[0].at);
            IN_ROUND(*siege, id, distance > fray_points(1) && distance <= fray_points(5));
            showing->waits++;
            showing->strafes += siege->round.moved[id];
        }
    }
}

/* In a big crowd the slots that a unit could get to are now and then all taken: it misses a turn.
 */
static void takes_turns(Trial *trial)
{
    static const int32_t crowds[] = {4, 8, 12, 20};
    const int32_t crowd = crowds[trial->seed % 4];
    const int32_t most = trial->seed % 3 ? 2 : scenario_pick(&trial->scenario, 1, 3);
    const int32_t longest_wait = (crowd / most + 1) * (crowd > 8 ? 2 : 1);
    siege_make(&trial->scenario, GROUND_OPEN, 1, crowd);
    trial->scenario.units[0].aggression.limits.max_attackers = most;
    Siege siege;
    siege_begin(&siege, trial);
    while (siege.round.number < 3) {
        siege_play_round(&siege);
    }
    int32_t waits[SCENARIO_UNITS] = {0};
    Showing showing = {0};
    while (siege.round.number < 50) {
        siege_play_round(&siege);
        watch_the_circle(&siege, &showing);
        for (FrayUnitId id = 1; id <= crowd; id++) {
            waits[id] = siege.round.attacked[id] ? 0 : waits[id] + 1;
            IN_ROUND(siege, id, waits[id] <= longest_wait);
        }
    }
    HOLDS(trial, showing.attacks >= showing.attacks_allowed - (crowd > 8 ? 2 : 0));
    HOLDS(trial, showing.strafes * 100 >= showing.waits * (crowd > 8 ? 95 : 100));
}

START_TEST(on_open_ground_all_take_turns_while_the_rest_circle)
{
    run_trials(36, takes_turns);
}

/* A step can leave some with no slot in reach, but the rest make up for them. */
static void keeps_up(Trial *trial)
{
    siege_make(&trial->scenario, GROUND_OPEN, 1, scenario_pick(&trial->scenario, 4, 12));
    Siege siege;
    siege_begin(&siege, trial);
    siege.restless = true;
    int32_t attacks = 0;
    bool has_attacked[SCENARIO_UNITS] = {false};
    while (siege.round.number < 50) {
        siege_play_round(&siege);
        attacks += siege.round.attackers;
        for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
            has_attacked[id] |= siege.round.attacked[id];
        }
    }
    REQUIRE(attacks >= 90, "seed %d: only %d attacks of 100", trial->seed, attacks);
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        IN_ROUND(siege, id, has_attacked[id]);
    }
}

START_TEST(and_so_they_do_when_the_hero_keeps_stepping_away)
{
    run_trials(30, keeps_up);
}

RUN_TESTS(a_crowd_never_deadlocks, it_attacks_as_often_as_the_limits_allow, no_queued_unit_starves,
          with_rotation_nobody_in_line_starves, on_open_ground_all_take_turns_while_the_rest_circle,
          and_so_they_do_when_the_hero_keeps_stepping_away)
