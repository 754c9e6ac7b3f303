/* A world from an array of indexes into a palette. */
#ifndef THORP_WORLD_PAINTED_FROM_ARRAY_H
#define THORP_WORLD_PAINTED_FROM_ARRAY_H

#include <thorp/painted.h>

/* The pointers in `def` and the width of its ids have been checked, and it has an engine. */
thorp_status world_from_array(const thorp_rules *rules, const thorp_array_def *def,
                              thorp_world **out, thorp_error *error);

#endif
