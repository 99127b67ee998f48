/* Reading and running survive damaged files, and memory that runs out. */
#include "base/random.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

/* The linker sends the library's allocations here. It chooses these names, so they are reserved
 * ones: NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

/* Which allocation fails, counting down. Below 0 none does. */
static long countdown = -1;

void *__wrap_calloc(size_t count, size_t size)
{
    return countdown-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return countdown-- == 0 ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

#define ENCOUNTER                                                                                  \
    "fray: 1\n"                                                                                    \
    "use: [standard]\n"                                                                            \
    "map: |\n"                                                                                     \
    "  #K.+.gg\n"                                                                                  \
    "  #..=~..\n"                                                                                  \
    "aggression: {preset: combat_tokens, pools: {magic: 1}}\n"                                     \
    "difficulty: easy\n"                                                                           \
    "zones: {exit: [1, 1, 2, 1]}\n"                                                                \
    "kinds:\n"                                                                                     \
    "  boss: &boss {kind: goblin, side: red, attacks: [{name: a b, damage: 2d4+1, crit: 5%}]}\n"   \
    "units:\n"                                                                                     \
    "  K: {kind: knight, side: blue, goal: exit}\n"                                                \
    "  g: {<<: *boss, hp: 4}\n"                                                                    \
    "  g2: {chasing: K, patrol: [[4, 0]], predictor: {}, engaged: {target: K, claim: queued}}\n"   \
    "  spy: {kind: boss, at: [5, 1]}\n"                                                            \
    "terrain: {L: {like: pit}}\n"                                                                  \
    "objectives: {blue: [defeat: g, {hold: {zone: exit, rounds: 2}, text: a}]}\n"                  \
    "triggers:\n"                                                                                  \
    "- {name: t, when: {moved: {unit: g}}, if: {dead: [K], n: {min: 1}}, do: [add: n, win]}\n"     \
    "- after: {t: 0}\n"                                                                            \
    "  do: [say: b, terrain: {at: exit, to: L}, spawn: {id: i, kind: boss, at: exit, count: 2},\n" \
    "    set: {m: c, i.attacks: [{}], K: {hp: 1}, g.attacks.a b.cost: 2, aggression: hard}]\n"

static const char test_file[] =
    ENCOUNTER "tests:\n"
              "  - name: stale\n"
              "    steps:\n"
              "      - orders: ['K move 2,0']\n"
              "        refused: [K attack g1]\n"
              "        board: |\n"
              "          x\n"
              "  - name: wrong\n"
              "    mirrors: true\n"
              "    steps:\n"
              "      - ai: red\n"
              "        expect:\n"
              "          - {moved: {to: {any_of: [exit, [4, 0]]}}, times: 0-9, distinct: unit}\n"
              "        state: {K: {hp: {min: 99}}}\n";

static const char *const overrides[] = {"units.g1.attacks.0.damage=[1, 2]", "sides.red.team=x"};
static const FrayLoadOptions options = {.overrides = overrides, .override_count = 2};

/* A copy of all that the latest use wrote, if it was whole. */
static char written[1 << 16];

/* Whether it is whole. Frees it. */
static bool keep(FrayText *text)
{
    const bool whole = !text->failed;
    snprintf(written, sizeof written, "%s", whole ? fray_text_string(text) : "");
    fray_text_free(text);
    return whole;
}

/* Whether it did the whole job. If not, it must have said why. */
static bool use_encounter(const char *yaml, const FrayLoadOptions *with)
{
    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_parse(yaml, with, &problems);
    REQUIRE(encounter || problems.errors > 0, "no error for:\n%s", yaml);
    FrayBattle *battle = encounter ? fray_battle_new(encounter, 1) : NULL;
    FrayText text = {.failed = !battle};
    if (battle) {
        fray_battle_step(battle);
        fray_view_write_test(fray_battle_view(battle, FRAY_SPECTATOR), 0, &text);
    }
    const bool whole = keep(&text);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    fray_diagnostics_free(&problems);
    return whole;
}

static bool use_tests(const char *yaml, const FrayLoadOptions *with)
{
    FrayDiagnostics problems = {0};
    FrayTests *tests = fray_tests_parse(yaml, with, &problems);
    REQUIRE(tests || problems.errors > 0, "no error for:\n%s", yaml);
    FrayText text = {.failed = !tests};
    for (size_t i = 0; tests && i < fray_tests_count(tests); i++) {
        const FrayTestResult result =
            fray_test_run(tests, i, &(FrayTestOptions){.update = true}, &text);
        text.failed |= result.outcome == FRAY_TEST_OUT_OF_MEMORY;
    }
    if (tests) {
        fray_tests_write_updated(tests, &text);
    }
    const bool whole = keep(&text);
    fray_tests_free(tests);
    fray_diagnostics_free(&problems);
    return whole;
}

typedef bool Use(const char *yaml, const FrayLoadOptions *with);

/* A failure must be reported, unless it only costs a cache, and so changes nothing. */
static void fail_each_allocation(Use *use, const char *yaml)
{
    static char expected[sizeof written];
    ck_assert(use(yaml, &options));
    memcpy(expected, written, sizeof written);
    for (long failing = 0;; failing++) {
        countdown = failing;
        const bool whole = use(yaml, &options);
        const bool reached = countdown < 0;
        countdown = -1;
        REQUIRE(whole ? strcmp(written, expected) == 0 : reached,
                "allocation %ld went unnoticed, or was blamed wrongly", failing);
        if (!reached) {
            ck_assert_int_gt(failing, 5);
            return;
        }
    }
}

START_TEST(each_allocation_may_fail)
{
    fail_each_allocation(use_encounter, ENCOUNTER);
    fail_each_allocation(use_tests, test_file);
}

/* Changes a character, or copies a few from elsewhere. */
static void damage(char *yaml, Random *random)
{
    static const char marks[] = " \n\t:,-[]{}#|>&*'\"0129gK.\xc3";
    const int32_t length = (int32_t)strlen(yaml) - 8;
    char *place = yaml + fr_random_below(random, length);
    if (fr_random_below(random, 2) == 0) {
        *place = marks[fr_random_below(random, sizeof marks - 1)];
    } else {
        const char *from = yaml + fr_random_below(random, length);
        memmove(place, from, 1 + fr_random_below(random, 8));
    }
}

START_TEST(damaged_files_load_or_say_why)
{
    Random random = fr_random_seeded(1);
    int loaded = 0;
    for (int i = 0; i < 1500; i++) {
        char encounter[] = ENCOUNTER;
        char tests[sizeof test_file];
        memcpy(tests, test_file, sizeof tests);
        damage(encounter, &random);
        damage(tests, &random);
        loaded += use_encounter(encounter, i % 2 == 0 ? &options : NULL) + use_tests(tests, NULL);
    }
    ck_assert_int_gt(loaded, 100);
}

RUN_TESTS(each_allocation_may_fail, damaged_files_load_or_say_why)
