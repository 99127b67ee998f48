/* Usage, and the commands that need no player: run, check and explain. */
#include "cli/shell.h"

START_TEST(help_and_version_go_to_standard_output)
{
    ASSERT_HAS(shell(0, "fray --version").out, "fray 0.");
    const Outcome help = shell(0, "fray --help");
    ASSERT_HAS(help.out, "explain FILE UNIT");
    ASSERT_HAS(help.out, "toll-gate");
    ck_assert_str_eq(help.err, "");
    ASSERT_HAS(shell(0, "fray run --help").out, "(default 200)");
    ASSERT_HAS(shell(0, "fray help play").out, "--text");
    ASSERT_HAS(shell(0, "fray explain -h").out, "Usage: fray explain FILE UNIT");
}

START_TEST(bad_usage_is_explained_on_standard_error)
{
    static const char *const cases[][2] = {
        {"fray", "Usage: fray COMMAND"},
        {"fray rnu toll-gate", "did you mean 'run'?"},
        {"fray --verison", "did you mean '--version'?"},
        {"fray --seed 3 run", "expected a command before '--seed'"},
        {"fray run", "needs FILE"},
        {"fray run toll-gate crossroads", "unexpected 'crossroads'"},
        {"fray run toll-gate --sede=3", "did you mean '--seed'?"},
        {"fray run toll-gate -json", "did you mean '--json'?"},
        {"fray run toll-gate --seed", "--seed needs a value"},
        {"fray run toll-gate --json=yes", "--json takes no value"},
        {"fray run toll-gate --seed -1", "whole number"},
        {"fray run toll-gate --seed 1x", "whole number"},
        {"fray run toll-gate --seed ''", "whole number"},
        {"fray run toll-gate --seed 9007199254740992", "to 9007199254740991"},
        {"fray run toll-gate --seed 99999999999999999999999", "whole number"},
        {"fray run toll-gate --max-rounds 0", "from 1 to"},
        {"fray run toll-gate --seconds 0", "from 0.05 to 10000000"},
        {"fray run toll-gate --seconds 1.2.3", "takes a number"},
        {"fray sim toll-gate --seconds nan", "takes a number"},
        {"fray sim toll-gate --seconds 10000001", "takes a number"},
        {"fray run toll-gate --set nonsense", "nonsense"},
        {"fray run toll-gate --orders missing.txt", "missing.txt: can't read"},
        {"fray run missing.yaml", "missing.yaml"},
        {"fray check toll-gate --json", "unknown option '--json'"},
        {"fray explain toll-gate t", "did you mean 'T'?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Outcome outcome = shell(2, cases[i][0]);
        ASSERT_HAS(outcome.err, cases[i][1]);
        ck_assert_str_eq(outcome.out, "");
    }
}

START_TEST(the_seed_alone_decides_a_run)
{
    shell(0, "fray run toll-gate >a && fray run --seed 1 -- toll-gate >b && cmp a b");
    shell(0, "POSIXLY_CORRECT=1 fray run toll-gate --seed 7 --seed=01 >b && cmp a b");
    shell(1, "tail -n +2 a >b; fray run toll-gate --seed 2 | tail -n +2 | cmp - b");
    ASSERT_HAS(shell(0, "fray run toll-gate --json --seed 9007199254740991").out,
               "\"seed\":9007199254740991,");
}

START_TEST(a_run_ends_in_a_draw_at_the_round_limit)
{
    const Outcome run = shell(0, "fray run toll-gate --json --max-rounds 1 | tail -n 1");
    ck_assert_str_eq(run.out,
                     "{\"event\":\"battle_ended\",\"round\":1,\"tick\":0,\"winner\":null}\n");
}

START_TEST(set_overrides_the_file)
{
    put_duel();
    ASSERT_HAS(shell(0, "fray run duel.yaml --json --set units.g.hp=3 --set units.K.hp=2").out,
               "\"hp\":2},{\"id\":\"g\",\"side\":\"red\",\"at\":[8,0],\"hp\":3}");
}

START_TEST(a_run_stops_when_the_orders_run_out)
{
    put_duel();
    const Outcome run = shell(0, "printf 'K move 2,0\\nend\\n' | fray run duel.yaml --orders -");
    ASSERT_HAS(run.out, "K moves from 0,0 to 2,0\nblue's turn ends\nred's turn\ng targets K");
    ASSERT_HAS(run.out, "Round 2\nblue's turn\n");
    ASSERT_LACKS(run.out, "Battle ends");
}

START_TEST(orders_after_the_end_are_ignored)
{
    put_duel();
    put_file("orders", "concede\nnot even an order\n");
    ASSERT_HAS(shell(0, "fray run duel.yaml --orders orders").out, "red wins\n");
}

START_TEST(orders_as_people_save_them_play_the_same)
{
    static const char *const variants[] = {
        "\xEF\xBB\xBFK move 2,0\r\nend\r\nK hold\r\n",
        "K move 2,0\rend\rK hold",
        "# the plan\n\n  K\tMOVE [2, 0]  # go\n   \n\tEnd\nK hold\n\n\n",
    };
    put_duel();
    put_file("orders", "K move 2,0\nend\nK hold\n");
    shell(0, "fray run duel.yaml --orders orders >clean");
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        put_file("orders", variants[i]);
        shell(0, "fray run duel.yaml --orders orders >variant && cmp clean variant");
    }
}

START_TEST(a_bad_order_names_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"# first\r\n\r\n  K mvoe 1,0\r\n", "orders:3:5: unknown order 'mvoe'"},
        {"end\n K move 1,1\n", "orders:2:2: 'K move 1,1' is refused: that tile can't be walked on "
                               "(wall)\n"},
        {"K move 6,0", "(the walk is 6 tiles, and K moves 4)"},
        {"K move 0,1", "a unit stands on that tile (C)"},
        {"K move -1,0", "(it runs from 0,0 to 8,1)"},
        {"K attack g", "(g is 8 tiles away, and long sword reaches 1)"},
        {"C attack g", "no line of fire (terrain is in the way)"},
        {"C move 1,0\nC attack g\nend\nC attack g", "(sling is ready in 1 turn)"},
        {"g hold", "(it is blue's)"},
    };
    put_duel();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put_file("orders", cases[i][0]);
        ASSERT_HAS(shell(2, "fray run duel.yaml --orders orders").err, cases[i][1]);
    }
}

START_TEST(orders_that_are_not_text_are_refused)
{
    ASSERT_HAS(shell(2, "printf '\\377\\376e\\0n\\0d\\0' | fray run toll-gate --orders -").err,
               "<stdin>:1:1: orders must be plain text in UTF-8");
    ASSERT_HAS(shell(2, "printf '%020000d' 1 | fray run toll-gate --orders -").err,
               "limit of 16384 bytes");
    ASSERT_HAS(shell(2, "fray run toll-gate --orders .").err, ".: can't read the orders");
}

START_TEST(a_program_can_answer_events_through_a_pipe)
{
    shell(0, "mkfifo orders events\n"
             "fray run toll-gate --orders - <orders >events &\n"
             "exec 3>orders 4<events\n"
             "while read -r line <&4 && [ \"$line\" != \"blue's turn\" ]; do :; done\n"
             "echo concede >&3; grep 'red wins' <&4 && wait $!");
}

START_TEST(lost_output_is_an_error)
{
    const Outcome run = shell(2, "fray run toll-gate --json >/dev/full");
    ck_assert_str_eq(run.err, "fray: can't write the output: No space left on device\n");
    ASSERT_HAS(shell(2, "fray --version >/dev/full").err, "can't write");
    ASSERT_HAS(shell(2, "fray play --text >/dev/full").err, "can't write");
}

START_TEST(check_reports_every_problem_in_every_file)
{
    put_duel();
    put_file("a.yaml", "fray: 1\nmap: Kg\nunits:\n  K: {side: a, hp: lots}\n"
                       "  g: {side: b, armour: 1}\n");
    const Outcome check = shell(2, "fray check a.yaml missing.yaml duel.yaml");
    ASSERT_HAS(check.err, "a.yaml:4:");
    ASSERT_HAS(check.err, "a.yaml:5:");
    ASSERT_HAS(check.err, "missing.yaml");
    ck_assert_str_eq(check.out, "duel.yaml: ok\n");
}

/* One battle need not take every branch of a script. */
START_TEST(shipped_encounters_are_clean_and_end_in_a_win)
{
    const Outcome all = shell(
        0, "for file in \"$FRAY_SOURCE\"/data/encounters/*.yaml; do\n"
           "  name=$(basename \"$file\" .yaml)\n"
           "  case $name in *.test) continue; esac\n"
           "  fray check $name && fray run $name 2>notes | grep '^Battle ends.* wins' || exit\n"
           "  sed '/^fray: triggers that never fired: /d' notes >&2\n"
           "done");
    ck_assert_str_eq(all.err, "");
    ASSERT_HAS(all.out, "crossroads: ok");
}

START_TEST(explain_shows_the_order_that_is_then_given)
{
    put_duel();
    const Outcome text = shell(0, "fray explain duel.yaml g");
    ASSERT_HAS(text.out, "Order:   g move 5,1\n");
    ASSERT_HAS(shell(0, "fray explain duel.yaml g --json").out, "\"order\":\"g move 5,1\"");
    ASSERT_HAS(shell(0, "echo end | fray run duel.yaml --orders -").out, "g moves from 8,0 to 5,1");
}

RUN_TESTS(help_and_version_go_to_standard_output, bad_usage_is_explained_on_standard_error,
          the_seed_alone_decides_a_run, a_run_ends_in_a_draw_at_the_round_limit,
          set_overrides_the_file, a_run_stops_when_the_orders_run_out,
          orders_after_the_end_are_ignored, orders_as_people_save_them_play_the_same,
          a_bad_order_names_its_place_and_cause, orders_that_are_not_text_are_refused,
          a_program_can_answer_events_through_a_pipe, lost_output_is_an_error,
          check_reports_every_problem_in_every_file, shipped_encounters_are_clean_and_end_in_a_win,
          explain_shows_the_order_that_is_then_given)
