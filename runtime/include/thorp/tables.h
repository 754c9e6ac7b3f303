/* Reading a simulation's state tables as they are stored. */
#ifndef THORP_TABLES_H
#define THORP_TABLES_H

#include "sim.h"

THORP_BEGIN

/* The name of a state table, which lasts as long as the simulation; NULL past the last. */
THORP_API const char *thorp_sim_table_name(const thorp_sim *sim, size_t table);

/* A copy of a state table, which never changes. */
THORP_API thorp_status thorp_sim_table(thorp_sim *sim, const char *table, thorp_frame **out,
                                       thorp_error *error);

/* A frame of one column that reads the simulation's own memory. It follows the simulation until
 * rows are added to or removed from the table, and then keeps its last values. Text has no view. */
THORP_API thorp_status thorp_sim_view(thorp_sim *sim, const char *table, const char *column,
                                      thorp_frame **out, thorp_error *error);

/* A number that changes whenever rows are added or removed, and so whenever views freeze. */
THORP_API thorp_status thorp_sim_generation(thorp_sim *sim, const char *table, uint64_t *out,
                                            thorp_error *error);

THORP_END

#endif
