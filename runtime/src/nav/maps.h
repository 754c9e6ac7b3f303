/* A colony's maps: each is a world, and the nav of a colonist in it. */
#ifndef THORP_NAV_MAPS_H
#define THORP_NAV_MAPS_H

#include "base/system.h"
#include "nav/nav.h"

enum {
    MAX_MAPS = 64,
    ROAD_MAP = 1 /* once anybody has travelled: a bare floor, where travellers wait */
};

struct map {
    thorp_world *world;
    struct nav *nav; /* a cache, which is there from `prepare` on */
};

struct maps {
    thorp_walker walker;
    struct map list[MAX_MAPS];
    size_t count;
};

extern const struct system MAPS_SYSTEM;

/* Footings in `box` of `map`, or next to it, may have changed. `who` did it, unless 0. Whoever
 * edits a world updates its nav and emits this. */
extern const struct event_kind MAP_EDITED;

/* The bits of its `what`. */
enum {
    EDITED_BY_FLOW = 1, /* water or lava did it, which need no waking for that */
    EDITED_BY_FIRE = 2,
    EDIT_KEEPS_WALLS = 4, /* it is known that no solid or door came or went */
    EDIT_KEEPS_VOXELS = 8 /* nor anything else but plants */
};

/* Takes the world over. */
void maps_add(struct maps *maps, thorp_world *world);

/* The same in a running colony, all of whose systems then make room for it. */
thorp_status maps_open(struct context *context, thorp_world *world, thorp_error *error);

/* The map that a request's optional argument names; by default the first. */
thorp_status maps_read(const struct maps *maps, const struct argument *argument, const char *what,
                       thorp_status refusal, int32_t *out, thorp_error *error);

#define MAP_PARAMETER                                                                \
    {                                                                                \
        .name = "map", .type = ARGUMENT_MAP, .optional = true, .high = MAX_MAPS - 1, \
        .description = "That of a district that was travelled to; by default, 0."    \
    }

/* `maps` is freshly declared. Its navs are made anew unless they come `with_navs`. */
thorp_status maps_fork(struct maps *maps, const struct maps *source, const thorp_rules *rules,
                       bool with_navs, thorp_error *error);

/* Whether a cell lies in a map, both of which may be any numbers. */
bool maps_contain(const struct maps *maps, int32_t map, struct cell cell);

/* Refuses, with `refusal`, a cell that does not. `what` names it in the message. */
thorp_status maps_check_cell(const struct maps *maps, int32_t map, struct cell cell,
                             const char *what, thorp_status refusal, thorp_error *error);

/* A copy to try things on. `out` starts as zeros and is released whatever happens. */
thorp_status map_borrow(const struct map *map, struct map *out, thorp_error *error);
void map_release(const struct map *map);

/* The highest standable cell of a column, which may lie outside the map. */
bool map_top(const struct map *map, int32_t x, int32_t y, struct cell *out);

/* The standable cell nearest to a cell of the map: within `reach` along every axis, or anywhere. */
bool map_footing_within(const struct map *map, struct cell cell, int32_t reach, struct cell *out);
bool map_nearest_footing(const struct map *map, struct cell cell, struct cell *out);

#endif
