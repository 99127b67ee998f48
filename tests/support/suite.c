#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Only there to catch a hang: a busy machine under sanitizers must not reach it. */
enum { TIMEOUT_SECONDS = 120 };

int run_tests(const char *name, const TTest *const *tests)
{
    const char *slash = strrchr(name, '/');
    Suite *suite = suite_create(slash ? slash + 1 : name);
    for (; *tests; tests++) {
        /* A case each, so that CK_RUN_CASE=name runs one test. */
        TCase *one = tcase_create((*tests)->name);
        tcase_set_timeout(one, TIMEOUT_SECONDS);
        tcase_add_test(one, *tests);
        suite_add_tcase(suite, one);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
