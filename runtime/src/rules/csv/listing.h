/* A CSV text that is no data file of the rules, read into a table. */
#ifndef THORP_RULES_CSV_LISTING_H
#define THORP_RULES_CSV_LISTING_H

#include "base/table.h"
#include "rules/csv/reader.h"

#include <thorp/csv.h>

/* Fills the empty table `out` as thorp_csv_read describes. */
thorp_status listing_read(const struct csv_text *text, const thorp_csv_column *known,
                          size_t known_count, struct table *out, thorp_error *error);

#endif
