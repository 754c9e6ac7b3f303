/* What only a host in C can do: look into a replay, and refresh a map while memory runs out. */
#include "allocations.h"
#include "base/macros.h"
#include "colonies.h"
#include "sim/replay/player.h"

#include <string.h>

static thorp_replay *open_replay_of(thorp_sim *colony)
{
    void *bytes = NULL;
    size_t size = 0;
    thorp_replay *replay = NULL;
    MUST(thorp_colony_save_replay_bytes, colony, &bytes, &size);
    MUST(thorp_replay_load_bytes, bytes, size, NULL, &replay);
    thorp_free(bytes);
    return replay;
}

static struct hash hash_of_world(thorp_world *world)
{
    struct hash hash;
    MUST(thorp_world_hash, world, hash.text);
    return hash;
}

static void expect_copy_of(thorp_sim *colony, thorp_world *copy)
{
    thorp_world *fresh = NULL;
    MUST(thorp_colony_world, colony, 0, &fresh);
    const struct hash hashes[] = {hash_of_world(copy), hash_of_world(fresh)};
    ck_assert_str_eq(hashes[0].text, hashes[1].text);
    thorp_world_destroy(fresh);
}

START_TEST(a_peeked_colony_can_be_read_and_forked_but_not_changed)
{
    thorp_sim *camp = busy_camp();
    thorp_replay *replay = open_replay_of(camp);
    thorp_sim *lent = NULL;
    MUST(thorp_replay_peek, replay, &lent);
    ck_assert_uint_eq(thorp_sim_tick(lent), 0);
    MUST(thorp_replay_seek, replay, 100);
    MUST(thorp_replay_peek, replay, &lent);

    thorp_error error;
    ck_assert_int_eq(thorp_sim_step(lent, 1, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_colony_work(lent, 1, &(bool){0}, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_sim_submit(lent, "People.Join", NULL, NULL, &error), THORP_ERR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "belongs to a replay"));
    thorp_sim_destroy(lent);

    thorp_frame *notes = NULL;
    thorp_sim *fork = NULL;
    MUST(thorp_sim_notes, lent, &notes);
    ck_assert_str_eq(thorp_frame_text(notes, thorp_frame_find(notes, "text"), 0), "south");
    MUST(thorp_sim_fork, lent, NULL, NULL, &fork);
    MUST(thorp_sim_submit, fork, "People.Join", NULL, NULL);
    MUST(thorp_sim_step, fork, 1);
    MUST(thorp_replay_seek, replay, thorp_replay_last_tick(replay));
    thorp_frame_release(notes);
    thorp_sim_destroy(fork);
    thorp_sim_destroy(camp);
    thorp_replay_destroy(replay);
}
END_TEST

enum {
    LEG_TICKS = FIRST_BOOKMARK_TICKS / 2,
    LEGS = 2 * MAX_BOOKMARKS + 7
};

/* Some of the actions fall on the very ticks of bookmarks. */
START_TEST(a_long_replay_is_the_same_from_any_direction)
{
    thorp_sim *camp = busy_camp();
    struct hash hashes[LEGS + 1];
    for (size_t leg = 1; leg <= LEGS; leg++) {
        MUST(thorp_sim_step, camp, leg * LEG_TICKS - thorp_sim_tick(camp));
        MUST(thorp_sim_submit, camp, "Social.Talk", "{\"who\": 1, \"other\": 2}", NULL);
        hashes[leg] = hash_of(camp);
    }
    thorp_replay *replay = open_replay_of(camp);
    thorp_world *copy = NULL;
    MUST(thorp_colony_start_world, camp, 0, &copy);
    static const size_t visits[] = {5, 4, LEGS, LEGS - 1, 1, 36, 8, 9, 2, 33, LEGS};
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        thorp_sim *lent = NULL;
        MUST(thorp_replay_seek, replay, visits[i] * LEG_TICKS);
        MUST(thorp_replay_peek, replay, &lent);
        const struct hash found = hash_of(lent);
        ck_assert_str_eq(found.text, hashes[visits[i]].text);
        MUST(thorp_colony_refresh_world, lent, 0, copy);
        expect_copy_of(lent, copy);
    }
    ck_assert_uint_eq(replay->bookmarks.count, LEGS / 4);

    thorp_sim *lent = NULL;
    thorp_sim *again = NULL;
    MUST(thorp_replay_peek, replay, &lent);
    MUST(replay_of, lent, &again);
    thorp_sim_destroy(again);
    thorp_world_destroy(copy);
    thorp_sim_destroy(camp);
    thorp_replay_destroy(replay);
}
END_TEST

START_TEST(no_bookmark_leads_past_a_difference)
{
    thorp_sim *camp = busy_camp();
    *(double *)table_find(camp->context.today, "distance_walked")->data += 1;
    MUST(thorp_sim_step, camp, FIRST_BOOKMARK_TICKS);
    thorp_replay *replay = open_replay_of(camp);
    const uint64_t goal = FIRST_BOOKMARK_TICKS + 1;
    while (thorp_replay_tick(replay) < goal)
        (void)thorp_replay_seek(replay, goal, NULL);
    MUST(thorp_replay_seek, replay, 0);
    ck_assert_int_eq(thorp_replay_seek(replay, goal, NULL), THORP_ERR_REPLAY);
    ck_assert_uint_eq(thorp_replay_tick(replay), 300);
    thorp_sim_destroy(camp);
    thorp_replay_destroy(replay);
}
END_TEST

struct refreshing {
    thorp_sim *camp, *colony;
    thorp_world *copy;
    struct hash before;
};

static void dig_and_plant(void *context)
{
    struct refreshing *work = context;
    MUST(thorp_sim_fork, work->camp, NULL, NULL, &work->colony);
    MUST(thorp_colony_world, work->colony, 0, &work->copy);
    work->before = hash_of_world(work->copy);
    MUST(thorp_sim_submit, work->colony, "World.Dig", "{\"cell\": [14, 33, 7]}", NULL);
    MUST(thorp_sim_submit, work->colony, "World.PlacePlant",
         "{\"plant\": \"Oak\", \"column\": [44, 3]}", NULL);
}

static thorp_status refresh(void *context)
{
    const struct refreshing *work = context;
    return thorp_colony_refresh_world(work->colony, 0, work->copy, NULL);
}

static void judge_copy(void *context, thorp_status status)
{
    struct refreshing *work = context;
    const struct hash after = hash_of_world(work->copy);
    ck_assert((strcmp(after.text, work->before.text) == 0) == (status != THORP_OK));
    ck_assert_int_eq(refresh(work), THORP_OK);
    expect_copy_of(work->colony, work->copy);
    thorp_world_destroy(work->copy);
    thorp_sim_destroy(work->colony);
}

START_TEST(a_refresh_that_runs_out_of_memory_changes_nothing)
{
    struct refreshing work = {.camp = busy_camp()};
    fail_each_allocation(&(struct trial){dig_and_plant, refresh, judge_copy}, &work);
    thorp_sim_destroy(work.camp);
}
END_TEST

TESTS(a_peeked_colony_can_be_read_and_forked_but_not_changed,
      a_long_replay_is_the_same_from_any_direction, no_bookmark_leads_past_a_difference,
      a_refresh_that_runs_out_of_memory_changes_nothing)
