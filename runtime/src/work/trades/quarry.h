/* Jobs on what moves, such as animals and patients. Such a job's `about` is its quarry's id. Its
 * target is only a name: a cell near where that was when it was marked. A quarry has one job at
 * most for each job_subject, so an animal has one, whatever the effect.
 *
 * The trade's `locate` gives where it is now, and the taskmaster does the chasing. */
#ifndef THORP_WORK_TRADES_QUARRY_H
#define THORP_WORK_TRADES_QUARRY_H

#include "life/animals.h"
#include "work/trade.h"

struct quarry {
    struct cell cell; /* where it is now */
    int32_t id;
};

/* Like board_post and board_keep_standing, with distinct quarries in place of the targets. The
 * first asks board_check_room itself. */
thorp_status quarry_post(struct board *board, struct context *context, struct posting posting,
                         const struct quarry *quarries, size_t count, int32_t *id,
                         thorp_error *error);
thorp_status quarry_keep_standing(struct board *board, struct context *context,
                                  struct standing_work work, const struct quarry *quarries,
                                  size_t count, thorp_error *error);

/* The job on a quarry, unless closed, or -1. It looks at every job of that subject. */
ptrdiff_t quarry_job_on(const struct board *board, enum job_subject subject, int32_t id);

static inline ptrdiff_t quarry_job(const struct board *board, int32_t animal)
{
    return quarry_job_on(board, SUBJECT_ANIMAL, animal);
}

/* The row of a job's animal, or -1 if that is gone. */
static inline ptrdiff_t quarry_row(const struct board *board, const struct animals *animals,
                                   size_t job)
{
    return animals_row_of_id(animals, board->jobs.about[job]);
}

#endif
