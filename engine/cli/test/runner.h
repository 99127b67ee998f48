/* Runs the tests of one file after another, and prints how they went. */
#ifndef FRAY_CLI_TEST_RUNNER_H
#define FRAY_CLI_TEST_RUNNER_H

#include "fray/lab.h"
#include "test/junit.h"

typedef struct Runner {
    FrayLoadOptions load_options;
    FrayTestOptions test_options;
    const char *filter, *name; /* either may be NULL */
    bool verbose, color;
    Junit results;
    size_t bad_files;
    bool troubled; /* something went wrong that is not a failed test, and it has been said */
} Runner;

void run_test_file(Runner *runner, const char *path);
/* `N passed, N failed`, after a line for any files that could not be run. */
void print_tally(const Runner *runner);

#endif
