/* Collecting what tame animals give, and filling their troughs. */
#include "work/trades/husbandry/parts.h"

static bool is_given_by(const struct rules_file *produce, size_t row, int32_t kind)
{
    size_t count = 0;
    const struct rules_item *kinds = rules_list(produce, row, "Animals", &count);
    for (size_t i = 0; i < count; i++) {
        if (kinds[i].index == kind)
            return rules_index(produce, row, "Item") >= 0;
    }
    return false;
}

/* Each kind of produce comes whenever the animal's age is a multiple of its Days, so that one date
 * tells which of them are due. */
static bool is_due(const struct husbandry *husbandry, size_t row, size_t animal, int64_t now)
{
    const struct rules_file *produce = husbandry->rules.produce;
    if (!is_given_by(produce, row, animals_kind(husbandry->animals, animal)))
        return false;
    const int64_t period = ticks_of(rules_number(produce, row, "Days") * THORP_SECONDS_PER_DAY);
    const int64_t born = animals_born(husbandry->animals, animal);
    return (now - born) / period > (husbandry->tended[animal] - born) / period;
}

bool has_produce(const struct husbandry *husbandry, size_t animal, int64_t now)
{
    const struct animals *animals = husbandry->animals;
    if (animal_growth(animals, animal) < 1 || animals_is_hungry(animals, animal))
        return false;
    for (size_t row = 0; row < rules_rows(husbandry->rules.produce); row++) {
        if (is_due(husbandry, row, animal, now))
            return true;
    }
    return false;
}

static ptrdiff_t trough_of(const struct husbandry *husbandry, size_t job)
{
    return furniture_row_of_id(husbandry->furniture, husbandry->board->jobs.about[job]);
}

static bool locate(const void *self, size_t job, struct whereabouts *where)
{
    const struct husbandry *husbandry = self;
    const ptrdiff_t animal = quarry_row(husbandry->board, husbandry->animals, job);
    const ptrdiff_t trough = trough_of(husbandry, job);
    if (animal >= 0) {
        where->cell = animals_cell(husbandry->animals, (size_t)animal);
        return animals_custody(husbandry->animals, (size_t)animal).keeper != 0;
    }
    if (trough >= 0)
        where->cell = husbandry->furniture->cell[trough];
    return trough >= 0;
}

/* A trough's job is one trip. */
static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)target, (void)error;
    const struct husbandry *husbandry = self;
    const ptrdiff_t trough = trough_of(husbandry, job_in_hand(husbandry, person));
    const struct wants wants = {.count = 1, .list = {husbandry->rules.full_trough}};
    if (trough >= 0 && !returned && wants.list[0].good >= 0)
        outcome->refused = trips_plan_fetch(husbandry->trips, person, &wants,
                                            furniture_store(husbandry->furniture, (size_t)trough));
    outcome->done = (trough >= 0 || returned) && outcome->refused == OBSTACLE_NONE &&
                    !trips_is_on(husbandry->trips, person);
    return THORP_OK;
}

static thorp_status collect(void *self, struct context *context, size_t person, struct cell target,
                            struct outcome *outcome, thorp_error *error)
{
    (void)target, (void)outcome;
    struct husbandry *husbandry = self;
    const struct rules_file *produce = husbandry->rules.produce;
    const struct bodies *bodies = husbandry->trips->bodies;
    const ptrdiff_t animal =
        quarry_row(husbandry->board, husbandry->animals, job_in_hand(husbandry, person));
    if (animal < 0)
        return THORP_OK;
    for (size_t row = 0; row < rules_rows(produce); row++) {
        if (is_due(husbandry, row, (size_t)animal, *context->tick))
            TRY(gathering_drop_produce(husbandry->gathering, rules_index(produce, row, "Item"),
                                       rules_number(produce, row, "Count"),
                                       on_ground(bodies->map[person], bodies->cell[person]),
                                       error));
    }
    husbandry->tended[animal] = *context->tick;
    return THORP_OK;
}

const struct trade HERDING = {
    .locate = locate, .begin = begin, .finish = collect, .any_order = true};
