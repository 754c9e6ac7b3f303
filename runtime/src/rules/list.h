/* Cells that name rows, choices or words: one reference, or a list of items. */
#ifndef THORP_RULES_LIST_H
#define THORP_RULES_LIST_H

#include "rules/file.h"

/* Both give what the cell names its index, and respell the cell in the one standard way. `target`
 * is the file that the column refers to, or NULL. A list's items go into the file's view. */
thorp_status reference_read(struct rules_file *file, size_t row, size_t column,
                            const struct rules_file *target, thorp_error *error);
thorp_status list_read(struct rules_file *file, size_t row, size_t column,
                       const struct rules_file *target, thorp_error *error);

#endif
