/* The tags that change a district's map. */
#ifndef THORP_WORLD_GENERATION_FEATURES_H
#define THORP_WORLD_GENERATION_FEATURES_H

#include "world/generation/district.h"

/* Notes the site's tags that the map shows, and those of the definition, where an unknown one is
 * refused with the nearest. A river or a coast that the site lacks is added to it. */
thorp_status choose_features(struct district *district, const thorp_world_def *def,
                             thorp_error *error);

#endif
