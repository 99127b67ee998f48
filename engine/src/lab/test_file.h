/* The inside of a loaded test file.
 *
 * It keeps only values. A test's encounter and steps are built when they are needed and then
 * dropped, so that a thousand tests of one large map take the memory of one. */
#ifndef FRAY_LAB_TEST_FILE_H
#define FRAY_LAB_TEST_FILE_H

#include "format/draft.h"
#include "lab/steps.h"

typedef struct Test {
    const char *name;
    const Value *shared; /* the file's keys, with the libraries that this test uses */
    const Value *own;
    bool faulty; /* an error has been reported in the keys of its encounter */
} Test;

/* New rows for a `board`. */
typedef struct BoardEdit {
    const Value *board;
    const char *rows;
} BoardEdit;

struct FrayTests {
    Reader reader;
    Source source;
    FrayLoadOptions options;
    bool *fitted; /* for each override: some test has what it names */
    Test *items;
    size_t count;
    BoardEdit *edits; /* in file order */
    size_t edit_count;
};

/* The test's keys over the file's, and then the overrides. NULL if memory runs out. */
const Value *fr_test_draft(FrayTests *tests, const Test *test, Reader *scratch);
/* NULL after an error. */
const FrayEncounter *fr_test_encounter(const FrayTests *tests, const Test *test, const Value *draft,
                                       Reader *scratch);

/* Why the board can't be rewritten, or NULL if it can. */
const char *fr_update_obstacle(const Value *board);
/* Copies the rows. Returns false if memory runs out. */
bool fr_keep_edit(FrayTests *tests, BoardEdit edit);

#endif
