/* The line and the caret that follow each message. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

#define DUEL "map: Kg\nunits: {K: {side: a}, g: {side: b}}\n"

static FrayText report(const char *yaml, const char *override)
{
    const FrayLoadOptions options = {.overrides = &override, .override_count = override != NULL};
    FrayDiagnostics problems = {0};
    fray_encounter_free(fray_encounter_parse(yaml, &options, &problems));
    FrayText text = {0};
    fray_diagnostics_write(&problems, &text);
    fray_diagnostics_free(&problems);
    return text;
}

static void assert_excerpt(const char *yaml, const char *override, const char *excerpt)
{
    FrayText text = report(yaml, override);
    const char *rest = strchr(fray_text_string(&text), '\n');
    ck_assert_msg(rest && strcmp(rest + 1, excerpt) == 0, "wanted:\n%sbut got:\n%s", excerpt,
                  fray_text_string(&text));
    fray_text_free(&text);
}

START_TEST(the_caret_is_under_the_place)
{
    /* clang-format off */
    static const char *const cases[][2] = {
        {DUEL "fog: maybe",
         "    3 | fog: maybe\n"
         "      |      ^\n"},
        {"\ufefffog: maybe\r\n" DUEL,
         "    1 | fog: maybe\n"
         "      |      ^\n"},
        {"name: a\rfog: maybe\r" DUEL,
         "    2 | fog: maybe\n"
         "      |      ^\n"},
        {DUEL "fog:\tmaybe\n",
         "    3 | fog:    maybe\n"
         "      |         ^\n"},
        {DUEL "zones: {\u6a4b\U0001F409: 1}\n",
         "    3 | zones: {\u6a4b\U0001F409: 1}\n"
         "      |               ^\n"},
        {DUEL "zones: {cafe\u0301: 1}\n",
         "    3 | zones: {cafe\u0301: 1}\n"
         "      |               ^\n"},
        {DUEL "name: \x1b[2J\u202e\xe9\x7f\n",
         "    3 | name: \u241b[2J\ufffd\ufffd\ufffd\n"
         "      |       ^\n"},
        {"{\"name\": \"\\ud83d\\udc09\", \"map\": 0}",
         "    1 | {\"name\": \"\\ud83d\\udc09\", \"map\": 0}\n"
         "      |                                 ^\n"},
    };
    /* clang-format on */
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        assert_excerpt(cases[i][0], NULL, cases[i][1]);
    }
}

START_TEST(an_option_is_its_own_line)
{
    assert_excerpt(DUEL, "units.K.hpp=3",
                   "      | --set units.K.hpp=3\n"
                   "      |               ^\n");
    assert_excerpt(DUEL, "units.K={hp: x}",
                   "      | --set units.K={hp: x}\n"
                   "      |                    ^\n");
    FrayText text = report(DUEL, "fog=\x1b[2J");
    ck_assert_ptr_null(strchr(text.data, '\x1b'));
    fray_text_free(&text);
}

START_TEST(a_long_line_is_cut_round_the_place)
{
    FrayText yaml = {0};
    fray_text_printf(&yaml, DUEL "fog:%5000s #%5000s", "maybe", "end");
    FrayText wanted = {0};
    fray_text_printf(&wanted, "    3 | ...%55s #%43s...\n      | %54s\n", "maybe", "", "^");
    assert_excerpt(yaml.data, NULL, wanted.data);
    fray_text_free(&yaml);
    fray_text_free(&wanted);
}

START_TEST(each_problem_on_a_long_line_has_its_own_excerpt)
{
    enum { ZONES = 500 };
    FrayText yaml = {0};
    fray_text_append(&yaml, DUEL "zones: {");
    for (int i = 0; i < ZONES; i++) {
        fray_text_printf(&yaml, "\u00e9%d: x%d, ", i, i);
    }
    fray_text_append(&yaml, "}");
    FrayDiagnostics problems = {0};
    ck_assert_ptr_null(fray_encounter_parse(yaml.data, NULL, &problems));
    ck_assert_uint_eq(problems.count, ZONES);
    for (size_t i = 0; i < problems.count; i++) {
        const char *at = problems.items[i].excerpt + problems.items[i].caret;
        REQUIRE(at[0] == 'x' && strtoul(at + 1, NULL, 10) == i, "problem %zu points at %s", i, at);
    }
    fray_diagnostics_free(&problems);
    fray_text_free(&yaml);
}

RUN_TESTS(the_caret_is_under_the_place, an_option_is_its_own_line,
          a_long_line_is_cut_round_the_place, each_problem_on_a_long_line_has_its_own_excerpt)
