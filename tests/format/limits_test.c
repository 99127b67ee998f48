/* Files past the limits are refused, and those within them read, with little memory and time. */
#include "base/numbers.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define UNITS "units: {K: {side: blue}, g: {side: red}}\n"
#define DUEL "map: K.g#+\n" UNITS

/* Each test is a process of its own, which dies or runs out of memory past these. */
static void cap_resources(void)
{
    enum { SECONDS = 30, BYTES = 256 << 20 };
    ck_assert_int_eq(setrlimit(RLIMIT_CPU, &(struct rlimit){SECONDS, SECONDS}), 0);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) /* they map terabytes */
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){BYTES, BYTES}), 0);
#endif
}

/* `start`, then `count` pieces in which `#` stands for the piece's number, then `end`. */
typedef struct Repetition {
    const char *start, *piece, *end;
    int most; /* that loads */
    const char *words;
} Repetition;

static FrayText repeat(Repetition repetition, int count)
{
    FrayText yaml = {0};
    fray_text_append(&yaml, repetition.start);
    const size_t before = strcspn(repetition.piece, "#");
    for (int i = 0; i < count; i++) {
        fray_text_append_bytes(&yaml, repetition.piece, before);
        if (repetition.piece[before] == '#') {
            fray_text_printf(&yaml, "%d%s", i, repetition.piece + before + 1);
        }
    }
    fray_text_append(&yaml, repetition.end);
    return yaml;
}

static void assert_past_limit(FrayText yaml, const char *words)
{
    assert_refused(&(Mistake){yaml.data, "", words}, 1);
    fray_text_free(&yaml);
}

START_TEST(limits_are_exact_and_named)
{
    cap_resources();
    static const Repetition limits[] = {
        {UNITS "map: Kg", ".", "", 1022, "limit of 1024 x 1024"},
        {UNITS "map: |\n Kg\n", " .\n", "", 1023, "limit of 1024 x 1024"},
        {UNITS "map: |\n Kg\n", " gg\n", "", 999, "limit of 2000 units"},
        {DUEL "sides:\n blue:\n red:\n", " s#:\n", "", 6, "limit of 8"},
        {DUEL "kinds:\n a:\n  attacks:\n", "  - name: a#\n", "", 32, "limit of 32"},
        {DUEL "triggers:\n- when: died\n  do:\n", "  - spawn: {id: s#_, side: red, at: [1, 0]}\n",
         "", 1998, "limit of 2000 units"},
        {DUEL "zones:\n", " z#: [0, 0, 1, 1]\n", "", 10000, "limit of 10000"},
    };
    for (size_t i = 0; i < FR_COUNT(limits); i++) {
        FrayText yaml = repeat(limits[i], limits[i].most);
        fray_encounter_free(load_good(yaml.data, NULL));
        fray_text_free(&yaml);
        assert_past_limit(repeat(limits[i], limits[i].most + 1), limits[i].words);
    }
    const Repetition waves = {DUEL "triggers:\n",
                              "- {when: died, do: {spawn: {side: red, at: [1, 0], count: 1500}}}\n",
                              "", 0, NULL};
    assert_past_limit(repeat(waves, 100), "limit of 2000 units");
    assert_past_limit(repeat((Repetition){"a: ", "[", "", 0, NULL}, 100000), "limit of 64 deep");
    assert_past_limit(repeat((Repetition){DUEL, "                ", "", 0, NULL}, 1 << 20),
                      "16 MiB");
}

START_TEST(aliases_do_not_multiply)
{
    cap_resources();
    static const char *const doublings[] = {"[*a%, *a%]", "{<<: [*a%, *a%]}"};
    for (size_t i = 0; i < FR_COUNT(doublings); i++) {
        FrayText bomb = {0};
        fray_text_append(&bomb, "a0: &a0 {x: y}");
        for (int level = 0; level < 60; level++) {
            fray_text_printf(&bomb, "\na%d: &a%d ", level + 1, level + 1);
            for (const char *next = doublings[i]; *next != '\0'; next++) {
                fray_text_printf(&bomb, *next == '%' ? "%d" : "%c", *next == '%' ? level : *next);
            }
        }
        assert_past_limit(bomb, "aliases stand for more than the limit");
    }
    const Repetition wide = {DUEL "kinds:\n a: &a {attacks: [{}, {}, {}, {}, {}, {}, {}, {}]}\n",
                             " k#: *a\n", "", 0, NULL};
    assert_past_limit(repeat(wide, 50000), "aliases stand for more than the limit");
}

/* Were the time to grow with the square of the count, these would take minutes. */
START_TEST(a_flood_of_mistakes_is_reported_in_full)
{
    enum { COUNT = 40000 };
    cap_resources();
    static const Repetition floods[] = {
        {DUEL "kinds:\n", " k#: {kind: nobody}\n", "", 0, NULL},
        {DUEL "kinds: {", "k#: {hp: x}, ", "}", 0, NULL},
        {DUEL, "key#: 1\n", "", 0, NULL},
    };
    for (size_t i = 0; i < FR_COUNT(floods); i++) {
        FrayText yaml = repeat(floods[i], COUNT);
        FrayDiagnostics problems = {0};
        ck_assert_ptr_null(fray_encounter_parse(yaml.data, NULL, &problems));
        ck_assert_uint_eq(problems.count, COUNT);
        ck_assert_ptr_nonnull(problems.items[COUNT - 1].excerpt);
        fray_diagnostics_free(&problems);
        fray_text_free(&yaml);
    }
}

/* Each trigger lets the one before it fire, and opens more of a full-size map. */
START_TEST(a_tangled_script_is_not_checked_for_ever)
{
    enum { LEVERS = 1000 };
    cap_resources();
    FrayText yaml = {0};
    fray_text_append(&yaml, UNITS "map: |\n Kg\n");
    for (int y = 1; y < FRAY_MAX_MAP_SIZE; y++) {
        fray_text_append(&yaml, " ");
        for (int x = 0; x < FRAY_MAX_MAP_SIZE; x++) {
            fray_text_append(&yaml, x < FRAY_MAX_MAP_SIZE - 1 ? "." : "#\n");
        }
    }
    fray_text_append(&yaml, "triggers:\n");
    for (int y = LEVERS; y > 0; y--) {
        fray_text_printf(
            &yaml, "- {when: {moved: {to: [%d, %d]}}, do: {terrain: {at: [%d, %d], to: .}}}\n",
            FRAY_MAX_MAP_SIZE - 1 - (y == 1), y, FRAY_MAX_MAP_SIZE - 1, y + 1);
    }
    FrayDiagnostics problems = {0};
    fray_encounter_free(fray_encounter_parse(yaml.data, NULL, &problems));
    REQUIRE(problems.count == 0, "%s", problems.items[0].message);
    fray_text_free(&yaml);
}

static char folder[] = "/tmp/fray-limits-XXXXXX";
static const char *const files[] = {"a", "b", "c"};

static void enter_folder(void)
{
    cap_resources();
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static void leave_folder(void)
{
    for (size_t i = 0; i < FR_COUNT(files); i++) {
        unlink(files[i]);
    }
    ck_assert_int_eq(rmdir(folder), 0);
}

/* Frees the text. */
static void put_file(const char *name, FrayText text)
{
    FILE *file = fopen(name, "w");
    ck_assert(file && fputs(text.data, file) >= 0 && fclose(file) == 0);
    fray_text_free(&text);
}

static void assert_file_refused(const char *path, const char *words)
{
    FrayDiagnostics problems = {0};
    ck_assert_ptr_null(fray_encounter_load(path, NULL, &problems));
    assert_only_problem(&problems, (Mistake){path, path, words});
}

START_TEST(endless_files_are_refused)
{
    enter_folder();
    ck_assert_int_eq(mkfifo("a", S_IRWXU), 0);
    assert_file_refused("/dev/zero", "16 MiB");
    assert_file_refused("a", "empty");
    static const Mistake uses[] = {
        {DUEL "use: /dev/zero", "3:6", "not an ordinary file"},
        {DUEL "use: a", "3:6", "not an ordinary file"},
    };
    assert_refused(uses, FR_COUNT(uses));
    leave_folder();
}

START_TEST(libraries_share_one_limit)
{
    enter_folder();
    for (size_t i = 0; i < FR_COUNT(files); i++) {
        put_file(files[i], repeat((Repetition){"kinds:\n", "       \n", "", 0, NULL}, 6 << 17));
    }
    fray_encounter_free(load_good(DUEL "use: [a, b, ./a]", NULL));
    assert_refused(&(Mistake){DUEL "use: [a, b, c]", "3:13", "limit of 16 MiB"}, 1);
    leave_folder();
}

START_TEST(a_circle_of_libraries_is_named)
{
    enter_folder();
    for (size_t i = 0; i < FR_COUNT(files); i++) {
        FrayText text = {0};
        fray_text_printf(&text, "use: %s\n", files[(i + 1) % FR_COUNT(files)]);
        put_file(files[i], text);
    }
    FrayDiagnostics problems = {0};
    ck_assert_ptr_null(fray_encounter_parse(DUEL "use: a", NULL, &problems));
    ck_assert_str_eq(problems.items[0].excerpt, "use: a");
    assert_only_problem(&problems, (Mistake){"use: a", "c:1:6", "a uses b uses c uses a"});
    leave_folder();
}

RUN_TESTS(limits_are_exact_and_named, a_tangled_script_is_not_checked_for_ever,
          aliases_do_not_multiply, a_flood_of_mistakes_is_reported_in_full,
          endless_files_are_refused, libraries_share_one_limit, a_circle_of_libraries_is_named)
