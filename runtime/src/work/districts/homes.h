/* Each district's home on the map, around which its people start out and spend their leisure. */
#ifndef THORP_WORK_DISTRICTS_HOMES_H
#define THORP_WORK_DISTRICTS_HOMES_H

#include "life/bodies.h"
#include "social/social.h"

/* There is at least one. Newcomers arrive at the first. */
struct homes {
    struct bodies *bodies;
    const struct social *social;
    int32_t margin; /* people keep this far from the edge, so that they can dig where they stand */
    struct table *table;
    int32_t *map;
    struct cell *cell; /* it was standable when the colony was founded */

    /* Caches of the territories, which are there from `refresh` on. */
    uint64_t divided; /* 1 more than the table's generation then, or 0 */
    struct buffer *owners[MAX_MAPS], *territories;
};

extern const struct system HOMES_SYSTEM;

/* The home in row `what` is new. */
extern const struct event_kind HOME_FOUNDED;

/* Gives the next district a home at a standable cell, and emits that. */
thorp_status homes_add(struct homes *homes, struct context *context, int32_t map, struct cell cell,
                       thorp_error *error);

/* The row of the home nearest to a cell; among equals, the first. */
size_t homes_nearest(const struct homes *homes, int32_t map, struct cell cell);

/* The row of a person's home: the number of their district, unless that is on another map. */
static inline size_t homes_of_person(const struct homes *homes, size_t row)
{
    const size_t district = (size_t)((const int32_t *)homes->social->tables.district->data)[row];
    const size_t home = district < homes->table->rows ? district : 0;
    const int32_t map = homes->bodies->map[row];
    if (homes->map[home] == map || map == ROAD_MAP)
        return home;
    return homes_nearest(homes, map, homes->bodies->cell[row]);
}

/* The nearest column to a cell that keeps the margin, as far as the map is large enough for it. */
struct cell homes_inland(const struct homes *homes, const struct map *map, struct cell cell);

/* Where a map's first home belongs. False if nobody can stand on it. */
bool homes_find_first(const struct homes *homes, const struct map *map, struct cell *out);

/* The standable cell nearest to a home, whose own may have been dug away or built over. */
bool homes_footing(const struct homes *homes, size_t home, struct cell *out);

/* Whether somebody who walks from `from` to `to` can come back, or else go home. */
bool homes_allow_return(const struct homes *homes, int32_t map, struct cell from, struct cell to);

/* territories.c. A map is divided among the homes nearest to each square of 16 columns. The first
 * makes the caches fit the table. The box holds all of a home's territory, and may be empty. */
thorp_status homes_divide(struct homes *homes, thorp_error *error);
size_t homes_owner(const struct homes *homes, int32_t map, struct cell cell);
const thorp_box *homes_territory(const struct homes *homes, size_t home);

/* Whether a box's four corner columns are on the home's map and in its territory. */
bool homes_owns_box(const struct homes *homes, size_t home, const thorp_box *box);

/* Each district is surveyed once in `period` ticks, and no two at once if that can be helped. This
 * loops over those whose turn it is. */
#define FOR_HOMES_DUE(home, homes, tick, period)                                   \
    for (size_t home = (size_t)((tick) % (period)); (home) < (homes)->table->rows; \
         (home) += (size_t)(period))

/* The first tick after `tick` at which any is due. */
static inline int64_t homes_next_due(const struct homes *homes, int64_t tick, int64_t period)
{
    const bool more_are_due = (size_t)(tick % period) + 1 < homes->table->rows;
    return more_are_due ? tick + 1 : tick - tick % period + period;
}

#endif
