/* Care that can wait: feeding those who cannot get up, and fitting prostheses. */
#include "work/trades/medicine/parts.h"

static thorp_status fetch_food(void *self, struct context *context, size_t person,
                               struct cell target, bool returned, struct outcome *outcome,
                               thorp_error *error)
{
    (void)context, (void)target, (void)returned, (void)error;
    const struct medicine *medicine = self;
    const size_t patient = patient_of(medicine, person);
    outcome->done = !triage_applies(medicine, CARE_FEED, patient);
    if (!outcome->done && !eating_provide_for(medicine->eating, person, patient))
        outcome->refused = OBSTACLE_NO_MATERIALS;
    return THORP_OK;
}

static thorp_status feed(void *self, struct context *context, size_t person, struct cell target,
                         struct outcome *outcome, thorp_error *error)
{
    (void)target, (void)outcome;
    const struct medicine *medicine = self;
    return eating_feed(medicine->eating, context, person, patient_of(medicine, person), error);
}

const struct trade FEEDING = {.approach = triage_approach,
                              .locate = triage_locate,
                              .begin = fetch_food,
                              .finish = feed,
                              .any_order = true};

int32_t fitting_part_for(const struct medicine *medicine, size_t patient, int32_t item)
{
    return health_part_for(medicine->health, creature_of_person(medicine->life, patient), item);
}

int32_t fitting_best_item(const struct medicine *medicine, size_t patient)
{
    const struct catalogue *catalogue = &medicine->items->catalogue;
    const int32_t good = medicine->rules.prostheses;
    int32_t best = -1;
    for (int32_t item = -1;
         good >= 0 && (item = catalogue_next_member(catalogue, good, item)) >= 0;) {
        if (items_available(medicine->items, item) > 0 &&
            fitting_part_for(medicine, patient, item) >= 0 &&
            (best < 0 || catalogue->kinds[item].value > catalogue->kinds[best].value))
            best = item;
    }
    return best;
}

static ptrdiff_t stack_in_hand(const struct medicine *medicine, size_t person)
{
    return items_first_held(medicine->items, KEPT_IN_HANDS, life_id(medicine->life, person));
}

static thorp_status fetch_prosthesis(void *self, struct context *context, size_t person,
                                     struct cell target, bool returned, struct outcome *outcome,
                                     thorp_error *error)
{
    (void)context, (void)target, (void)error;
    const struct medicine *medicine = self;
    const size_t job = (size_t)job_of(medicine->taskmaster, person);
    const size_t patient = patient_of_job(medicine, job);
    if (returned && stack_in_hand(medicine, person) >= 0)
        return THORP_OK;
    const bool is_named = medicine->prosthesis[patient] > 0 &&
                          !medicine->board->tasks.automatic[task_of_job(medicine, job)];
    const int32_t item =
        is_named ? medicine->prosthesis[patient] - 1 : fitting_best_item(medicine, patient);
    const ptrdiff_t stack = item < 0 ? -1 : trips_nearest(medicine->trips, person, item);
    outcome->done = !triage_applies(medicine, CARE_FIT, patient);
    if (stack < 0)
        outcome->refused = OBSTACLE_NO_MATERIALS;
    else if (!outcome->done)
        trips_add_take(medicine->trips, person, (size_t)stack, 1);
    return THORP_OK;
}

static thorp_status fit(void *self, struct context *context, size_t person, struct cell target,
                        struct outcome *outcome, thorp_error *error)
{
    (void)target;
    const struct medicine *medicine = self;
    const size_t patient = patient_of(medicine, person);
    const ptrdiff_t stack = stack_in_hand(medicine, person);
    if (stack < 0) {
        outcome->refused = OBSTACLE_NO_MATERIALS;
        return THORP_OK;
    }
    const int32_t item = medicine->items->stacks.item[stack];
    const int32_t part = fitting_part_for(medicine, patient, item);
    medicine->prosthesis[patient] = 0;
    if (part < 0)
        return THORP_OK;
    TRY(items_spend(medicine->items, (size_t)stack, 1, CAUSE_ADMINISTERED, error));
    return health_fit(medicine->health, context, creature_of_person(medicine->life, patient), part,
                      item, error);
}

const struct trade FITTING = {.approach = triage_approach,
                              .locate = triage_locate,
                              .begin = fetch_prosthesis,
                              .finish = fit,
                              .any_order = true};
