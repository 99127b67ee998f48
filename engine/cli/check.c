/* `fray check`: every error and warning in some encounters, libraries or test files. */
#include "fray/lab.h"
#include "load.h"
#include "output.h"
#include "test/files.h"

static bool check_encounter(const Arguments *arguments, const char *file)
{
    const FrayLoadOptions options = load_options(arguments);
    FrayDiagnostics problems = {0};
    const bool fine = fray_check_file(file, &options, &problems);
    print_problems(&problems);
    return fine;
}

static bool check_tests(const Arguments *arguments, const char *file)
{
    FrayTests *tests = load_test_file(arguments, file);
    const bool fine = tests != NULL;
    fray_tests_free(tests);
    return fine;
}

static ExitStatus check(const Arguments *arguments)
{
    ExitStatus status = STATUS_OK;
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *file = arguments->operands.items[i];
        if (is_test_file(file) ? check_tests(arguments, file) : check_encounter(arguments, file)) {
            printf("%s: ok\n", file);
        } else {
            status = STATUS_BAD_INPUT;
        }
    }
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "report every error and warning",
    .details = "Reports every error and warning in each file, as file:line:column: message.\n"
               "A file named *.test.yaml is checked as tests, without running them, and one\n"
               "with kinds but no map or units as a library.\n"
               "Exits with 2 if any has an error. Warnings alone don't fail.\n",
    .options = {&set_option},
    .run = check,
};
