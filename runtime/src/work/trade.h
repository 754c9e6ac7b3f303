/* A trade is how one effect of work is done. Its system enrols it with the board when it declares,
 * posts its tasks, and closes the jobs that need doing no more; the taskmaster does the rest. */
#ifndef THORP_WORK_TRADE_H
#define THORP_WORK_TRADE_H

#include "work/board.h"

/* Starts as zeros, which closes the job. */
struct outcome {
    enum obstacle refused; /* why nothing was changed, so that the job is set aside */
    bool again;            /* it was done, and starts afresh */
};

/* All but `finish` read the state and no more, on any thread. */
struct trade {
    /* Where a person, who stands in `from`, should go for a job on their map: `from` itself if that
     * will do. */
    enum obstacle (*approach)(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand);
    bool (*in_reach)(const void *self, struct cell feet, struct cell target);

    /* How many times its job's WorkAmount it takes. NULL for once. */
    double (*effort)(const void *self, int32_t map, struct cell target);

    /* Unless NULL, asks the processor for what `finish` will read. */
    void (*expect)(const void *self, size_t person, struct cell target);

    /* The work is done. Others may have seen to the target earlier in this tick. It must move no
     * rows of the board: what follows from it goes through events. */
    thorp_status (*finish)(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error);

    bool any_order; /* its jobs need not be done from the top layer down */
};

static inline void board_enrol(struct board *board, enum job_effect effect,
                               const struct trade *trade, void *self)
{
    board->guilds[effect] = (struct guild){trade, self};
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

/* For work that is done from anywhere within `reach` of its target along every axis. */
static inline bool is_within_reach(struct cell feet, struct cell target, int32_t reach)
{
    return cell_columns_apart(feet, target) <= reach && abs(feet.z - target.z) <= reach;
}

#endif
