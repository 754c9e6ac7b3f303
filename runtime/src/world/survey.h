/* Measuring a world. thorp/survey.h describes the results. */
#ifndef THORP_WORLD_SURVEY_H
#define THORP_WORLD_SURVEY_H

#include "world/world.h"

#include <thorp/survey.h>

void survey_tops(const thorp_world *world, thorp_column_top *out);

/* Adds its columns to `out`, which has a row for each terrain. */
thorp_status survey_census(const thorp_world *world, struct table *out, thorp_error *error);

#endif
