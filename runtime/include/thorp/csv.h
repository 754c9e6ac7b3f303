/* Reading a host's own CSV files as forgivingly as the rules' are read. */
#ifndef THORP_CSV_H
#define THORP_CSV_H

#include "frame.h"

THORP_BEGIN

typedef struct thorp_csv_column {
    const char *name;
    double largest; /* the greatest magnitude of its numbers, or 0 if it holds text */
} thorp_csv_column;

/* The header is the row that names the most of `known`, in any letter case. The frame has each
 * row's `line`, and then the file's columns under the header's spelling: known columns of numbers
 * as doubles, with NaN for an empty cell, and all others as text. `largest` settles whether 1,234
 * can be a thousand; ranges are the caller's to check. `source` names the text in refusals. Faulty
 * text is THORP_ERR_RULES, and too much of it THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_csv_read(const char *source, const char *bytes, size_t length,
                                      const thorp_csv_column *known, size_t known_count,
                                      thorp_frame **out, thorp_error *error);

THORP_END

#endif
