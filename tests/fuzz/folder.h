/* Trying files as those of a mod. */
#ifndef THORP_TESTS_FUZZ_FOLDER_H
#define THORP_TESTS_FUZZ_FOLDER_H

#include "fuzz.h"
#include "home.h"

/* Layers a mod of one file. Returns whether it was accepted, and then its `readers` have played. */
bool try_mod_file(const char *name, const char *bytes, size_t size, uint32_t readers);

/* The same for what a builder holds. */
bool finish_and_play(thorp_rules_builder *builder, uint32_t readers);

/* Rules that are accepted must come back the same from a save. That is slow, so one in eight
 * is checked. */
void expect_rules_to_repack(const thorp_rules *rules);

#endif
