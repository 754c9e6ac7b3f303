/* Replays of colonies that were changed behind the back of their logs, and damaged replays. */
#include "colonies.h"
#include "known_rules.h"
#include "sim/replay/recording.h"
#include "sim/save/stream.h"

#include <string.h>
#include <xxhash.h>

static thorp_sim *colony; /* at tick 240 */
static thorp_sim *replayed;
static thorp_error error;

static void set_up(void)
{
    colony = busy_camp();
    replayed = NULL;
}

static void tear_down(void)
{
    thorp_sim_destroy(colony);
    thorp_sim_destroy(replayed);
}

static void expect_difference(uint64_t tick, const char *message)
{
    ck_assert_int_eq(replay_of(colony, &replayed, &error), THORP_ERR_REPLAY);
    ck_assert_msg(strstr(error.message, message) != NULL, "%s", error.message);
    ck_assert_uint_eq(thorp_sim_tick(replayed), tick);
}

/* Nothing reads this count, so no other table follows it. */
static void miscount(void)
{
    *(double *)table_find(colony->context.today, "distance_walked")->data += 1;
}

START_TEST(a_changed_table_is_named_at_the_next_checkpoint)
{
    miscount();
    MUST(thorp_sim_step, colony, 500);
    expect_difference(300, "at tick 300, in today; they last agreed at tick 200");
}
END_TEST

START_TEST(hashes_of_every_tick_give_the_very_tick)
{
    MUST(thorp_colony_hash_every_tick, colony, true);
    MUST(thorp_sim_step, colony, 17);
    miscount();
    MUST(thorp_sim_step, colony, 100);
    expect_difference(258, "at tick 258, in today; they last agreed at tick 257");
}
END_TEST

START_TEST(a_change_after_the_last_checkpoint_is_found_at_the_end)
{
    miscount();
    expect_difference(240, "at tick 240, in today;");
}
END_TEST

START_TEST(a_changed_voxel_is_named)
{
    struct maps *maps = context_system(&colony->context, &MAPS_SYSTEM);
    ck_assert(voxels_fill(&maps->list[0].world->voxels, &(thorp_box){{1, 1, 1}, {2, 2, 2}}, AIR));
    MUST(thorp_sim_step, colony, 200);
    expect_difference(300, "in world.voxels;");
}
END_TEST

START_TEST(another_plant_in_any_row_is_named)
{
    MUST(thorp_sim_submit, colony, "World.PlacePlant", "{\"plant\": \"Oak\", \"column\": [44, 3]}",
         NULL);
    MUST(thorp_sim_submit, colony, "World.PlacePlant", "{\"plant\": \"Oak\", \"column\": [3, 3]}",
         NULL);
    ck_assert(column_set_text(colony->log_arguments, colony->log->rows - 1,
                              "{\"plant\": \"Beech\", \"column\": [3, 3]}"));
    MUST(thorp_sim_step, colony, 200);
    expect_difference(300, "in world.plants;");
}
END_TEST

START_TEST(an_action_that_is_now_refused_is_reported)
{
    ck_assert(column_set_text(colony->log_arguments, 2, "{\"who\": \"Nobody\"}"));
    expect_difference(60, "an action is now refused: People.Leave: who is 'Nobody'");
}
END_TEST

START_TEST(another_versions_replay_is_refused_but_its_start_opens)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    MUST(thorp_colony_save_replay_bytes, colony, (void **)&bytes, &size);
    bytes[offsetof(struct save_header, simulation_version)]++;
    const uint64_t checksum = XXH3_64bits(bytes, size - sizeof checksum);
    memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);

    thorp_replay *replay = NULL;
    ck_assert_int_eq(thorp_replay_load_bytes(bytes, size, NULL, &replay, &error), THORP_ERR_SAVE);
    ck_assert_ptr_nonnull(strstr(error.message, "simulation version"));
    MUST(thorp_sim_load_bytes, bytes, size, NULL, &replayed);
    ck_assert_uint_eq(thorp_sim_tick(replayed), 0);
    thorp_free(bytes);
}
END_TEST

START_TEST(a_replay_cannot_ask_for_more_ticks_than_it_has_hashes)
{
    colony->published_tick = (uint64_t)1 << 40;
    ck_assert_int_eq(replay_of(colony, &replayed, &error), THORP_ERR_SAVE);
}
END_TEST

START_TEST(actions_out_of_order_are_refused)
{
    ((int64_t *)colony->log_tick->data)[3] = 1;
    ck_assert_int_eq(replay_of(colony, &replayed, &error), THORP_ERR_SAVE);
}
END_TEST

/* A mark only names a table, so one that is wrong goes unnoticed while all agrees. */
START_TEST(a_journal_with_any_byte_altered_is_refused_or_plays)
{
    remember_rules_of(colony);
    uint8_t *journal = recording_bytes(colony->recording);
    size_t noticed = 0;
    for (size_t at = 0; at < colony->recording->journal->rows; at++) {
        journal[at] ^= 1U << at % 8;
        const thorp_status status = replay_of(colony, &replayed, &error);
        ck_assert(status == THORP_OK || status == THORP_ERR_SAVE || status == THORP_ERR_REPLAY);
        noticed += status != THORP_OK;
        journal[at] ^= 1U << at % 8;
        thorp_sim_destroy(replayed);
        replayed = NULL;
    }
    ck_assert_uint_ge(noticed, 2 * (1 + sizeof(uint32_t)));
}
END_TEST

START_TEST(a_day_adds_few_bytes_to_the_journal)
{
    run_to_nightfall(colony);
    ck_assert_uint_lt(colony->recording->journal->rows, 16000);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    tcase_add_test(test_case, a_changed_table_is_named_at_the_next_checkpoint);
    tcase_add_test(test_case, hashes_of_every_tick_give_the_very_tick);
    tcase_add_test(test_case, a_change_after_the_last_checkpoint_is_found_at_the_end);
    tcase_add_test(test_case, a_changed_voxel_is_named);
    tcase_add_test(test_case, another_plant_in_any_row_is_named);
    tcase_add_test(test_case, an_action_that_is_now_refused_is_reported);
    tcase_add_test(test_case, another_versions_replay_is_refused_but_its_start_opens);
    tcase_add_test(test_case, a_replay_cannot_ask_for_more_ticks_than_it_has_hashes);
    tcase_add_test(test_case, actions_out_of_order_are_refused);
    tcase_add_test(test_case, a_journal_with_any_byte_altered_is_refused_or_plays);
    tcase_add_test(test_case, a_day_adds_few_bytes_to_the_journal);
}
