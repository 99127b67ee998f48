/* Running `*.test.yaml` files, with the shipped brains or your own. */
#ifndef FRAY_LAB_H
#define FRAY_LAB_H

#include "fray/encounter.h"

typedef struct FrayTests FrayTests;

/* Loads a test file and checks every test in it. Adds each error to `problems`, which may be NULL,
 * and returns NULL on any. What `options` points to must outlive the tests. An override applies
 * to each test that has what it names, and is an error if none has. */
FrayTests *fray_tests_load(const char *path, const FrayLoadOptions *options,
                           FrayDiagnostics *problems);
/* The same from a string. Paths in `use` start from the working directory. */
FrayTests *fray_tests_parse(const char *yaml, const FrayLoadOptions *options,
                            FrayDiagnostics *problems);
/* NULL is allowed. */
void fray_tests_free(FrayTests *tests);

size_t fray_tests_count(const FrayTests *tests);
const char *fray_test_name(const FrayTests *tests, size_t index);
/* A test's starting position, for the caller to free. NULL if memory runs out. */
const FrayEncounter *fray_test_encounter(FrayTests *tests, size_t index);

/* The eight ways to lay a map down. A flip swaps left and right; turns follow it, clockwise. */
typedef enum FrayOrientation {
    FRAY_AS_DRAWN,
    FRAY_TURNED_90,
    FRAY_TURNED_180,
    FRAY_TURNED_270,
    FRAY_FLIPPED,
    FRAY_FLIPPED_90,
    FRAY_FLIPPED_180,
    FRAY_FLIPPED_270,
    FRAY_ORIENTATION_COUNT,
} FrayOrientation;

/* One word, such as "turned-90". */
const char *fray_orientation_name(FrayOrientation orientation);

/* NULL, or `{0}`, runs the seeds and orientations that the test asks for. */
typedef struct FrayTestOptions {
    bool one_seed; /* run only `seed` */
    uint64_t seed;
    bool one_orientation; /* run only `orientation` */
    FrayOrientation orientation;
    /* Let a stale `board` pass if every run agrees on the new one, and keep that for
     * fray_tests_write_updated. Ignored with one seed or one orientation. */
    bool update;
} FrayTestOptions;

typedef enum FrayTestOutcome {
    FRAY_TEST_PASSED,
    FRAY_TEST_FAILED,
    FRAY_TEST_OUT_OF_MEMORY,
} FrayTestOutcome;

typedef struct FrayTestResult {
    FrayTestOutcome outcome;
    FrayPlace place; /* of the assertion that failed, else of the test */
    uint64_t seed;   /* of the run that failed */
    FrayOrientation orientation;
    size_t boards_updated;
} FrayTestResult;

/* Stops at the first failure, and appends its story to `report`, which may be NULL. The story's
 * first line is `file:line:column: what went wrong`. It is told by playing the run again, so a
 * brain of your own should decide from the view alone. A test that passes appends only warnings,
 * a line each, of steps that had nothing to play. */
FrayTestResult fray_test_run(FrayTests *tests, size_t index, const FrayTestOptions *options,
                             FrayText *report);

/* The file's bytes, with the boards that runs with `update` have replaced. */
void fray_tests_write_updated(const FrayTests *tests, FrayText *out);

#endif
