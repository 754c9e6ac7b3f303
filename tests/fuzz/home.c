#include "home.h"

#include "base/files.h"
#include "base/macros.h"
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

static char home[] = "/tmp/thorp-fuzz-XXXXXX";
static const char *const FOLDERS[] = {TRIAL_MOD "Data", TRIAL_MOD "Meshes", TRIAL_MOD,
                                      "mods",           "voices",           ""};

const char *in_home(const char *path, char out[PATH_MAX])
{
    (void)snprintf(out, PATH_MAX, "%s/%s", home, path);
    return out;
}

static void remove_home(void)
{
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++)
        remove_file(FOLDERS[i]);
}

const char *trial_home(void)
{
    static bool exists;
    if (!exists) {
        exists = true;
        ck_assert(mkdtemp(home) != NULL && atexit(remove_home) == 0);
        for (size_t i = 0; i < COUNT_OF(FOLDERS); i++)
            ck_assert_int_eq(files_make_folder(IN_HOME(FOLDERS[i])), 0);
    }
    return home;
}

void put_file(const char *path, const char *bytes, size_t size)
{
    trial_home();
    FILE *file = fopen(IN_HOME(path), "wb");
    ck_assert(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void remove_file(const char *path)
{
    (void)remove(IN_HOME(path));
}
