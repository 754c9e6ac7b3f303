#include "api/guard.h"
#include "combat/fighters.h"
#include "nav/cache.h"
#include "nav/maps.h"
#include "sim/replay/recording.h"
#include "work/board.h"
#include "world/mirror.h"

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

static thorp_status find_map(const thorp_sim *sim, size_t map, thorp_world **out,
                             thorp_error *error)
{
    const struct maps *maps = context_system(&sim->context, &MAPS_SYSTEM);
    if (map >= maps->count)
        return FAIL(error, THORP_ERR_ARGUMENT, "there is no map %zu; choose one below %zu", map,
                    maps->count);
    *out = maps->list[map].world;
    return THORP_OK;
}

static thorp_status fork_map(const thorp_sim *sim, size_t map, thorp_world **out,
                             thorp_error *error)
{
    thorp_world *world = NULL;
    TRY(find_map(sim, map, &world, error));
    return world_fork(world, sim->context.rules, out, error);
}

thorp_status thorp_colony_world(thorp_sim *colony, size_t map, thorp_world **out,
                                thorp_error *error)
{
    REQUIRE(colony && out, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    return guard_leave(&guard, fork_map(colony, map, out, error));
}

static thorp_status refresh_copy(const thorp_sim *colony, size_t map, thorp_world *copy,
                                 thorp_error *error)
{
    thorp_world *world = NULL;
    struct guard guard;
    TRY(find_map(colony, map, &world, error));
    TRY(guard_enter_world(&guard, copy, WRITING, error));
    thorp_box changed;
    const thorp_status status = world_mirror(copy, world, &changed, error);
    if (box_volume(&changed) > 0)
        nav_cache_update(copy, &changed);
    return guard_leave(&guard, status);
}

thorp_status thorp_colony_refresh_world(thorp_sim *colony, size_t map, thorp_world *copy,
                                        thorp_error *error)
{
    REQUIRE(colony && copy, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    return guard_leave(&guard, refresh_copy(colony, map, copy, error));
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
static bool is_done(const struct board *board, const struct fighters *fighters)
{
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (board_is_awaited(board, task))
            return false;
    }
    return !bodies_any_airborne(board->homes->bodies) && !fighters_any_ordered(fighters);
}

thorp_status thorp_colony_work(thorp_sim *colony, uint64_t max_ticks, bool *done,
                               thorp_error *error)
{
    REQUIRE(colony && done, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    const struct board *board = context_system(&colony->context, &BOARD_SYSTEM);
    const struct fighters *fighters = context_system(&colony->context, &FIGHTERS_SYSTEM);
    thorp_status status = THORP_OK;
    for (; max_ticks > 0 && status == THORP_OK && !is_done(board, fighters); max_ticks--)
        status = guard_step(&guard, error);
    *done = is_done(board, fighters);
    return guard_leave(&guard, status);
}
