/* Meshes as Wavefront OBJ text. */
#ifndef THORP_RULES_MESH_H
#define THORP_RULES_MESH_H

#include "rules/file.h"

/* Gives the text without all that is ignored, in the one standard spelling. The caller frees it.
 * While a mod is checked, faulty lines are noted and left out. */
thorp_status mesh_respell(const char *source, const char *bytes, size_t length,
                          struct warnings *warnings, char **out, thorp_error *error);

/* Respells a cell, and puts its mesh into the file's view. */
thorp_status mesh_read(struct rules_file *file, size_t row, size_t column,
                       struct warnings *warnings, thorp_error *error);

#endif
