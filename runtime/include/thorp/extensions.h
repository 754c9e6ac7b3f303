/* Extensions: the host's own actions, jobs, verbs, listeners, tables and stages of generation.
 *
 * Describe one in a thorp_extension, name it in the rules with thorp_rules_extend, and list it in
 * the thorp_engine. Its functions run on the thread that steps or submits, and only where the
 * simulation is whole: between ticks, and before or after an action. Simulations on different
 * threads may be in them at once.
 *
 * They must be pure: all that they remember goes in the extension's tables, and all their chance
 * comes from thorp_draw. Saves, hashes, forks and replays then need nothing more. */
#ifndef THORP_EXTENSIONS_H
#define THORP_EXTENSIONS_H

#include "world.h"

THORP_BEGIN

enum {
    THORP_MAX_EXTENSIONS = 32,
    THORP_MAX_PARAMETERS = 12, /* of an action */
    THORP_MAX_CALL_DEPTH = 16  /* of calls within calls, and of events that listeners cause */
};

/* ---- Calls ---- */

typedef enum thorp_argument_type {
    THORP_ARGUMENT_OTHER = 0,  /* of a replaced action only: read it from the call's `json` */
    THORP_ARGUMENT_PERSON = 1, /* a name or an id */
    THORP_ARGUMENT_PEOPLE = 2, /* one or a list */
    THORP_ARGUMENT_FLAG = 3,
    THORP_ARGUMENT_PLACE = 4, /* x, y and perhaps z, which may lie outside the map */
    THORP_ARGUMENT_NUMBER = 5,
    THORP_ARGUMENT_INTEGER = 6,
    THORP_ARGUMENT_TEXT = 7,
    THORP_ARGUMENT_KEY = 8 /* of a row of a data file */
} thorp_argument_type;

/* A checked argument. What its type does not use is 0. */
typedef struct thorp_argument {
    const char *name;
    double number;      /* 0 or 1 for a flag, and the row for a key */
    const char *text;   /* a key is spelled as in its file */
    const int32_t *ids; /* of people */
    size_t count;       /* of `ids`, or of the numbers in `place` */
    int32_t id;         /* of a person */
    int32_t place[3];   /* in voxels */
    thorp_argument_type type;
    bool given;
} thorp_argument;

/* What a function is called for. It and all that it points at last until the function returns. */
typedef struct thorp_call {
    size_t size;
    void *context; /* the extension's */
    /* It takes every call but those that step it, destroy it or save its replay. Actions apply at
     * once, and are not logged, since a replay calls the function again. */
    thorp_sim *sim;
    const char *name; /* of the action, the verb, the job or the event */

    /* Of an action or a verb. */
    const thorp_argument *arguments; /* one for each parameter, in their order */
    size_t argument_count;
    const char *json; /* an action's arguments as they were submitted */
    int64_t created;  /* an action's handler may leave an id here, for the submitter */
    bool may_refuse;  /* until an action that the function submits has been applied */

    /* Of an event, as docs/extensions.md lists; or who has done a job, its row and where. */
    int32_t who, what;
    thorp_box box;
} thorp_call;

/* Returns THORP_OK, or another status with its reason in `error->message`. Either way the
 * simulation goes on whole. After another status, what it wrote to tables is undone, and:
 *
 * - While the call `may_refuse`, nothing has changed. The submitter gets THORP_ERR_ACTION,
 *   THORP_ERR_ORDER and THORP_ERR_LIMIT as refusals, and any other as THORP_ERR_CALLBACK.
 * - Otherwise the actions that it submitted stand. The step or the action that led to the call is
 *   finished, and then gives THORP_ERR_CALLBACK. The log notes this, so a replay repeats it.
 * - THORP_ERR_CANCELLED says that it was interrupted: a listener or a job's effect that has not
 *   acted yet is called once more, so that the run loses nothing. */
typedef thorp_status (*thorp_callback)(thorp_call *call, thorp_error *error);

/* ---- Describing an extension. Each list is NULL, or ends with an entry of zeros. ---- */

typedef struct thorp_own_column {
    const char *name;
    thorp_type type;
} thorp_own_column;

/* It is a state table like any other. New rows are zeros and empty texts. */
typedef struct thorp_own_table {
    const char *name; /* the extension's name, a dot, and its own */
    const thorp_own_column *columns;
    size_t rows;     /* it always has this many; or 0, for rows that come and go */
    bool per_person; /* its rows come and go with those of "people", in their order */
} thorp_own_table;

typedef struct thorp_own_parameter {
    const char *name;
    thorp_argument_type type;
    bool optional;
    double low, high; /* of a number, or of how many a place has; both 0 for the widest */
    const char *file; /* of a key, such as "Items" */
    const char *description;
} thorp_own_parameter;

typedef struct thorp_own_action {
    const char *name; /* such as "Bells.Ring" */
    thorp_callback handler;
    const thorp_own_parameter *parameters;
    const char *description;
    /* It takes the place, the parameters and the description of the action of this name, which is
     * built in or of an earlier extension. See thorp_call_original. */
    bool replaces;
} thorp_own_action;

/* A row of Jobs.csv, and what comes of it. With a `label`, the row is added if the rules lack it.
 * Without one, the job is there already, and `effect` follows its usual one. */
typedef struct thorp_own_job {
    const char *name;
    thorp_callback effect; /* called after the tick in which somebody has done it */
    const char *label;     /* reads after "Ada is" */
    const char *work_type; /* a row of WorkTypes.csv for a chore, or NULL for a personal job */
    double seconds;        /* of game time; 0 for 1 */
    int32_t radius;        /* in voxels, from how far a chore is done; 0 for 3 */
    const char *gesture;   /* a choice of Jobs.Gesture, or NULL */
    const char *phrases;   /* that order it besides its name, joined by ';'; or NULL */
} thorp_own_job;

/* What may follow a verb, and the arguments that it gives after `who`, who are the people told. */
typedef enum thorp_verb_object {
    THORP_TAKES_NOTHING = 0,
    THORP_TAKES_PLACE = 1,  /* `at`, a cell where somebody could stand */
    THORP_TAKES_AREA = 2,   /* `min` and `max`, its first column and its last */
    THORP_TAKES_PERSON = 3, /* `target` */
    THORP_TAKES_ITEMS = 4   /* `item`, and perhaps `count` */
} thorp_verb_object;

/* A verb of typed orders that takes effect at once. It is the only step of its order. */
typedef struct thorp_own_verb {
    const char *name; /* its row of CommandVerbs.csv, which is added if the rules lack it */
    thorp_callback handler;
    thorp_verb_object takes;
    const char *phrases; /* as for a job */
} thorp_own_verb;

/* It is called after the tick, the day or the action in which its event came about. */
typedef struct thorp_own_listener {
    /* "start" of a new simulation; "load", in which it may only read, and fails to refuse the save;
     * "tick"; "day"; or another of thorp_event_name. */
    const char *event;
    thorp_callback hear;
    int64_t period; /* of "tick": it is called when the tick is a multiple of this; 0 for 1 */
} thorp_own_listener;

typedef enum thorp_stage_point {
    THORP_AFTER_RELIEF = 1, /* `heights` may be changed; water, caves and plants then follow them */
    THORP_AFTER_COVER = 2,  /* `covers` may be changed; rocks and plants then follow them */
    THORP_AFTER_ALL = 3     /* `world` is finished, with any town, and may be edited */
} thorp_stage_point;

/* A world while it is generated. Its arrays have a value for each column, y varying fastest. It and
 * all that it points at last until the stage returns. */
typedef struct thorp_land {
    size_t size;
    void *context; /* the extension's */
    const thorp_rules *rules;
    uint64_t seed;
    int32_t shape[3];   /* in voxels */
    float *heights;     /* of the ground, in voxels, to be kept finite; NULL after all */
    uint8_t *covers;    /* solid rows of Terrains.csv, or 0 for bare rock; only after cover */
    thorp_world *world; /* only after all */
} thorp_land;

/* Any status but THORP_OK ends the generation with THORP_ERR_CALLBACK and `error->message`. */
typedef thorp_status (*thorp_stage_function)(thorp_land *land, thorp_error *error);

/* It runs whenever a world or a town is generated by an engine that lists its extension. */
typedef struct thorp_own_stage {
    thorp_stage_point point;
    thorp_stage_function run;
} thorp_own_stage;

/* It and all that it points at stay the host's. They must not change, and must outlive every
 * simulation and replay that has them, and their forks. */
struct thorp_extension {
    size_t size;         /* sizeof(thorp_extension), which also tells the layout of its lists */
    const char *name;    /* small letters, digits and _ */
    const char *version; /* letters, digits and . _ + -; a save needs the same */
    void *context;
    const thorp_own_table *tables;
    const thorp_own_action *actions;
    const thorp_own_job *jobs;
    const thorp_own_verb *verbs;
    const thorp_own_listener *listeners;
    const thorp_own_stage *stages;
};

/* New rules, which the caller releases, with the rows of these extensions' jobs and verbs. Their
 * Simulation.Extensions names just these, in this order. A simulation on them, and its saves and
 * replays, need an engine that lists the same versions. A fork with rules that name fewer leaves
 * the others and their tables behind.
 *
 * Any thread may call it. It keeps no pointer. A faulty description is THORP_ERR_ARGUMENT, and a
 * row that the rules refuse is THORP_ERR_RULES. */
THORP_API thorp_status thorp_rules_extend(const thorp_rules *rules,
                                          const thorp_extension *const *extensions, size_t count,
                                          thorp_rules **out, thorp_error *error);

/* The events that can be heard, as static text; NULL past the last. Any thread may ask. */
THORP_API const char *thorp_event_name(size_t index);

/* As thorp_list_actions, with those of the simulation's extensions last. The caller releases
 * `*out`. Any thread may ask at any time. It fails only for memory or a NULL argument. */
THORP_API thorp_status thorp_sim_list_actions(const thorp_sim *sim, thorp_frame **out,
                                              thorp_error *error);

/* For each of `count` subjects, a number that is uniform in [0, 1), and a function of the seed, the
 * purpose, that subject and the time alone. Any thread may call it. NULL does nothing. */
THORP_API void thorp_draw(uint64_t seed, const char *purpose, const uint64_t *subjects,
                          size_t count, uint64_t time, double *out);

/* Copies `reason` to `error`, which may be NULL, and returns THORP_ERR_ACTION for a handler to
 * return. Any thread may call it. */
THORP_API thorp_status thorp_refuse(thorp_error *error, const char *reason);

/* ---- Within a call ----
 *
 * These are for the function that was given `call`, on its thread. An unknown name, another type
 * than the column's, a row out of range or another's table is THORP_ERR_ARGUMENT. A pointer that
 * they give is the simulation's, and lasts until the function adds or removes rows, submits an
 * action or returns. */

/* The values of a column of any state table, and how many rows it has. Text has none: read it with
 * thorp_sim_table. `rows` may be NULL. */
THORP_API thorp_status thorp_call_read(thorp_call *call, const char *table, const char *column,
                                       thorp_type type, const void **values, size_t *rows,
                                       thorp_error *error);

/* The values of `count` rows from `first` on, in one of its own tables, to be read and changed. It
 * keeps a copy of them until the call is over, so ask for no more rows than are needed. */
THORP_API thorp_status thorp_call_write(thorp_call *call, const char *table, const char *column,
                                        thorp_type type, size_t first, size_t count, void **values,
                                        thorp_error *error);

/* Copies UTF-8 text into a cell of one of its own tables. */
THORP_API thorp_status thorp_call_write_text(thorp_call *call, const char *table,
                                             const char *column, size_t row, const char *text,
                                             thorp_error *error);

/* Adds rows to one of its own tables whose rows come and go, and tells the first of them. */
THORP_API thorp_status thorp_call_append(thorp_call *call, const char *table, size_t count,
                                         size_t *first, thorp_error *error);

/* Takes out rows, which are listed in rising order. The others keep their order. */
THORP_API thorp_status thorp_call_remove(thorp_call *call, const char *table, const size_t *rows,
                                         size_t count, thorp_error *error);

/* A person's row in "people" and in every table that is per person, or -1 if nobody has the id. */
THORP_API int64_t thorp_call_row_of(thorp_call *call, int32_t id);

/* In a handler that replaces an action: applies what it replaces, with these arguments as JSON, or
 * with the submitted ones for NULL. It fails like thorp_sim_submit, and sets `call->created`. */
THORP_API thorp_status thorp_call_original(thorp_call *call, const char *arguments,
                                           thorp_error *error);

THORP_END

#endif
