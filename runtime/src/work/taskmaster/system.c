/* The taskmaster's tables. */
#include "base/error.h"
#include "life/arrivals.h"
#include "rules/keys.h"
#include "social/families.h"
#include "work/furniture.h"
#include "work/taskmaster/parts.h"

const char *const RUNG_NAMES[] = {"player", "danger", "dire need", "order", "urgent need",
                                  "need",   "whim",   "work",      "idle"};
const char *const STAGE_NAMES[] = {"deciding", "going", "doing", "held", "planning"};

static void declare_brains(struct taskmaster *taskmaster, struct state *state)
{
    struct brains *brains = &taskmaster->brains;
    const struct rules_file *jobs = taskmaster->board->kinds.rules;
    struct table *table = state_add_follower(state, "brains", taskmaster->life->people, 1);
    column_bind(keys_add_column(table, "job", jobs), &brains->job);
    TABLE_BIND_LABELLED(table, "stage", brains->stage, STAGE_NAMES);
    TABLE_BIND_LABELLED(table, "rung", brains->rung, RUNG_NAMES);
    column_bind(keys_add_column(table, "whim", taskmaster->rules.whim_file), &brains->whim);
    TABLE_BIND(table, "partner", brains->partner);
    table_bind_cells(table, "place", &brains->place);
    TABLE_BIND(table, "until", brains->until);
    TABLE_BIND(table, "host_until", brains->host_until);
    TABLE_BIND(table, "tries", brains->tries);
    TABLE_BIND(table, "bed_rest", brains->bed_rest);
    struct column *possessed = table_add(table, "possessed", THORP_UINT8);
    column_bind(possessed, &brains->possessed);
    taskmaster->bodies->possessed = possessed;
    column_bind(keys_add_column(table, "work_list", taskmaster->rules.list_file),
                &brains->work_list);
    column_bind(keys_add_column(table, "failed_job", jobs), &brains->failed_job);
    TABLE_BIND(table, "failed_until", brains->failed_until);
    TABLE_BIND(table, "jobs_done", brains->jobs_done);
    TABLE_BIND(table, "decided", brains->decided);

    static const char *const parts[] = {"rung", "kind", "subject", "verdict"};
    const thorp_column option = {
        .name = "option", .type = THORP_INT32, .width = COUNT_OF(parts), .parts = parts};
    table = state_add_follower(state, "options", taskmaster->life->people, MAX_OPTIONS);
    column_bind(table_declare(table, &option), &brains->options);
    column_bind(table_add(table, "score", THORP_FLOAT32), &brains->scores);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    static const char *const shares[PASTIMES] = {"time_on_work", "time_on_needs", "time_on_whims",
                                                 "time_idle"};
    struct taskmaster *taskmaster = self;
    taskmaster->life = context_system(context, &LIFE_SYSTEM);
    taskmaster->bodies = context_system(context, &BODIES_SYSTEM);
    taskmaster->needs = context_system(context, &NEEDS_SYSTEM);
    taskmaster->skills = context_system(context, &SKILLS_SYSTEM);
    taskmaster->trips = context_system(context, &TRIPS_SYSTEM);
    taskmaster->gear = context_system(context, &GEAR_SYSTEM);
    taskmaster->eating = context_system(context, &EATING_SYSTEM);
    taskmaster->families = context_system(context, &FAMILIES_SYSTEM);
    taskmaster->sleeping = context_system(context, &SLEEPING_SYSTEM);
    taskmaster->schedules = context_system(context, &SCHEDULES_SYSTEM);
    taskmaster->residents = context_system(context, &RESIDENTS_SYSTEM);
    taskmaster->furniture = context_system(context, &FURNITURE_SYSTEM);
    taskmaster->comfort = context_system(context, &COMFORT_SYSTEM);
    taskmaster->social = context_system(context, &SOCIAL_SYSTEM);
    taskmaster->homes = context_system(context, &HOMES_SYSTEM);
    taskmaster->alarms = context_system(context, &ALARMS_SYSTEM);
    taskmaster->combatants = context_system(context, &COMBATANTS_SYSTEM);
    taskmaster->fighters = context_system(context, &FIGHTERS_SYSTEM);
    taskmaster->board = context_system(context, &BOARD_SYSTEM);
    TRY(taskmaster_rules_read(&taskmaster->rules, context->rules, &taskmaster->board->kinds,
                              error));
    declare_brains(taskmaster, &context->state);
    for (size_t pastime = 0; pastime < PASTIMES; pastime++) {
        TABLE_BIND(context->today, shares[pastime], taskmaster->seconds_today[pastime]);
        TABLE_BIND(context->metrics, shares[pastime], taskmaster->share_by_day[pastime]);
    }
    return THORP_OK;
}

static void start(struct taskmaster *taskmaster, size_t person)
{
    const struct brains *brains = &taskmaster->brains;
    brains->job[person] = taskmaster->board->kinds.idle;
    brains->rung[person] = RUNG_IDLE;
    brains->whim[person] = -1;
    brains->work_list[person] = taskmaster->rules.default_list;
    brains->failed_job[person] = -1;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    (void)error;
    for (size_t person = 0; person < life_founders(context); person++)
        start(self, person);
    return THORP_OK;
}

static void forget_partner(struct taskmaster *taskmaster, int32_t gone)
{
    int32_t *partner = taskmaster->brains.partner;
    for (size_t person = 0; person < taskmaster->life->people->rows; person++)
        partner[person] = partner[person] == gone ? 0 : partner[person];
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct taskmaster *taskmaster = self;
    const ptrdiff_t person = life_row_of_id(taskmaster->life, event->who);
    if (event->kind == &PERSON_JOINED) {
        start(taskmaster, (size_t)person);
    } else if (event->kind == &PERSON_LEAVING) {
        forget_partner(taskmaster, event->who);
    } else if (person >= 0) {
        TRY(bodies_refresh(taskmaster->bodies, error));
        actions_hold(taskmaster, (size_t)person, *context->tick);
    }
    return THORP_OK;
}

static bool option_is_sound(const struct taskmaster *taskmaster, struct option option)
{
    const size_t subjects[OPTION_KINDS] = {
        [OPTION_NONE] = 1,
        [OPTION_NEED] = taskmaster->needs->count,
        [OPTION_TASK] = (size_t)INT32_MAX + 1,
        [OPTION_IMPULSE] = 1,
        [OPTION_HOUR] = HOUR_KINDS,
        [OPTION_WHIM] = taskmaster->rules.whim_count,
        [OPTION_JOB] = taskmaster->board->kinds.count,
        [OPTION_ROUTINE] = rules_rows(residents_routine_file(taskmaster->residents)),
    };
    return (size_t)option.rung < RUNGS && (size_t)option.verdict < VERDICTS &&
           (size_t)option.kind < OPTION_KINDS && (size_t)option.subject < subjects[option.kind];
}

/* Whoever has taken one of the board's jobs is doing its kind of work. */
static bool job_fits_claim(const struct taskmaster *taskmaster, size_t person)
{
    const struct board *board = taskmaster->board;
    return board->claims.job[person] == 0 ||
           taskmaster->brains.job[person] ==
               board->tasks.kind[board_task_row(board, board->claims.task[person])];
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct taskmaster *taskmaster = self;
    const struct brains *brains = &taskmaster->brains;
    const struct bodies *bodies = taskmaster->bodies;
    bool sound = true;
    for (size_t person = 0; sound && person < taskmaster->life->people->rows; person++) {
        sound = brains->job[person] >= 0 && brains->stage[person] >= 0 &&
                brains->rung[person] >= 0 && brains->work_list[person] >= 0 &&
                job_fits_claim(taskmaster, person) &&
                maps_contain(bodies->maps, bodies->map[person], brains->place[person]);
        for (size_t i = 0; i < MAX_OPTIONS; i++)
            sound &= option_is_sound(taskmaster, brains->options[person][i]);
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static void end_day(void *self, struct context *context)
{
    const struct taskmaster *taskmaster = self;
    double seconds = 0;
    for (size_t pastime = 0; pastime < PASTIMES; pastime++)
        seconds += (double)*taskmaster->seconds_today[pastime];
    for (size_t pastime = 0; pastime < PASTIMES; pastime++)
        taskmaster->share_by_day[pastime][context->metrics->rows - 1] =
            (double)*taskmaster->seconds_today[pastime] / MAX(seconds, 1);
}

static void release(void *self)
{
    free(((struct taskmaster *)self)->choices);
}

static const struct request *const REQUESTS[] = {
    &POSSESS_ACTION,   &RELEASE_ACTION,     &STEER_ACTION,         &JUMP_ACTION,
    &USE_ACTION,       &DIRECT_MOVE_ACTION, &SET_WORK_LIST_ACTION, &SET_NEED_ACTION,
    &ACTIVITIES_QUERY, &CHOICE_QUERY,       &TASKS_QUERY,          &JOBS_QUERY,
    &POSES_QUERY,      &PERFORMANCES_QUERY, &AUDIENCES_QUERY,      NULL,
};

const struct system TASKMASTER_SYSTEM = {
    .size = sizeof(struct taskmaster),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .verify = verify,
    .phases = {[PHASE_INPUT] = taskmaster_think, [PHASE_RESOLVE] = taskmaster_see_through},
    .hear = hear,
    .hears = {&PERSON_JOINED, &PERSON_LEAVING, &PERSON_HELD, &PERSON_CHANGED_MAP},
    .end_day = end_day,
    .release = release,
    .requests = REQUESTS,
};
