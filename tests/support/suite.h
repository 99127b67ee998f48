/* A test file is a program: it ends with RUN_TESTS, naming each of its START_TEST functions. */
#ifndef FRAY_TESTS_SUITE_H
#define FRAY_TESTS_SUITE_H

#include <check.h>
#include <stddef.h>

/* `tests` ends with NULL. Returns the exit status. */
int run_tests(const char *name, const TTest *const *tests);

#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__, NULL};                                          \
        return run_tests(__FILE__, tests);                                                         \
    }

/* For the inside of long loops, as ck_assert makes a system call even when it passes. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg(__VA_ARGS__);                                                             \
        }                                                                                          \
    } while (0)

#endif
