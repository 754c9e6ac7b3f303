/* A mod's optional mod.json. */
#ifndef THORP_RULES_MODS_MANIFEST_H
#define THORP_RULES_MODS_MANIFEST_H

#include "rules/mods/folder.h"
#include "rules/report.h"
#include "rules/schema.h"

/* Sets `replaced[file]` for each file that the manifest lists under "replace". */
thorp_status manifest_read(const struct file_contents *contents, const struct schema *schema,
                           bool *replaced, struct warnings *warnings, thorp_error *error);

#endif
