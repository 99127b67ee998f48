/* Finding test files, and replacing one safely. */
#ifndef FRAY_CLI_TEST_FILES_H
#define FRAY_CLI_TEST_FILES_H

#include "fray/base.h"

/* Start from `{0}`. */
typedef struct Paths {
    char **items;
    size_t count;
} Paths;

/* Whether the name ends in `.test.yaml` or `.test.yml`. */
bool is_test_file(const char *path);
/* Adds a file whatever its name, or the test files in and below a folder, in order of name.
 * Says what is wrong if it returns false. */
bool find_test_files(const char *path, Paths *found);
void paths_free(Paths *paths);

/* A crash or a full disk leaves the old contents whole. Says what is wrong if it returns false. */
bool replace_file(const char *path, const FrayText *contents);

#endif
