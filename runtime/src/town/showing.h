/* One building by itself on a lawn, as a town of its own. */
#ifndef THORP_TOWN_SHOWING_H
#define THORP_TOWN_SHOWING_H

#include "town/placement.h"

/* `placement` says how it is turned; its corner is not read. */
thorp_status town_show(const thorp_rules *rules, struct placement placement, thorp_world **out,
                       thorp_error *error);

#endif
