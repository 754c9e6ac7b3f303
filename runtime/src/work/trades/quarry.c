#include "work/trades/quarry.h"

#include "base/error.h"
#include "world/spiral.h"

/* The targets that stand for some quarries. */
struct naming {
    enum job_subject subject;
    struct cell *names, *targets; /* in the quarries' order, and a copy for the board to sort */
    struct row_map by_id;         /* the jobs that there are */
    struct row_map given;
};

/* Through the jobs of a subject that are not closed. The rest starts as zeros. */
struct quarry_walk {
    enum job_subject subject;
    size_t task, job, next, end;
};

static bool next_job(const struct board *board, struct quarry_walk *walk)
{
    do {
        for (; walk->next == walk->end; walk->task++) {
            if (walk->task == board->tasks.table->rows)
                return false;
            if (job_subject_of(board_effect(board, walk->task)) != walk->subject)
                continue;
            walk->next = (size_t)board->tasks.first_job[walk->task];
            walk->end = walk->next + (size_t)board->tasks.total[walk->task];
        }
        walk->job = walk->next++;
    } while (board->jobs.state[walk->job] == JOB_CLOSED);
    return true;
}

ptrdiff_t quarry_job_on(const struct board *board, enum job_subject subject, int32_t id)
{
    for (struct quarry_walk walk = {.subject = subject}; next_job(board, &walk);) {
        if (board->jobs.about[walk.job] == id)
            return (ptrdiff_t)walk.job;
    }
    return -1;
}

static thorp_status index_jobs(const struct board *board, enum job_subject subject,
                               struct row_map *out, thorp_error *error)
{
    size_t count = 0;
    for (struct quarry_walk walk = {.subject = subject}; next_job(board, &walk);)
        count++;
    TRY(row_map_reset(out, count, error));
    for (struct quarry_walk walk = {.subject = subject}; next_job(board, &walk);)
        row_map_put(out, (uint32_t)board->jobs.about[walk.job], walk.job);
    return THORP_OK;
}

/* Quarries may share a cell, so a name may have to be one further out. */
static thorp_status find_name(const struct board *board, int32_t map, struct naming *naming,
                              struct cell near, struct cell *out, thorp_error *error)
{
    for (struct spiral spiral = {0}; spiral_ring(spiral) < THORP_MAX_WORLD_SIDE;
         spiral_advance(&spiral)) {
        *out = (struct cell){near.x + spiral.x, near.y + spiral.y, near.z};
        if (maps_contain(board->homes->bodies->maps, map, *out) &&
            board_job_on(board, naming->subject, map, *out) < 0 &&
            row_map_get(&naming->given, cell_pack(*out)) < 0) {
            row_map_put(&naming->given, cell_pack(*out), 0);
            return THORP_OK;
        }
    }
    return FAIL(error, THORP_ERR_LIMIT,
                "more creatures are marked than the map has columns; cancel some tasks first");
}

static thorp_status name_all(const struct board *board, int32_t map, const struct quarry *quarries,
                             size_t count, struct naming *naming, thorp_error *error)
{
    naming->names = calloc(2 * count + 1, sizeof *naming->names);
    if (naming->names == NULL)
        return OUT_OF_MEMORY(error);
    naming->targets = naming->names + count;
    if (count == 0)
        return THORP_OK;
    TRY(index_jobs(board, naming->subject, &naming->by_id, error));
    TRY(row_map_reset(&naming->given, count, error));
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t job = row_map_get(&naming->by_id, (uint32_t)quarries[i].id);
        if (job >= 0)
            naming->names[i] = board->jobs.target[job];
        else
            TRY(find_name(board, map, naming, quarries[i].cell, &naming->names[i], error));
        naming->targets[i] = naming->names[i];
    }
    return THORP_OK;
}

/* Tells each job that has one of the names what it is about, and frees the naming. */
static void hand_over(struct board *board, int32_t map, const struct quarry *quarries, size_t count,
                      struct naming *naming)
{
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t job = board_job_on(board, naming->subject, map, naming->names[i]);
        if (job >= 0)
            board->jobs.about[job] = quarries[i].id;
    }
    free(naming->names);
    row_map_release(&naming->by_id);
    row_map_release(&naming->given);
}

thorp_status quarry_post(struct board *board, struct context *context, struct posting posting,
                         const struct quarry *quarries, size_t count, int32_t *id,
                         thorp_error *error)
{
    TRY(board_check_room(board, 1, count, error));
    struct naming naming = {.subject = job_subject_of(board->kinds.list[posting.kind].effect)};
    thorp_status status = name_all(board, posting.map, quarries, count, &naming, error);
    posting.targets = naming.targets;
    posting.target_count = count;
    if (status == THORP_OK)
        status = board_post(board, context, &posting, id, error);
    hand_over(board, posting.map, quarries, status == THORP_OK ? count : 0, &naming);
    return status;
}

thorp_status quarry_keep_standing(struct board *board, struct context *context,
                                  struct standing_work work, const struct quarry *quarries,
                                  size_t count, thorp_error *error)
{
    const int32_t map = board->homes->map[work.home];
    struct naming naming = {.subject = job_subject_of(board->kinds.list[work.kind].effect)};
    thorp_status status = name_all(board, map, quarries, count, &naming, error);
    work.targets = naming.targets;
    work.count = count;
    if (status == THORP_OK)
        status = board_keep_standing(board, context, &work, error);
    hand_over(board, map, quarries, status == THORP_OK ? count : 0, &naming);
    return status;
}
