/* Simulations: making, stepping, copying and comparing them. */
#ifndef THORP_SIM_H
#define THORP_SIM_H

#include "frame.h"
#include "pool.h"
#include "rules.h"

THORP_BEGIN

/* One thread at a time may use a simulation: a second caller gets THORP_ERR_BUSY at once. Any
 * number of simulations may run side by side. */
typedef struct thorp_sim thorp_sim;

typedef enum thorp_sim_kind {
    THORP_SOCIETY = 1,
    THORP_COLONY = 2 /* see colony.h */
} thorp_sim_kind;

enum {
    THORP_TICKS_PER_SECOND = 20,
    THORP_SECONDS_PER_DAY = 1500,
    THORP_MAX_PEOPLE = 1000000,
    THORP_MAX_NAME_BYTES = 256,
    THORP_HASH_SIZE = 33 /* 32 hexadecimal digits and a terminator */
};

/* Daily metrics that cost more than the day itself. Asking for them changes no state. */
typedef enum thorp_measure {
    THORP_MEASURE_CLUSTERING = 1,
    THORP_MEASURE_MODULARITY = 2
} thorp_measure;

/* A conversation rule of the host's own; see hooks.h. */
typedef struct thorp_rule thorp_rule;

/* More of the host's code; see extensions.h. */
typedef struct thorp_extension thorp_extension;

/* How a simulation runs. It changes the speed and never a result. */
typedef struct thorp_engine {
    size_t size;            /* sizeof(thorp_engine), so that later releases can add fields */
    thorp_pool *pool;       /* NULL for the calling thread alone */
    uint32_t max_lanes;     /* the widest vectors to use: 4 (portable), 8, 16, or 0 for the best */
    const thorp_rule *rule; /* the code of the conversation rule that the rules name, or NULL */
    /* The code of the extensions that the rules name. Loading passes over any others. */
    const thorp_extension *const *extensions;
    size_t extension_count;
    /* Any rules, or NULL. Loading a simulation shares the base rules under them, which is several
     * times quicker than reading those again. */
    const thorp_rules *known_rules;
} thorp_engine;

/* What is settled about a founder. NULL leaves it to the seed. */
typedef struct thorp_person {
    const char *profession;
    const double *traits; /* from -1 to 1 for each row of Traits.csv, or NaN to draw that one */
    const char *first_name, *last_name; /* of a colonist; drawn only along with the name */
    const char *sex;                    /* "female" or "male" */
    const char *xenotype;               /* a row of Xenotypes.csv */
    const double *age;                  /* biological, in years; NaN draws it too */
} thorp_person;

/* The founders' stances on one subject, and the convictions behind them. */
typedef struct thorp_stances {
    const char *subject;  /* a column of the table "convictions" */
    const double *values; /* from -1 to 1 for each founder, or NaN to draw that one */
} thorp_stances;

typedef struct thorp_opinion {
    int32_t who, other; /* ids; the founders have 1, 2 and so on */
    double opinion;     /* from -100 to 100 */
} thorp_opinion;

/* What is settled about the founders' social life. Any of the arrays may be NULL. */
typedef struct thorp_cast {
    const int32_t *districts; /* one for each founder, or -1 for the usual one */
    const thorp_stances *stances;
    size_t subject_count;
    const thorp_opinion *opinions;
    size_t opinion_count;
} thorp_cast;

typedef struct thorp_sim_def {
    size_t size; /* set by thorp_sim_def_init */
    uint64_t seed;
    size_t people;
    const char *const *names;    /* `people` distinct UTF-8 names, or NULL for the rules' */
    uint32_t measures;           /* thorp_measure flags */
    const thorp_engine *engine;  /* NULL for the calling thread and the widest vectors */
    const thorp_person *details; /* one for each of `people`, or NULL */
    const thorp_cast *cast;      /* or NULL */
} thorp_sim_def;

/* Fills in the defaults: seed 1 and 100 people. Pass `sizeof *def`. */
THORP_API void thorp_sim_def_init(thorp_sim_def *def, size_t size);

/* People without a map, who meet by district. The simulation keeps its own reference to `rules`.
 * Too many people are THORP_ERR_LIMIT, THORP_ERR_RULES is for rules that it cannot work with, and
 * an extension may fail with THORP_ERR_CALLBACK. */
THORP_API thorp_status thorp_society_create(const thorp_rules *rules, const thorp_sim_def *def,
                                            thorp_sim **out, thorp_error *error);

/* No other thread may be using it. Frames and views stay valid. */
THORP_API void thorp_sim_destroy(thorp_sim *sim);

/* Whether it is a society or a colony. Any thread may ask at any time. */
THORP_API thorp_sim_kind thorp_sim_kind_of(const thorp_sim *sim);

/* A step is a society's day or a colony's tick. If one fails, the steps before it stand. So does a
 * day that ran out of memory only for its `measures`, which are then NaN. The host's own code may
 * fail with THORP_ERR_CALLBACK. */
THORP_API thorp_status thorp_sim_step(thorp_sim *sim, uint64_t steps, thorp_error *error);

/* Called after each of a society's days or 20 of a colony's ticks, but for the last, with the steps
 * done so far. Returning false ends the run early. */
typedef bool (*thorp_progress)(void *context, uint64_t steps_done);

/* thorp_sim_step with a say between steps. The simulation is busy during `progress` too. It fails
 * like thorp_sim_step. */
THORP_API thorp_status thorp_sim_run(thorp_sim *sim, uint64_t steps, thorp_progress progress,
                                     void *context, thorp_error *error);

/* How many steps it has taken. Any thread may ask at any time. */
THORP_API uint64_t thorp_sim_tick(const thorp_sim *sim);

/* How many days it has finished. Any thread may ask at any time. */
THORP_API uint64_t thorp_sim_day(const thorp_sim *sim);

/* The seed of its future draws. */
THORP_API uint64_t thorp_sim_seed(const thorp_sim *sim);

/* A new reference to its rules. */
THORP_API thorp_rules *thorp_sim_rules(const thorp_sim *sim);

/* An independent copy. Unless NULL, `rules` replace the original's and may differ from them in live
 * parameters only, and `seed` gives the copy another future. Rules that differ otherwise are
 * THORP_ERR_RULES. */
THORP_API thorp_status thorp_sim_fork(thorp_sim *sim, const thorp_rules *rules,
                                      const uint64_t *seed, thorp_sim **out, thorp_error *error);

/* Covers all state, but not the rules, the action log or the metrics asked for in `measures`. */
THORP_API thorp_status thorp_sim_hash(thorp_sim *sim, char out[THORP_HASH_SIZE],
                                      thorp_error *error);

/* The first `limit` hashed cells that differ: `table`, `column`, `part`, `row`, `type` (a
 * thorp_type), the numbers `left` and `right`, and for text and 64-bit integers `left_text` and
 * `right_text`. A side that lacks the cell has NaN and empty text. A colony's world has the tables
 * `world.plants` and so on, and `world.voxels`, with the cell as `column` and terrains as text. */
THORP_API thorp_status thorp_sim_diff(thorp_sim *left, thorp_sim *right, size_t limit,
                                      thorp_frame **out, thorp_error *error);

THORP_END

#endif
