#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Long enough for a busy machine under sanitizers: it is there to end a hang. */
enum {
    TIMEOUT_SECONDS = 120
};

bool skip_without(const char *path)
{
    if (access(path, R_OK) == 0)
        return false;
    (void)fprintf(stderr, "%s: skipped, because %s is absent\n", tcase_name(), path);
    return true;
}

int main(int count, char **arguments)
{
    (void)count;
    TCase *test_case = tcase_create("tests");
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    add_tests(test_case);

    Suite *suite = suite_create(basename(arguments[0]));
    suite_add_tcase(suite, test_case);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
