/* Whether a loaded board's counts and references agree. */
#include "base/error.h"
#include "work/board/parts.h"

struct recount {
    int32_t workers, assigned, undone;
};

static bool task_is_sound(const struct board *board, size_t task)
{
    const struct tasks *tasks = &board->tasks;
    const struct maps *maps = board->homes->bodies->maps;
    if (tasks->kind[task] < 0 || tasks->id[task] < 1 || tasks->id[task] > *board->last_task_id ||
        (size_t)tasks->home[task] >= board->homes->table->rows ||
        tasks->left[task] < !tasks->pinned[task] || tasks->pinned[task] > tasks->standing[task] ||
        !maps_contain(maps, tasks->map[task], tasks->min[task]) ||
        !maps_contain(maps, tasks->map[task], tasks->max[task]))
        return false;
    if (board_is_errand(board, task))
        return tasks->forced[task] && !tasks->standing[task] && !tasks->advanced[task] &&
               tasks->first_job[task] == 0 && tasks->settled[task] == 0 &&
               tasks->total[task] == tasks->assigned[task];
    const struct jobs *jobs = &board->jobs;
    if (board->guilds[board_effect(board, task)].trade == NULL || tasks->first_job[task] < 0 ||
        tasks->total[task] < 1 ||
        (size_t)tasks->first_job[task] + (size_t)tasks->total[task] > jobs->table->rows)
        return false;
    const thorp_box box = box_between(tasks->min[task], tasks->max[task]);
    int32_t left = 0;
    for (int32_t i = 0; i < tasks->total[task]; i++) {
        const size_t job = (size_t)tasks->first_job[task] + (size_t)i;
        if (jobs->task[job] != tasks->id[task] || !box_holds(&box, jobs->target[job]))
            return false;
        left += jobs->state[job] != JOB_CLOSED;
        if (left > 0 && i < tasks->settled[task])
            return false;
    }
    return left == tasks->left[task] && tasks->settled[task] >= 0;
}

static bool job_is_sound(const struct board *board, size_t job)
{
    const struct jobs *jobs = &board->jobs;
    const ptrdiff_t task = board_task_row(board, jobs->task[job]);
    if (jobs->state[job] > JOB_CLOSED || jobs->obstacle[job] >= OBSTACLES ||
        jobs->progress[job] < 0 || jobs->task[job] > *board->last_task_id)
        return false;
    if (task < 0)
        return jobs->state[job] == JOB_CLOSED;
    if (board_is_errand(board, (size_t)task) ||
        job - (size_t)board->tasks.first_job[task] >= (size_t)board->tasks.total[task])
        return false;
    const ptrdiff_t worker = life_row_of_id(board->life, jobs->worker[job]);
    return jobs->state[job] != JOB_TAKEN ||
           (worker >= 0 && (size_t)board->claims.job[worker] == job + 1);
}

static bool claim_is_sound(const struct board *board, size_t person, int64_t now,
                           struct recount *recounts)
{
    const struct claims *claims = &board->claims;
    const ptrdiff_t task = board_task_row(board, claims->task[person]);
    if (task < 0)
        return claims->task[person] == 0 && claims->job[person] == 0 && claims->since[person] == 0;
    recounts[task].workers++;
    if (claims->since[person] < 0 || claims->since[person] > now + 1 ||
        !(claims->pace[person] >= 0 && claims->pace[person] <= FASTEST_PACE))
        return false;
    if (claims->job[person] == 0)
        return true;
    const size_t job = (size_t)claims->job[person] - 1;
    return job < board->jobs.table->rows && board->jobs.task[job] == claims->task[person] &&
           board->jobs.state[job] == JOB_TAKEN &&
           board->jobs.worker[job] == life_id(board->life, person);
}

static bool counts_agree(const struct board *board, int64_t now, struct recount *recounts)
{
    const struct tasks *tasks = &board->tasks;
    const struct assignments *assignments = &board->assignments;
    bool sound = true;
    for (size_t job = 0; sound && job < board->jobs.table->rows; job++)
        sound = job_is_sound(board, job);
    for (size_t person = 0; sound && person < board->life->people->rows; person++)
        sound = claim_is_sound(board, person, now, recounts);
    for (size_t row = 0; sound && row < assignments->table->rows; row++) {
        const ptrdiff_t task = board_task_row(board, assignments->task[row]);
        if (task < 0 || life_row_of_id(board->life, assignments->who[row]) < 0)
            return false;
        recounts[task].assigned++;
        recounts[task].undone += !assignments->done[row];
    }
    for (size_t task = 0; sound && task < tasks->table->rows; task++) {
        sound = board_task_row(board, tasks->id[task]) == (ptrdiff_t)task &&
                recounts[task].workers == tasks->workers[task] &&
                recounts[task].assigned == tasks->assigned[task] &&
                recounts[task].undone ==
                    (board_is_errand(board, task) ? tasks->left : tasks->assigned)[task];
    }
    return sound;
}

/* It needs the indexes. */
static bool errands_are_assigned(const struct board *board)
{
    for (size_t person = 0; person < board->life->people->rows; person++) {
        const ptrdiff_t task = board_task_row(board, board->claims.task[person]);
        if (task < 0 || !board_is_errand(board, (size_t)task))
            continue;
        const ptrdiff_t assignment = board_assignment(board, (size_t)task, person);
        if (assignment < 0 || board->assignments.done[assignment])
            return false;
    }
    return true;
}

thorp_status board_verify(void *self, const struct context *context)
{
    struct board *board = self;
    const struct task_log *log = &board->log;
    const size_t count = board->tasks.table->rows;
    if (*log->logged < 0 || log->table->rows != MIN((size_t)*log->logged, log->size) ||
        count > MAX_TASKS || *board->last_task_id < 0 || *board->last_job_id < 0 ||
        *board->last_job_id > INT64_MAX / 2 || !work_log_is_sound(&board->work_log))
        return THORP_ERR_SAVE;
    TRY(row_map_reset(&board->task_by_id, count, NULL));
    for (size_t task = 0; task < count; task++) {
        if (!task_is_sound(board, task))
            return THORP_ERR_SAVE;
        row_map_put(&board->task_by_id, (uint32_t)board->tasks.id[task], task);
    }
    struct recount *recounts = calloc(count + 1, sizeof *recounts);
    if (recounts == NULL)
        return THORP_ERR_MEMORY;
    const bool sound = counts_agree(board, *context->tick, recounts);
    free(recounts);
    if (!sound)
        return THORP_ERR_SAVE;
    TRY(board_reindex(board, NULL));
    return errands_are_assigned(board) ? THORP_OK : THORP_ERR_SAVE;
}
