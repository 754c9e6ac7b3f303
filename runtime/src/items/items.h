/* Every stack of items, wherever it is, and the ledger of all that has been made and lost.
 *
 * Counts change only through items_make and items_spend, which write the ledger. What changes state
 * here runs on one thread, and fails only for memory. */
#ifndef THORP_ITEMS_ITEMS_H
#define THORP_ITEMS_ITEMS_H

#include "items/catalogue.h"
#include "nav/maps.h"
#include "world/plants.h"

enum cause {
    CAUSE_BROUGHT, /* by founders and newcomers */
    CAUSE_SPAWNED,
    CAUSE_CUT,
    CAUSE_MINED,
    CAUSE_FORAGED,
    CAUSE_FISHED,
    CAUSE_HUNTED,
    CAUSE_HARVESTED,
    CAUSE_HERDED,
    CAUSE_CRAFTED,
    CAUSE_CONJURED,
    CAUSE_SALVAGED,
    CAUSE_BOUGHT,
    CAUSE_FOUND, /* on the road */
    /* Losses, from here on. */
    CAUSE_EATEN,
    CAUSE_FED,  /* to animals */
    CAUSE_USED, /* by a recipe */
    CAUSE_BUILT,
    CAUSE_OFFERED,
    CAUSE_SHOT,         /* as ammunition */
    CAUSE_ADMINISTERED, /* to a patient */
    CAUSE_ROTTED,
    CAUSE_WORN_OUT,
    CAUSE_BURNED,
    CAUSE_TAKEN_AWAY, /* by somebody who left */
    CAUSE_SOLD,
    CAUSE_REMOVED,
    CAUSES
};

enum keeping {
    KEPT_ON_GROUND,
    KEPT_IN_HANDS, /* these three have a person's id for a holder */
    KEPT_IN_PACK,
    KEPT_WORN,
    KEPT_IN_STORE, /* that of a building site, a station or a trough; the holder is its id */
    KEEPINGS
};

/* Where a stack is, or is to go. A person's stacks are wherever the person is, and `cell` is not
 * kept up for them. For the ground it is any cell in or near the place where the stack will rest.
 */
struct berth {
    enum keeping keeping;
    int32_t holder;
    int32_t map;
    struct cell cell;
};

/* A stack keeps its row for as long as it exists. A free row has the id 0. */
struct stacks {
    struct table *table;
    int32_t *id;
    int32_t *item, *material, *quality;
    int32_t *count;
    int32_t *reserved; /* of those, by people on their way; see items_reserve */
    float *condition;  /* the top one's share of its hit points */
    float *rot;        /* from 0; at 1 it is gone. Merging takes the mean, as it does of the next */
    float *taint;      /* the chance that eating one poisons, beyond what its item's row says */
    int32_t *keeping, *holder;
    int32_t *map;
    struct cell *cell; /* on the ground: the open cell that rests on a solid, or on water's edge */
};

struct items {
    struct maps *maps;
    struct catalogue catalogue;
    struct stacks stacks;

    /* The rest is for the system's own files. */
    struct ledger {
        struct table *table; /* in the order of items, and then of causes */
        int32_t *item, *cause;
        int64_t *change;
    } ledger;
    int32_t *last_id, *last_store;
    double *food_by_day, *rotted_by_day, *wealth_by_day;
    int64_t *stacks_by_day;
    struct decay *decay;
    struct stack_index *index;
    bool has_trunk[MAX_PLANT_KINDS];
};

extern const struct system ITEMS_SYSTEM;

static inline struct ware items_ware(const struct items *items, size_t stack)
{
    const struct stacks *stacks = &items->stacks;
    return (struct ware){stacks->item[stack], stacks->material[stack], stacks->quality[stack]};
}

/* How many of a stack nobody has reserved. */
static inline int32_t items_unreserved(const struct items *items, size_t stack)
{
    return items->stacks.count[stack] - items->stacks.reserved[stack];
}

static inline struct berth on_ground(int32_t map, struct cell cell)
{
    return (struct berth){.keeping = KEPT_ON_GROUND, .map = map, .cell = cell};
}

/* Making, moving and spending. On the ground there is one stack to a cell: what arrives tops up a
 * like stack to its limit, and the rest spills to the nearest free or like cells, as far out as it
 * must. Nothing is ever lost for want of room. With a holder, like stacks merge up to the limit.
 *
 * What is moved or spent comes off the top, and a `count` past the stack's means all of it. What
 * has been moved is a new stack with no reservations, unless it merged. Any of these calls may add
 * rows to the table, and so move its columns. */

struct batch {
    struct ware ware;
    int32_t count;
    float taint;
};

thorp_status items_make(struct items *items, struct batch batch, struct berth to, enum cause cause,
                        thorp_error *error);
thorp_status items_move(struct items *items, size_t stack, int32_t count, struct berth to,
                        thorp_error *error);
thorp_status items_spend(struct items *items, size_t stack, int32_t count, enum cause cause,
                         thorp_error *error);

/* Takes hit points off the top one, which is worn out when it has none. */
thorp_status items_wear(struct items *items, size_t stack, float hit_points, thorp_error *error);

/* Adds to a stack's `reserved`, or with a negative count takes from it. Fire and rot heed no
 * reservation, so `reserved` may come to pass `count`; it goes with the stack's row. */
void items_reserve(struct items *items, size_t stack, int32_t count);

/* Holders. These walk a holder's stacks in rising order of rows, and end with -1. Ask for the
 * next before moving or spending all of one. */

ptrdiff_t items_first_held(const struct items *items, enum keeping keeping, int32_t holder);
ptrdiff_t items_next_held(const struct items *items, size_t stack);

#define FOR_HELD(name, items, keeping, holder)                                         \
    for (ptrdiff_t name = items_first_held((items), (keeping), (holder)); (name) >= 0; \
         (name) = items_next_held((items), (size_t)(name)))

/* An id for a new store, which needs no closing once it is empty. */
int32_t items_new_store(struct items *items);
int32_t items_count_held(const struct items *items, enum keeping keeping, int32_t holder,
                         int32_t good);

/* Spends up to `want` from a holder, the most rotten first. */
thorp_status items_spend_held(struct items *items, enum keeping keeping, int32_t holder,
                              struct want want, enum cause cause, thorp_error *error);
thorp_status items_move_held(struct items *items, enum keeping keeping, int32_t holder,
                             struct berth to, thorp_error *error);

/* Looking. Any thread may, and no answer depends on the order in which stacks came. */

/* The stack on the ground in a cell, or -1. */
ptrdiff_t items_at(const struct items *items, int32_t map, struct cell cell);

/* Asks the processor for what looking in the column of a cell of the map will read first. */
void items_expect_column(const struct items *items, int32_t map, struct cell cell);

/* Where a stack would rest in a column: the resting place nearest in height to `near`. With a z of
 * -1, it is the highest that colonists get at, so a floor and not its roof. False if there is none
 * that is dry and free of trunks and rocks. */
bool items_resting_cell(const struct items *items, int32_t map, struct cell near, struct cell *out);
bool items_can_rest_in(const struct items *items, int32_t map, struct cell cell);

/* Of all of it, less what the top one has lost to wear. */
float items_value(const struct items *items, size_t stack);

/* How many stacks there are. */
size_t items_stack_count(const struct items *items);

/* Of a good: in all the colony, and unreserved on the ground. Neither looks at any stack. */
int64_t items_total(const struct items *items, int32_t good);
int64_t items_available(const struct items *items, int32_t good);

struct item_search {
    int32_t map;
    struct cell near;
    int32_t columns; /* how far to look */
    int32_t good;
    /* Unless NULL, it is asked about a stack only if that would be the best so far. */
    bool (*accepts)(const void *asker, size_t stack);
    const void *asker;
};

/* The nearest stack on the ground that has some unreserved, or -1; among equals, the least id. Its
 * cost does not grow with the stacks that are further off or of other goods. */
ptrdiff_t items_nearest(const struct items *items, const struct item_search *search);

/* A hash of the wares, cells and counts of the stacks on the ground in one of a map's chunks, or 0
 * if it has none. While it stays the same, so do they. */
uint64_t items_signature(const struct items *items, int32_t map, int32_t chunk_x, int32_t chunk_y);

/* That, and the same for each x of the chunk. Zeros are those of an empty one. */
struct chunk_signatures {
    uint64_t whole, lines[SECTION];
};

/* Gives a bit for each x at which a chunk differs from `seen`, and brings that up to date. */
uint32_t items_changed_lines(const struct items *items, int32_t map, struct cell chunk,
                             struct chunk_signatures *seen);

/* Visits each stack on the ground in a box, in an order that follows from their cells, until the
 * visitor gives true. It must change no stack. */
typedef bool stack_visitor(void *visitor, size_t stack);
bool items_visit(const struct items *items, int32_t map, const thorp_box *box, stack_visitor *visit,
                 void *visitor);

#endif
