#include "work/trades/quarry.h"

#include "base/error.h"
#include "world/spiral.h"

/* The targets that stand for some animals. */
struct naming {
    struct cell *names, *targets; /* in the animals' order, and a copy for the board to sort */
    struct row_map by_animal;     /* the jobs that there are */
    struct row_map given;
};

/* Through the jobs on animals that are not closed. It starts as zeros. */
struct quarry_walk {
    size_t task, job, next, end;
};

static bool next_job(const struct board *board, struct quarry_walk *walk)
{
    do {
        for (; walk->next == walk->end; walk->task++) {
            if (walk->task == board->tasks.table->rows)
                return false;
            if (job_subject_of(board_effect(board, walk->task)) != SUBJECT_ANIMAL)
                continue;
            walk->next = (size_t)board->tasks.first_job[walk->task];
            walk->end = walk->next + (size_t)board->tasks.total[walk->task];
        }
        walk->job = walk->next++;
    } while (board->jobs.state[walk->job] == JOB_CLOSED);
    return true;
}

ptrdiff_t quarry_job(const struct board *board, int32_t animal)
{
    for (struct quarry_walk walk = {0}; next_job(board, &walk);) {
        if (board->jobs.about[walk.job] == animal)
            return (ptrdiff_t)walk.job;
    }
    return -1;
}

static thorp_status index_jobs(const struct board *board, struct row_map *out, thorp_error *error)
{
    size_t count = 0;
    for (struct quarry_walk walk = {0}; next_job(board, &walk);)
        count++;
    TRY(row_map_reset(out, count, error));
    for (struct quarry_walk walk = {0}; next_job(board, &walk);)
        row_map_put(out, (uint32_t)board->jobs.about[walk.job], walk.job);
    return THORP_OK;
}

/* Animals may share a cell, so a name may have to be one further out. */
static thorp_status find_name(const struct board *board, int32_t map, struct naming *naming,
                              struct cell near, struct cell *out, thorp_error *error)
{
    for (struct spiral spiral = {0}; spiral_ring(spiral) < THORP_MAX_WORLD_SIDE;
         spiral_advance(&spiral)) {
        *out = (struct cell){near.x + spiral.x, near.y + spiral.y, near.z};
        if (maps_contain(board->homes->bodies->maps, map, *out) &&
            board_job_on(board, SUBJECT_ANIMAL, map, *out) < 0 &&
            row_map_get(&naming->given, cell_pack(*out)) < 0) {
            row_map_put(&naming->given, cell_pack(*out), 0);
            return THORP_OK;
        }
    }
    return FAIL(error, THORP_ERR_LIMIT,
                "more animals are marked than the map has columns; cancel some tasks first");
}

static thorp_status name_all(const struct board *board, int32_t map, const struct quarry *animals,
                             size_t count, struct naming *naming, thorp_error *error)
{
    naming->names = calloc(2 * count + 1, sizeof *naming->names);
    if (naming->names == NULL)
        return OUT_OF_MEMORY(error);
    naming->targets = naming->names + count;
    if (count == 0)
        return THORP_OK;
    TRY(index_jobs(board, &naming->by_animal, error));
    TRY(row_map_reset(&naming->given, count, error));
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t job = row_map_get(&naming->by_animal, (uint32_t)animals[i].animal);
        if (job >= 0)
            naming->names[i] = board->jobs.target[job];
        else
            TRY(find_name(board, map, naming, animals[i].cell, &naming->names[i], error));
        naming->targets[i] = naming->names[i];
    }
    return THORP_OK;
}

/* Tells each job that has one of the names what it is about, and frees the naming. */
static void hand_over(struct board *board, int32_t map, const struct quarry *animals, size_t count,
                      struct naming *naming)
{
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t job = board_job_on(board, SUBJECT_ANIMAL, map, naming->names[i]);
        if (job >= 0)
            board->jobs.about[job] = animals[i].animal;
    }
    free(naming->names);
    row_map_release(&naming->by_animal);
    row_map_release(&naming->given);
}

thorp_status quarry_post(struct board *board, struct context *context, struct posting posting,
                         const struct quarry *animals, size_t count, int32_t *id,
                         thorp_error *error)
{
    TRY(board_check_room(board, 1, count, error));
    struct naming naming = {0};
    thorp_status status = name_all(board, posting.map, animals, count, &naming, error);
    posting.targets = naming.targets;
    posting.target_count = count;
    if (status == THORP_OK)
        status = board_post(board, context, &posting, id, error);
    hand_over(board, posting.map, animals, status == THORP_OK ? count : 0, &naming);
    return status;
}

thorp_status quarry_keep_standing(struct board *board, struct context *context,
                                  struct standing_work work, const struct quarry *animals,
                                  size_t count, thorp_error *error)
{
    const int32_t map = board->homes->map[work.home];
    struct naming naming = {0};
    thorp_status status = name_all(board, map, animals, count, &naming, error);
    work.targets = naming.targets;
    work.count = count;
    if (status == THORP_OK)
        status = board_keep_standing(board, context, &work, error);
    hand_over(board, map, animals, status == THORP_OK ? count : 0, &naming);
    return status;
}
