/* Firefighting's rules, its table and its share of the tick. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/trades/firefighting/parts.h"

static void read_rules(struct firefighting_rules *rules, const thorp_rules *source,
                       const struct job_kinds *kinds)
{
    const struct rules_file *file = rules_file(source, "Firefighting");
    const struct rules_file *events = rules_file(source, "SocialEvents");
    *rules = (struct firefighting_rules){
        .job = -1,
        .home_radius = (int32_t)rules_number(file, 0, "HomeRadius"),
        .person_radius = (int32_t)rules_number(file, 0, "PersonRadius"),
        .fire_radius = (int32_t)rules_number(file, 0, "FireRadius"),
        .max_jobs = (size_t)rules_number(file, 0, "MaxJobs"),
        .reach = (int32_t)rules_number(file, 0, "Reach"),
        .safe_distance = (int32_t)rules_number(file, 0, "SafeDistance"),
        .splash = (int32_t)rules_number(file, 0, "Splash"),
        .respite = ticks_of(rules_number(file, 0, "RespiteSeconds")),
        .alarm_event = keys_find(events, "FireAlarm"),
        .put_out_event = keys_find(events, "FirePutOut"),
    };
    for (size_t kind = kinds->count; kind-- > 0;) {
        if (kinds->list[kind].effect == JOB_DOUSE)
            rules->job = (int32_t)kind;
    }
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct firefighting *fighting = self;
    fighting->fire = context_system(context, &FIRE_SYSTEM);
    fighting->bodies = context_system(context, &BODIES_SYSTEM);
    fighting->homes = context_system(context, &HOMES_SYSTEM);
    fighting->board = context_system(context, &BOARD_SYSTEM);
    fighting->taskmaster = context_system(context, &TASKMASTER_SYSTEM);
    board_enrol(fighting->board, JOB_DOUSE, &DOUSING, fighting);
    read_rules(&fighting->rules, context->rules, &fighting->board->kinds);
    struct table *table =
        state_add_follower(&context->state, "fire_watches", fighting->homes->table, 1);
    TABLE_BIND(table, "task", fighting->watches.task);
    TABLE_BIND(table, "ignores_until", fighting->watches.ignores_until);
    TABLE_BIND(table, "alarmed_until", fighting->watches.alarmed_until);
    if (fighting->rules.safe_distance < fighting->rules.reach)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "Firefighting.SafeDistance is %d, so nobody could come within the Reach of %d; "
                "make it less than that",
                fighting->rules.safe_distance, fighting->rules.reach);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct firefighting *fighting = self;
    const struct board *board = fighting->board;
    for (size_t home = 0; home < fighting->homes->table->rows; home++) {
        const ptrdiff_t task = board_task_row(board, fighting->watches.task[home]);
        if (task >= 0 && (board_effect(board, (size_t)task) != JOB_DOUSE ||
                          board->tasks.map[task] != fighting->homes->map[home]))
            return THORP_ERR_SAVE;
    }
    return THORP_OK;
}

static thorp_status keep_watch(void *self, struct context *context, thorp_error *error)
{
    struct firefighting *fighting = self;
    if (!context_every(context, TICKS_PER_SECOND, 0) && !fighting->must_look)
        return THORP_OK;
    const bool burns = fire_flames(fighting->fire)->table->rows > 0;
    const bool idle = fighting->at_rest && !burns;
    fighting->must_look = false;
    fighting->at_rest = !burns;
    return idle || fighting->rules.job < 0 ? THORP_OK : watches_look(fighting, context, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    (void)error;
    struct firefighting *fighting = self;
    const ptrdiff_t task = board_task_row(fighting->board, event->what);
    if (task < 0 || board_effect(fighting->board, (size_t)task) != JOB_DOUSE)
        return THORP_OK;
    fighting->at_rest = false;
    /* A task that an order has taken over was not cancelled. */
    if (!fighting->board->tasks.automatic[task])
        watches_drop_gone(fighting, 0);
    return THORP_OK;
}

const struct system FIREFIGHTING_SYSTEM = {
    .size = sizeof(struct firefighting),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = keep_watch},
    .hear = hear,
    .hears = {&TASK_POSTED},
};
