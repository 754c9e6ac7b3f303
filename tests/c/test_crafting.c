/* What crafting offers a district's own planning. */
#include "colonies.h"

#include "items/items.h"
#include "sim/sim.h"
#include "work/districts/stock.h"
#include "work/trades/crafting.h"

static thorp_sim *kitchen(void)
{
    thorp_rules *rules = rules_with("{\"Animals.HerdsPerHectare\": 0}");
    thorp_sim *colony = deserted(rules, meadow(rules));
    MUST(thorp_sim_submit, colony, "People.Join", "{}", NULL);
    MUST(thorp_sim_submit, colony, "Furniture.Place", "{\"kind\": \"Campfire\", \"at\": [20, 20]}",
         NULL);
    MUST(thorp_sim_submit, colony, "Items.Spawn",
         "{\"item\": \"Hay\", \"count\": 9, \"column\": [30, 30]}", NULL);
    MUST(thorp_sim_submit, colony, "Items.Spawn",
         "{\"item\": \"Rice\", \"count\": 200, \"column\": [24, 20]}", NULL);
    ck_assert_int_eq(sim_prepare(colony, NULL), THORP_OK);
    return colony;
}

START_TEST(a_stock_is_kept_by_one_bill_whose_target_moves)
{
    thorp_sim *colony = kitchen();
    struct context *context = &colony->context;
    struct crafting *crafting = context_system(context, &CRAFTING_SYSTEM);
    const struct items *items = context_system(context, &ITEMS_SYSTEM);
    const struct table *bills = state_find(&context->state, "bills");
    const struct recipe_search search = {
        .good = catalogue_find_good(&items->catalogue, "Meals"), .material = -1, .job = -1};
    struct making meal;
    MUST(crafting_find, crafting, &search, THORP_ERR_ORDER, &meal);
    ck_assert_int_eq(crafting_station(crafting, meal.recipe, 0, (struct cell){0}), 0);

    for (int32_t target = 2; target <= 4; target += 2) {
        MUST(crafting_keep_stocked, crafting, context, 0, meal, target);
        MUST(thorp_sim_step, colony, 3000);
        ck_assert_uint_eq(bills->rows, 1);
        int64_t counts[MAX_ITEM_KINDS] = {0};
        stock_count(items, context_system(context, &HOMES_SYSTEM), 0, counts);
        ck_assert_int_eq(stock_of_good(&items->catalogue, counts, search.good), target);
        ck_assert_int_eq(items_total(items, meal.product), target);
    }
    MUST(crafting_keep_stocked, crafting, context, 0, meal, 0);
    ck_assert_uint_eq(bills->rows, 0);
    thorp_sim_destroy(colony);
}
END_TEST

TESTS(a_stock_is_kept_by_one_bill_whose_target_moves)
