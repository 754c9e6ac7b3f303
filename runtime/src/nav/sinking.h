/* The commonest edit: a dig lowers one footing, which keeps all its steps, both ways. */
#ifndef THORP_NAV_SINKING_H
#define THORP_NAV_SINKING_H

#include "nav/parts.h"

/* The footing's node if the update's changes are just that, and otherwise NO_NODE. */
uint32_t sinking_find(const struct nav *nav);

/* Makes those changes, which touch no step and no region. */
bool sinking_apply(struct nav *nav, uint32_t node);

#endif
