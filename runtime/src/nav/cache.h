/* The navs that a world outside any simulation keeps between public calls. Its readers may use them
 * on many threads at once. */
#ifndef THORP_NAV_CACHE_H
#define THORP_NAV_CACHE_H

#include "nav/nav.h"

struct nav_loan {
    const struct nav *nav;
    struct nav_cache *cache;
    struct cached_nav *entry;
    struct nav_search *search; /* NULL until it searches */
};

/* A loan that succeeded must be returned. */
thorp_status nav_cache_lend(thorp_world *world, const thorp_walker *walker, struct nav_loan *loan,
                            thorp_error *error);
void nav_cache_return(struct nav_loan *loan);

/* As nav_find_path, but quicker once long searches have earned landmarks. The path lasts as long as
 * the loan. */
thorp_status nav_cache_find_path(struct nav_loan *loan, struct cell start, struct cell goal,
                                 struct held_cells held, struct path *out, thorp_error *error);

/* These two need the world to themselves. A nav that cannot follow an edit is dropped. */
void nav_cache_update(thorp_world *world, const thorp_box *changed);
void nav_cache_release(thorp_world *world);

#endif
