/* Every YAML example in the manual loads with no warning, and every test in it does as it says. */
#include "cli/shell.h"

/* Writes each page's examples into a folder named after it: as 1.yaml, 2.yaml and so on, or under
 * the name in a first line of the form `# NAME.yaml`. The pictures that they name are left empty.
 */
static const char extract[] =
    "for page in \"$FRAY_SOURCE\"/*.md \"$FRAY_SOURCE\"/docs/*.md; do (\n"
    "  folder=$(basename \"$page\" .md) && mkdir \"$folder\" && cd \"$folder\" &&\n"
    "  awk '/^ *```ya?ml/ {n++; file = \"\"; inside = 1; next} /^ *```/ {inside = 0}\n"
    "       inside && !file {file = /^# [^ ]*\\.yaml$/ ? $2 : n \".yaml\"}\n"
    "       inside {print > file}' \"$page\" &&\n"
    "  for file in $(grep -rl '^tests:' . | grep -v '\\.test\\.'); do\n"
    "    mv $file ${file%.yaml}.test.yaml\n"
    "  done &&\n"
    "  for picture in $(grep -rhoE '[a-z_/]+\\.(png|svg)' .); do\n"
    "    mkdir -p \"$(dirname \"$picture\")\" && touch \"$picture\"\n"
    "  done\n"
    ") || exit; done";

START_TEST(no_example_hides_in_an_unlabelled_block)
{
    const char *found =
        shell(0, "awk '/^ *```/ {inside = !inside; unchecked = inside && $1 !~ /ya?ml/}\n"
                 "     unchecked && /^(map|units|kinds|triggers|objectives|tests|aggression):/ "
                 "{print FILENAME, FNR}' \"$FRAY_SOURCE\"/*.md \"$FRAY_SOURCE\"/docs/*.md")
            .out;
    ck_assert_str_eq(found, "");
}

START_TEST(every_example_loads)
{
    shell(0, extract);
    const Outcome outcome = shell(0, "fray check */*.yaml");
    ck_assert_str_eq(outcome.err, "");
    ASSERT_HAS(outcome.out, "README/1.yaml: ok");
    ASSERT_HAS(outcome.out, "scripting/6.yaml: ok");
}

START_TEST(every_example_plays)
{
    shell(0, extract);
    shell(0, "fray test */[0-9]*.test.yaml");
    shell(0, "for file in $(grep -l '^map:' $(grep -L '^tests:' */*.yaml)); do\n"
             "  fray run $file --seconds 30 > log || exit; done");
    shell(0, "fray explain README/1.yaml g1");
}

START_TEST(the_failure_shown_is_the_one_that_the_first_test_gives)
{
    shell(0, extract);
    shell(0, "(cd testing; fray test goblin.test.yaml) > shown; sed -n '/^FAIL/,/^0 passed/p' "
             "\"$FRAY_SOURCE/docs/testing.md\" | diff - shown >&2");
}

RUN_TESTS(no_example_hides_in_an_unlabelled_block, every_example_loads, every_example_plays,
          the_failure_shown_is_the_one_that_the_first_test_gives)
