/* `fray new` and `fray schema`. What the schemas say is tested in tests/schema. */
#include "cli/shell.h"

START_TEST(a_starter_is_clean_passes_its_tests_and_plays)
{
    const char *advice = shell(0, "mkdir maps && fray new maps/ambush").out;
    ASSERT_HAS(advice, "fray play maps/ambush.yaml");
    ck_assert_str_eq(shell(0, "fray check maps/ambush.yaml maps/ambush.test.yaml").err, "");
    ASSERT_HAS(shell(0, "fray test maps").out, "3 passed, 0 failed");
    ASSERT_HAS(shell(0, "fray run maps/ambush.yaml --json").out, "\"trigger_fired\"");
}

START_TEST(each_modeline_leads_to_its_schema)
{
    shell(0, "mkdir maps && fray new maps/a.yml && cd maps\n"
             "schema_of() { sed -n '1s/^# yaml-language-server: \\$schema=//p' $1; }\n"
             "fray schema | cmp - \"$(schema_of a.yml)\" &&\n"
             "fray schema test | cmp - \"$(schema_of a.test.yml)\"");
}

START_TEST(any_name_stays_text_and_the_advice_can_be_pasted)
{
    static const char *const names[] = {"it's: #1 \"$x\" [é]", "-v", "null", "a\\b",
                                        "toll-gate",           NULL};
    for (const char *const *name = names; *name; name++) {
        put_file("name", *name);
        shell(0, "fray new -- \"$(cat name)\" > advice");
        ASSERT_HAS(shell(0, "grep -E 'fray (check|test)' advice | sh -e").out,
                   "3 passed, 0 failed");
        ASSERT_HAS(shell(0, "fray play --text \"./$(cat name).yaml\" </dev/null").out, *name);
    }
    shell(0, "fray new 'a\nfog: x' && fray test a*fog*.test.yaml");
}

START_TEST(a_refusal_leaves_nothing_behind)
{
    put_file("a.test.yaml", "mine");
    put_file("b.yaml", "mine");
    ASSERT_HAS(shell(2, "fray new a").err, "'a.test.yaml' is already there");
    ASSERT_HAS(shell(2, "fray new b.yaml").err, "'b.yaml' is already there");
    ASSERT_HAS(shell(2, "fray new ''").err, "NAME is what to call");
    ASSERT_HAS(shell(2, "fray new ./").err, "NAME is what to call");
    ASSERT_HAS(shell(2, "fray new c.test").err, "NAME is what to call");
    ASSERT_HAS(shell(2, "fray new \"$(printf 'caf\\351')\"").err, "UTF-8");
    ASSERT_HAS(shell(2, "fray new no/d").err, "can't write 'no/d.yaml'");
    ASSERT_HAS(shell(2, "touch .fray && fray new e").err, "can't write '.fray/");
    ck_assert_str_eq(shell(0, "cat *.yaml").out, "minemine");
}

START_TEST(schemas_are_refreshed_only_when_asked)
{
    shell(0, "mkdir .fray && echo old > .fray/test.schema.json && fray new a");
    ck_assert_str_eq(shell(0, "cat .fray/test.schema.json").out, "old\n");
    shell(0, "fray schema --into .fray && fray schema test | cmp - .fray/test.schema.json");
    ASSERT_HAS(shell(2, "fray schema tests").err, "did you mean 'test'?");
    ASSERT_HAS(shell(2, "fray schema test --into x").err, "takes no KIND");
}

RUN_TESTS(a_starter_is_clean_passes_its_tests_and_plays, each_modeline_leads_to_its_schema,
          any_name_stays_text_and_the_advice_can_be_pasted, a_refusal_leaves_nothing_behind,
          schemas_are_refreshed_only_when_asked)
