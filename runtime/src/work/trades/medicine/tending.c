/* Tending: fetching a remedy if there is time, and dressing a few wounds in each round. */
#include "work/trades/medicine/parts.h"

static float potency_of(const struct medicine *medicine, size_t stack)
{
    return ware_stat(&medicine->items->catalogue, items_ware(medicine->items, stack), "Potency");
}

/* The stack of a remedy in somebody's hands, or else in their pack; or -1. */
static ptrdiff_t remedy_at_hand(const struct medicine *medicine, size_t person)
{
    const struct items *items = medicine->items;
    const int32_t good = medicine->rules.remedies;
    for (enum keeping keeping = KEPT_IN_HANDS; good >= 0 && keeping <= KEPT_IN_PACK; keeping++) {
        FOR_HELD (stack, items, keeping, life_id(medicine->life, person)) {
            if (catalogue_fits(&items->catalogue, good, items->stacks.item[stack]))
                return stack;
        }
    }
    return -1;
}

/* Of those that there is time to fetch: the strongest for somebody who bleeds or is down, and the
 * weakest for anybody else. Among equals, the first item. */
static ptrdiff_t choose_remedy(const struct medicine *medicine, size_t person, size_t patient)
{
    const struct items *items = medicine->items;
    const struct cell *cells = medicine->bodies->cell;
    const struct condition condition = condition_of(medicine, patient);
    const float sign = condition.bleeding > 0 || condition.downed ? 1 : -1;
    const int32_t good = medicine->rules.remedies;
    ptrdiff_t best = -1;
    for (int32_t item = -1; (item = catalogue_next_member(&items->catalogue, good, item)) >= 0;) {
        const ptrdiff_t stack = trips_nearest(medicine->trips, person, item);
        if (stack < 0)
            continue;
        const struct cell cell = items->stacks.cell[stack];
        const int32_t walk =
            cell_columns_apart(cells[person], cell) + cell_columns_apart(cell, cells[patient]);
        const bool is_better = best < 0 || sign * potency_of(medicine, (size_t)stack) >
                                               sign * potency_of(medicine, (size_t)best);
        if (is_better && !triage_cannot_wait(medicine, patient, walk))
            best = stack;
    }
    return best;
}

static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)target, (void)error;
    const struct medicine *medicine = self;
    const size_t patient = patient_of(medicine, person);
    outcome->done = !triage_applies(medicine, CARE_TEND, patient);
    if (outcome->done || returned || medicine->rules.remedies < 0 ||
        remedy_at_hand(medicine, person) >= 0)
        return THORP_OK;
    const ptrdiff_t remedy = choose_remedy(medicine, person, patient);
    if (remedy >= 0)
        trips_add_take(medicine->trips, person, (size_t)remedy, 1);
    return THORP_OK;
}

static float quality_of(const struct medicine *medicine, size_t person, size_t patient,
                        ptrdiff_t remedy)
{
    const struct medicine_rules *rules = &medicine->rules;
    const float mastery = skills_mastery(medicine->taskmaster->skills, person,
                                         kind_of(medicine->taskmaster, person)->skill);
    const float potency = remedy < 0 ? 0 : potency_of(medicine, (size_t)remedy);
    const ptrdiff_t bed =
        sleeping_bed_at(medicine->sleeping, patient, medicine->bodies->cell[patient]);
    float quality =
        rules->base_quality + rules->skill_quality * mastery + rules->potency_quality * potency;
    quality *= bed < 0 ? rules->ground_factor : furniture_factor(medicine->furniture, (size_t)bed);
    quality *= person == patient ? rules->self_factor : 1;
    return MIN(quality, 1);
}

/* One remedy does for all of a patient's wounds, and is used up with the last. */
static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)target;
    struct medicine *medicine = self;
    const size_t patient = patient_of(medicine, person);
    const ptrdiff_t remedy = remedy_at_hand(medicine, person);
    TRY(health_tend(medicine->health, context, life_id(medicine->life, patient),
                    medicine->rules.wounds_per_round, quality_of(medicine, person, patient, remedy),
                    error));
    outcome->again = outcome->passing = triage_applies(medicine, CARE_TEND, patient);
    if (outcome->again || remedy < 0)
        return THORP_OK;
    return items_spend(medicine->items, (size_t)remedy, 1, CAUSE_ADMINISTERED, error);
}

const struct trade TENDING = {.approach = triage_approach,
                              .locate = triage_locate,
                              .begin = begin,
                              .finish = finish,
                              .any_order = true};
