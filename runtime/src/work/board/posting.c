/* Putting a new task on the board. */
#include "base/error.h"
#include "work/board/parts.h"

enum {
    FEWEST_WORKERS = 2
};

thorp_status board_check_room(const struct board *board, size_t tasks, size_t jobs,
                              thorp_error *error)
{
    size_t open = 0;
    for (size_t task = 0; task < board->tasks.table->rows; task++)
        open += board_is_errand(board, task) ? 0 : (size_t)board->tasks.total[task];
    if (board->tasks.table->rows + tasks > MAX_TASKS || open + jobs > MAX_JOBS)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the board holds at most %d tasks and %d jobs, and this would make %zu and "
                    "%zu; cancel some first",
                    MAX_TASKS, MAX_JOBS, board->tasks.table->rows + tasks, open + jobs);
    if (*board->last_task_id > INT32_MAX - MAX_TASKS)
        return FAIL(error, THORP_ERR_LIMIT, "every id of a task has been used");
    return THORP_OK;
}

static int compare_targets(const void *a, const void *b)
{
    const struct cell *left = a;
    const struct cell *right = b;
    if (left->z != right->z)
        return right->z - left->z;
    return left->x != right->x ? left->x - right->x : left->y - right->y;
}

void board_sort_targets(struct cell *targets, size_t count)
{
    qsort(targets, count, sizeof *targets, compare_targets);
}

size_t board_place_of_target(const struct cell *targets, size_t count, struct cell target)
{
    size_t first = 0;
    while (first < count) {
        const size_t middle = first + (count - first) / 2;
        if (compare_targets(&targets[middle], &target) < 0)
            first = middle + 1;
        else
            count = middle;
    }
    return first;
}

ptrdiff_t board_find_target(const struct cell *targets, size_t count, struct cell target)
{
    const size_t place = board_place_of_target(targets, count, target);
    return place < count && cell_equal(targets[place], target) ? (ptrdiff_t)place : -1;
}

void board_renew_job(struct board *board, size_t task, struct cell target)
{
    const struct jobs *jobs = &board->jobs;
    const int32_t first = board->tasks.first_job[task];
    const ptrdiff_t place =
        board_find_target(jobs->target + first, (size_t)board->tasks.total[task], target);
    if (place < 0 ||
        board_job_on(board, subject_of(board, task), board->tasks.map[task], target) >= 0)
        return;
    const size_t job = (size_t)(first + place);
    jobs->state[job] = JOB_OPEN;
    jobs->obstacle[job] = OBSTACLE_NONE;
    jobs->progress[job] = jobs->failures[job] = 0;
    board->tasks.left[task]++;
    board->tasks.settled[task] = MIN(board->tasks.settled[task], (int32_t)place);
    board_index_job(board, job);
}

/* The tiers of work on the board, from the top. */
enum tier {
    TIER_URGENT,
    TIER_ASKED_FOR,
    TIER_GIVES_WAY
};

static enum tier tier_of(const struct board *board, int32_t kind, bool automatic)
{
    if (!automatic)
        return TIER_ASKED_FOR;
    return board->kinds.list[kind].urgent ? TIER_URGENT : TIER_GIVES_WAY;
}

/* Whether a posting gets a target for which there is already this job, or -1. */
static bool gets_target(const struct board *board, const struct posting *posting, ptrdiff_t job)
{
    if (job < 0 || posting->forced)
        return true;
    return tier_of(board, posting->kind, posting->automatic) != TIER_GIVES_WAY &&
           board_gives_way(board, (size_t)board_task_row(board, board->jobs.task[job]));
}

static ptrdiff_t earlier_job(const struct board *board, const struct posting *posting, size_t i)
{
    const enum job_subject subject = job_subject_of(board->kinds.list[posting->kind].effect);
    return board_job_on(board, subject, posting->map, posting->targets[i]);
}

static size_t count_new_jobs(const struct board *board, const struct posting *posting)
{
    size_t count = 0;
    for (size_t i = 0; i < posting->target_count; i++)
        count += gets_target(board, posting, earlier_job(board, posting, i));
    return count;
}

void board_add_job(struct board *board, size_t task, size_t job, struct cell target)
{
    const struct tasks *tasks = &board->tasks;
    board->jobs.id[job] = ++*board->last_job_id;
    board->jobs.task[job] = tasks->id[task];
    board->jobs.target[job] = target;
    const bool first = tasks->total[task]++ == 0;
    const struct cell min = first ? target : tasks->min[task];
    const struct cell max = first ? target : tasks->max[task];
    tasks->min[task] =
        (struct cell){MIN(min.x, target.x), MIN(min.y, target.y), MIN(min.z, target.z)};
    tasks->max[task] =
        (struct cell){MAX(max.x, target.x), MAX(max.y, target.y), MAX(max.z, target.z)};
}

/* The table has rows for them from the task's `first_job` on. */
static void add_jobs(struct board *board, size_t task, const struct posting *posting, int64_t now)
{
    size_t job = (size_t)board->tasks.first_job[task];
    for (size_t i = 0; i < posting->target_count; i++) {
        const ptrdiff_t earlier = earlier_job(board, posting, i);
        if (!gets_target(board, posting, earlier))
            continue;
        if (earlier >= 0) {
            board_strike_job(board, (size_t)earlier, now);
            const ptrdiff_t other = board_task_row(board, board->jobs.task[earlier]);
            if (board->tasks.kind[other] == posting->kind)
                board->jobs.progress[job] = board->jobs.progress[earlier];
        }
        board_add_job(board, task, job++, posting->targets[i]);
    }
}

static int32_t default_workers(const struct board *board, size_t task)
{
    const struct cell *targets = board->jobs.target + board->tasks.first_job[task];
    int32_t widest = 0;
    int32_t width = 0;
    for (int32_t i = 0; i < board->tasks.total[task]; i++) {
        width = i > 0 && targets[i].z == targets[i - 1].z ? width + 1 : 1;
        widest = MAX(widest, width);
    }
    return MAX(widest / board->jobs_per_worker, FEWEST_WORKERS);
}

static size_t rank_after_orders(const struct board *board, const struct posting *posting)
{
    size_t rank = 0;
    for (size_t i = 0; i < posting->people_count; i++) {
        const size_t person = posting->people[i];
        for (int32_t duty = board->first_duty[person]; duty < board->first_duty[person + 1];
             duty++) {
            const size_t task = (size_t)board->duties[duty].task;
            rank = board->tasks.forced[task] ? MAX(rank, task + 1) : rank;
        }
    }
    return rank;
}

static bool comes_before(const struct board *board, const struct posting *posting, size_t task)
{
    const int32_t kind = board->tasks.kind[task];
    const enum tier own = tier_of(board, posting->kind, posting->automatic);
    const enum tier other = tier_of(board, kind, board->tasks.automatic[task]);
    if (own != other)
        return own < other;
    return board->kinds.list[posting->kind].work_type < board->kinds.list[kind].work_type;
}

static size_t rank_among_work(const struct board *board, const struct posting *posting)
{
    if (posting->rank != NULL)
        return *posting->rank;
    size_t rank = board->tasks.table->rows;
    while (rank > 0 && !board->tasks.forced[rank - 1] && comes_before(board, posting, rank - 1))
        rank--;
    return rank;
}

thorp_status board_assign(struct board *board, size_t task, const size_t *people, size_t count,
                          thorp_error *error)
{
    const struct assignments *assignments = &board->assignments;
    const size_t first = assignments->table->rows;
    TRY(table_grow(assignments->table, count, error));
    for (size_t i = 0; i < count; i++) {
        assignments->task[first + i] = board->tasks.id[task];
        assignments->who[first + i] = life_id(board->life, people[i]);
    }
    board->tasks.assigned[task] += (int32_t)count;
    if (board_is_errand(board, task))
        board->tasks.left[task] = board->tasks.total[task] = board->tasks.assigned[task];
    if (board->tasks.forced[task])
        board_recall_assigned(board, task);
    return THORP_OK;
}

static thorp_status add_work(struct board *board, size_t task, const struct posting *posting,
                             size_t count, int64_t now, thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    tasks->first_job[task] = (int32_t)board->jobs.table->rows;
    TRY(table_grow(board->jobs.table, count, error));
    board_sort_targets(posting->targets, posting->target_count);
    add_jobs(board, task, posting, now);
    tasks->left[task] = tasks->total[task];
    tasks->max_workers[task] = posting->max_workers;
    if (posting->max_workers == 0)
        tasks->max_workers[task] =
            MAX(default_workers(board, task),
                (int32_t)MIN(posting->people_count, (size_t)board->crew_size));
    return THORP_OK;
}

thorp_status board_post(struct board *board, struct context *context, const struct posting *posting,
                        int32_t *id, thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    const bool errand = board->kinds.list[posting->kind].work_type < 0;
    const size_t count = errand ? posting->people_count : count_new_jobs(board, posting);
    *id = 0;
    if (count == 0)
        return THORP_OK;
    const size_t rank =
        posting->forced ? rank_after_orders(board, posting) : rank_among_work(board, posting);
    const size_t task = tasks->table->rows;
    TRY(table_grow(tasks->table, 1, error));
    *id = tasks->id[task] = ++*board->last_task_id;
    tasks->kind[task] = posting->kind;
    tasks->map[task] = posting->map;
    tasks->min[task] = tasks->max[task] = posting->place;
    tasks->forced[task] = posting->forced;
    tasks->automatic[task] = posting->automatic;
    tasks->standing[task] = posting->standing;
    tasks->max_workers[task] = THORP_MAX_COLONISTS;
    if (!errand)
        TRY(add_work(board, task, posting, count, *context->tick, error));
    tasks->home[task] = (int32_t)(posting->standing ? posting->home
                                                    : homes_nearest(board->homes, posting->map,
                                                                    board_middle(board, task)));
    TRY(work_log_add(board, *context->tick, task, (struct work_event){.step = WORK_POSTED}, error));
    TRY(board_assign(board, task, posting->people, posting->people_count, error));
    table_shift_row(tasks->table, task, rank);
    TRY(board_sweep(board, context, error));
    const struct event posted = {.kind = &TASK_POSTED, .what = *id};
    return errand ? THORP_OK : events_emit(&context->events, &posted, error);
}

const struct event_kind TASK_POSTED = {"posted"};
