/* Colours as text: #RRGGBB, #RRGGBBAA or (R=..,G=..,B=..,A=..). */
#ifndef THORP_RULES_COLOUR_H
#define THORP_RULES_COLOUR_H

#include "rules/file.h"

/* Reads a cell of a `colour` column into the file's view, and respells it in the one standard way.
 */
thorp_status colour_read(struct rules_file *file, size_t row, size_t column, thorp_error *error);

#endif
