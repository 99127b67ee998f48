/* Help for those who write encounters: schemas for their editors, and files to start from. */
#ifndef FRAY_AUTHOR_H
#define FRAY_AUTHOR_H

#include "fray/base.h"

typedef enum FrayFileKind {
    FRAY_ENCOUNTER_FILE,
    FRAY_LIBRARY_FILE,
    FRAY_TEST_FILE,
    FRAY_FILE_KIND_COUNT,
} FrayFileKind;

/* "encounter", "library" or "test". */
const char *fray_file_kind_name(FrayFileKind kind);

/* Appends the JSON Schema (draft 7) of a kind of file, made from the loader's own tables. */
void fray_write_schema(FrayFileKind kind, FrayText *out);

/* Appends a small, commented encounter with that title, which must be UTF-8. */
void fray_write_starter(const char *title, FrayText *out);
/* Appends tests that it passes. `path` leads to it from the folder that they will be in. */
void fray_write_starter_tests(const char *path, FrayText *out);

#endif
