/* A change that takes rocks can be taken back. */
#include "harness.h"
#include "work/trades/construction/attempt.h"
#include "world/rocks.h"

#include <thorp/worldgen.h>

static thorp_error error;

static thorp_world *generated(void)
{
    thorp_world_def def;
    thorp_world_def_init(&def, sizeof def);
    def.seed = 1;
    def.columns[0] = def.columns[1] = 96;
    thorp_rules *rules = NULL;
    ck_assert_int_eq(thorp_rules_create(&rules, &error), THORP_OK);
    thorp_world *world = NULL;
    ck_assert_int_eq(thorp_world_generate(rules, &def, &world, &error), THORP_OK);
    thorp_rules_release(rules);
    return world;
}

START_TEST(boulders_that_are_dug_and_put_back_leave_the_world_as_it_was)
{
    thorp_world *world = generated();
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    char before[THORP_HASH_SIZE], after[THORP_HASH_SIZE];
    ck_assert_int_eq(world_hash(world, before, &error), THORP_OK);
    static struct change change = {.near_rock = true};
    static struct rock_notes notes;
    size_t dug = 0;
    for (size_t row = 0; row < rocks->standing.table->rows; row++) {
        const struct rock rock = rocks_get(rocks, row);
        const struct span core = rock_core(&rock, rock.at[0], rock.at[1]);
        const struct cell top = {rock.at[0], rock.at[1], core.end - 1};
        if (rock.placement != ROCK_SURFACE || core.low >= core.end)
            continue;
        thorp_box affected, changed;
        change.piece.box = box_of_cell(top);
        ck_assert(rocks_note(world, &change, &notes, &affected));
        ck_assert_int_eq(rocks_dig(world, top, &changed, &error), THORP_OK);
        ck_assert(!*standing_flag(&rocks->standing, row));
        ck_assert_int_eq(rocks_put_back(world, &notes, &error), THORP_OK);
        dug++;
    }
    ck_assert_int_eq(world_hash(world, after, &error), THORP_OK);
    ck_assert_uint_gt(dug, 0);
    ck_assert_str_eq(before, after);
    thorp_world_destroy(world);
}
END_TEST

TESTS(boulders_that_are_dug_and_put_back_leave_the_world_as_it_was)
