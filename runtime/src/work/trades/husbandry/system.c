/* Husbandry's rules, its table and its share of the tick. */
#include "work/trades/husbandry/parts.h"

/* The choices of Fauna.csv's Diet and Temperament, in order. */
enum {
    DIET_CARNIVORE = 2
};
static const char *const CHANCE_KEYS[] = {"DocileChance", "WaryChance", "SkittishChance"};

static void read_rules(struct husbandry *husbandry, const thorp_rules *source)
{
    const struct rules_file *file = rules_file(source, "Husbandry");
    const struct rules_file *fauna = rules_file(source, "Fauna");
    const struct catalogue *catalogue = &husbandry->items->catalogue;
    husbandry->rules = (struct husbandry_rules){
        .fauna = fauna,
        .produce = rules_file(source, "Produce"),
        .tame_job = job_kinds_first(&husbandry->board->kinds, JOB_TAME),
        .herd_job = job_kinds_first(&husbandry->board->kinds, JOB_HERD),
        .bait = (int32_t)rules_number(file, 0, "Bait"),
        .tries = (int32_t)rules_number(file, 0, "Tries"),
        .lure_ticks = ticks_of(rules_number(file, 0, "LureSeconds")),
        .survey_ticks = ticks_of(rules_number(file, 0, "SurveySeconds")),
        .skill_odds = rules_number(file, 0, "SkillOdds"),
        .full_trough = {catalogue_read_group(catalogue, file, 0, "Feed"),
                        (int32_t)rules_number(file, 0, "TroughHolds")},
        .feed_below = (float)rules_number(file, 0, "FeedBelow"),
        .fodder_per_nutrition = (float)rules_number(file, 0, "FodderPerNutrition"),
    };
    for (size_t kind = 0; kind < rules_rows(fauna); kind++) {
        const bool hunts = rules_index(fauna, kind, "Diet") == DIET_CARNIVORE;
        husbandry->rules.kinds[kind] = (struct stock_kind){
            .tamable = rules_number(fauna, kind, "Tamable") != 0,
            .bait = catalogue_read_group(catalogue, file, 0, hunts ? "MeatBait" : "PlantBait"),
            .chance = rules_number(file, 0, CHANCE_KEYS[rules_index(fauna, kind, "Temperament")]),
        };
    }
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct husbandry *husbandry = self;
    husbandry->board = context_system(context, &BOARD_SYSTEM);
    husbandry->animals = context_system(context, &ANIMALS_SYSTEM);
    husbandry->items = context_system(context, &ITEMS_SYSTEM);
    husbandry->zones = context_system(context, &ZONES_SYSTEM);
    husbandry->trips = context_system(context, &TRIPS_SYSTEM);
    husbandry->gathering = context_system(context, &GATHERING_SYSTEM);
    husbandry->furniture = context_system(context, &FURNITURE_SYSTEM);
    husbandry->skills = context_system(context, &SKILLS_SYSTEM);
    read_rules(husbandry, context->rules);
    board_enrol(husbandry->board, JOB_TAME, &TAMING, husbandry);
    board_enrol(husbandry->board, JOB_HERD, &HERDING, husbandry);
    struct table *table =
        state_add_follower(&context->state, "livestock", animals_table(husbandry->animals), 1);
    TABLE_BIND(table, "tended", husbandry->tended);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct husbandry *husbandry = self;
    for (size_t animal = 0; animal < animals_count(husbandry->animals); animal++) {
        const size_t keeper = (size_t)animals_custody(husbandry->animals, animal).keeper;
        if (keeper > husbandry->board->homes->table->rows || husbandry->tended[animal] < 0 ||
            husbandry->tended[animal] > *context->tick)
            return THORP_ERR_SAVE;
    }
    return THORP_OK;
}

static thorp_status survey_those_due(void *self, struct context *context, thorp_error *error)
{
    struct husbandry *husbandry = self;
    const struct homes *homes = husbandry->board->homes;
    const int64_t period = husbandry->rules.survey_ticks;
    if (!animals_any_tame(husbandry->animals) && !board_has_effect(husbandry->board, JOB_HERD))
        return context_sleep(context, UNTIL_WOKEN);
    FOR_HOMES_DUE (home, homes, *context->tick, period)
        TRY(stock_survey(husbandry, context, home, error));
    return context_sleep(context, homes_next_due(homes, *context->tick, period));
}

const struct system HUSBANDRY_SYSTEM = {
    .size = sizeof(struct husbandry),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = survey_those_due},
    .requests = HUSBANDRY_REQUESTS,
};
