/* A mod's Meshes folder, whose OBJ files become rows of the rules and so travel with saves. */
#ifndef THORP_RULES_MODS_MESHES_H
#define THORP_RULES_MODS_MESHES_H

#include "rules/file.h"
#include "rules/mods/folder.h"

/* Adds the number of OBJ files to `*found`. */
thorp_status meshes_apply(thorp_rules *draft, const struct folder *root, struct file_layer layer,
                          size_t *found, struct warnings *warnings, thorp_error *error);

#endif
