/* What the files of the board share. */
#ifndef THORP_WORK_BOARD_PARTS_H
#define THORP_WORK_BOARD_PARTS_H

#include "work/board.h"

/* Of a standing task in `task_by_id`, above all ids. */
static inline uint64_t standing_key(int32_t kind, size_t home)
{
    return (uint64_t)(home + 1) << 32 | (uint32_t)kind;
}

static inline enum job_subject subject_of(const struct board *board, size_t task)
{
    return job_subject_of(board_effect(board, task));
}

/* indexes.c: after any change to the rows of tasks, jobs or assignments, or to who is forced. */
thorp_status board_reindex(struct board *board, thorp_error *error);
thorp_status board_index_new_jobs(struct board *board, thorp_error *error);
void board_index_job(struct board *board, size_t job);
void board_release_indexes(struct board *board);

/* claims.c: a task's workers, and all who are assigned to it, think again. */
void board_recall_workers(struct board *board, size_t task, int64_t now);
void board_recall_assigned(struct board *board, size_t task);

/* posting.c: adds to the assignments of a task. The caller indexes again. */
thorp_status board_assign(struct board *board, size_t task, const size_t *people, size_t count,
                          thorp_error *error);

/* Gives a row of jobs its id and its target, as the next of a task's run. */
void board_add_job(struct board *board, size_t task, size_t job, struct cell target);

/* ending.c */
thorp_status board_end_task(struct board *board, struct context *context, size_t task,
                            enum task_outcome outcome, int32_t who, thorp_error *error);

/* Once most rows of jobs belong to no task, the others move up. */
thorp_status board_compact_jobs(struct board *board, thorp_error *error);

/* Closes a job and leaves its task on the board, even with none left. */
void board_strike_job(struct board *board, size_t job, int64_t now);

/* The caller indexes again. */
thorp_status board_unassign_all(struct board *board, size_t task, thorp_error *error);

/* Takes a person off every task, before they leave. */
thorp_status board_forget_person(struct board *board, struct context *context, size_t person,
                                 thorp_error *error);

/* Ends each task that has nothing left, and indexes again. */
thorp_status board_sweep(struct board *board, struct context *context, thorp_error *error);

/* work_log.c */
void work_log_declare(struct board *board, struct context *context);
bool work_log_is_sound(const struct work_log *log);
thorp_status work_log_add(struct board *board, int64_t now, size_t task, struct work_event event,
                          thorp_error *error);

/* verify.c */
thorp_status board_verify(void *self, const struct context *context);

/* actions.c */
extern const struct request MOVE_TASK_ACTION, PAUSE_TASK_ACTION, ASSIGN_TASK_ACTION;
extern const struct request FORCE_TASK_ACTION, CANCEL_TASK_ACTION, SET_WORKERS_ACTION,
    ERRAND_ACTION;

/* designations.c */
extern const struct request DESIGNATIONS_QUERY;

#endif
