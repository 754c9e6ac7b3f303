/* What the dead leave. A corpse has an id of its own, and rots away unless it is buried. */
#ifndef THORP_LIFE_CORPSES_H
#define THORP_LIFE_CORPSES_H

#include "life/bodies.h"
#include "life/health.h"
#include "life/looks.h"

/* In the order of their ids. */
struct corpses {
    struct bodies *bodies;
    int64_t lasts; /* ticks, for a person's */

    struct table *table;
    int32_t *id;
    int32_t *who;        /* the id that they had */
    struct column *name; /* empty for one of a horde */
    uint64_t *key;
    int32_t *xenotype, *sex, *stage;
    int32_t *map;
    struct cell *cell;
    struct flat *heading;
    int64_t *since, *until; /* ticks */
    int32_t *last_id;

    /* How each looked at the last. */
    struct look_shelf shelf;
    float *years, *height;
};

extern const struct system CORPSES_SYSTEM;

struct remains {
    struct creature creature; /* who it was: a person, or one of a horde */
    uint64_t key;
    int32_t sex, stage;
    int32_t map;
    struct cell cell;
    struct flat heading;
    int64_t lasts; /* ticks */
};

/* Before health_forget. People leave theirs without this being called. */
thorp_status corpses_lay(struct corpses *corpses, struct context *context,
                         const struct remains *remains, thorp_error *error);

/* Gives -1 for an id that no corpse has. */
ptrdiff_t corpses_row_of(const struct corpses *corpses, int32_t id);
thorp_status corpses_remove(struct corpses *corpses, size_t row, thorp_error *error);

#endif
