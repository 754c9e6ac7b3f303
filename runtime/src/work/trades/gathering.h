/* What people take from the land: cutting, foraging, fishing and hunting, and what each yields. */
#ifndef THORP_WORK_TRADES_GATHERING_H
#define THORP_WORK_TRADES_GATHERING_H

#include "items/items.h"
#include "work/trade.h"

enum {
    MAX_YIELDS_OF_PLANT = 7,
    MAX_STANDING_JOBS = 64 /* of one kind in one district */
};

struct gathering;

extern const struct system GATHERING_SYSTEM;

/* Yields. `plant` is a row of a map's `plants` that stands, and `cause` is CAUSE_CUT, CAUSE_FORAGED
 * or CAUSE_HARVESTED, which picks the rows of PlantYields.csv. None of these moves a row of plants.
 */

/* The row of the plant whose stem is in a cell, or -1. */
ptrdiff_t gathering_plant_at(const struct gathering *gathering, int32_t map, struct cell stem);

/* Whether a row of Plants.csv ever gives anything that way. */
bool gathering_kind_yields(const struct gathering *gathering, int32_t kind, enum cause cause);

/* Drops what a plant gives, as grown as it is, at its stem, and leaves it standing. */
thorp_status gathering_drop_yield(struct gathering *gathering, int32_t map, size_t plant,
                                  enum cause cause, thorp_error *error);

/* How many of an item a full-grown plant of a kind gives in its season, on average. */
struct ripe_yield {
    int32_t item;
    double count;
};

size_t gathering_ripe_yields(const struct gathering *gathering, int32_t kind, enum cause cause,
                             struct ripe_yield out[MAX_YIELDS_OF_PLANT]);

/* Drops the harvest of so many full-grown plants of a kind, all in one place. */
thorp_status gathering_drop_harvest(struct gathering *gathering, int32_t kind, double plants,
                                    struct berth ground, thorp_error *error);

/* Drops what a plant gives, and takes the plant away. It updates the nav and emits MAP_EDITED. */
struct felling {
    int32_t map;
    size_t plant;
    enum cause cause;
    bool leaves_stump; /* if its yield names one */
};

thorp_status gathering_fell_plant(struct gathering *gathering, struct felling felling,
                                  thorp_error *error);

/* Drops what tame animals give. As with every yield, `amount` need not be whole, and the
 * YieldFactor applies. */
thorp_status gathering_drop_produce(struct gathering *gathering, int32_t item, double amount,
                                    struct berth ground, thorp_error *error);

/* Orders. */

/* Whether it is one of the four ways to gather. */
bool gathering_has_effect(enum job_effect effect);

struct gathering_order {
    enum job_effect effect; /* JOB_CUT, JOB_FORAGE, JOB_FISH or JOB_HUNT */
    int32_t map;
    thorp_box box;      /* it may reach beyond the map */
    bool round;         /* only the circle that fits a square box */
    int32_t species;    /* only this row of Plants.csv, or for a hunt of Fauna.csv; or -1 */
    bool every_plant;   /* a cut takes more than trees */
    const bool *kinds;  /* unless NULL, by row of Plants.csv, in place of those two */
    int32_t animal;     /* the id of the one to hunt, in place of an area; or 0 */
    bool without_nodes; /* of a painted map, which count unless a `species` is given */
    bool for_good;      /* only the nodes that give `good` */
    int32_t good;
    int32_t zone;      /* the id of one whose columns alone count, or 0 */
    int32_t most;      /* just so many, nearest to the middle of the box; or 0 */
    bool within_reach; /* only what can be walked to from the next */
    struct cell from;
};

/* For all that is within `radius` columns of a cell, at any height. */
struct gathering_order gathering_around(enum job_effect effect, int32_t map, struct cell middle,
                                        int32_t radius);

/* Refuses, with `refusal` and the reason after `what`, an order that would find no work. */
thorp_status gathering_check(const struct gathering *gathering, const struct gathering_order *order,
                             const char *what, thorp_status refusal, thorp_error *error);

/* How many of an item the plants that an order to cut would mark give, on average. */
double gathering_expect_cut(const struct gathering *gathering, const struct gathering_order *order,
                            int32_t item);

/* The caller fills in who does it, and this the rest. `*id` is 0 if there is no work, or all of it
 * is marked already. */
thorp_status gathering_post(struct gathering *gathering, const struct gathering_order *order,
                            struct posting posting, int32_t *id, thorp_error *error);

/* Keeps a district's standing task of one of the four effects stocked with the nearest `wanted`
 * jobs that can be walked to from its home, or with none; at most MAX_STANDING_JOBS. It takes
 * grown trees, known plants that bear, waters that are well stocked, and grown wild animals of
 * which a herd can spare some. */
struct standing_order {
    size_t home;
    size_t wanted;
    enum job_effect effect;
    int32_t max_workers; /* 0 for the default */
    bool may_stray;      /* into its neighbours' land, if its own has nothing */
};

thorp_status gathering_keep_standing(struct gathering *gathering, struct standing_order order,
                                     size_t *found, thorp_error *error);

#endif
