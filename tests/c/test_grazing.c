/* Grazing sets undergrowth back, and it grows again. */
#include "colonies.h"

#include "elements/flora.h"
#include "sim/sim.h"

enum {
    CLOVER, /* rows of the plants, in the order of x */
    BIRCH,
    FAR_CLOVER
};

static thorp_sim *pasture(void)
{
    thorp_rules *rules = rules_with("{\"Flora.Vigour\": 0, \"Flora.GrazedTo\": 0.25,"
                                    " \"Animals.HerdsPerHectare\": 0}");
    thorp_sim *colony = deserted(rules, meadow(rules));
    const char *const plants[] = {"{\"plant\": \"Clover\", \"column\": [10, 10]}",
                                  "{\"plant\": \"Birch\", \"column\": [11, 10]}",
                                  "{\"plant\": \"Clover\", \"column\": [13, 10]}"};
    for (size_t i = 0; i < COUNT_OF(plants); i++)
        MUST(thorp_sim_submit, colony, "World.PlacePlant", plants[i], NULL);
    return colony;
}

START_TEST(only_undergrowth_in_reach_is_eaten_and_it_grows_back)
{
    thorp_sim *colony = pasture();
    struct flora *flora = context_system(&colony->context, &FLORA_SYSTEM);
    const struct cell mouth = {10, 10, 8};
    ck_assert_float_eq_tol(flora_graze(flora, 0, mouth, 2, 0.5F), 0.5F, 1e-5F);
    ck_assert_float_eq_tol(flora_graze(flora, 0, mouth, 2, 0.5F), 0.25F, 1e-5F);
    ck_assert_float_eq_tol(flora_graze(flora, 0, mouth, 2, 0.5F), 0, 1e-5F);
    ck_assert_float_eq_tol(flora_growth(flora, 0, CLOVER), 0.25F, 1e-5F);
    ck_assert_float_eq(flora_growth(flora, 0, BIRCH), 1);
    ck_assert_float_eq(flora_growth(flora, 0, FAR_CLOVER), 1);

    MUST(thorp_sim_step, colony, TICKS_PER_DAY);
    ck_assert_float_gt(flora_growth(flora, 0, CLOVER), 0.25F);
    ck_assert_float_lt(flora_growth(flora, 0, CLOVER), 0.5F);
    MUST(thorp_sim_step, colony, (uint64_t)25 * TICKS_PER_DAY);
    ck_assert_float_eq(flora_growth(flora, 0, CLOVER), 1);
    ck_assert_uint_eq(state_find(&colony->context.state, "grazed")->rows, 0);
    thorp_sim_destroy(colony);
}
END_TEST

TESTS(only_undergrowth_in_reach_is_eaten_and_it_grows_back)
