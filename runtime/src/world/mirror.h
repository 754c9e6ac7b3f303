/* Making a copy of a world equal to its original again, at the cost of what has changed. */
#ifndef THORP_WORLD_MIRROR_H
#define THORP_WORLD_MIRROR_H

#include "world/world.h"

/* `source` is a colony's map, whose tables change only with its version. `changed` receives a box
 * that holds every change, or an empty one. A refusal or a lack of memory changes nothing. */
thorp_status world_mirror(thorp_world *copy, thorp_world *source, thorp_box *changed,
                          thorp_error *error);

#endif
