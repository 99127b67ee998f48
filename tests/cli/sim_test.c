#include "cli/shell.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *simulate(const char *command)
{
    json_t *result = json_loads(shell(0, command).out, 0, NULL);
    ck_assert_msg(result, "no JSON from %s", command);
    ck_assert(json_is_real(json_object_get(result, "seconds")));
    json_object_del(result, "seconds");
    return result;
}

static json_int_t count(const json_t *result, const char *key)
{
    ck_assert(json_is_integer(json_object_get(result, key)));
    return json_integer_value(json_object_get(result, key));
}

/* Lines of the file `events`. */
static long count_events(const char *pattern)
{
    setenv("PATTERN", pattern, 1);
    return strtol(shell(0, "grep -E \"$PATTERN\" events | wc -l").out, NULL, 10);
}

START_TEST(its_battles_are_those_of_fray_run)
{
    static const char *const cases[] = {"toll-gate", "last-stand", "barracks",
                                        "vigil",     "jailbreak",  "barracks --seconds 7.5"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        setenv("WHAT", cases[i], 1);
        json_t *result = simulate("fray sim $WHAT -n 12 --seed 7 --json");
        shell(0, "for s in $(seq 7 18); do fray run $WHAT --json --seed $s; done >events");
        ck_assert_int_eq(count(result, "battles"), 12);
        ck_assert_int_eq(count(result, "actions"), count_events("event\":\"(moved|attacked)\""));
        ck_assert_int_eq(count(json_object_get(result, "wins"), "blue"),
                         count_events("winner\":\"blue"));
        ck_assert_int_eq(count(result, "draws"), 12 - count_events("winner\":\""));
        json_decref(result);
    }
}

START_TEST(jobs_change_nothing)
{
    json_t *one = simulate("fray sim toll-gate -n 300 --jobs 1 --json");
    json_t *many = simulate("fray sim toll-gate -n 300 --jobs 7 --json");
    ck_assert(json_equal(one, many));
    json_decref(one);
    json_decref(many);
}

START_TEST(the_report_is_for_people_and_a_pipe_gets_no_progress)
{
    const Outcome outcome = shell(0, "fray sim toll-gate -n 50 --max-rounds 1");
    ASSERT_HAS(outcome.out, "50 battles, seeds 1 to 50");
    ASSERT_HAS(outcome.out, "(draw)  100.0%   92.9 to 100.0%  50");
    ASSERT_HAS(outcome.out, "survives");
    ck_assert_str_eq(outcome.err, "");
    ASSERT_HAS(shell(2, "fray sim toll-gate -n 0").err, "from 1 to");
    ASSERT_HAS(shell(2, "fray sim toll-gate -n 2 --seed 9007199254740991").err, "limit");
}

START_TEST(allies_share_a_row_and_an_interval)
{
    put_file("teams.yaml", "map: KAg\n"
                           "sides: {blue: {team: us}, green: {team: us}, red: {}}\n"
                           "units: {K: {side: blue}, A: {side: green, attacks: [{name: hit}]},\n"
                           "        g: {side: red}}\n");
    ASSERT_HAS(shell(0, "fray sim teams.yaml -n 10").out, "blue + green  100.0%");
    json_t *result = simulate("fray sim teams.yaml -n 10 --json");
    const json_t *intervals = json_object_get(result, "intervals");
    ck_assert_int_eq(count(json_object_get(result, "wins"), "blue"), 10);
    ck_assert(json_equal(json_object_get(intervals, "blue"), json_object_get(intervals, "green")));
    json_decref(result);
}

/* Any change to the AI or the standard library can tip it. */
START_TEST(the_hot_seat_encounters_are_fair)
{
    static const char *const commands[] = {"fray sim crossroads -n 2000 --json",
                                           "fray sim night-raid -n 2000 --json"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        json_t *result = simulate(commands[i]);
        const json_t *wins = json_object_get(result, "wins");
        ck_assert_int_lt(llabs(count(wins, "blue") - count(wins, "red")), 200);
        ck_assert_int_lt(count(result, "draws"), 100);
        json_decref(result);
    }
}

START_TEST(the_set_pieces_are_neither_hopeless_nor_safe)
{
    static const char *const names[] = {"troll-king", "vigil", "wolf-road", "portcullis",
                                        "jailbreak"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        setenv("WHAT", names[i], 1);
        json_t *result = simulate("fray sim $WHAT -n 500 --json");
        const json_int_t wins = count(json_object_get(result, "wins"), "blue");
        ck_assert_msg(wins > 125 && wins < 325, "%s: %d of 500", names[i], (int)wins);
        ck_assert_int_eq(count(result, "draws"), 0);
        json_decref(result);
    }
}

START_TEST(only_reserves_that_appeared_are_listed)
{
    const char *report = shell(0, "fray sim troll-king -n 20 --max-rounds 1").out;
    ASSERT_LACKS(report, "appears");
    ASSERT_LACKS(report, "\nw2 ");
    report = shell(0, "fray sim troll-king -n 20").out;
    ASSERT_HAS(report, "appears  survives");
    ASSERT_HAS(report, "\nw2 ");
}

START_TEST(each_further_attacker_makes_the_last_stand_harder)
{
    static const char *const limits[] = {"1", "2", "3", "8"};
    json_int_t easier = 1000;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        setenv("LIMIT", limits[i], 1);
        json_t *result =
            simulate("fray sim last-stand -n 1000 --json --set aggression.max_attackers=$LIMIT");
        const json_int_t wins = count(json_object_get(result, "wins"), "blue");
        ck_assert_int_lt(wins, easier);
        ck_assert_int_gt(wins, 0);
        easier = wins;
        json_decref(result);
    }
}

START_TEST(an_interrupt_reports_the_battles_so_far)
{
    json_t *result = simulate("timeout --preserve-status -s INT 2 "
                              "fray sim toll-gate -n 1000000000 --json 2>err");
    ck_assert_int_gt(count(result, "battles"), 0);
    ck_assert_int_lt(count(result, "battles"), 1000000000);
    ASSERT_HAS(shell(0, "cat err").out, "interrupted after");
    json_decref(result);
}

RUN_TESTS(the_set_pieces_are_neither_hopeless_nor_safe, only_reserves_that_appeared_are_listed,
          its_battles_are_those_of_fray_run, jobs_change_nothing,
          allies_share_a_row_and_an_interval, the_hot_seat_encounters_are_fair,
          the_report_is_for_people_and_a_pipe_gets_no_progress,
          each_further_attacker_makes_the_last_stand_harder,
          an_interrupt_reports_the_battles_so_far)
