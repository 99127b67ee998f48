#include "model/view.h"
#include "support/trials.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t size_of(const FrayEncounter *encounter)
{
    return sizeof(FraySimResult) + encounter->unit_count * sizeof(FrayUnitTotals);
}

static void count_step(const FrayView *view, FraySimResult *sum, int32_t *hp)
{
    const FrayEvents events = fray_view_events(view);
    FrayUnitId attacker = FRAY_NONE;
    for (size_t i = 0; i < events.count; i++) {
        const FrayEvent *event = &events.items[i];
        sum->actions += event->kind == FRAY_EVENT_MOVED || event->kind == FRAY_EVENT_ATTACKED;
        if (event->kind == FRAY_EVENT_ATTACKED) {
            attacker = event->unit;
        }
    }
    for (FrayUnitId id = 0; attacker != FRAY_NONE && id < view->encounter->unit_count; id++) {
        const int32_t lost = fr_max(hp[id] - fray_view_unit(view, id).hp, 0);
        hp[id] = fray_view_unit(view, id).hp;
        sum->units[id].damage_taken += lost;
        if (fray_view_are_foes(view, attacker, id)) {
            sum->units[attacker].damage_dealt += lost;
            sum->units[attacker].kills += lost > 0 && hp[id] == 0;
        }
    }
}

/* In a new battle, so with no cache, and from the state rather than from damage events. */
static void count_battle(const FrayEncounter *encounter, uint64_t seed, int32_t max_rounds,
                         FraySimResult *sum)
{
    FrayBattle *battle = fray_battle_new(encounter, seed);
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    fray_battle_set_max_rounds(battle, max_rounds);
    int32_t hp[FRAY_MAX_UNITS] = {0};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        hp[id] = encounter->units[id].hp;
    }
    while (fray_battle_step(battle)) {
        count_step(view, sum, hp);
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        sum->units[id].survived += hp[id] > 0;
    }
    const FrayStatus status = fray_view_status(view);
    *(status.winner == FRAY_NONE ? &sum->draws : &sum->wins[status.winner]) += 1;
    sum->rounds += status.round;
    sum->fewest_rounds = sum->battles++ ? fr_min(sum->fewest_rounds, status.round) : status.round;
    sum->most_rounds = fr_max(sum->most_rounds, status.round);
    fray_battle_free(battle);
}

static bool equals_single_battles(const FrayEncounter *encounter, FraySimOptions options)
{
    FraySimResult *result = fray_simulate(encounter, &options);
    FraySimResult *expected = calloc(1, size_of(encounter));
    expected->first_seed = options.first_seed;
    for (uint64_t i = 0; i < options.battles; i++) {
        count_battle(encounter, options.first_seed + i, options.max_rounds, expected);
    }
    const bool equal = memcmp(result, expected, size_of(encounter)) == 0;
    free(expected);
    fray_sim_result_free(result);
    return equal;
}

static void adds_up(Trial *trial)
{
    const FraySimOptions options = {
        .first_seed = 40, .battles = 8, .max_rounds = 10, .jobs = 1 + trial->seed % 3};
    HOLDS(trial, equals_single_battles(trial->encounter, options));
}

START_TEST(a_simulation_is_the_sum_of_its_battles_on_any_number_of_threads)
{
    run_trials(200, adds_up);
}

static bool keeps_fields_after(const FrayEncounter *encounter, uint64_t battles)
{
    FrayBattle *battle = fray_battle_new(encounter, 0);
    for (uint64_t seed = 1; seed <= battles; seed++) {
        while (fray_battle_step(battle)) {
        }
        fray_battle_restart(battle, seed);
    }
    const bool keeps = fray_battle_view(battle, FRAY_SPECTATOR)->work->routes.kept != NULL;
    fray_battle_free(battle);
    return keeps;
}

START_TEST(kept_fields_change_nothing_in_a_crowd)
{
    const FrayEncounter *companies =
        fray_encounter_load(FRAY_SOURCE_DIR "/tests/bench/companies.yaml", NULL, NULL);
    ck_assert(!keeps_fields_after(companies, 0));
    ck_assert(keeps_fields_after(companies, 10));
    ck_assert(equals_single_battles(companies, (FraySimOptions){.battles = 25, .max_rounds = 200}));
    fray_encounter_free(companies);
}

/* One winding channel, whose two ends are over 8,000 points apart. */
static const FrayEncounter *load_long_channel(void)
{
    enum { SIZE = 65 };
    FrayText yaml = {0};
    fray_text_append(&yaml,
                     "units: {K: {side: blue, move: 99}, g: {side: red, move: 99}}\nmap: |\n");
    for (int32_t y = 0; y < SIZE; y++) {
        char row[SIZE];
        memset(row, y % 2 ? '#' : '~', SIZE);
        row[y % 4 == 1 ? SIZE - 1 : 0] = (char)(y == 0 ? 'K' : '~');
        row[SIZE - 1] = (char)(y == SIZE - 1 ? 'g' : row[SIZE - 1]);
        fray_text_printf(&yaml, "  %.*s\n", SIZE, row);
    }
    const FrayEncounter *encounter = fray_encounter_parse(yaml.data, NULL, NULL);
    fray_text_free(&yaml);
    return encounter;
}

START_TEST(fields_are_not_kept_where_their_distances_would_not_fit)
{
    const FrayEncounter *channel = load_long_channel();
    ck_assert(!keeps_fields_after(channel, 10));
    ck_assert(equals_single_battles(channel, (FraySimOptions){.battles = 10, .max_rounds = 30}));
    fray_encounter_free(channel);
}

static bool stop_after_a_hundred(uint64_t battles, void *context)
{
    (void)context;
    return battles < 100;
}

START_TEST(a_stopped_simulation_has_skipped_no_seed)
{
    const FrayEncounter *encounter = fray_encounter_load("crossroads", NULL, NULL);
    FraySimOptions options = {.battles = UINT32_MAX, .jobs = 3, .progress = stop_after_a_hundred};
    FraySimResult *stopped = fray_simulate(encounter, &options);
    ck_assert_uint_ge(stopped->battles, 100);
    ck_assert_uint_lt(stopped->battles, UINT32_MAX);
    FraySimResult *whole = fray_simulate(encounter, &(FraySimOptions){.battles = stopped->battles});
    ck_assert_mem_eq(stopped, whole, size_of(encounter));
    fray_sim_result_free(stopped);
    fray_sim_result_free(whole);
    fray_encounter_free(encounter);
}

/* At each end of Wilson's interval, the rate seen is 1.96 standard deviations away. */
START_TEST(intervals_are_wilsons)
{
    const FrayInterval interval = fray_interval(30, 200);
    const double ends[] = {interval.low, interval.high};
    for (size_t i = 0; i < 2; i++) {
        ck_assert_double_eq_tol(fabs(0.15 - ends[i]) / sqrt(ends[i] * (1 - ends[i]) / 200), 1.96,
                                1e-3);
    }
    ck_assert_double_lt(interval.low, interval.high);
    ck_assert_double_eq(fray_interval(0, 10).low, 0);
    ck_assert_double_eq_tol(fray_interval(0, 10).high, 0.2775, 1e-4);
    ck_assert_double_eq(fray_interval(10, 10).high, 1);
}

RUN_TESTS(a_simulation_is_the_sum_of_its_battles_on_any_number_of_threads,
          kept_fields_change_nothing_in_a_crowd,
          fields_are_not_kept_where_their_distances_would_not_fit,
          a_stopped_simulation_has_skipped_no_seed, intervals_are_wilsons)
