#include "test/runner.h"

#include "output.h"
#include "test/files.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define GREEN "\033[32m"
#define BOLD_RED "\033[1;31m"
#define PLAIN "\033[0m"

static const char *paint(const Runner *runner, const char *code)
{
    return runner->color ? code : "";
}

static bool contains_ignoring_case(const char *text, const char *part)
{
    do {
        if (strncasecmp(text, part, strlen(part)) == 0) {
            return true;
        }
    } while (*text++ != '\0');
    return false;
}

static bool is_selected(const Runner *runner, const char *name)
{
    return (!runner->name || strcmp(name, runner->name) == 0) &&
           (!runner->filter || contains_ignoring_case(name, runner->filter));
}

static bool is_control(char character)
{
    return (unsigned char)character < ' ' || character == '\x7f';
}

/* A name that can't be typed is picked by its longest part that can. */
static void append_selection(FrayText *command, const char *name)
{
    const char *longest = name;
    size_t longest_size = 0;
    for (const char *start = name, *end = name; *end != '\0'; end++) {
        start = is_control(*end) ? end + 1 : start;
        if ((size_t)(end + 1 - start) > longest_size) {
            longest = start;
            longest_size = (size_t)(end + 1 - start);
        }
    }
    FrayText part = {0};
    fray_text_append_bytes(&part, longest, longest_size);
    append_shell_word(command, longest_size == strlen(name) ? "--name" : "--filter");
    append_shell_word(command, fray_text_string(&part));
    command->failed |= part.failed;
    fray_text_free(&part);
}

static void append_repeat(const Runner *runner, const char *name, FrayTestResult result,
                          FrayText *story)
{
    fray_text_append(story, "\n  To repeat it:\n    fray test");
    append_selection(story, name);
    fray_text_printf(story, " --seed %" PRIu64 " --orientation %s", result.seed,
                     fray_orientation_name(result.orientation));
    for (size_t i = 0; i < runner->load_options.override_count; i++) {
        append_shell_word(story, "--set");
        append_shell_word(story, runner->load_options.overrides[i]);
    }
    fray_text_append(story, result.place.file[0] == '-' ? " --" : "");
    append_shell_word(story, result.place.file);
    fray_text_append(story, "\n");
}

static void print_heading(const Runner *runner, bool passed, const char *name)
{
    printf("%s%s%s ", paint(runner, passed ? GREEN : BOLD_RED), passed ? "ok  " : "FAIL",
           paint(runner, PLAIN));
    for (; *name != '\0'; name++) {
        putchar(is_control(*name) ? ' ' : *name);
    }
    putchar('\n');
}

/* Returns how many boards it updated. */
static size_t run_test(Runner *runner, FrayTests *tests, size_t index)
{
    const char *name = fray_test_name(tests, index);
    FrayText story = {0};
    const FrayTestResult result = fray_test_run(tests, index, &runner->test_options, &story);
    CaseOutcome outcome = CASE_PASSED;
    if (result.outcome == FRAY_TEST_FAILED) {
        outcome = CASE_FAILED;
        append_repeat(runner, name, result, &story);
    }
    if (result.outcome == FRAY_TEST_OUT_OF_MEMORY || story.failed) {
        outcome = CASE_ERROR;
        runner->troubled = true;
        out_of_memory();
    } else if (outcome == CASE_FAILED) {
        print_heading(runner, false, name);
        puts(story.data);
    } else {
        if (runner->verbose) {
            print_heading(runner, true, name);
        }
        fputs(fray_text_string(&story), stderr);
    }
    junit_add_case(&runner->results, result.place.file, name, outcome,
                   outcome == CASE_ERROR ? "out of memory" : fray_text_string(&story));
    fray_text_free(&story);
    return result.boards_updated;
}

static void save_boards(Runner *runner, const FrayTests *tests, const char *path, size_t count)
{
    FrayText contents = {0};
    fray_tests_write_updated(tests, &contents);
    if (replace_file(path, &contents)) {
        printf("%s: updated %zu board%s\n", path, count, count == 1 ? "" : "s");
    } else {
        runner->troubled = true;
    }
    fray_text_free(&contents);
}

/* NULL, having said why, if the file is bad. */
static FrayTests *load_tests(Runner *runner, const char *path)
{
    FrayDiagnostics problems = {0};
    FrayTests *tests = fray_tests_load(path, &runner->load_options, &problems);
    if (!tests) {
        FrayText details = {0};
        fray_diagnostics_write(&problems, &details);
        junit_add_case(&runner->results, path, path, CASE_ERROR, fray_text_string(&details));
        fray_text_free(&details);
        runner->bad_files++;
        runner->troubled = true;
    }
    print_problems(&problems);
    return tests;
}

void run_test_file(Runner *runner, const char *path)
{
    FrayTests *tests = load_tests(runner, path);
    size_t updated = 0;
    for (size_t i = 0; tests && i < fray_tests_count(tests); i++) {
        if (is_selected(runner, fray_test_name(tests, i))) {
            updated += run_test(runner, tests, i);
        }
    }
    if (updated > 0) {
        save_boards(runner, tests, path, updated);
    }
    junit_end_suite(&runner->results, path);
    fray_tests_free(tests);
}

void print_tally(const Runner *runner)
{
    const Tally total = runner->results.total;
    const bool fine = total.failed == 0 && !runner->troubled;
    if (runner->bad_files > 0) {
        printf("%zu file%s could not be run\n", runner->bad_files,
               runner->bad_files == 1 ? "" : "s");
    }
    printf("%s%zu passed, %zu failed%s\n", paint(runner, fine ? GREEN : BOLD_RED), total.passed,
           total.failed, paint(runner, PLAIN));
}
