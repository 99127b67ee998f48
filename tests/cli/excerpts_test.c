/* Every command shows the line that a problem is on, wherever that line came from. */
#include "base/numbers.h"
#include "shell.h"

#define DUEL "map: K.g\nunits: {K: {side: blue}, g: {side: red}}\n"

START_TEST(every_command_refuses_a_file_with_an_error)
{
    static const char *const commands[] = {
        "fray check bad.yaml",     "fray run bad.yaml",         "fray sim bad.yaml -n 1",
        "fray explain bad.yaml g", "fray play --text bad.yaml",
    };
    put_file("bad.yaml", DUEL "use: kinds.yaml\n");
    put_file("kinds.yaml", "kinds:\r\n  rat: {hp: few}\r\n");
    for (size_t i = 0; i < FR_COUNT(commands); i++) {
        const Outcome outcome = shell(2, commands[i]);
        ck_assert_str_eq(outcome.out, "");
        ck_assert_str_eq(outcome.err, "kinds.yaml:2:13: 'hp' must be a whole number, not 'few'\n"
                                      "    2 |   rat: {hp: few}\n"
                                      "      |             ^\n");
    }
}

START_TEST(an_order_is_shown)
{
    put_file("duel.yaml", DUEL);
    put_file("orders", "\ufeffK\u00a0move 1,0\r\n\tK atack g\r\n");
    ASSERT_HAS(shell(2, "fray run duel.yaml --orders orders").err, "did you mean 'attack'?\n"
                                                                   "    2 |     K atack g\n"
                                                                   "      |       ^\n");
}

START_TEST(the_trigger_of_an_endless_cascade_is_shown)
{
    put_file("echo.yaml", DUEL "triggers:\n"
                               "- {when: said, repeat: true, do: {say: echo}}\n"
                               "- {when: battle_started, do: {say: hello}}\n");
    ASSERT_HAS(shell(2, "fray run echo.yaml").err,
               "    4 | - {when: said, repeat: true, do: {say: echo}}\n"
               "      |   ^\n");
}

START_TEST(a_test_file_with_pasted_spaces_can_be_updated)
{
    put_file("a.test.yaml", "map:\u00a0K.g\nunits: {K: {side: blue}, g: {side: red}}\ntests:\n"
                            "- steps:\n  - orders: K hold\n    board: |\n      Kg.\n");
    shell(0, "fray test --update a.test.yaml");
    ASSERT_HAS(shell(0, "cat a.test.yaml").out, "    board: |\n      K.g\n");
}

RUN_TESTS(every_command_refuses_a_file_with_an_error, an_order_is_shown,
          the_trigger_of_an_endless_cascade_is_shown, a_test_file_with_pasted_spaces_can_be_updated)
