/* A burial is done twice over: lifting the corpse, and laying it in its grave. */
#include "work/trades/burial/parts.h"

static ptrdiff_t corpse_of_job(const struct burial *burial, size_t job)
{
    return corpses_row_of(burial->corpses, burial->board->jobs.about[job]);
}

/* The corpse of the job that a person has taken, or -1 if that is no burial. */
static ptrdiff_t corpse_of_worker(const struct burial *burial, size_t person)
{
    const struct board *board = burial->board;
    const ptrdiff_t job = board->claims.job[person] - 1;
    const bool buries =
        job >= 0 &&
        board_effect(board, (size_t)board_task_row(board, board->jobs.task[job])) == JOB_BURY;
    return buries ? corpse_of_job(burial, (size_t)job) : -1;
}

static bool locate(const void *self, size_t job, struct whereabouts *where)
{
    const struct burial *burial = self;
    const ptrdiff_t corpse = corpse_of_job(burial, job);
    if (corpse < 0)
        return false;
    const ptrdiff_t grave = furniture_row_of_id(burial->furniture, burial->grave[corpse]);
    where->cell = grave >= 0 ? burial->furniture->cell[grave] : burial->corpses->cell[corpse];
    return true;
}

static void let_go(struct burial *burial, size_t corpse)
{
    burial->bearer[corpse] = burial->grave[corpse] = 0;
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)target;
    struct burial *burial = self;
    const size_t corpse = (size_t)corpse_of_worker(burial, person);
    ptrdiff_t grave = furniture_row_of_id(burial->furniture, burial->grave[corpse]);
    if (grave >= 0) {
        burial->filled[grave] = 1;
        if (!column_set_text(burial->name, (size_t)grave,
                             column_text(burial->corpses->name, corpse)))
            return OUT_OF_MEMORY(error);
        return corpses_remove(burial->corpses, corpse, error);
    }
    grave = graves_find(burial, corpse);
    if (grave < 0) {
        outcome->refused = OBSTACLE_NO_STATION;
        return THORP_OK;
    }
    burial->bearer[corpse] = life_id(burial->board->life, person);
    burial->grave[corpse] = burial->furniture->id[grave];
    outcome->again = outcome->passing = true;
    context_wake(context, &BURIAL_SYSTEM);
    return THORP_OK;
}

const struct trade BURYING = {.locate = locate, .finish = finish, .any_order = true};

bool burying_follow_bearers(struct burial *burial)
{
    const struct bodies *bodies = burial->bodies;
    bool any = false;
    for (size_t corpse = 0; corpse < burial->corpses->table->rows; corpse++) {
        if (burial->bearer[corpse] == 0)
            continue;
        const ptrdiff_t bearer = life_row_of_id(bodies->life, burial->bearer[corpse]);
        struct cell footing;
        if (bearer < 0 || corpse_of_worker(burial, (size_t)bearer) != (ptrdiff_t)corpse) {
            let_go(burial, corpse);
        } else if (bodies_footing(bodies, (size_t)bearer, &footing)) {
            burial->corpses->cell[corpse] = footing;
            burial->corpses->heading[corpse] = bodies->heading[bearer];
        }
        any |= burial->bearer[corpse] != 0;
    }
    return any;
}

void burying_forget_bearer(struct burial *burial, int32_t who)
{
    for (size_t corpse = 0; corpse < burial->corpses->table->rows; corpse++) {
        if (burial->bearer[corpse] == who)
            let_go(burial, corpse);
    }
}
