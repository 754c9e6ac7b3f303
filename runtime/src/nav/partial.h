/* A nav of part of a world, for proving ways more cheaply than by reading all of it. */
#ifndef THORP_NAV_PARTIAL_H
#define THORP_NAV_PARTIAL_H

#include "nav/nav.h"

/* It lacks the footings below `floors`, which has a z for each chunk, with y varying fastest. Every
 * step that it has is one of a whole nav, so only an answer of "no" may be wrong. It cannot follow
 * edits. */
thorp_status nav_create_partial(const thorp_world *world, const thorp_walker *walker,
                                const int32_t *floors, struct nav **out, thorp_error *error);

#endif
