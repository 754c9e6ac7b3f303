#include "harness.h"
#include "rules/embedded.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static void assert_file_holds(const char *folder, const char *name, const char *text)
{
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/data/%s/%s.csv", CHECKOUT_DIR, folder, name);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "cannot open %s", path);
    int byte = fgetc(file);
    while (*text != '\0' && byte == (unsigned char)*text) {
        byte = fgetc(file);
        text++;
    }
    (void)fclose(file);
    ck_assert_msg(byte == EOF && *text == '\0', "%s differs from its embedded copy", path);
}

START_TEST(embedded_files_equal_their_sources)
{
    for (size_t i = 0; i < EMBEDDED_FILE_COUNT; i++) {
        assert_file_holds("schema", EMBEDDED_FILES[i].name, EMBEDDED_FILES[i].schema);
        assert_file_holds("rules", EMBEDDED_FILES[i].name, EMBEDDED_FILES[i].rows);
    }
}
END_TEST

START_TEST(every_file_is_embedded_in_order)
{
    glob_t found;
    ck_assert_int_eq(glob(CHECKOUT_DIR "/data/rules/*.csv", 0, NULL, &found), 0);
    ck_assert_uint_eq(EMBEDDED_FILE_COUNT, found.gl_pathc);
    globfree(&found);
    for (size_t i = 1; i < EMBEDDED_FILE_COUNT; i++)
        ck_assert_str_lt(EMBEDDED_FILES[i - 1].name, EMBEDDED_FILES[i].name);
}
END_TEST

TESTS(embedded_files_equal_their_sources, every_file_is_embedded_in_order)
