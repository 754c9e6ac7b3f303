/* One of the board's jobs, from setting to it until it is closed or put down. */
#include "base/error.h"
#include "work/taskmaster/parts.h"

#include <math.h>

int64_t working_ticks_of_job(const struct taskmaster *taskmaster, size_t job)
{
    const struct board *board = taskmaster->board;
    const size_t task = (size_t)board_task_row(board, board->jobs.task[job]);
    const struct guild guild = board_guild(board, board->tasks.kind[task]);
    const double effort =
        guild.trade->effort == NULL
            ? 1
            : guild.trade->effort(guild.self, board->tasks.map[task], board->jobs.target[job]);
    return ticks_of(board->kinds.list[board->tasks.kind[task]].seconds * effort);
}

bool working_is_in_reach(const struct taskmaster *taskmaster, size_t person)
{
    const struct bodies *bodies = taskmaster->bodies;
    const struct guild guild = guild_of(taskmaster, person);
    const struct cell target = taskmaster->board->jobs.target[job_of(taskmaster, person)];
    if (guild.trade->locate != NULL)
        return chasing_is_in_reach(taskmaster, person);
    if (guild.trade->in_reach != NULL)
        return guild.trade->in_reach(guild.self, bodies->cell[person], target);
    return reach_touches(&bodies->maps->list[bodies->map[person]], bodies->cell[person], target,
                         kind_of(taskmaster, person)->radius);
}

static const float SLOWEST_PACE = 0.001F;

static float pace_of(const struct taskmaster *taskmaster, size_t person)
{
    const int32_t skill = kind_of(taskmaster, person)->skill;
    const float pace = skills_speed(taskmaster->skills, person, skill) *
                       gear_pace(taskmaster->gear, person, skill) *
                       eating_pace(taskmaster->eating, person) *
                       life_stat(taskmaster->life, person, STAT_WORK_SPEED);
    return CLAMP(pace, SLOWEST_PACE, FASTEST_PACE);
}

int64_t working_set_to(struct taskmaster *taskmaster, size_t person, int64_t start)
{
    struct board *board = taskmaster->board;
    const size_t job = (size_t)job_of(taskmaster, person);
    const int64_t left = working_ticks_of_job(taskmaster, job) - board->jobs.progress[job];
    board->claims.since[person] = start + 1;
    board->claims.pace[person] = pace_of(taskmaster, person);
    return (int64_t)ceil((double)left / board->claims.pace[person]);
}

const struct event_kind JOB_DONE = {"job done"};

thorp_status working_report(const struct taskmaster *taskmaster, struct context *context,
                            size_t person, int32_t job, struct cell place, thorp_error *error)
{
    if (!taskmaster->board->kinds.list[job].is_watched)
        return THORP_OK;
    const struct event done = {.kind = &JOB_DONE,
                               .who = life_id(taskmaster->life, person),
                               .what = job,
                               .map = taskmaster->bodies->map[person],
                               .box = box_of_cell(place)};
    return events_emit(&context->events, &done, error);
}

thorp_status working_settle(struct taskmaster *taskmaster, struct context *context, size_t person,
                            struct outcome outcome, thorp_error *error)
{
    struct board *board = taskmaster->board;
    const ptrdiff_t job = job_of(taskmaster, person);
    doing_stop(taskmaster, person);
    if (job < 0)
        return THORP_OK;
    if (outcome.done) {
        const size_t task = (size_t)board_task_row(board, board->jobs.task[job]);
        taskmaster->brains.jobs_done[person] += board_is_awaited(board, task);
        return board_close_job(board, context, (size_t)job, life_id(taskmaster->life, person),
                               error);
    }
    board_put_down(board, person, *context->tick + 1);
    if (outcome.refused != OBSTACLE_NONE)
        board_set_aside(board, (size_t)job, outcome.refused, !outcome.passing, *context->tick);
    else if (outcome.again)
        board->jobs.progress[job] = 0;
    return THORP_OK;
}

thorp_status working_finish(struct taskmaster *taskmaster, struct context *context, size_t person,
                            thorp_error *error)
{
    const struct board *board = taskmaster->board;
    const struct guild guild = guild_of(taskmaster, person);
    struct outcome outcome = {0};
    const bool chases = chasing_applies(taskmaster, person);
    if (!working_is_in_reach(taskmaster, person))
        return chases ? chasing_go_on(taskmaster, context, person, true, error)
                      : working_settle(taskmaster, context, person, outcome, error);
    const int64_t ticks = *context->tick + 2 - board->claims.since[person];
    const int32_t skill = kind_of(taskmaster, person)->skill;
    const double seconds = (double)ticks / TICKS_PER_SECOND;
    skills_practise(taskmaster->skills, person, skill, seconds);
    TRY(gear_note_work(taskmaster->gear, person, skill, seconds, error));
    const int32_t kind = taskmaster->brains.job[person];
    const struct cell target = board->jobs.target[job_of(taskmaster, person)];
    TRY(guild.trade->finish(guild.self, context, person, target, &outcome, error));
    if (outcome.refused == OBSTACLE_NONE)
        TRY(working_report(taskmaster, context, person, kind, target, error));
    if (chases && outcome.again && outcome.refused == OBSTACLE_NONE &&
        job_of(taskmaster, person) >= 0)
        return chasing_go_on(taskmaster, context, person, !outcome.passing, error);
    outcome.done = outcome.refused == OBSTACLE_NONE && !outcome.again;
    return working_settle(taskmaster, context, person, outcome, error);
}
