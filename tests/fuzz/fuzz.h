/* The library's fuzz targets. */
#ifndef THORP_TESTS_FUZZ_FUZZ_H
#define THORP_TESTS_FUZZ_FUZZ_H

#include "colonies.h"
#include "dealing.h"
#include "target.h"

extern const struct target DATA_TARGET, PARAMETER_TARGET, PACKED_TARGET, CSV_TARGET;
extern const struct target MANIFEST_TARGET, CHOICES_TARGET, MESH_TARGET;
extern const struct target ORDER_TARGET, REQUEST_TARGET, TOWN_REQUEST_TARGET;
extern const struct target SOCIETY_TARGET, COLONY_TARGET, TOWN_TARGET, REPLAY_TARGET, WORLD_TARGET,
    PLANET_TARGET;
extern const struct target TABLES_TARGET, JOURNAL_TARGET, PNG_TARGET, MESSAGE_TARGET;

#endif
