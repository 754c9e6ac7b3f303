/* Making things at stations: Recipes.csv, and the bills that ask for them. */
#ifndef THORP_WORK_TRADES_CRAFTING_H
#define THORP_WORK_TRADES_CRAFTING_H

#include "work/board.h"

struct crafting;

extern const struct system CRAFTING_SYSTEM;

/* One thing to make. A recipe with Stuff makes many items, so `product` says which. */
struct making {
    int32_t recipe;   /* a row of Recipes.csv */
    int32_t product;  /* of Items.csv */
    int32_t material; /* of Materials.csv; or -1 for whichever is to hand, or for none */
};

enum bill_mode {
    BILL_COUNT, /* so many, as a task of its own */
    BILL_UNTIL, /* whenever the district has fewer */
    BILL_FOREVER,
    BILL_MODES
};

struct bill {
    struct making making;
    enum bill_mode mode;
    int32_t target;  /* of products */
    int32_t station; /* a piece's id, or 0 for any */
    size_t home;
};

/* What is meant by the key or label of a recipe, an item or a good, such as "Meals". Of several
 * ways, it takes the first that has a station and ingredients near `from`, or else the first that
 * has a station, or else a material. `material` and `job`, a row of Jobs.csv, narrow it down unless
 * they are -1. */
struct recipe_search {
    const char *name; /* or NULL, to go by `good` */
    int32_t good;
    int32_t material, job;
    int32_t station; /* a piece's id, or 0 for any */
    int32_t map;
    struct cell from;
};

/* Refuses, with `refusal` and the reason alone, what no recipe makes. */
thorp_status crafting_find(const struct crafting *crafting, const struct recipe_search *search,
                           thorp_status refusal, struct making *out, thorp_error *error);

/* The row of the nearest piece of furniture at which a recipe can be made, or -1. */
ptrdiff_t crafting_station(const struct crafting *crafting, int32_t recipe, int32_t map,
                           struct cell from);

/* The first ingredient that cannot be had at a piece, or -1. */
int32_t recipe_lacks(const struct crafting *crafting, struct making making, size_t piece);

/* The first refuses with `refusal` and the reason alone, and changes nothing. The second gives the
 * bill's id, and that of its task if it is counted; only such a bill heeds `crew`. */
thorp_status crafting_check(const struct crafting *crafting, const struct bill *bill,
                            thorp_status refusal, thorp_error *error);
thorp_status crafting_check_room(const struct crafting *crafting, size_t more, thorp_status refusal,
                                 thorp_error *error);
thorp_status crafting_post(struct crafting *crafting, struct context *context,
                           const struct bill *bill, const struct posting *crew, int32_t *id,
                           int32_t *task, thorp_error *error);

/* For a district's own planning: keeps one automatic bill for a product at a target, and
 * with 0 removes it. One that the player has paused stays paused. */
thorp_status crafting_keep_stocked(struct crafting *crafting, struct context *context, size_t home,
                                   struct making making, int32_t target, thorp_error *error);

/* A district's standing bills whose product is of a good. */
struct bill_census {
    size_t automatic, asked;
};
struct bill_census crafting_count_bills(const struct crafting *crafting, size_t home, int32_t good);

#endif
