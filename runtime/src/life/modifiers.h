/* Everything that bears on a person's stats and needs, compiled into flat arrays once per change.
 * Read them with life_stat. */
#ifndef THORP_LIFE_MODIFIERS_H
#define THORP_LIFE_MODIFIERS_H

#include "base/system.h"
#include "items/catalogue.h"
#include "life/stats.h"

enum {
    MAX_NEEDS = 16 /* repeats the schema's limit */
};

struct life;

/* Arrays are indexed by a person's row. */
struct modifiers {
    float *stats[STATS];
    float *need_factors[MAX_NEEDS]; /* on how fast each drains; at 0 they lack it. Colonies only */

    /* The rest is for modifiers.c. */
    int32_t (*worn)[SLOTS];     /* one more than a row of Items.csv, or 0. Colonies only */
    float (*injuries)[STATS];   /* less what is neutral, so that a new row is sound. Likewise */
    struct effect_lists *lists; /* read from the rules */
    bool compiled;
};

/* `who` has other stats or needs than before, and `what` has the bits below. A cache that copies
 * them hears this. They may have left by then. */
extern const struct event_kind PERSON_CHANGED;

enum {
    CHANGED_PERSONALITY = 1,
    CHANGED_STATS = 2, /* the others */
    CHANGED_NEEDS = 4
};

extern const struct request STATS_QUERY;

thorp_status modifiers_declare(struct life *life, struct context *context, thorp_error *error);
bool modifiers_are_sound(const struct life *life);
void modifiers_release(struct modifiers *modifiers);

/* For new rows, of which no cache knows yet. */
void modifiers_compile(struct life *life, size_t first_row);

/* After a change of genes, xenotype, life stage or cryosleep. These emit at most one event, and run
 * on one thread. */
thorp_status modifiers_renew(struct life *life, struct context *context, size_t row,
                             thorp_error *error);

/* `items` has a row of Items.csv, or -1, for each slot. */
thorp_status modifiers_dress(struct life *life, struct context *context, size_t row,
                             const int32_t items[SLOTS], thorp_error *error);

/* What the state of their body does. */
thorp_status modifiers_injure(struct life *life, struct context *context, size_t row,
                              const struct stats *injuries, thorp_error *error);

/* Of a creature that is no person, and has only its xenotype's effects. */
struct stats modifiers_of_xenotype(const struct life *life, int32_t xenotype);

/* Applies a cell of the type values:Stats, to a degree: 1 is as written, and 0 does nothing. */
void modifiers_apply(const struct life *life, struct stats *stats, const struct rules_item *effects,
                     size_t count, float degree);

#endif
