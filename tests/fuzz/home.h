/* A temporary home, which holds `mods/trial` and `voices`. */
#ifndef THORP_TESTS_FUZZ_HOME_H
#define THORP_TESTS_FUZZ_HOME_H

#include <limits.h>
#include <stddef.h>

#define TRIAL_MOD "mods/trial/"

const char *trial_home(void);

/* Paths are within the home. */
void put_file(const char *path, const char *bytes, size_t size);
void remove_file(const char *path);
const char *in_home(const char *path, char out[PATH_MAX]);
#define IN_HOME(path) in_home((path), (char[PATH_MAX]){0})

#endif
