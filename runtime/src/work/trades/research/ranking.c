/* A task of study that the player has put above other work hands that place on to the next. */
#include "work/trades/research/parts.h"

static bool is_ordinary_work(const struct board *board, size_t task)
{
    return !board->tasks.automatic[task] && !board->tasks.forced[task];
}

static size_t first_work_from(const struct board *board, size_t task)
{
    while (task < board->tasks.table->rows && !is_ordinary_work(board, task))
        task++;
    return task;
}

void research_note_rank(const struct research *research)
{
    const struct board *board = research->board;
    const ptrdiff_t task = board_task_row(board, *research->task);
    /* An order is at the top only until it is done. */
    if (task < 0 || board->tasks.forced[task])
        return;
    const size_t below = first_work_from(board, (size_t)task);
    *research->rank = (int32_t)task;
    *research->outranked = below < board->tasks.table->rows ? board->tasks.id[below] : 0;
}

bool research_find_rank(const struct research *research, size_t *out)
{
    const struct board *board = research->board;
    if (*research->outranked == 0)
        return false;
    const ptrdiff_t below = board_task_row(board, *research->outranked);
    *out = first_work_from(board, (size_t)(below >= 0 ? below : *research->rank));
    return *out < board->tasks.table->rows;
}
