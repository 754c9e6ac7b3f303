/* The job board: the colony's tasks in order of priority, their jobs, and who is on them.
 *
 * A task of work has a job for each of its target cells. An errand is a task of a personal job,
 * which each of the people assigned to it does once. */
#ifndef THORP_WORK_BOARD_H
#define THORP_WORK_BOARD_H

#include "base/row_map.h"
#include "work/districts/homes.h"
#include "work/jobs.h"

#include <thorp/colony.h>

enum {
    MAX_JOBS = 1 << 24, /* of the tasks on the board */
    MAX_TASKS = 1 << 16,
    FASTEST_PACE = 1000
};

enum job_state {
    JOB_OPEN,
    JOB_TAKEN,
    JOB_ASIDE,   /* until its task's `retry` */
    JOB_BLOCKED, /* until an edit beside it, if it is buried; or else until it is given a new try */
    JOB_CLOSED
};

/* Why a job was set aside. */
enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_BURIED,
    OBSTACLE_NO_FOOTING,
    OBSTACLE_NO_ROUTE,
    OBSTACLE_WAY_IN,
    OBSTACLE_WAY_HOME,
    OBSTACLE_STUCK,
    OBSTACLE_DANGER,
    OBSTACLE_NOT_FOR_THEM, /* others may be able to do it, so it is not set aside */
    OBSTACLE_NO_STATION,
    OBSTACLE_IN_USE,
    OBSTACLE_DELIVERY,
    OBSTACLE_NO_MATERIALS,
    OBSTACLE_NO_ROOM,
    OBSTACLE_NOT_YET, /* like a buried job, it stays aside until board_unbury */
    OBSTACLE_UNSUPPORTED,
    OBSTACLE_BEARS_LOAD,
    OBSTACLE_OCCUPIED,
    OBSTACLE_GOT_AWAY,
    OBSTACLES
};

enum task_outcome {
    TASK_DONE,
    TASK_CANCELLED,
    TASK_REPLACED, /* by a new order */
    TASK_FAILED    /* an errand that somebody could not do */
};

/* Rows are in order of priority, so they move. */
struct tasks {
    struct table *table;
    int32_t *id;
    int32_t *kind; /* a row of Jobs.csv */
    int32_t *map;
    int32_t *home;    /* the nearest, whose people look at it first */
    struct cell *min; /* an errand's place, or the corners of the targets */
    struct cell *max;
    uint8_t *forced;    /* a direct order to those assigned */
    uint8_t *automatic; /* a system posted it by itself */
    uint8_t *standing;  /* see board_keep_standing */
    uint8_t *pinned;    /* a standing task that the player has arranged stays even without jobs */
    uint8_t *paused;
    uint8_t *advanced; /* a job has been done since others were set aside */
    int32_t *max_workers, *workers;
    int32_t *assigned;     /* 0 for anyone */
    int32_t *total, *left; /* of its jobs, or of an errand's people */
    int32_t *first_job;    /* it has `total` rows from there on */
    int32_t *settled;      /* at least this many at the start of those are closed */
    int64_t *retry;        /* the tick at which jobs set aside open again, or 0 */
};

/* A task's jobs are in a run: from the top layer down, and by x, then y, within one. Ids rise. */
struct jobs {
    struct table *table;
    int64_t *id;
    int32_t *task; /* an id */
    struct cell *target;
    uint8_t *state, *obstacle, *failures;
    int32_t *progress; /* ticks of work, but for those of the worker who is at it now */
    int32_t *worker;   /* an id, or 0 */
    int32_t *about;    /* the id of the animal or person that it is on, or 0; see quarry.h */
};

struct assignments {
    struct table *table;
    int32_t *task, *who; /* ids */
    uint8_t *done;
};

/* Why a person is to think again at once. These are flags. */
enum recall {
    RECALL = 1,          /* what they were doing has been taken from them */
    RECALL_IF_HIGHER = 2 /* they have an order that may come before it */
};

/* By a person's row. */
struct claims {
    int32_t *task;  /* the id of the one that they count as a worker of, or 0 */
    int32_t *job;   /* one more than its row, or 0 */
    int64_t *since; /* one more than the tick at which they set to work on it, or 0 */
    float *pace;    /* ticks of work that they do in a tick since then */
    uint8_t *recalled;
};

struct task_log {
    struct table *table; /* a ring once it has `size` rows */
    size_t size;
    int64_t *tick;
    int32_t *task, *kind, *outcome, *who;
    int64_t *logged;
};

enum work_step {
    WORK_POSTED,
    WORK_ASSIGNED,
    WORK_COLLECTED,
    WORK_DELIVERED,
    WORK_COMPLETED,
    WORK_DROPPED,
    WORK_STEPS
};

struct work_event {
    enum work_step step;
    int32_t who; /* an id, or 0 */
    int32_t item, count;
};

struct work_log {
    struct table *table; /* a ring once it has `size` rows */
    size_t size;
    int64_t *tick;
    int32_t *task, *kind, *step, *who, *item, *count;
    int64_t *logged;
};

/* One of a person's assignments. */
struct duty {
    int32_t person, task, assignment; /* rows */
};

/* A trade or a habit, and the system behind it; see trade.h and habit.h. */
struct guild {
    const struct trade *trade;
    const struct habit *habit;
    void *self;
};

struct board {
    struct life *life;
    const struct homes *homes;
    struct job_kinds kinds;
    struct guild guilds[JOB_EFFECTS];
    int64_t retry_ticks;
    int32_t max_failures;
    int32_t jobs_per_worker;
    int32_t crew_size;
    int32_t task_done_event; /* a row of SocialEvents.csv, or -1 */

    struct tasks tasks;
    struct jobs jobs;
    struct assignments assignments;
    struct claims claims;
    struct task_log log;
    struct work_log work_log;
    struct table *totals; /* one row */
    int32_t *last_task_id;
    int64_t *last_job_id;
    int64_t *jobs_today, *tasks_today;
    int64_t *open_by_day;

    /* Caches. All lists are in order of priority, and -1 ends them. */
    uint64_t generation; /* 1 more than that of the people they were built for, or 0 */
    struct row_map task_by_id, job_by_target;
    size_t targets_indexed;                /* rows of jobs */
    int32_t *first_at_home, *next_at_home; /* tasks that are not forced */
    int32_t *asked;                        /* those of them that do not give way */
    size_t first_spare;                    /* the row after the last of those */
    uint64_t asked_types;                  /* a bit for each of their work types */
    int32_t tasks_of_effect[JOB_EFFECTS];
    int32_t *first_duty; /* of each person, and one more for the end */
    struct duty *duties;
    struct buffer *memory[5];
};

extern const struct system BOARD_SYSTEM;

/* The task of work whose id is `what` is new, and may have ended since. */
extern const struct event_kind TASK_POSTED;

/* An automatic task of the row `what` of Jobs.csv has been cancelled. `box` is the cell of its
 * district's home on `map`. */
extern const struct event_kind TASK_OVERRULED;

/* `who` has done the job in row `what` of Jobs.csv, which is watched, at the cell `box`. */
extern const struct event_kind JOB_DONE;

extern const char *const OBSTACLE_REASONS[OBSTACLES];

static inline bool board_is_errand(const struct board *board, size_t task)
{
    return board->kinds.list[board->tasks.kind[task]].work_type < 0;
}

static inline enum job_effect board_effect(const struct board *board, size_t task)
{
    return board->kinds.list[board->tasks.kind[task]].effect;
}

static inline bool board_has_effect(const struct board *board, enum job_effect effect)
{
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (board_effect(board, task) == effect)
            return true;
    }
    return false;
}

/* Whether a task was posted by a system, and yields to the player's work. */
static inline bool board_gives_way(const struct board *board, size_t task)
{
    return board->tasks.automatic[task] && !board->kinds.list[board->tasks.kind[task]].urgent;
}

/* Whether the player asked for a task, and so may be waiting for it. */
static inline bool board_is_awaited(const struct board *board, size_t task)
{
    return !board->tasks.automatic[task] || board->tasks.forced[task];
}

static inline struct cell board_middle(const struct board *board, size_t task)
{
    const struct cell min = board->tasks.min[task];
    const struct cell max = board->tasks.max[task];
    return (struct cell){(min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2};
}

/* Looking up. These give rows, or -1. */

static inline ptrdiff_t board_task_row(const struct board *board, int32_t id)
{
    return row_map_get(&board->task_by_id, (uint32_t)id);
}

/* The job, unless closed, that has this target. The second and the last mean SUBJECT_CELL, and the
 * last only asks the processor for it. */
ptrdiff_t board_job_on(const struct board *board, enum job_subject subject, int32_t map,
                       struct cell target);
ptrdiff_t board_job_at(const struct board *board, int32_t map, struct cell target);
ptrdiff_t board_job_of_effect_at(const struct board *board, enum job_effect effect, int32_t map,
                                 struct cell target);
void board_expect_job_at(const struct board *board, int32_t map, struct cell target);
ptrdiff_t board_assignment(const struct board *board, size_t task, size_t person);

/* Posting and ending tasks. These move the rows of tasks and of jobs, and fail only for memory. */

struct posting {
    int32_t kind;
    int32_t map;
    struct cell *targets; /* of work: distinct cells of the map, which this sorts */
    size_t target_count;
    struct cell place;    /* of an errand that walks somewhere */
    const size_t *people; /* distinct rows; none for anyone */
    size_t people_count;
    bool forced;
    /* Nobody asked for it, so nothing waits for it and its end is neither logged nor an event. It
     * goes below the player's work, or above if its work type is urgent. */
    bool automatic;
    bool standing; /* only board_keep_standing sets these two */
    size_t home;
    int32_t max_workers; /* 0 for the default */
    const size_t *rank;  /* its place among the tasks, or NULL for the usual one */
};

/* The order of a task's jobs. The second gives where a cell is or would be in it, and the third -1
 * unless it is there. */
void board_sort_targets(struct cell *targets, size_t count);
size_t board_place_of_target(const struct cell *targets, size_t count, struct cell target);
ptrdiff_t board_find_target(const struct cell *targets, size_t count, struct cell target);

/* Refuses, with THORP_ERR_LIMIT, more tasks or jobs than the board holds. Ask before posting. */
thorp_status board_check_room(const struct board *board, size_t tasks, size_t jobs,
                              thorp_error *error);

/* A forced task goes after these people's other orders, or else to the top, and takes over the jobs
 * that others have for its targets. Any other leaves those targets out, unless their task gives way
 * to it, and `*id` is 0 if that leaves it none. */
thorp_status board_post(struct board *board, struct context *context, const struct posting *posting,
                        int32_t *id, thorp_error *error);

/* Gives a task of work other targets, which this sorts and takes over from any other task. A job
 * whose target stays goes on as it was. Without any, the task is done. */
thorp_status board_retarget(struct board *board, struct context *context, size_t task,
                            struct cell *targets, size_t count, thorp_error *error);

/* What a survey of one district has found for one kind of job. */
struct standing_work {
    int32_t kind;
    size_t home;
    const struct cell *targets; /* distinct cells; a few dozen are enough till the next survey */
    size_t count;
    int32_t max_workers; /* 0 for the default */
};

/* Makes those the jobs of the district's standing task of that kind, which comes and goes with its
 * jobs and never gives one up. Jobs that somebody is at stay, and those of other tasks are left. */
thorp_status board_keep_standing(struct board *board, struct context *context,
                                 const struct standing_work *work, thorp_error *error);
ptrdiff_t board_standing_task(const struct board *board, int32_t kind, size_t home);

/* Takes people off their direct orders. Work that is left with nobody stays for anyone. */
thorp_status board_drop_orders(struct board *board, struct context *context, const size_t *people,
                               size_t count, thorp_error *error);

/* The job needs doing no more. `who` is the id of the person who did it, or 0. */
thorp_status board_close_job(struct board *board, struct context *context, size_t job, int32_t who,
                             thorp_error *error);

/* Withdraws one effect's jobs in a box. A task that is left with none is cancelled. */
thorp_status board_cancel_jobs(struct board *board, struct context *context, enum job_effect effect,
                               int32_t map, const thorp_box *box, thorp_error *error);

/* The person has done the errand that they are a worker of, or has failed to. */
thorp_status board_end_errand(struct board *board, struct context *context, size_t person,
                              bool done, thorp_error *error);

/* Notes a step of a task that the player asked for; of any other, or of the id 0, nothing. */
thorp_status board_log_work(struct board *board, int64_t now, int32_t task_id,
                            struct work_event event, thorp_error *error);

/* Claiming jobs. These move no rows. */

/* The person becomes a worker of a task, and takes one of its open jobs unless `job` is -1. */
void board_claim(struct board *board, size_t person, size_t task, ptrdiff_t job);

/* Their job, if any, opens again and keeps its progress. The second also takes them off its task.
 */
void board_put_down(struct board *board, size_t person, int64_t now);
void board_release(struct board *board, size_t person, int64_t now);

/* Releases them, and has them think again at once. */
void board_recall(struct board *board, size_t person, int64_t now);

/* For an open job. `failed` says that somebody set out for it in vain, which it allows only so
 * often. A buried job stays aside until board_unbury. */
void board_set_aside(struct board *board, size_t job, enum obstacle obstacle, bool failed,
                     int64_t now);
void board_unbury(struct board *board, size_t job);

/* If the task has had a job for this cell and nobody has one now, it is to be done again. */
void board_renew_job(struct board *board, size_t task, struct cell target);

/* Sends a task's workers away, or resumes it and tries its jobs afresh. */
void board_pause(struct board *board, size_t task, bool paused, int64_t now);

/* Opens the jobs that were set aside; with `afresh`, also those that were given up. */
void board_reopen(struct board *board, size_t task, bool afresh);

/* Does that if a task has run dry since its last job was done, which may have brought others within
 * reach. */
void board_retry_if_advanced(struct board *board, size_t task);

/* The first row of a task's jobs that is in this state, or -1. */
ptrdiff_t board_first_job(const struct board *board, size_t task, enum job_state state);

/* A sleeper thinks again, since their bed or their hours have changed. */
static inline void board_rouse(struct board *board, size_t person)
{
    if (board->homes->bodies->asleep[person])
        board->claims.recalled[person] |= RECALL;
}

/* With what the worker who is at it has done. */
int64_t board_progress(const struct board *board, size_t job, int64_t now);

#endif
