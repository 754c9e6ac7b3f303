#include "api/guard.h"
#include "nav/maps.h"
#include "sim/replay/recording.h"
#include "work/board.h"

#include <thorp/colony.h>

thorp_status thorp_colony_create(const thorp_rules *rules, thorp_world *world,
                                 const thorp_sim_def *def, thorp_sim **out, thorp_error *error)
{
    REQUIRE(rules && world && def && out, error);
    thorp_sim_def checked;
    TRY(check_sim_def(def, &checked, error));
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    return guard_leave(&guard, sim_create(rules, world, &checked, out, error));
}

static thorp_status fork_map(const thorp_sim *sim, size_t map, thorp_world **out,
                             thorp_error *error)
{
    const struct maps *maps = context_system(&sim->context, &MAPS_SYSTEM);
    if (map >= maps->count)
        return FAIL(error, THORP_ERR_ARGUMENT, "there is no map %zu; choose one below %zu", map,
                    maps->count);
    return world_fork(maps->list[map].world, sim->context.rules, out, error);
}

thorp_status thorp_colony_world(thorp_sim *colony, size_t map, thorp_world **out,
                                thorp_error *error)
{
    REQUIRE(colony && out, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    return guard_leave(&guard, fork_map(colony, map, out, error));
}

thorp_status thorp_colony_society(thorp_sim *colony, thorp_sim **out, thorp_error *error)
{
    REQUIRE(colony && out, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    return guard_leave(&guard, sim_society_of(colony, out, error));
}

thorp_status thorp_colony_start_world(thorp_sim *colony, size_t map, thorp_world **out,
                                      thorp_error *error)
{
    REQUIRE(colony && out, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    return guard_leave(&guard, fork_map(colony->recording->start->colony, map, out, error));
}

/* The last dig may have taken the ground from under somebody. */
static bool is_done(const struct board *board)
{
    return board->tasks.table->rows == 0 && !bodies_any_falling(board->homes->bodies);
}

thorp_status thorp_colony_work(thorp_sim *colony, uint64_t max_ticks, bool *done,
                               thorp_error *error)
{
    REQUIRE(colony && done, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    const struct board *board = context_system(&colony->context, &BOARD_SYSTEM);
    thorp_status status = THORP_OK;
    for (; max_ticks > 0 && status == THORP_OK && !is_done(board); max_ticks--)
        status = guard_step(&guard, error);
    *done = is_done(board);
    return guard_leave(&guard, status);
}
