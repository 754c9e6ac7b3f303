/* Hauling's rules, its state and its share of the tick. */
#include "work/trades/hauling/parts.h"

static void read_rules(struct hauling_rules *rules, const struct rules_file *file,
                       const struct job_kinds *kinds)
{
    *rules = (struct hauling_rules){
        .job = job_kinds_first(kinds, JOB_HAUL),
        .survey_ticks = ticks_of(rules_number(file, 0, "SurveySeconds")),
        .max_jobs = (size_t)rules_number(file, 0, "MaxJobs"),
        .max_workers = (int32_t)rules_number(file, 0, "MaxWorkers"),
        .storage_radius = (int32_t)rules_number(file, 0, "StorageRadius"),
        .default_priority = (int32_t)rules_number(file, 0, "DefaultPriority"),
    };
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct hauling *hauling = self;
    hauling->items = context_system(context, &ITEMS_SYSTEM);
    hauling->zones = context_system(context, &ZONES_SYSTEM);
    hauling->board = context_system(context, &BOARD_SYSTEM);
    hauling->trips = context_system(context, &TRIPS_SYSTEM);
    hauling->homes = hauling->board->homes;
    board_enrol(hauling->board, JOB_HAUL, &CARRYING, hauling);
    read_rules(&hauling->rules, rules_file(context->rules, "Hauling"), &hauling->board->kinds);

    struct table *table =
        state_add_follower(&context->state, "stockpile_terms", hauling->zones->table, 1);
    TABLE_BIND(table, "priority", hauling->priority);
    hauling->filter = table_add(table, "filter", THORP_TEXT);
    TABLE_BIND(hauling->zones->columns.table, "claimant", hauling->claimant);
    table = state_add_follower(&context->state, "stack_reach", hauling->items->stacks.table, 1);
    TABLE_BIND(table, "shunned", hauling->shunned);
    hauling->storage = calloc(1, sizeof *hauling->storage);
    return hauling->storage != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct hauling *hauling = self;
    for (size_t zone = 0; zone < hauling->zones->table->rows; zone++) {
        if (hauling->priority[zone] < 0 || hauling->priority[zone] > TOP_PRIORITY)
            return THORP_ERR_SAVE;
    }
    return THORP_OK;
}

/* Jobs that are left when the last stockpile goes are withdrawn by the next survey. */
static bool has_work(const struct hauling *hauling)
{
    const struct board *board = hauling->board;
    if (hauling->rules.job < 0)
        return false;
    for (size_t zone = 0; zone < hauling->zones->table->rows; zone++) {
        if (hauling->zones->kind[zone] == ZONE_STOCKPILE)
            return true;
    }
    for (size_t home = 0; home < hauling->homes->table->rows; home++) {
        const ptrdiff_t task = board_standing_task(board, hauling->rules.job, home);
        if (task >= 0 && board->tasks.left[task] > 0)
            return true;
    }
    return false;
}

static thorp_status survey_those_due(void *self, struct context *context, thorp_error *error)
{
    struct hauling *hauling = self;
    const int64_t now = *context->tick;
    const int64_t period = hauling->rules.survey_ticks;
    if (!has_work(hauling))
        return context_sleep(context, UNTIL_WOKEN);
    FOR_HOMES_DUE (home, hauling->homes, now, period) {
        TRY(storage_refresh(hauling, error));
        TRY(survey_district(hauling, context, home, error));
    }
    return context_sleep(context, homes_next_due(hauling->homes, now, period));
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    (void)error;
    struct hauling *hauling = self;
    if (event->kind != &PERSON_LEAVING)
        return THORP_OK;
    for (size_t column = 0; column < hauling->zones->columns.table->rows; column++) {
        if (hauling->claimant[column] == event->who)
            hauling->claimant[column] = 0;
    }
    return THORP_OK;
}

static void release(void *self)
{
    struct hauling *hauling = self;
    storage_release(hauling->storage);
    patches_release(hauling);
}

const struct system HAULING_SYSTEM = {
    .size = sizeof(struct hauling),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = survey_those_due},
    .hear = hear,
    .hears = {&ZONE_CHANGED, &PERSON_LEAVING},
    .release = release,
    .requests = HAULING_REQUESTS,
};
