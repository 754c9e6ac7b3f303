/* A habit is how one effect of a personal job is done, where that needs things or a place. Its
 * system enrols it with the board when it declares. */
#ifndef THORP_WORK_HABIT_H
#define THORP_WORK_HABIT_H

#include "work/board.h"

/* Only `aim` is required. `job` is a row of Jobs.csv. */
struct habit {
    /* Whether a person who stands in `from` could do it now. `*place` starts as `from`, and is
     * where they go for it. This reads the state and no more, on any thread. */
    bool (*aim)(const void *self, size_t person, int32_t job, struct cell from, struct cell *place);

    /* They have chosen it, or have `returned` from a trip for it. If this plans a trip (see
     * trips.h) they make it; if not they go to `*place`, which starts as what `aim` gave, or after
     * a trip as where they stand. */
    thorp_status (*begin)(void *self, struct context *context, size_t person, int32_t job,
                          bool returned, struct cell *place, bool *failed, thorp_error *error);

    /* They are there, and set to it; and they have done it, without being called away. */
    thorp_status (*start)(void *self, struct context *context, size_t person, int32_t job,
                          thorp_error *error);
    thorp_status (*finish)(void *self, struct context *context, size_t person, int32_t job,
                           thorp_error *error);

    bool feeds_itself; /* its Need is left to it, and so it lasts just its WorkAmount */
};

static inline void board_enrol_habit(struct board *board, enum job_effect effect,
                                     const struct habit *habit, void *self)
{
    board->guilds[effect] = (struct guild){.habit = habit, .self = self};
}

#endif
