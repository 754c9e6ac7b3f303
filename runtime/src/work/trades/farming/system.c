/* Farming's rules, its tables and its share of the tick. */
#include "elements/calendar.h"
#include "elements/weather.h"
#include "rules/keys.h"
#include "work/trades/construction.h"
#include "work/trades/farming/parts.h"

#include <math.h>

/* Ticks. Most other surveys fall on the first tick of a second, and these would add to it. */
enum {
    SPROUT_LAG = 2,
    SURVEY_LAG = 4
};

/* The choices of Plants.csv's Category, in order. */
enum {
    CATEGORY_WILD = 1,
    CATEGORY_CROP = 2,
    CATEGORY_OBJECT = 4
};

static bool is_small(const struct rules_file *plants, size_t row)
{
    return rules_number(plants, row, "Footprint") == 1 &&
           rules_number(plants, row, "bBlocksMovement") == 0 &&
           rules_number(plants, row, "MoveSpeed") > 0;
}

static thorp_status read_kinds(struct farming_rules *rules, thorp_error *error)
{
    const struct rules_file *plants = rules->plants;
    rules->warmest_frost = -INFINITY;
    for (size_t row = 0; row < rules_rows(plants); row++) {
        const int32_t category = rules_index(plants, row, "Category");
        const bool small = is_small(plants, row);
        rules->kinds[row] = (struct crop_kind){
            .is_crop = category == CATEGORY_CROP,
            .is_weed = small && (category == CATEGORY_WILD || category == CATEGORY_OBJECT),
            .grow_days = (float)rules_number(plants, row, "GrowDays"),
            .min_fertility = (float)rules_number(plants, row, "MinFertility"),
            .killed_below = (float)rules_number(plants, row, "KilledBelow"),
            .withers_to = rules_index(plants, row, "WithersTo"),
        };
        rules->warmest_frost = MAX(rules->warmest_frost, rules->kinds[row].killed_below);
        const int32_t remains = rules->kinds[row].withers_to;
        if (remains >= 0 &&
            (!is_small(plants, (size_t)remains) ||
             rules_number(plants, (size_t)remains, "Height") > rules_number(plants, row, "Height")))
            return FAIL(error, THORP_ERR_RULES,
                        "Plants.%s.WithersTo is %s, which is taller, wider or in people's way; "
                        "name a smaller plant",
                        rules_key(plants, row), rules_key(plants, (size_t)remains));
        if (!small && category == CATEGORY_CROP)
            return FAIL(error, THORP_ERR_RULES,
                        "Plants.%s stands in fields, where people must walk; give it a Footprint "
                        "of 1, a MoveSpeed above 0 and no bBlocksMovement",
                        rules_key(plants, row));
    }
    return THORP_OK;
}

static thorp_status read_rules(struct farming_rules *rules, const thorp_rules *source,
                               const struct job_kinds *jobs, thorp_error *error)
{
    const struct rules_file *file = rules_file(source, "Farming");
    const int32_t spacing = (int32_t)rules_number(file, 0, "Spacing");
    *rules = (struct farming_rules){
        .plants = rules_file(source, "Plants"),
        .sow_job = job_kinds_first(jobs, JOB_SOW),
        .harvest_job = job_kinds_first(jobs, JOB_HARVEST),
        .spacing = spacing,
        .patch_columns = spacing * (int32_t)rules_number(file, 0, "PatchSide"),
        .survey_ticks = ticks_of(rules_number(file, 0, "SurveySeconds")),
        .sprout_ticks = ticks_of(rules_number(file, 0, "SproutSeconds")),
        .max_jobs = (size_t)rules_number(file, 0, "MaxJobs"),
        .jobs_per_head = rules_number(file, 0, "JobsPerHead"),
        .weed_effort = rules_number(file, 0, "WeedEffort"),
        .skill_yield = (float)rules_number(file, 0, "SkillYield"),
        .least_growth = (float)rules_number(file, 0, "LeastGrowth"),
        .frost_margin = (float)rules_number(file, 0, "FrostMargin"),
        .hot_night = (float)rules_number(rules_file(source, "Weather"), 0, "GrowsBestAt"),
        .rescue_days = (float)rules_number(file, 0, "RescueDays"),
        .rescue_above = (float)rules_number(file, 0, "RescueAbove"),
        .turnaround_days = (float)rules_number(file, 0, "TurnaroundDays"),
        .keep_days = (float)rules_number(file, 0, "KeepDays"),
        .site_share = (float)rules_number(file, 0, "SiteShare"),
        .site_distance = (float)rules_number(file, 0, "SiteDistance"),
    };
    return read_kinds(rules, error);
}

static void find_poorest_grounds(struct farming *farming, size_t terrains)
{
    for (size_t row = 0; row < rules_rows(farming->rules.plants); row++) {
        struct crop_kind *kind = &farming->rules.kinds[row];
        for (size_t ground = 0; kind->is_crop && ground < terrains; ground++) {
            const float days = days_on(farming, (int32_t)row, (uint8_t)ground);
            kind->most_days = isinf(days) ? kind->most_days : MAX(kind->most_days, days);
        }
    }
}

static bool is_in_field(const void *self, int32_t map, const thorp_box *bounds, bool blocks)
{
    (void)blocks;
    const struct zones *zones = ((const struct farming *)self)->zones;
    for (int32_t x = bounds->min[0]; x < bounds->end[0]; x++) {
        for (int32_t y = bounds->min[1]; y < bounds->end[1]; y++) {
            const ptrdiff_t zone = zones_at(zones, map, x, y);
            if (zone >= 0 && zones->kind[zone] == ZONE_FIELD)
                return true;
        }
    }
    return false;
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct farming *farming = self;
    farming->tick = context->tick;
    farming->zones = context_system(context, &ZONES_SYSTEM);
    farming->board = context_system(context, &BOARD_SYSTEM);
    farming->flora = context_system(context, &FLORA_SYSTEM);
    farming->weather = context_system(context, &WEATHER_SYSTEM);
    farming->calendar = context_system(context, &CALENDAR_SYSTEM);
    farming->skills = context_system(context, &SKILLS_SYSTEM);
    farming->residents = context_system(context, &RESIDENTS_SYSTEM);
    farming->furniture = context_system(context, &FURNITURE_SYSTEM);
    farming->construction = context_system(context, &CONSTRUCTION_SYSTEM);
    farming->gathering = context_system(context, &GATHERING_SYSTEM);
    if (!INHERIT(context, farming->rules)) {
        TRY(read_rules(&farming->rules, context->rules, &farming->board->kinds, error));
        find_poorest_grounds(farming, rules_rows(rules_file(context->rules, "Terrains")));
    }
    farming->years = calloc(MAX_PLANT_KINDS, sizeof *farming->years);
    if (farming->years == NULL)
        return OUT_OF_MEMORY(error);
    board_enrol(farming->board, JOB_SOW, &SOWING, farming);
    board_enrol(farming->board, JOB_HARVEST, &HARVESTING, farming);
    flora_enrol(farming->flora, is_in_field, farming);

    struct table *table = state_add_follower(&context->state, "fields", farming->zones->table, 1);
    column_bind(keys_add_column(table, "crop", farming->rules.plants), &farming->crop);
    TABLE_BIND(table, "sowing", farming->sowing);
    TABLE_BIND(table, "seeds", farming->seeds);
    TABLE_BIND(farming->zones->columns.table, "seeded", farming->seeded);
    return THORP_OK;
}

static bool zone_is_sound(const struct farming *farming, size_t zone)
{
    const struct zones *zones = farming->zones;
    int32_t seeds = 0;
    for (int32_t i = 0; i < zones->size[zone]; i++)
        seeds += farming->seeded[zones->first[zone] + i] != 0;
    if (zones->kind[zone] != ZONE_FIELD)
        return farming->seeds[zone] == 0;
    return (size_t)farming->crop[zone] < rules_rows(farming->rules.plants) &&
           farming->rules.kinds[farming->crop[zone]].is_crop && farming->seeds[zone] >= seeds &&
           farming->seeds[zone] <= MAX_JOBS;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct farming *farming = self;
    for (size_t zone = 0; zone < farming->zones->table->rows; zone++) {
        if (!zone_is_sound(farming, zone))
            return THORP_ERR_SAVE;
    }
    return THORP_OK;
}

static bool has_work(const struct farming *farming)
{
    const struct board *board = farming->board;
    for (size_t zone = 0; zone < farming->zones->table->rows; zone++) {
        if (farming->zones->kind[zone] == ZONE_FIELD)
            return true;
    }
    return board_has_effect(board, JOB_SOW) || board_has_effect(board, JOB_HARVEST);
}

/* A clock that is `lag` ticks behind, as far as its remainder by `period` goes. */
static int64_t lagging(int64_t now, int64_t lag, int64_t period)
{
    return now + lag * (period - 1);
}

static thorp_status tend(void *self, struct context *context, thorp_error *error)
{
    struct farming *farming = self;
    const struct homes *homes = farming->board->homes;
    const int64_t now = *context->tick;
    const int64_t survey = farming->rules.survey_ticks, sprout = farming->rules.sprout_ticks;
    if (!has_work(farming))
        return context_sleep(context, UNTIL_WOKEN);
    const int64_t for_sprouts = lagging(now, SPROUT_LAG, sprout);
    const int64_t for_surveys = lagging(now, SURVEY_LAG, survey);
    if (for_sprouts % sprout == 0)
        TRY(seeds_sprout(farming, context, error));
    FOR_HOMES_DUE (home, homes, for_surveys, survey)
        TRY(fields_survey(farming, context, home, error));
    const int64_t to_survey = homes_next_due(homes, for_surveys, survey) - for_surveys;
    return context_sleep(context, now + MIN(to_survey, sprout - for_sprouts % sprout));
}

/* A new zone's row starts as zeros, and rules may have no plant 0. */
static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context, (void)error;
    const struct farming *farming = self;
    const ptrdiff_t zone = zones_row_of_id(farming->zones, event->what);
    if (zone >= 0 && farming->zones->kind[zone] != ZONE_FIELD)
        farming->crop[zone] = -1;
    return THORP_OK;
}

static void release(void *self)
{
    free(((struct farming *)self)->years);
}

const struct system FARMING_SYSTEM = {
    .size = sizeof(struct farming),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = tend},
    .hear = hear,
    .hears = {&ZONE_CHANGED},
    .release = release,
    .requests = FARMING_REQUESTS,
};
