/* The trips that come before a job: having them planned, and walking from stop to stop. */
#include "base/error.h"
#include "work/taskmaster/parts.h"

bool fetching_is_needed(const struct taskmaster *taskmaster, size_t person)
{
    const struct guild guild = guild_of(taskmaster, person);
    return guild.habit != NULL || (job_of(taskmaster, person) >= 0 && guild.trade->begin != NULL);
}

static void start_handling(struct taskmaster *taskmaster, size_t person, int64_t now)
{
    taskmaster->brains.stage[person] = STAGE_DOING;
    taskmaster->brains.until[person] = now + 1 + taskmaster->trips->rules.handling_ticks;
}

static thorp_status head_for_stop(struct taskmaster *taskmaster, struct context *context,
                                  size_t person, thorp_error *error)
{
    struct cell stand;
    if (!trips_find_stand(taskmaster->trips, person, &stand))
        return doing_give_up(taskmaster, context, person,
                             (struct outcome){.refused = OBSTACLE_NO_ROUTE}, error);
    if (cell_equal(stand, taskmaster->bodies->cell[person])) {
        start_handling(taskmaster, person, *context->tick);
        return THORP_OK;
    }
    taskmaster->brains.stage[person] = STAGE_GOING;
    bodies_go(taskmaster->bodies, person, stand, 0);
    return THORP_OK;
}

static thorp_status begin_work(struct taskmaster *taskmaster, struct context *context,
                               size_t person, bool returned, thorp_error *error)
{
    const struct guild guild = guild_of(taskmaster, person);
    const struct cell target = taskmaster->board->jobs.target[job_of(taskmaster, person)];
    struct outcome outcome = {0};
    if (guild.trade->begin != NULL)
        TRY(guild.trade->begin(guild.self, context, person, target, returned, &outcome, error));
    if (outcome.done && returned)
        TRY(working_report(taskmaster, context, person, taskmaster->brains.job[person], target,
                           error));
    const bool goes_on = job_of(taskmaster, person) >= 0 && !outcome.done && !outcome.again &&
                         outcome.refused == OBSTACLE_NONE;
    if (goes_on && trips_is_on(taskmaster->trips, person))
        return head_for_stop(taskmaster, context, person, error);
    struct cell stand = taskmaster->brains.place[person];
    if (goes_on && returned)
        outcome.refused = picking_approach(taskmaster, person, taskmaster->bodies->cell[person],
                                           (size_t)job_of(taskmaster, person), &stand);
    outcome.passing = true; /* nobody has set out for it in vain */
    if (!goes_on || outcome.refused != OBSTACLE_NONE)
        return working_settle(taskmaster, context, person, outcome, error);
    taskmaster->brains.place[person] = stand;
    return doing_proceed(taskmaster, context, person, error);
}

static thorp_status begin_habit(struct taskmaster *taskmaster, struct context *context,
                                size_t person, bool returned, thorp_error *error)
{
    const struct guild guild = guild_of(taskmaster, person);
    struct cell *place = &taskmaster->brains.place[person];
    bool failed = false;
    if (returned)
        *place = taskmaster->bodies->cell[person];
    if (guild.habit != NULL && guild.habit->begin != NULL)
        TRY(guild.habit->begin(guild.self, context, person, taskmaster->brains.job[person],
                               returned, place, &failed, error));
    if (failed)
        return doing_give_up(taskmaster, context, person, (struct outcome){0}, error);
    return trips_is_on(taskmaster->trips, person)
               ? head_for_stop(taskmaster, context, person, error)
               : doing_proceed(taskmaster, context, person, error);
}

static thorp_status begin(struct taskmaster *taskmaster, struct context *context, size_t person,
                          bool returned, thorp_error *error)
{
    return job_of(taskmaster, person) >= 0
               ? begin_work(taskmaster, context, person, returned, error)
               : begin_habit(taskmaster, context, person, returned, error);
}

thorp_status fetching_go_on(struct taskmaster *taskmaster, struct context *context, size_t person,
                            thorp_error *error)
{
    const struct brains *brains = &taskmaster->brains;
    if (brains->stage[person] == STAGE_PLANNING)
        return begin(taskmaster, context, person, false, error);
    if (!trips_is_at_stop(taskmaster->trips, person)) {
        if (++brains->tries[person] < taskmaster->board->max_failures)
            return head_for_stop(taskmaster, context, person, error);
        return doing_give_up(taskmaster, context, person,
                             (struct outcome){.refused = OBSTACLE_STUCK}, error);
    }
    if (brains->stage[person] == STAGE_GOING) {
        start_handling(taskmaster, person, *context->tick);
        return THORP_OK;
    }
    brains->tries[person] = 0;
    TRY(trips_make_stop(taskmaster->trips, context, person, error));
    return trips_is_on(taskmaster->trips, person)
               ? head_for_stop(taskmaster, context, person, error)
               : begin(taskmaster, context, person, true, error);
}
