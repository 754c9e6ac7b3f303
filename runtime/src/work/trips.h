/* Carrying things. A trip is a few stops, at each of which a person takes something up or puts
 * something down. What they are to take is reserved from the moment that it is planned.
 *
 * A trade or a habit plans a trip in its `begin`, and the taskmaster walks it. Whoever ends a job,
 * for any reason, with something in their hands drops it where they stand. */
#ifndef THORP_WORK_TRIPS_H
#define THORP_WORK_TRIPS_H

#include "elements/alarms.h"
#include "items/items.h"
#include "work/board.h"

enum {
    MAX_STOPS = 8
};

enum stop_kind {
    STOP_TAKE,
    STOP_PUT,  /* on the ground */
    STOP_GIVE, /* all that is in hand, to a store */
    STOP_KINDS
};

struct stop {
    int32_t kind;
    int32_t row, id; /* of the stack to take; for the others, `id` is the item's row or the store */
    int32_t count;
    int32_t cell; /* packed */
};

/* Carrying.csv. */
struct carrying_rules {
    float capacity; /* kilograms */
    int32_t reach;
    int32_t fetch_radius, gather_radius;
    int64_t handling_ticks;
};

/* Arrays are by a person's row. */
struct trips {
    struct items *items;
    struct bodies *bodies;
    struct board *board;
    const struct alarms *alarms;
    struct carrying_rules rules;

    struct stop (*stops)[MAX_STOPS];
    uint8_t *next, *count; /* both are 0 without a trip */
    int32_t *store;        /* that the trip gives to, or 0 */
    int32_t *task;         /* the id of that which their last load was for, or 0 */
    uint8_t *laden;        /* they have taken something up in this job */
    uint8_t *dropping;     /* their job is over, and its load is still in their hands */
    uint8_t *any_dropping;
    int64_t *carried_today;
};

extern const struct system TRIPS_SYSTEM;

static inline bool trips_is_on(const struct trips *trips, size_t person)
{
    return trips->count[person] > 0;
}

/* Whether a stack is safe to go to, with a route from `from` to where it can be touched, and one
 * back or home. Any thread may ask. */
bool trips_can_get_at(const struct trips *trips, struct cell from, size_t stack);

/* The same as the `accepts` of an item_search, whose asker is a fetcher. */
struct fetcher {
    const struct trips *trips;
    struct cell from;
};

bool fetcher_can_get_at(const void *asker, size_t stack);

/* The nearest stack of a good that a person can get at within FetchRadius, or -1. */
ptrdiff_t trips_nearest(const struct trips *trips, size_t person, int32_t good);

/* Planning. A trip has room for MAX_STOPS, and these do nothing beyond that. */

/* How many more of an item the trip has strength for; at least 1 while it takes nothing. */
int32_t trips_room_for(const struct trips *trips, size_t person, int32_t item);

/* Of a stack on the ground, at most what is unreserved. */
void trips_add_take(struct trips *trips, size_t person, size_t stack, int32_t count);
void trips_add_put(struct trips *trips, size_t person, int32_t item, int32_t count,
                   struct cell cell);

/* How many things a person has still to put down in a cell. */
int32_t trips_bound_for(const struct trips *trips, size_t person, struct cell cell);

/* Plans a trip to bring a store nearer to holding `wants`, beyond what others are bringing. It
 * gives OBSTACLE_NONE if it did or if nothing is lacking, and else what the job has to wait for. No
 * item may fit two of the wants. */
enum obstacle trips_plan_fetch(struct trips *trips, size_t person, const struct wants *wants,
                               struct berth store);

/* For the taskmaster. */

/* Where to stand for the next stop. False if there is no way to it, or none back. */
bool trips_find_stand(const struct trips *trips, size_t person, struct cell *stand);
bool trips_is_at_stop(const struct trips *trips, size_t person);

/* Does what the next stop is for, as far as the things are still there. */
thorp_status trips_make_stop(struct trips *trips, struct context *context, size_t person,
                             thorp_error *error);

/* The job is over. Loads are dropped by the second, which needs memory. */
void trips_abandon(struct trips *trips, size_t person);
thorp_status trips_drop_loads(struct trips *trips, struct context *context, thorp_error *error);

#endif
