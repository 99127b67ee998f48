/* Real time: in `fray run`, `fray sim`, `fray explain` and the text game. */
#include "cli/shell.h"

/* The foes can never meet, which draws a warning. */
static void put_stalemate(void)
{
    put_file("apart.yaml", "start: explore\n"
                           "map: K......#.g.\n"
                           "units: {K: {side: blue}, g: {side: red, wander: {radius: 1}}}\n");
}

START_TEST(a_run_that_explores_too_long_stops_with_a_note)
{
    put_stalemate();
    Outcome run = shell(0, "fray run apart.yaml --json");
    ASSERT_HAS(run.err, "fray: stopped after 600 s of exploring; --seconds sets the limit\n");
    ASSERT_HAS(run.out, "walk_started");
    ASSERT_LACKS(run.out, "battle_ended");

    run = shell(0, "fray run apart.yaml --seconds 2.5");
    ASSERT_HAS(run.err, "after 2.5 s");
    ASSERT_HAS(shell(0, "fray sim apart.yaml -n 3 --seconds 30 --json").out, "\"draws\":3,");
}

START_TEST(with_orders_time_passes_only_in_a_wait)
{
    put_stalemate();
    Outcome run = shell(0, "echo 'K move 6,0' | fray run apart.yaml --json --orders -");
    ASSERT_LACKS(run.out, "\"tick\":1");
    ASSERT_LACKS(run.err, "stopped");

    run = shell(0, "printf 'K move 6,0\\nwait 9\\n' | fray run apart.yaml --json --orders -");
    ASSERT_HAS(run.out, "\"unit\":\"K\",\"from\":[5,0],\"to\":[6,0]");
    ASSERT_LACKS(run.err, "stopped");
}

START_TEST(a_wait_is_cut_to_the_limit)
{
    put_stalemate();
    const Outcome run = shell(0, "printf 'wait 8\\nwait 9000\\nconcede\\n' |"
                                 "fray run apart.yaml --orders - --seconds 30 | tee cut");
    ASSERT_HAS(run.err, "after 30 s");
    shell(0, "echo wait 30 | fray run apart.yaml --orders - | cmp - cut");
}

START_TEST(explain_tells_of_routines_and_keeps_to_what_the_side_knows)
{
    put_stalemate();
    ASSERT_HAS(shell(0, "fray explain apart.yaml g").out, "Rule:    unaware");
    const char *fogged = shell(0, "fray explain apart.yaml K --set fog=true").out;
    ASSERT_HAS(fogged, "0  K  .  .  .  .  .  . ###\n");
    ASSERT_LACKS(fogged, "9,0");
}

#define HALL                                                                                       \
    "start: explore\n"                                                                             \
    "map: ['KA...........g', '..............']\n"                                                  \
    "units: {K: {side: blue, sight: 5}, g: {side: red, notice: 2, attacks: [{name: stab}]},\n"     \
    "        A: {side: blue, sight: 5, attacks: [{name: bow, range: 6}]}}\n"

START_TEST(a_walk_is_previewed_with_who_would_notice)
{
    const char *screen = play_text(HALL, "A move 12,0?\nparty 5,1?\n");
    ASSERT_HAS(screen, ".  .  !  !  g\n");
    ASSERT_HAS(screen, "A would walk 11 steps to 12,0, and be NOTICED at 11,0 if g stays put.\n");
    ASSERT_HAS(screen, "K would walk");
    ASSERT_HAS(screen, "red   unaware\n");
    ASSERT_LACKS(screen, "walking to");
}

START_TEST(wait_alone_lasts_until_the_walks_end)
{
    const char *screen = play_text(HALL, "A move 7,0\nwait\nend\n");
    ASSERT_HAS(screen, "walking to 7,0");
    ASSERT_HAS(screen, "0  K  .  .  .  .  .  .  A  .");
    ASSERT_LACKS(screen, "moves from");
    ASSERT_HAS(screen, "blue> end\nRefused");
}

START_TEST(the_party_walks_until_a_foe_is_seen_or_combat_starts)
{
    const char *screen = play_text(HALL "fog: true", "go 12,0\nA attack g?\nwait\nwait\ngo 0,0\n");
    const char *spotted = strstr(screen, "blue> A attack g?");
    ASSERT_HAS(screen, "!  !  g\n");
    ASSERT_HAS(spotted, "It is an ambush");
    ASSERT_HAS(spotted, "Round 1, blue> wait\nRefused");
    ASSERT_HAS(spotted, "Round 1, blue> go 0,0\nRefused");
}

START_TEST(a_bad_destination_is_explained)
{
    const char *screen = play_text(HALL, "go\nparty there\ngo 99,0\n");
    ASSERT_HAS(screen, "go\nThe party needs a tile");
    ASSERT_HAS(screen, "there\nThe party needs a tile");
    ASSERT_HAS(screen, "(it runs from 0,0 to 13,1)");
}

START_TEST(a_game_with_no_player_does_not_explore_for_ever)
{
    put_stalemate();
    ASSERT_HAS(shell(0, "fray play --text apart.yaml --set sides.blue.control=ai").out,
               "Stopped after 600 s of exploring.\n");
}

START_TEST(a_party_preview_draws_every_path)
{
    const char *screen = play_text("start: explore\nmap: ['K....#g', '.###.#.', 'A....+.']\n"
                                   "units: {K: {side: blue}, A: {side: blue}, g: {side: red}}",
                                   "party 4,1?\n");
    ASSERT_HAS(screen, "0  K  *  *  *");
    ASSERT_HAS(screen, "2  A  *  *  *");
}

RUN_TESTS(a_party_preview_draws_every_path, a_run_that_explores_too_long_stops_with_a_note,
          with_orders_time_passes_only_in_a_wait, a_wait_is_cut_to_the_limit,
          explain_tells_of_routines_and_keeps_to_what_the_side_knows,
          a_walk_is_previewed_with_who_would_notice, wait_alone_lasts_until_the_walks_end,
          the_party_walks_until_a_foe_is_seen_or_combat_starts, a_bad_destination_is_explained,
          a_game_with_no_player_does_not_explore_for_ever)
