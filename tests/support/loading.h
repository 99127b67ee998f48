/* Loading YAML that a test expects to be good, or bad. */
#ifndef FRAY_TESTS_LOADING_H
#define FRAY_TESTS_LOADING_H

#include "fray/fray.h"
#include "support/suite.h"

/* Fails the test on any error. `override` may be NULL. */
const FrayEncounter *load_good(const char *yaml, const char *override);
FrayTests *load_good_tests(const char *yaml, const FrayLoadOptions *options);

/* Some YAML, and the start and a part of the one line that it must be refused with. */
typedef struct Mistake {
    const char *yaml, *place, *words;
} Mistake;

/* Checks the problems against the mistake, and frees them. */
void assert_only_problem(FrayDiagnostics *problems, Mistake mistake);
/* Each must fail to load as an encounter, with only that problem. */
void assert_refused(const Mistake *mistakes, size_t count);

#endif
