/* A trade is how one effect of work is done. Its system enrols it with the board when it declares,
 * posts its tasks, and closes the jobs that need doing no more; the taskmaster does the rest. */
#ifndef THORP_WORK_TRADE_H
#define THORP_WORK_TRADE_H

#include "work/board.h"
#include "work/reach.h"

/* Starts as zeros, which closes a job that is finished, and goes on with one that is begun. */
struct outcome {
    enum obstacle refused; /* why nothing was changed, so that the job is set aside */
    bool passing;          /* that will pass, so it does not count towards giving the job up */
    bool again;            /* it was done, and starts afresh */
    bool done;             /* from `begin`: there is nothing more to it */
};

/* Where something that moves is now, and from how far it can be worked on. */
struct whereabouts {
    struct cell cell;
    int32_t reach;
};

/* Only `finish` is required. It, `begin` and `dropped` may change the board; the others read the
 * state and no more, on any thread. */
struct trade {
    /* What keeps all of a task's jobs waiting, if anything. It is asked at every choice. */
    enum obstacle (*holds_up)(const void *self, size_t task);

    /* Where a person, who stands in `from`, should go for a job on their map: `from` itself if that
     * will do. Without these two, a job is done from where its target can be touched, within its
     * Radius. */
    enum obstacle (*approach)(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand);
    bool (*in_reach)(const void *self, struct cell feet, struct cell target);

    /* In place of those two, for a job on something that moves, whose target is then only its name;
     * see quarry.h. `where` starts as that and the job's Radius. False if it is gone, which closes
     * the job. The worker follows it, and keeps the job when it is to be done `again`. Each walk
     * and each try that is not `passing` counts towards MaxChases. */
    bool (*locate)(const void *self, size_t job, struct whereabouts *where);

    /* A person has taken a job, or has `returned` from a trip for it. If this plans a trip (see
     * trips.h) they make it; if not they go to the job. */
    thorp_status (*begin)(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error);

    /* How many times its job's WorkAmount it takes. NULL for once. */
    double (*effort)(const void *self, int32_t map, struct cell target);

    /* Asks the processor for what `finish` will read. */
    void (*expect)(const void *self, size_t person, struct cell target);

    /* The work is done. Others may have seen to the target earlier in this tick. */
    thorp_status (*finish)(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error);

    /* Somebody was called away with an item that they carried for a task, and left it by `cell`. */
    thorp_status (*dropped)(void *self, struct context *context, size_t task, int32_t item,
                            struct cell cell, thorp_error *error);

    /* A task is about to leave the board, for whatever reason. It must move no rows of that. */
    thorp_status (*end)(void *self, size_t task, thorp_error *error);

    bool any_order; /* its jobs need not be done from the top layer down */
};

/* The last two parameters of an action that posts work. */
#define CREW_PARAMETERS                                                                \
    {.name = "who",                                                                    \
     .type = ARGUMENT_PEOPLE,                                                          \
     .optional = true,                                                                 \
     .description = "Who may do it: a person or a list. Without it, anyone."},         \
    {                                                                                  \
        .name = "workers", .type = ARGUMENT_INTEGER, .optional = true, .low = 1,       \
        .high = THORP_MAX_COLONISTS, .description = "The most who work on it at once." \
    }

static inline void board_enrol(struct board *board, enum job_effect effect,
                               const struct trade *trade, void *self)
{
    board->guilds[effect] = (struct guild){.trade = trade, .self = self};
}

/* Of a row of Jobs.csv that is work. */
static inline struct guild board_guild(const struct board *board, int32_t kind)
{
    return board->guilds[board->kinds.list[kind].effect];
}

/* Whether a task of work goes a layer at a time. */
static inline bool board_is_layered(const struct board *board, size_t task)
{
    return !board_guild(board, board->tasks.kind[task]).trade->any_order;
}

/* Of any job that is not closed. */
static inline bool board_locate(const struct board *board, size_t job, struct whereabouts *where)
{
    const int32_t kind = board->tasks.kind[board_task_row(board, board->jobs.task[job])];
    const struct guild guild = board_guild(board, kind);
    *where = (struct whereabouts){board->jobs.target[job], board->kinds.list[kind].radius};
    return guild.trade->locate == NULL || guild.trade->locate(guild.self, job, where);
}

/* Where to show it. */
static inline struct cell board_place_of_job(const struct board *board, size_t job)
{
    struct whereabouts where = {.cell = board->jobs.target[job]};
    if (board->jobs.about[job] != 0)
        (void)board_locate(board, job, &where);
    return where.cell;
}

static inline enum obstacle board_hold_up(const struct board *board, size_t task)
{
    const struct guild guild = board_guild(board, board->tasks.kind[task]);
    return guild.trade->holds_up == NULL ? OBSTACLE_NONE : guild.trade->holds_up(guild.self, task);
}

#endif
