/* Jobs on animals. Such a job's `about` is its animal's id. Its target is only a name: a cell near
 * where the animal was when it was marked. An animal has one job at most, whatever the effect.
 *
 * The trade's `locate` gives animals_cell of quarry_row, and the taskmaster does the chasing. */
#ifndef THORP_WORK_TRADES_QUARRY_H
#define THORP_WORK_TRADES_QUARRY_H

#include "life/animals.h"
#include "work/trade.h"

struct quarry {
    struct cell cell; /* where it is now */
    int32_t animal;   /* an id */
};

/* Like board_post and board_keep_standing, with distinct animals in place of the targets. The first
 * asks board_check_room itself. */
thorp_status quarry_post(struct board *board, struct context *context, struct posting posting,
                         const struct quarry *animals, size_t count, int32_t *id,
                         thorp_error *error);
thorp_status quarry_keep_standing(struct board *board, struct context *context,
                                  struct standing_work work, const struct quarry *animals,
                                  size_t count, thorp_error *error);

/* The job on an animal, unless closed, or -1. It looks at every job on any animal. */
ptrdiff_t quarry_job(const struct board *board, int32_t animal);

/* The row of a job's animal, or -1 if that is gone. */
static inline ptrdiff_t quarry_row(const struct board *board, const struct animals *animals,
                                   size_t job)
{
    return animals_row_of_id(animals, board->jobs.about[job]);
}

#endif
