/* The stewards' rules, tables and clock, and how they take the player's objections. */
#include "rules/keys.h"
#include "work/districts/stewards/parts.h"

static void find_systems(struct stewards *stewards, const struct context *context)
{
    stewards->board = context_system(context, &BOARD_SYSTEM);
    stewards->homes = context_system(context, &HOMES_SYSTEM);
    stewards->social = context_system(context, &SOCIAL_SYSTEM);
    stewards->combatants = context_system(context, &COMBATANTS_SYSTEM);
    stewards->items = context_system(context, &ITEMS_SYSTEM);
    stewards->zones = context_system(context, &ZONES_SYSTEM);
    stewards->furniture = context_system(context, &FURNITURE_SYSTEM);
    stewards->rooms = context_system(context, &ROOMS_SYSTEM);
    stewards->eating = context_system(context, &EATING_SYSTEM);
    stewards->sleeping = context_system(context, &SLEEPING_SYSTEM);
    stewards->research = context_system(context, &RESEARCH_SYSTEM);
    stewards->gathering = context_system(context, &GATHERING_SYSTEM);
    stewards->crafting = context_system(context, &CRAFTING_SYSTEM);
    stewards->construction = context_system(context, &CONSTRUCTION_SYSTEM);
    stewards->farming = context_system(context, &FARMING_SYSTEM);
    stewards->residents = context_system(context, &RESIDENTS_SYSTEM);
    stewards->burial = context_system(context, &BURIAL_SYSTEM);
    stewards->hauling = context_system(context, &HAULING_SYSTEM);
}

static void read_rules(struct stewards *stewards, const thorp_rules *rules)
{
    const struct rules_file *file = rules_file(rules, "Stewards");
    stewards->enabled = rules_number(file, 0, "bEnabled") != 0;
    stewards->grace_ticks = (int64_t)(rules_number(file, 0, "GraceDays") * TICKS_PER_DAY);
    stewards->survey_seconds = (int64_t)rules_number(file, 0, "SurveySeconds");
    stewards->retry_ticks = ticks_of(rules_number(file, 0, "RetrySeconds"));
    stewards->overruled_ticks = (int64_t)(rules_number(file, 0, "OverruledDays") * TICKS_PER_DAY);
    stewards->mend_ticks = (int64_t)(rules_number(file, 0, "MendDays") * TICKS_PER_DAY);
    stewards->alms_days = rules_number(file, 0, "AlmsBelowDays");
    stewards->jobs_per_worker = (int32_t)rules_number(file, 0, "JobsPerWorker");
    stewards->site_radius = (int32_t)rules_number(file, 0, "SiteRadius");
    stewards->least_spacing = (int32_t)rules_number(file, 0, "LeastSpacing");
    stewards->plant_kinds = (int32_t)rules_rows(rules_file(rules, "Plants"));
    stewards->wood = catalogue_read_group(&stewards->items->catalogue, file, 0, "Wood");
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct stewards *stewards = self;
    find_systems(stewards, context);
    if (!INHERIT_SPAN(context, stewards->enabled, stewards->aims)) {
        read_rules(stewards, context->rules);
        TRY(wants_read(stewards, context->rules, error));
    }

    struct table *homes = stewards->homes->table;
    stewards->name =
        table_add(state_add_follower(&context->state, "districts", homes, 1), "name", THORP_TEXT);
    struct table *table =
        state_add_follower(&context->state, "concerns", homes, MAX(stewards->aim_count, 1));
    TABLE_BIND_LABELLED(table, "state", stewards->concerns.state, WANT_STATE_NAMES);
    TABLE_BIND(table, "off", stewards->concerns.off);
    TABLE_BIND(table, "task", stewards->concerns.task);
    TABLE_BIND(table, "laid_out", stewards->concerns.laid_out);
    TABLE_BIND(table, "rests_until", stewards->concerns.rests_until);
    struct house_sites *sites = &stewards->sites;
    stewards->designs = rules_file(context->rules, "Designs");
    sites->table = state_add(&context->state, "house_sites", 0);
    TABLE_BIND(sites->table, "district", sites->home);
    column_bind(keys_add_column(sites->table, "design", stewards->designs), &sites->design);
    TABLE_BIND(sites->table, "facing", sites->facing);
    table_bind_cells(sites->table, "at", &sites->at);
    TABLE_BIND(sites->table, "clearance", sites->clearance);
    TABLE_BIND(sites->table, "awaited_until", sites->awaited_until);
    TABLE_BIND(context->metrics, "shortages", stewards->shortages_by_day);
    return THORP_OK;
}

static size_t concern_count(const struct stewards *stewards)
{
    return stewards->homes->table->rows * stewards->aim_count;
}

static thorp_status populate(void *self, struct context *context, thorp_error *error)
{
    const struct stewards *stewards = self;
    const struct settlement *town = residents_town(stewards->residents, 0);
    if (town != NULL && !column_set_text(stewards->name, 0, column_text(town->name, 0)))
        return OUT_OF_MEMORY(error);
    return districts_name(stewards, context, error);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct stewards *stewards = self;
    bool sound = true;
    for (size_t concern = 0; concern < concern_count(stewards); concern++)
        sound &= (uint32_t)stewards->concerns.state[concern] < WANT_STATES &&
                 stewards->concerns.task[concern] >= 0;
    const struct house_sites *sites = &stewards->sites;
    const struct homes *homes = stewards->homes;
    for (size_t site = 0; sound && site < sites->table->rows; site++)
        sound = (size_t)sites->home[site] < homes->table->rows &&
                (size_t)sites->design[site] < rules_rows(stewards->designs) &&
                (uint32_t)sites->facing[site] < SIDES_OF_CELL && sites->clearance[site] >= 0 &&
                maps_contain(homes->bodies->maps, homes->map[sites->home[site]], sites->at[site]);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status keep_house(void *self, struct context *context, thorp_error *error)
{
    struct stewards *stewards = self;
    if (!stewards->enabled || stewards->board->life->people->rows == 0)
        return context_sleep(context, UNTIL_WOKEN);
    if (*context->tick < stewards->grace_ticks)
        return context_sleep(context, stewards->grace_ticks);
    if (!context_every(context, TICKS_PER_SECOND, 0))
        return THORP_OK;
    FOR_HOMES_DUE (home, stewards->homes, *context->tick / TICKS_PER_SECOND,
                   stewards->survey_seconds)
        TRY(survey_wants(stewards, context, home, error));
    return THORP_OK;
}

/* Whichever building the player objects to, the steward plans none for a while. */
static void overrule_work(const struct stewards *stewards, size_t home, enum job_effect effect,
                          int64_t now)
{
    for (size_t row = 0; row < stewards->aim_count; row++) {
        if (stewards->aims[row].effect == effect)
            survey_overrule(stewards, concern_of(stewards, home, row), now);
    }
}

/* Zones change hands with the land, which is no objection to them. */
static thorp_status start_afresh(const struct stewards *stewards, const struct context *context,
                                 thorp_error *error)
{
    for (size_t concern = 0; concern < concern_count(stewards); concern++)
        stewards->concerns.laid_out[concern] = 0;
    return districts_name(stewards, context, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    const struct stewards *stewards = self;
    const struct board *board = stewards->board;
    const int64_t now = *context->tick;
    if (event->kind == &HOME_FOUNDED) {
        guests_spare_town(stewards, (size_t)event->what);
        return start_afresh(stewards, context, error);
    }
    if (event->kind == &TASK_POSTED) {
        const ptrdiff_t task = board_task_row(board, event->what);
        if (task >= 0 && !board->tasks.automatic[task] &&
            board_effect(board, (size_t)task) == JOB_DECONSTRUCT)
            overrule_work(stewards, (size_t)board->tasks.home[task], JOB_BUILD, now);
        return THORP_OK;
    }
    const size_t home = homes_nearest(stewards->homes, event->map, box_corner(&event->box));
    const bool is_task = event->kind == &TASK_OVERRULED;
    overrule_work(stewards, home, is_task ? board->kinds.list[event->what].effect : JOB_BUILD, now);
    return THORP_OK;
}

static void end_day(void *self, struct context *context)
{
    const struct stewards *stewards = self;
    for (size_t concern = 0; concern < concern_count(stewards); concern++)
        stewards->shortages_by_day[context->metrics->rows - 1] +=
            stewards->concerns.state[concern] >= WANT_NOTHING_FOUND;
}

static const struct request *const REQUESTS[] = {
    &FOUND_DISTRICT_ACTION,
    &RENAME_DISTRICT_ACTION,
    &ASSIGN_DISTRICT_ACTION,
    &SET_STEWARD_ACTION,
    &SET_PROFESSION_ACTION,
    &DISTRICTS_QUERY,
    &WANTS_QUERY,
    NULL,
};

const struct system STEWARDS_SYSTEM = {
    .size = sizeof(struct stewards),
    .colony_only = true,
    .declare = declare,
    .populate = populate,
    .verify = verify,
    .phases = {[PHASE_INPUT] = keep_house},
    .hear = hear,
    .hears = {&HOME_FOUNDED, &TASK_OVERRULED, &TASK_POSTED, &FURNITURE_UNWANTED},
    .end_day = end_day,
    .requests = REQUESTS,
};
