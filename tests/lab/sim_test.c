#include "model/view.h"
#include "support/loading.h"
#include "support/trials.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t size_of(const FrayEncounter *encounter)
{
    return sizeof(FraySimResult) + encounter->unit_count * sizeof(FrayUnitTotals);
}

/* Which must be in the same step. */
static FrayUnitId attacker_before(FrayEvents events, size_t index)
{
    while (events.items[index].kind != FRAY_EVENT_ATTACKED) {
        REQUIRE(index-- > 0, "harm was done with no attack");
    }
    return events.items[index].unit;
}

static void count_step(const FrayView *view, FraySimResult *sum, int32_t *hp)
{
    const FrayEvents events = fray_view_events(view);
    for (size_t i = 0; i < events.count; i++) {
        const FrayEvent *event = &events.items[i];
        const bool dies = event->kind == FRAY_EVENT_DIED;
        sum->actions += event->kind == FRAY_EVENT_MOVED || event->kind == FRAY_EVENT_ATTACKED;
        if (event->kind == FRAY_EVENT_HEALED) {
            hp[event->unit] += event->amount;
        } else if (event->kind == FRAY_EVENT_DAMAGED || dies) {
            const FrayUnitId attacker = attacker_before(events, i);
            const int32_t lost = dies ? hp[event->unit] : fr_min(hp[event->unit], event->amount);
            hp[event->unit] -= lost;
            sum->units[event->unit].damage_taken += lost;
            if (fray_view_are_foes(view, attacker, event->unit)) {
                sum->units[attacker].damage_dealt += lost;
                sum->units[attacker].kills += dies;
            }
        }
    }
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        REQUIRE(hp[id] == fray_view_unit(view, id).hp, "the events don't add up to the state");
    }
}

/* In a new battle, so with no cache, and by amounts that are checked against the state. */
static void count_battle(const FrayEncounter *encounter, uint64_t seed, FraySimOptions options,
                         FraySimResult *sum)
{
    FrayBattle *battle = fray_battle_new(encounter, seed);
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    fray_battle_set_max_rounds(battle, options.max_rounds);
    int32_t hp[FRAY_MAX_UNITS] = {0};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        hp[id] = encounter->units[id].hp;
        sum->units[id].appeared += hp[id] > 0;
    }
    while (!fray_out_of_time(fray_view_status(view), options.max_ticks) &&
           fray_battle_step(battle)) {
        count_step(view, sum, hp);
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        sum->units[id].survived += hp[id] > 0;
    }
    const FrayStatus status = fray_view_status(view);
    *(status.winner == FRAY_NONE ? &sum->draws : &sum->wins[status.winner]) += 1;
    sum->stalled +=
        !status.over || (status.winner == FRAY_NONE && status.round == options.max_rounds);
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        sum->fired[i] |= fray_view_times_fired(view, i) > 0;
    }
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
        count_battle(encounter, options.first_seed + i, options, expected);
    }
    const bool equal = memcmp(result, expected, size_of(encounter)) == 0;
    free(expected);
    fray_sim_result_free(result);
    return equal;
}

static void adds_up(Trial *trial)
{
    const FraySimOptions options = {.first_seed = 40,
                                    .battles = 8,
                                    .max_rounds = 10,
                                    .max_ticks = 100,
                                    .jobs = 1 + trial->seed % 3};
    HOLDS(trial, equals_single_battles(trial->encounter, options));
}

START_TEST(a_simulation_is_the_sum_of_its_battles_on_any_number_of_threads)
{
    run_trials(200, adds_up);
}

/* K, who is unit 0, kills the unit `g` of 10 hp, and nobody else does any harm. */
START_TEST(every_kind_of_harm_is_credited_to_its_author)
{
    static const char *const cases[][3] = {
        {"Kg^", "attacks: [{name: shove, damage: 1, push: 1}]", "move: 0"},
        {"K^g", "attacks: [{name: hook, range: 2, damage: 0, pull: 1}]", "move: 0"},
        {"Kg#", "attacks: [{name: ram, damage: 1, push: 1, impact: 4}]", "move: 0"},
        {"Kg", "attacks: [{name: maul, damage: 6, windup: true}]",
         "attacks: [{name: x, damage: 0}]"},
        {"Kg", "counter: true, rest: 99, attacks: [{name: cut}]",
         "attacks: [{name: x, accuracy: 0}]"},
        {"K.........g", "move: 0, overwatch: true, attacks: [{name: bow, range: 7, damage: 12}]",
         "attacks: [{name: x}]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FrayText yaml = {0};
        fray_text_printf(&yaml,
                         "{map: '%s', sides: {blue: {control: ai}, red: {control: ai}},"
                         " units: {K: {side: blue, %s}, g: {side: red, %s}}}",
                         cases[i][0], cases[i][1], cases[i][2]);
        const FrayEncounter *encounter = load_good(yaml.data, NULL);
        FraySimResult *result = fray_simulate(encounter, &(FraySimOptions){.battles = 1});
        const FrayUnitTotals expected[] = {
            {.appeared = 1, .survived = 1, .damage_dealt = 10, .kills = 1},
            {.appeared = 1, .damage_taken = 10}};
        ck_assert_msg(memcmp(result->units, expected, sizeof expected) == 0, "%s", yaml.data);
        fray_sim_result_free(result);
        fray_encounter_free(encounter);
        fray_text_free(&yaml);
    }
}

/* K does 4 damage twice a turn. g has 10 hp, and a spawn would be unit 2. */
START_TEST(triggers_are_counted_and_credited_to_nobody)
{
    static const struct {
        const char *triggers;
        FrayUnitTotals units[3]; /* appeared, survived, dealt, kills, taken */
    } cases[] = {
        {"{when: battle_started, do: [damage: {unit: g, amount: 3}]}",
         {{1, 1, 7, 1, 0}, {1, 0, 0, 0, 10}}},
        {"{when: attacked, do: [damage: {unit: g, amount: 99}]}",
         {{1, 1, 4, 0, 0}, {1, 0, 0, 0, 10}}},
        {"{when: damaged, do: [set: {units.g.hp: 20}]}", {{1, 1, 24, 1, 0}, {1, 0, 0, 0, 24}}},
        {"{when: damaged, do: [set: {units.g.side: blue}]}", {{1, 1, 4, 0, 0}, {1, 1, 0, 0, 4}}},
        {"{when: damaged, do: [remove: g]}", {{1, 1, 4, 0, 0}, {1, 1, 0, 0, 4}}},
        {"{when: {round_started: {round: 9}}, do: [spawn: {id: s, side: red, at: [2, 0]}]}",
         {{1, 1, 10, 1, 0}, {1, 0, 0, 0, 10}}},
        {"{when: died, repeat: true, if: {n: {max: 2}},"
         " do: [add: {n: 1}, spawn: {id: s, side: red, hp: 3, at: [1, 0], limit: 1}]}",
         {{1, 1, 19, 4, 0}, {1, 0, 0, 0, 10}, {3, 0, 0, 0, 9}}},
        {"{when: attacked, repeat: true,"
         " do: [spawn: {id: s, side: red, at: [2, 0], limit: 1}, remove: s]}",
         {{1, 1, 10, 1, 0}, {1, 0, 0, 0, 10}, {3, 3, 0, 0, 0}}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FrayText yaml = {0};
        fray_text_printf(&yaml,
                         "{map: Kg., variables: {n: 0}, triggers: [%s], units: {"
                         " K: {side: blue, attacks: [{name: cut, damage: 4}]}, g: {side: red}}}",
                         cases[i].triggers);
        const FrayEncounter *encounter = fray_encounter_parse(yaml.data, NULL, NULL);
        ck_assert_msg(encounter, "%s", yaml.data);
        FraySimResult *result = fray_simulate(encounter, &(FraySimOptions){.battles = 1});
        const size_t size = encounter->unit_count * sizeof(FrayUnitTotals);
        ck_assert_msg(memcmp(result->units, cases[i].units, size) == 0, "%s", yaml.data);
        fray_sim_result_free(result);
        fray_encounter_free(encounter);
        fray_text_free(&yaml);
    }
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

RUN_TESTS(triggers_are_counted_and_credited_to_nobody,
          a_simulation_is_the_sum_of_its_battles_on_any_number_of_threads,
          every_kind_of_harm_is_credited_to_its_author, kept_fields_change_nothing_in_a_crowd,
          fields_are_not_kept_where_their_distances_would_not_fit,
          a_stopped_simulation_has_skipped_no_seed, intervals_are_wilsons)
