/* Sleeping systems give the results of systems that are called in every tick. */
#include "colonies.h"
#include "sim/sim.h"

static void check_against_sleepless_twin(thorp_sim *colony, int ticks)
{
    thorp_sim *twin = NULL;
    ck_assert_int_eq(sim_fork(colony, NULL, NULL, NULL, &twin, NULL), THORP_OK);
    MUST(thorp_sim_step, colony, (uint64_t)ticks);
    for (int tick = 0; tick < ticks; tick++) {
        sim_wake_all(twin);
        MUST(thorp_sim_step, twin, 1);
    }
    char hashes[2][THORP_HASH_SIZE];
    MUST(thorp_sim_hash, colony, hashes[0]);
    MUST(thorp_sim_hash, twin, hashes[1]);
    ck_assert_str_eq(hashes[0], hashes[1]);
    thorp_sim_destroy(twin);
    thorp_sim_destroy(colony);
}

START_TEST(a_day_of_work_is_the_same)
{
    check_against_sleepless_twin(busy_camp(), TICKS_PER_DAY + 1);
}

START_TEST(a_fire_is_the_same)
{
    check_against_sleepless_twin(burning_camp(), TICKS_PER_DAY / 4);
}

START_TEST(a_flood_is_the_same)
{
    thorp_sim *colony = busy_camp();
    MUST(thorp_sim_submit, colony, "World.SetTerrain",
         "{\"min\": [22, 22, 9], \"max\": [26, 26, 9], \"terrain\": \"ShallowWater\"}", NULL);
    check_against_sleepless_twin(colony, TICKS_PER_DAY / 4);
}

START_TEST(a_burglary_is_the_same)
{
    check_against_sleepless_twin(burgled_workshop(), TICKS_PER_DAY / 8);
}

START_TEST(a_sleeper_wakes_at_its_tick_and_no_sooner)
{
    struct agenda agenda = {.count = 70};
    agenda_wake_all(&agenda);
    agenda_sleep(&agenda, 1, UNTIL_WOKEN);
    agenda_sleep(&agenda, 65, 10);
    agenda_wake_due(&agenda, 9);
    ck_assert_uint_eq(agenda.awake[1], 0x3d);
    agenda_wake_due(&agenda, 10);
    ck_assert_uint_eq(agenda.awake[1], 0x3f);
    ck_assert_uint_eq(agenda.awake[0], ~(uint64_t)2);
}

TESTS(a_day_of_work_is_the_same, a_fire_is_the_same, a_flood_is_the_same, a_burglary_is_the_same,
      a_sleeper_wakes_at_its_tick_and_no_sooner)
