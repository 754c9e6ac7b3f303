/* The habit of eating: fetching food, taking it to a seat, and what it does to a mood. */
#include "base/error.h"
#include "work/living/eating/parts.h"

static bool aim(const void *self, size_t person, int32_t job, struct cell from, struct cell *place)
{
    (void)job;
    (void)place;
    const struct eating *eating = self;
    if (choosing_held(eating, person, KEPT_IN_PACK) >= 0)
        return true;
    return !eating->cut_off[person] &&
           choosing_on_ground(eating, person, from, eating->rules.search_radius) >= 0;
}

/* Plans a trip to food on the ground, unless what is in the pack will do. */
static bool plan_trip(struct eating *eating, size_t person, size_t eater, bool has_reserve)
{
    const struct eating_rules *rules = &eating->rules;
    const ptrdiff_t stack =
        choosing_on_ground(eating, person, eating->bodies->cell[person],
                           has_reserve ? rules->reserve_radius : rules->search_radius);
    if (stack < 0)
        return false;
    const int32_t helping = choosing_helping(eating, eater, (size_t)stack);
    const int32_t spare = items_unreserved(eating->items, (size_t)stack);
    trips_add_take(eating->trips, person, (size_t)stack, MIN(helping, spare));
    return true;
}

/* Whoever comes back with empty hands, the food having gone, chooses again. */
static thorp_status begin(void *self, struct context *context, size_t person, int32_t job,
                          bool returned, struct cell *place, bool *failed, thorp_error *error)
{
    (void)context;
    (void)job;
    (void)returned;
    (void)error;
    struct eating *eating = self;
    const bool dire = eating_level(eating, person) < eating->rules.dire_below;
    const bool in_hand = choosing_held(eating, person, KEPT_IN_HANDS) >= 0;
    const bool in_pack = choosing_held(eating, person, KEPT_IN_PACK) >= 0;
    if (!in_hand && !(in_pack && dire) && plan_trip(eating, person, person, in_pack))
        return THORP_OK;
    *failed = !in_hand && !in_pack;
    if (!*failed && !dire)
        seats_find(eating, person, place);
    return THORP_OK;
}

static float mood_of_food(const struct eating *eating, struct ware ware)
{
    const struct eating_rules *rules = &eating->rules;
    const struct catalogue *catalogue = &eating->items->catalogue;
    if (rules->raw_food >= 0 && catalogue_fits(catalogue, rules->raw_food, ware.item))
        return rules->raw_mood;
    if (rules->meals < 0 || !catalogue_fits(catalogue, rules->meals, ware.item))
        return 0;
    const float value = ware_value(catalogue, ware);
    if (value >= rules->lavish_value)
        return rules->lavish_mood;
    return value >= rules->fine_value ? rules->fine_mood : 0;
}

/* What is in the feeder's hands, or else in the eater's pack, or else in the feeder's; or -1. */
static ptrdiff_t food_at_hand(const struct eating *eating, size_t feeder, size_t eater)
{
    ptrdiff_t stack = choosing_held(eating, feeder, KEPT_IN_HANDS);
    if (stack < 0)
        stack = choosing_held(eating, eater, KEPT_IN_PACK);
    return stack >= 0 ? stack : choosing_held(eating, feeder, KEPT_IN_PACK);
}

bool eating_is_hungry(const struct eating *eating, size_t person)
{
    return eating->rules.need >= 0 && eating_level(eating, person) < eating->rules.seek_below;
}

bool eating_provide_for(struct eating *eating, size_t feeder, size_t eater)
{
    return food_at_hand(eating, feeder, eater) >= 0 || plan_trip(eating, feeder, eater, false);
}

thorp_status eating_feed(struct eating *eating, struct context *context, size_t feeder,
                         size_t eater, thorp_error *error)
{
    const struct eating_rules *rules = &eating->rules;
    const ptrdiff_t stack = food_at_hand(eating, feeder, eater);
    if (stack < 0)
        return THORP_OK;
    const struct ware ware = items_ware(eating->items, (size_t)stack);
    const int32_t count = choosing_helping(eating, eater, (size_t)stack);
    const double nutrition = (double)eating->items->catalogue.kinds[ware.item].nutrition * count;
    needs_add(eating->needs, eater, (size_t)rules->need, nutrition);
    *eating->eaten_today += nutrition;
    needs_renew_moodlet(eating->needs, eater, mood_of_food(eating, ware), rules->mood_ticks,
                        *context->tick);
    if (seats_is_at_table(eating, eater))
        needs_renew_moodlet(eating->needs, eater, rules->table_mood, rules->mood_ticks,
                            *context->tick);
    TRY(health_risk_poison(eating, context, eater, (size_t)stack, count, error));
    return items_spend(eating->items, (size_t)stack, count, CAUSE_EATEN, error);
}

static thorp_status start(void *self, struct context *context, size_t person, int32_t job,
                          thorp_error *error)
{
    (void)job;
    return eating_feed(self, context, person, person, error);
}

const struct habit EATING_HABIT = {
    .aim = aim, .begin = begin, .start = start, .feeds_itself = true};
