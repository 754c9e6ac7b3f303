/* Medicine's rules, its tables and its share of the tick. */
#include "rules/keys.h"
#include "work/trades/medicine/parts.h"

const char *const CARE_NAMES[CARES] = {"Rescue", "Tend", "Feed", "Fit"};

static struct medicine_rules read_rules(const thorp_rules *source,
                                        const struct catalogue *catalogue)
{
    const struct rules_file *file = rules_file(source, "Medicine");
    return (struct medicine_rules){
        .remedies = catalogue_read_group(catalogue, file, 0, "Remedies"),
        .prostheses = catalogue_read_group(catalogue, file, 0, "Prostheses"),
        .survey_ticks = ticks_of(rules_number(file, 0, "SurveySeconds")),
        .call_radius = (int32_t)rules_number(file, 0, "CallRadius"),
        .foe_radius = (int32_t)rules_number(file, 0, "FoeRadius"),
        .skill_walk = (int32_t)rules_number(file, 0, "SkillWalk"),
        .spare_seconds = (float)rules_number(file, 0, "SpareSeconds"),
        .wounds_per_round = (int32_t)rules_number(file, 0, "WoundsPerRound"),
        .base_quality = (float)rules_number(file, 0, "BaseQuality"),
        .skill_quality = (float)rules_number(file, 0, "SkillQuality"),
        .potency_quality = (float)rules_number(file, 0, "PotencyQuality"),
        .ground_factor = (float)rules_number(file, 0, "GroundFactor"),
        .self_factor = (float)rules_number(file, 0, "SelfFactor"),
        .rest_above_pain = (float)rules_number(file, 0, "RestAbovePain"),
        .rest_below_blood = (float)rules_number(file, 0, "RestBelowBlood"),
        .rescue_event = keys_find(rules_file(source, "SocialEvents"), "Rescue"),
    };
}

static void declare_tables(struct medicine *medicine, struct state *state)
{
    struct burdens *burdens = &medicine->burdens;
    struct table *table = burdens->table = state_add(state, "burdens", 0);
    table_limit(table, THORP_MAX_COLONISTS);
    TABLE_BIND(table, "bearer", burdens->bearer);
    TABLE_BIND(table, "load", burdens->load);
    table_bind_cells(table, "bound_for", &burdens->bound_for);

    table = state_add_follower(state, "care_needs", medicine->life->people, 1);
    TABLE_BIND(table, "unaided", medicine->unaided);
    TABLE_BIND(table, "prosthesis", medicine->prosthesis);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    static const struct trade *const TRADES[CARES] = {&RESCUING, &TENDING, &FEEDING, &FITTING};
    struct medicine *medicine = self;
    medicine->life = context_system(context, &LIFE_SYSTEM);
    medicine->bodies = context_system(context, &BODIES_SYSTEM);
    medicine->health = context_system(context, &HEALTH_SYSTEM);
    medicine->items = context_system(context, &ITEMS_SYSTEM);
    medicine->board = context_system(context, &BOARD_SYSTEM);
    medicine->trips = context_system(context, &TRIPS_SYSTEM);
    medicine->eating = context_system(context, &EATING_SYSTEM);
    medicine->sleeping = context_system(context, &SLEEPING_SYSTEM);
    medicine->furniture = context_system(context, &FURNITURE_SYSTEM);
    medicine->rooms = context_system(context, &ROOMS_SYSTEM);
    medicine->combatants = context_system(context, &COMBATANTS_SYSTEM);
    medicine->taskmaster = context_system(context, &TASKMASTER_SYSTEM);
    medicine->rules = read_rules(context->rules, &medicine->items->catalogue);
    for (enum care care = 0; care < CARES; care++) {
        medicine->rules.jobs[care] = job_kinds_first(&medicine->board->kinds, effect_of_care(care));
        board_enrol(medicine->board, effect_of_care(care), TRADES[care], medicine);
    }
    declare_tables(medicine, &context->state);
    return THORP_OK;
}

ptrdiff_t care_next_job(const struct medicine *medicine, ptrdiff_t after)
{
    const struct board *board = medicine->board;
    size_t task = after < 0 ? 0 : task_of_job(medicine, (size_t)after);
    for (; task < board->tasks.table->rows; task++, after = -1) {
        if (care_of_effect(board_effect(board, task)) >= CARES)
            continue;
        FOR_JOBS_OF (job, board, task) {
            if ((ptrdiff_t)job > after && board->jobs.state[job] != JOB_CLOSED)
                return (ptrdiff_t)job;
        }
    }
    return -1;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct medicine *medicine = self;
    bool sound = burdens_are_sound(medicine);
    for (ptrdiff_t job = -1; (job = care_next_job(medicine, job)) >= 0;)
        sound &= life_row_of_id(medicine->life, medicine->board->jobs.about[job]) >= 0;
    for (size_t person = 0; person < medicine->life->people->rows; person++)
        sound &= (size_t)medicine->prosthesis[person] <= medicine->items->catalogue.item_count;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status look_after(void *self, struct context *context, thorp_error *error)
{
    struct medicine *medicine = self;
    const int64_t period = medicine->rules.survey_ticks;
    TRY(burdens_review(medicine, context, error));
    if (*context->tick % period == 0)
        TRY(rounds_make(medicine, context, error));
    if (medicine->burdens.table->rows == 0)
        (void)context_every(context, period, 0);
    return THORP_OK;
}

static thorp_status forget(void *self, struct context *context, const struct event *event,
                           thorp_error *error)
{
    struct medicine *medicine = self;
    const struct jobs *jobs = &medicine->board->jobs;
    const size_t person = (size_t)life_row_of_id(medicine->life, event->who);
    TRY(burdens_forget(medicine, event->who, error));
    for (enum care care = 0; care < CARES; care++) {
        for (ptrdiff_t job; (job = job_on_patient(medicine, care, person)) >= 0;)
            TRY(care_cancel_job(medicine, context, (size_t)job, error));
    }
    for (size_t job = 0; job < jobs->table->rows; job++) {
        if (jobs->about[job] == event->who && jobs->state[job] == JOB_CLOSED)
            jobs->about[job] = 0;
    }
    return THORP_OK;
}

const struct system MEDICINE_SYSTEM = {
    .size = sizeof(struct medicine),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = look_after},
    .hear = forget,
    .hears = {&PERSON_LEAVING, &PERSON_CHANGED_MAP},
    .requests = MEDICINE_REQUESTS,
};
