/* What needs real files: libraries, encodings, and `fray test`. */
#include "cli/shell.h"
#include "fray/encounter.h"

#include <limits.h>
#include <stdio.h>

START_TEST(libraries_are_found_from_the_file_that_uses_them)
{
    shell(0, "mkdir -p maps kinds/deep");
    put_file("kinds/deep/base.yaml", "kinds: {rat: {hp: 3}, bat: {hp: 4}}");
    put_file("kinds/fat.yaml", "use: deep/base.yaml\nkinds: {rat: {hp: 31}}");
    put_file("kinds/more.yaml", "use: [./deep/../deep/base.yaml, standard]");
    put_file("maps/a.yaml", "use: [../kinds/fat.yaml, ../kinds/more.yaml]\nmap: rK\n"
                            "units: {r: {kind: rat, side: red}, K: {kind: knight, side: blue}}");
    ASSERT_HAS(shell(0, "fray run maps/a.yaml --json | head -1").out, "\"hp\":31");

    put_file("kinds/deep/base.yaml", "use: ../fat.yaml\nkinds: {rat: {hp: x}}\nmap: a");
    const char *errors = shell(2, "fray check maps/a.yaml").err;
    ASSERT_HAS(errors, "base.yaml:1:6: libraries use each other in a circle");
    ASSERT_HAS(errors, "base.yaml:2:19: 'hp' must be");
    ASSERT_HAS(errors, "base.yaml:3:1: unknown library key 'map'");

    errors = shell(2, "rm kinds/deep/base.yaml; fray check maps/a.yaml").err;
    ASSERT_HAS(errors, "fat.yaml:1:6: can't read the library");
    ASSERT_LACKS(errors, "unknown kind");
}

START_TEST(utf16_reads_the_same_and_keeps_its_places)
{
    put_duel();
    shell(0, "iconv -f UTF-8 -t UTF-16 duel.yaml > wide.yaml && fray run duel.yaml > a &&"
             "fray run wide.yaml | cmp - a");
    put_file("bad.yaml", "\ufeffname: \U0001F600\nmap: |\n   K.\n   .Q\nunits: {K: {side: a}}");
    ASSERT_HAS(shell(2, "iconv -f UTF-8 -t UTF-16BE bad.yaml > b.yaml; fray check b.yaml").err,
               "b.yaml:4:5: 'Q'");
}

#define SHARED "units: {g: {side: red, attacks: [{accuracy: 50}]}, K: {side: blue}}\ntests:\n"
#define PASSING "- {name: Walks, map: g..K, steps: [{ai: red, expect: [moved]}]}\n"
#define UNLUCKY                                                                                    \
    "- {name: \"it's <a> & \\\"$b\\\"\\e\\n!\", map: gK, seeds: 50,\n"                             \
    "   steps: [{ai: red, expect: [{attacked: {hit: true}}]}]}\n"

START_TEST(tests_are_found_filtered_and_counted)
{
    ASSERT_HAS(shell(2, "fray test").err, "no test to run");
    shell(0, "mkdir -p a/b .hidden && ln -s .. a/loop");
    put_file("a/b/one.test.yaml", SHARED PASSING);
    put_file("a/two.test.yml", SHARED PASSING UNLUCKY);
    put_file("a/other.yaml", "not a test");
    put_file(".hidden/three.test.yaml", "not a test");
    const char *out = shell(1, "fray test").out;
    ASSERT_HAS(out, "a/two.test.yml:5:31: expected");
    ASSERT_HAS(out, "\n2 passed, 1 failed\n");
    ASSERT_LACKS(out, "\033");
    ck_assert_str_eq(shell(0, "fray test a -k walk").out, "2 passed, 0 failed\n");
    ck_assert_str_eq(shell(0, "fray test a/b -v").out, "ok   Walks\n1 passed, 0 failed\n");
    ASSERT_HAS(shell(2, "fray test --name walk").err, "no test to run");
    ASSERT_HAS(shell(2, "fray test a/b missing").out,
               "1 file could not be run\n1 passed, 0 failed");
    ASSERT_HAS(shell(2, "fray test --orientation fliped").err, "flipped");
    ASSERT_HAS(shell(0, "fray check a/two.test.yml").out, "ok");
}

START_TEST(each_command_knows_a_test_file_and_a_library)
{
    put_file("one.test.yaml", SHARED PASSING);
    put_file("two.test.yaml", SHARED UNLUCKY PASSING);
    ASSERT_HAS(shell(0, "fray explain one.test.yaml g").out, "g move 2,0");
    ASSERT_HAS(shell(0, "fray explain two.test.yaml g --name Walks").out, "g move 2,0");
    ASSERT_HAS(shell(2, "fray explain two.test.yaml g").err, "  Walks\n");
    ASSERT_HAS(shell(2, "fray run one.test.yaml").err, "'fray test'");

    put_file("good.yaml", "use: standard\nkinds: {ogre: {kind: troll}}");
    put_file("bad.yaml", "kinds: {ogre: {kind: nobody}}");
    ck_assert_str_eq(shell(0, "fray check good.yaml").err, "");
    ASSERT_LACKS(shell(2, "fray check bad.yaml").err, "'map'");
    ASSERT_HAS(shell(2, "fray run good.yaml").err, "no 'map'");
}

START_TEST(a_failure_gives_the_command_that_repeats_it)
{
    put_file("my file.test.yaml", SHARED PASSING UNLUCKY);
    shell(1, "fray test --set 'units.g.attacks.0.damage=[1, 2]' > first");
    shell(1, "grep '^    fray test' first | sh > second");
    shell(0, "sed 's/^1 passed/0 passed/' first | cmp - second");
}

START_TEST(an_override_must_fit_some_test)
{
    put_file("a.test.yaml", SHARED PASSING "- {map: gZ, units: {Z: {side: blue}},\n"
                                           "   steps: [{state: {Z: {hp: 7}}}]}\n");
    shell(1, "fray test");
    shell(0, "fray test --set units.Z.hp=7");
    ASSERT_HAS(shell(2, "fray test --set units.Y.hp=7").err, "--set units.Y.hp=7: unknown unit");
}

START_TEST(junit_keeps_names_as_text)
{
    put_file("a.test.yaml", SHARED PASSING UNLUCKY);
    put_file("b\xff.test.yaml", "tests: 3");
    const char *xml = shell(0, "fray test --junit out.xml > log 2>&1; cat out.xml").out;
    ASSERT_HAS(xml, "<testsuites tests=\"3\" failures=\"1\" errors=\"1\">");
    ASSERT_HAS(xml, "<testcase classname=\"a.test.yaml\" name=\"Walks\"/>");
    ASSERT_HAS(xml, "name=\"it's &lt;a&gt; &amp; &quot;$b&quot;\\x1b&#10;!\"");
    ASSERT_HAS(xml, "<error message=\"b\\xff.test.yaml:1:8: ");
    ASSERT_LACKS(xml, "\033");
    ASSERT_HAS(shell(2, "fray test a.test.yaml --junit no/out.xml").err, "can't write");
    ASSERT_HAS(shell(2, "fray test --junit a.test.yaml").err, "overwrite");
}

START_TEST(update_replaces_the_file_behind_a_link)
{
    put_file("real", SHARED "- map: g..K\n  steps:\n  - ai: red\n    board: |\n      g..K\n");
    shell(1, "chmod 640 real && ln -s real a.test.yaml && fray test");
    shell(2, "fray test --update --seed 2");
    ASSERT_HAS(shell(0, "fray test --update").out, "a.test.yaml: updated 1 board\n");
    ck_assert_str_eq(shell(0, "fray test --update").out, "1 passed, 0 failed\n");
    ck_assert_str_eq(shell(0, "test -L a.test.yaml && stat -c %a real && ls && tail -1 real").out,
                     "640\na.test.yaml\nreal\n      ..gK\n");
}

START_TEST(pictures_are_found_from_the_file_that_names_them)
{
    shell(0, "mkdir -p lib/art && touch lib/art/rat.PNG lib/art/mud.svg");
    put_file("lib/sewer.yaml", "kinds: {rat: {sprite: art/rat.PNG}}\n"
                               "terrain: {m: {cost: 2, sprite: art/mud.svg}}");
    put_file("a.yaml", "use: [lib/sewer.yaml, standard]\nmap: rmK\n"
                       "units: {r: {kind: rat, side: red}, K: {kind: knight, side: blue}}");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/a.yaml", shell(0, "printf %s \"$PWD\"").out);
    const FrayEncounter *encounter = fray_encounter_load(path, NULL, NULL);
    ck_assert_ptr_nonnull(encounter);
    ASSERT_HAS(encounter->units[0].picture, "/lib/art/rat.PNG");
    ck_assert_ptr_null(encounter->units[1].picture);
    ASSERT_HAS(encounter->terrains[encounter->map[1]].sprite, "/lib/art/mud.svg");
    static const char *const files[] = {"/a.yaml", "/lib/sewer.yaml", "/mud.svg", "/rat.PNG"};
    for (size_t i = 0; i < 4; i++) {
        ASSERT_HAS(encounter->files[i], files[i]);
    }
    ck_assert_ptr_null(encounter->files[4]);
    fray_encounter_free(encounter);

    const char *errors = shell(2, "rm lib/art/*; fray check lib/sewer.yaml").err;
    ASSERT_HAS(errors, "sewer.yaml:1:23: can't read the picture 'art/rat.PNG'");
    ASSERT_HAS(errors, "sewer.yaml:2:32: can't read the picture 'art/mud.svg'");
}

RUN_TESTS(pictures_are_found_from_the_file_that_names_them,
          each_command_knows_a_test_file_and_a_library,
          libraries_are_found_from_the_file_that_uses_them,
          utf16_reads_the_same_and_keeps_its_places, tests_are_found_filtered_and_counted,
          a_failure_gives_the_command_that_repeats_it, an_override_must_fit_some_test,
          junit_keeps_names_as_text, update_replaces_the_file_behind_a_link)
