/* `fray check`: every error and warning in some encounters or test files. */
#include "fray/lab.h"
#include "load.h"
#include "output.h"
#include "test/files.h"

static bool check_encounter(const Arguments *arguments, const char *file)
{
    const FrayEncounter *encounter = load_encounter(arguments, file);
    const bool fine = encounter != NULL;
    fray_encounter_free(encounter);
    return fine;
}

static bool check_tests(const Arguments *arguments, const char *file)
{
    const FrayLoadOptions options = load_options(arguments);
    FrayDiagnostics problems = {0};
    FrayTests *tests = fray_tests_load(file, &options, &problems);
    const bool fine = tests != NULL;
    print_problems(&problems);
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
    .details = "Reports every error and warning in each encounter, as file:line:column: message.\n"
               "A file named *.test.yaml is checked as tests, without running them.\n"
               "Exits with 2 if any has an error. Warnings alone don't fail.\n",
    .options = {&set_option},
    .run = check,
};
