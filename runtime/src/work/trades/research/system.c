/* The rules and tables of research, and the slow clock on which it keeps its task. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/trades/research/parts.h"

enum {
    TICKS_BETWEEN_CHECKS = 2 * TICKS_PER_SECOND /* of a task that is on the board */
};

static struct research_rules read_rules(const thorp_rules *source, const struct job_kinds *kinds)
{
    const struct rules_file *file = rules_file(source, "Species");
    struct research_rules rules = {
        .job = -1,
        .event = keys_find(rules_file(source, "SocialEvents"), "Identified"),
        .studies_needed = (int32_t)rules_number(file, 0, "StudiesToIdentify"),
        .most_jobs = (size_t)rules_number(file, 0, "MaxStudyJobs"),
        .student_share = rules_number(file, 0, "StudentShare"),
        .range = (int32_t)rules_number(file, 0, "StudyRange"),
        .reach = (int32_t)rules_number(file, 0, "StudyReach"),
        .watch_margin = (int32_t)rules_number(file, 0, "WatchMargin"),
        .sight = (int32_t)rules_number(file, 0, "WatchRange"),
        .detour = (float)rules_number(file, 0, "StudyDetour"),
        .rest_ticks = ticks_of(rules_number(file, 0, "StudyRestSeconds")),
        .cancelled_ticks = ticks_of(rules_number(file, 0, "CancelledRestSeconds")),
    };
    for (size_t row = kinds->count; row-- > 0;)
        rules.job = kinds->list[row].effect == JOB_STUDY ? (int32_t)row : rules.job;
    return rules;
}

static void declare_tables(struct research *research, struct context *context)
{
    struct knowledge *knowledge = &research->knowledge;
    const size_t species = research->plant_kinds + rules_rows(rules_file(context->rules, "Fauna"));
    struct table *table = knowledge->table = state_add(&context->state, "knowledge", species);
    TABLE_BIND(table, "met", knowledge->met);
    TABLE_BIND(table, "studies", knowledge->studies);
    TABLE_BIND(table, "favoured", knowledge->favoured);
    TABLE_BIND(table, "identified", knowledge->identified);
    TABLE_BIND(table, "finder", knowledge->finder);
    TABLE_BIND(table, "tick", knowledge->tick);

    table = research->specimens.table = state_add(&context->state, "specimens", 0);
    table_limit(table, MAX_STUDY_JOBS);
    TABLE_BIND(table, "species", research->specimens.species);
    TABLE_BIND(table, "map", research->specimens.map);
    table_bind_cells(table, "cell", &research->specimens.cell);

    table = state_add(&context->state, "research", 1);
    TABLE_BIND(table, "task", research->task);
    TABLE_BIND(table, "due", research->due);
    TABLE_BIND(table, "rank", research->rank);
    TABLE_BIND(table, "outranked", research->outranked);
    TABLE_BIND(context->metrics, "species_identified", research->identified_by_day);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct research *research = self;
    research->board = context_system(context, &BOARD_SYSTEM);
    research->bodies = context_system(context, &BODIES_SYSTEM);
    research->animals = context_system(context, &ANIMALS_SYSTEM);
    research->rules = read_rules(context->rules, &research->board->kinds);
    research->plant_kinds = rules_rows(rules_file(context->rules, "Plants"));
    declare_tables(research, context);
    board_enrol(research->board, JOB_STUDY, &STUDY_TRADE, research);
    return THORP_OK;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)context, (void)def, (void)error;
    const struct research *research = self;
    *research->due = research->rules.rest_ticks;
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct research *research = self;
    const struct knowledge *knowledge = &research->knowledge;
    const struct specimens *specimens = &research->specimens;
    bool sound = knowledge->table->rows ==
                     research->plant_kinds + rules_rows(rules_file(context->rules, "Fauna")) &&
                 (*research->task != 0 || specimens->table->rows == 0);
    for (size_t row = 0; sound && row < knowledge->table->rows; row++)
        sound = knowledge->studies[row] >= 0 && knowledge->studies[row] < INT32_MAX;
    for (size_t row = 0; sound && row < specimens->table->rows; row++)
        sound = (size_t)specimens->species[row] < knowledge->table->rows &&
                maps_contain(research->bodies->maps, specimens->map[row], specimens->cell[row]);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

/* Whoever has taken a job finds out for themselves that its specimen has gone. */
static bool is_worth_keeping(const struct research *research, size_t specimen, size_t job)
{
    const struct specimens *specimens = &research->specimens;
    const uint8_t state = research->board->jobs.state[job];
    if (!research_is_unknown(research, (size_t)specimens->species[specimen]))
        return false;
    return state == JOB_TAKEN ||
           (state == JOB_OPEN && research_can_see(research, specimen, specimens->cell[specimen]));
}

static thorp_status weed_out_jobs(const struct research *research, struct context *context,
                                  thorp_error *error)
{
    const struct specimens *specimens = &research->specimens;
    for (size_t row = specimens->table->rows; row-- > 0;) {
        const ptrdiff_t job = board_job_of_effect_at(research->board, JOB_STUDY,
                                                     specimens->map[row], specimens->cell[row]);
        if (job >= 0 && is_worth_keeping(research, row, (size_t)job))
            continue;
        TRY(research_drop_specimen(research, row, error));
        if (job >= 0)
            TRY(board_close_job(research->board, context, (size_t)job, 0, error));
    }
    return THORP_OK;
}

static thorp_status keep_task(void *self, struct context *context, thorp_error *error)
{
    struct research *research = self;
    const int64_t now = *context->tick;
    if (now < *research->due)
        return context_sleep(context, *research->due);
    if (*research->task == 0)
        TRY(research_scout(research, context, error));
    const ptrdiff_t task = board_task_row(research->board, *research->task);
    if (task >= 0) {
        *research->due = now + TICKS_BETWEEN_CHECKS;
        research_note_rank(research);
        return research->board->tasks.paused[task] ? THORP_OK
                                                   : weed_out_jobs(research, context, error);
    }
    const bool cancelled = research->specimens.table->rows > 0;
    TRY(table_reserve(research->specimens.table, 0, error));
    table_truncate(research->specimens.table, 0);
    *research->task = 0;
    *research->due =
        now + (cancelled ? research->rules.cancelled_ticks : research->rules.rest_ticks);
    return THORP_OK;
}

static void end_day(void *self, struct context *context)
{
    const struct research *research = self;
    for (size_t species = 0; species < research->knowledge.table->rows; species++)
        research->identified_by_day[context->metrics->rows - 1] +=
            research->knowledge.identified[species];
}

static void release(void *self)
{
    const struct research *research = self;
    nav_search_destroy(research->search);
}

static const struct request *const REQUESTS[] = {&IDENTIFY_ACTION, &SPECIES_QUERY, NULL};

const struct system RESEARCH_SYSTEM = {
    .size = sizeof(struct research),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .verify = verify,
    .phases = {[PHASE_INPUT] = keep_task},
    .end_day = end_day,
    .release = release,
    .requests = REQUESTS,
};
