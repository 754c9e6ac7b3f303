/* What the files of the stacks share. */
#ifndef THORP_ITEMS_STACKS_PARTS_H
#define THORP_ITEMS_STACKS_PARTS_H

#include "base/error.h"
#include "base/heap.h"
#include "items/items.h"
#include "world/cell_set.h"

static inline const thorp_world *world_of(const struct items *items, int32_t map)
{
    return items->maps->list[map].world;
}

static inline const struct item_kind *kind_of(const struct items *items, size_t stack)
{
    return &items->catalogue.kinds[items->stacks.item[stack]];
}

/* Whether a stack's `cell` says where it is. */
static inline bool has_own_cell(enum keeping keeping)
{
    return keeping == KEPT_ON_GROUND || keeping == KEPT_IN_STORE;
}

/* stacks.c: puts a stack on the ground down again from where it is. Unless it all merges, it keeps
 * its id and its reservations. */
struct spill;
thorp_status stack_resettle(struct items *items, size_t stack, struct spill *spill,
                            thorp_error *error);

/* ledger.c */
void ledger_declare(struct items *items, struct context *context);
thorp_status ledger_write(struct ledger *ledger, int32_t item, enum cause cause, int64_t change,
                          thorp_error *error);
bool ledger_is_sound(const struct items *items);

/* resting.c. A floor is a cell that is not solid, on one that is. Cells are in the map. */
bool cell_is_solid(const thorp_world *world, struct cell cell);
bool cell_is_wet(const thorp_world *world, struct cell cell);
bool cell_is_lava(const thorp_world *world, struct cell cell);

/* From a cell that is not solid. */
struct cell floor_below(const thorp_world *world, struct cell cell);

/* In the same column; the higher of two as near. False if the column is solid throughout. */
bool floor_nearest(const thorp_world *world, struct cell near, struct cell *out);

/* spilling.c: gives the cells that something put down may go to, the best first. It starts as
 * zeros but for the first three fields. */
struct spill {
    const struct items *items;
    int32_t map;
    struct cell origin;

    bool begun;
    uint64_t last; /* the place that was given last, whose neighbours are still to be offered */
    struct heap offers;
    size_t offer_room;
    struct cell_set seen;
    uint32_t *seen_memory;
    size_t seen_room;
    size_t piled; /* cells tried since the resting places ran out */
};

thorp_status spill_next(struct spill *spill, struct cell *out, thorp_error *error);

/* Starts again from another cell, unless it has had to go far from one that is close by. */
void spill_aim(struct spill *spill, struct cell origin);
void spill_release(struct spill *spill);

/* upkeep.c */
thorp_status stacks_follow_edit(struct items *items, int32_t map, const thorp_box *box,
                                thorp_error *error);

/* decay.c */
struct decay {
    const struct fire *fire;
    const struct heat *heat;
    const struct rooms *rooms;
    int64_t sweep_seconds;
    float frozen_below, warm_above;
    float rot_days, weathering_days; /* that one sweep stands for */
    float burn_share;
    double *rotted_today; /* in nutrition */
};

void decay_declare(struct decay *decay, struct context *context);
thorp_status decay_pass_second(void *self, struct context *context, thorp_error *error);

/* actions.c and queries.c */
extern const struct request SPAWN_ITEMS_ACTION, PLACE_ITEMS_ACTION, REMOVE_ITEMS_ACTION;
extern const struct request LEDGER_QUERY, GOODS_QUERY, WARE_QUERY;

/* drawing.c */
extern const struct request GROUND_STACKS_QUERY, STORED_STACKS_QUERY, STACK_CHUNKS_QUERY;

#endif
