/* A tracker that runs out of memory misses nothing. Python's tests check what it reports. */
#include "allocations.h"
#include "societies.h"

struct watch {
    thorp_sim *before, *after;
    thorp_tracker *tracker;
    thorp_changes changes;
};

static thorp_status create_tracker(void *context)
{
    thorp_tracker_def def;
    thorp_tracker_def_init(&def, sizeof def);
    def.table = "people";
    def.columns = (const char *[]){"name", "mood"};
    def.column_count = 2;
    return thorp_tracker_create(&def, &((struct watch *)context)->tracker, NULL);
}

static void end_watch(void *context, thorp_status status)
{
    struct watch *watch = context;
    ck_assert(status == THORP_OK || watch->tracker == NULL);
    thorp_changes_release(&watch->changes);
    thorp_tracker_destroy(watch->tracker);
    watch->tracker = NULL;
}

static void see_before(void *context)
{
    struct watch *watch = context;
    ck_assert_int_eq(create_tracker(watch), THORP_OK);
    MUST(thorp_tracker_update, watch->tracker, watch->before, &watch->changes);
    thorp_changes_release(&watch->changes);
}

static thorp_status see_after(void *context)
{
    struct watch *watch = context;
    return thorp_tracker_update(watch->tracker, watch->after, &watch->changes, NULL);
}

static void expect_newcomer(void *context, thorp_status status)
{
    struct watch *watch = context;
    if (status != THORP_OK) {
        ck_assert_ptr_null(watch->changes.added);
        ck_assert_int_eq(see_after(watch), THORP_OK);
    }
    const thorp_frame *added = watch->changes.added;
    ck_assert_uint_eq(thorp_frame_rows(added), 1);
    ck_assert_str_eq(thorp_frame_text(added, thorp_frame_find(added, "name"), 0), "Zed");
    end_watch(watch, THORP_OK);
}

START_TEST(a_failed_update_is_made_up_for_by_the_next)
{
    struct watch watch = {.before = society_of(3, "{}")};
    MUST(thorp_sim_fork, watch.before, NULL, NULL, &watch.after);
    MUST(thorp_sim_submit, watch.after, "People.Join", "{\"name\": \"Zed\"}", NULL);
    fail_each_allocation(&(struct trial){NULL, create_tracker, end_watch}, &watch);
    fail_each_allocation(&(struct trial){see_before, see_after, expect_newcomer}, &watch);
    thorp_sim_destroy(watch.before);
    thorp_sim_destroy(watch.after);
}
END_TEST

TESTS(a_failed_update_is_made_up_for_by_the_next)
