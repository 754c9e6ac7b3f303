/* What the files of firefighting share. */
#ifndef THORP_WORK_TRADES_FIREFIGHTING_PARTS_H
#define THORP_WORK_TRADES_FIREFIGHTING_PARTS_H

#include "elements/fire.h"
#include "work/taskmaster.h"
#include "work/trades/firefighting.h"

enum {
    MAX_FIRE_JOBS = 64 /* repeats the schema's limit */
};

struct firefighting_rules {
    int32_t job; /* the first row of Jobs.csv that douses, or -1 */
    int32_t home_radius, person_radius, fire_radius;
    size_t max_jobs;
    int32_t reach, safe_distance, splash;
    int64_t respite;
    int32_t alarm_event, put_out_event; /* rows of SocialEvents.csv, or -1 */
};

/* By a home's row. */
struct watches {
    int32_t *task;          /* the id of the one that it posted, or 0 */
    int64_t *ignores_until; /* it posts no other before this tick */
    int64_t *alarmed_until; /* and before this one, another is no news */
};

struct firefighting {
    struct fire *fire;
    const struct bodies *bodies;
    const struct homes *homes;
    struct board *board;
    const struct taskmaster *taskmaster;
    struct firefighting_rules rules;
    struct watches watches;
    bool must_look; /* in this tick */
    bool at_rest;   /* a cache: the last look found no flame, and so left no task */
};

/* Rows, nearest first and among equals the first. */
struct ranking {
    uint64_t *entries; /* the square of a distance above the row */
    size_t count;
};

static inline void ranking_add(struct ranking *ranking, size_t row, struct cell a, struct cell b)
{
    ranking->entries[ranking->count++] = (uint64_t)cell_flat_square(a, b) << 32 | row;
}

static inline size_t ranking_row(const struct ranking *ranking, size_t place)
{
    return (uint32_t)ranking->entries[place];
}

/* The cells that a job puts out. */
static inline thorp_box splash_around(const struct firefighting *fighting, struct cell target)
{
    const int32_t splash = fighting->rules.splash;
    const thorp_box own = box_of_cell(target);
    return box_grown(&own, splash, splash, splash);
}

/* Whether a flame counts as part of the fire at a cell. */
static inline bool is_of_fire_at(const struct firefighting *fighting, size_t flame, int32_t map,
                                 struct cell cell)
{
    const struct flames *flames = fire_flames(fighting->fire);
    return flames->map[flame] == map &&
           cell_columns_apart(flames->cell[flame], cell) <= fighting->rules.fire_radius;
}

/* dousing.c */
extern const struct trade DOUSING;

/* fronts.c */
void ranking_sort(struct ranking *ranking);

/* Where a task, or a new automatic one if `task` is -1, should fight these flames. `targets` has
 * room for twice MAX_FIRE_JOBS. */
size_t front_choose(const struct firefighting *fighting, ptrdiff_t task,
                    const struct ranking *flames, struct cell *targets);

/* watching.c: brings the tasks up to date with the flames. */
thorp_status watches_look(struct firefighting *fighting, struct context *context,
                          thorp_error *error);

/* A home whose task is gone ignores fires until that tick. */
void watches_drop_gone(const struct firefighting *fighting, int64_t until);

#endif
