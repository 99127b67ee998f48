/* Results as JUnit XML, which CI services read. A file is a suite, and a test is a case. */
#ifndef FRAY_CLI_TEST_JUNIT_H
#define FRAY_CLI_TEST_JUNIT_H

#include "fray/base.h"

typedef struct Tally {
    size_t passed, failed, errors;
} Tally;

typedef enum CaseOutcome { CASE_PASSED, CASE_FAILED, CASE_ERROR } CaseOutcome;

/* Start from `{0}`. */
typedef struct Junit {
    FrayText suites; /* that are finished */
    FrayText cases;  /* of the suite in hand */
    Tally total, suite;
} Junit;

/* The first line of `details` is the message, unless it passed. */
void junit_add_case(Junit *junit, const char *file, const char *name, CaseOutcome outcome,
                    const char *details);
void junit_end_suite(Junit *junit, const char *file);
/* Says what is wrong if it returns false. */
bool junit_save(const Junit *junit, const char *path);
void junit_free(Junit *junit);

#endif
