/* Counting what a district has. */
#include "work/districts/stewards/parts.h"

#include <math.h>
#include <string.h>

static void count_held(const struct items *items, enum keeping keeping, int32_t who,
                       int64_t *counts)
{
    FOR_HELD (stack, items, keeping, who)
        counts[items->stacks.item[stack]] += items->stacks.count[stack];
}

static double count_food(const struct census *census)
{
    const struct catalogue *catalogue = &census->stewards->items->catalogue;
    double food = 0;
    for (size_t item = 0; item < catalogue->item_count; item++) {
        if (catalogue->kinds[item].edible)
            food += catalogue->kinds[item].nutrition *
                    (double)(census->loose[item] + census->packed[item]);
    }
    return food;
}

bool census_includes(const struct census *census, size_t person)
{
    return homes_of_person(census->stewards->homes, person) == census->home &&
           combatants_is_colonist(census->stewards->combatants, person);
}

void census_take(const struct stewards *stewards, size_t home, struct census *out)
{
    const struct items *items = stewards->items;
    const struct life *life = stewards->board->life;
    const size_t bytes = items->catalogue.item_count * sizeof *out->loose;
    memset(out->loose, 0, bytes);
    memset(out->packed, 0, bytes);
    memset(out->worn, 0, bytes);
    out->stewards = stewards;
    out->home = home;
    out->housing = sleeping_count_housing(stewards->sleeping, home);
    stock_count(stewards->items, stewards->board->homes, home, out->loose);
    for (size_t person = 0; person < life->people->rows; person++) {
        if (!census_includes(out, person))
            continue;
        count_held(items, KEPT_IN_HANDS, life_id(life, person), out->loose);
        count_held(items, KEPT_IN_PACK, life_id(life, person), out->packed);
        count_held(items, KEPT_WORN, life_id(life, person), out->worn);
    }
    out->daily_need = (double)out->housing.people * eating_daily_need(stewards->eating);
    out->food_days = out->daily_need > 0 ? count_food(out) / out->daily_need : INFINITY;
}

double districts_food_days(const struct stewards *stewards, int32_t map)
{
    double food = 0, daily_need = 0;
    for (size_t home = 0; home < stewards->homes->table->rows; home++) {
        if (stewards->homes->map[home] != map)
            continue;
        struct census census;
        census_take(stewards, home, &census);
        food += count_food(&census);
        daily_need += census.daily_need;
    }
    return daily_need > 0 ? food / daily_need : INFINITY;
}

thorp_status census_gauge(const struct census *census, const struct aim *aim, struct gauge *out,
                          thorp_error *error)
{
    const struct policy *policy = POLICIES[aim->kind];
    const double people = (double)census->housing.people;
    const double wanted = people == 0 ? 0 : aim->amount + aim->per_head * people;
    /* As a float, so that 0.3 for each of 10 is 3 and no more. */
    *out = (struct gauge){.wanted = policy->whole ? ceilf((float)wanted) : wanted};
    return policy->measure(census, aim, out, error);
}
