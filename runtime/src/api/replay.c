#include "api/guard.h"
#include "sim/replay/player.h"

#include <inttypes.h>

thorp_status thorp_colony_hash_every_tick(thorp_sim *colony, bool on, thorp_error *error)
{
    REQUIRE(colony, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    colony->recording->every_tick = on;
    return guard_leave(&guard, THORP_OK);
}

void thorp_replay_destroy(thorp_replay *replay)
{
    if (replay != NULL)
        replay_destroy(replay);
}

static thorp_sim *colony_of(const thorp_replay *replay)
{
    return replay->colony != NULL ? replay->colony : replay->start;
}

uint64_t thorp_replay_first_tick(const thorp_replay *replay)
{
    return replay == NULL ? 0 : thorp_sim_tick(replay->start);
}

uint64_t thorp_replay_last_tick(const thorp_replay *replay)
{
    return replay == NULL ? 0 : (uint64_t)replay->last_tick;
}

uint64_t thorp_replay_tick(const thorp_replay *replay)
{
    return replay == NULL ? 0 : replay->tick;
}

/* Holding its start holds the whole replay. */
thorp_status thorp_replay_seek(thorp_replay *replay, uint64_t tick, thorp_error *error)
{
    REQUIRE(replay, error);
    const uint64_t first = thorp_replay_first_tick(replay);
    if (tick < first || tick > thorp_replay_last_tick(replay))
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the replay has no tick %" PRIu64 "; choose one from %" PRIu64 " to %" PRId64,
                    tick, first, replay->last_tick);
    struct guard guard;
    TRY(guard_enter(&guard, replay->start, error));
    const thorp_status status = replay_seek(replay, (int64_t)tick, error);
    replay->tick = thorp_sim_tick(colony_of(replay));
    return guard_leave(&guard, status);
}

thorp_status thorp_replay_colony(thorp_replay *replay, thorp_sim **out, thorp_error *error)
{
    REQUIRE(replay && out, error);
    struct guard guard;
    TRY(guard_enter(&guard, replay->start, error));
    const thorp_sim *colony = colony_of(replay);
    return guard_leave(&guard, sim_fork(colony, NULL, NULL, colony->context.rule, out, error));
}

thorp_status thorp_replay_peek(thorp_replay *replay, thorp_sim **out, thorp_error *error)
{
    REQUIRE(replay && out, error);
    struct guard guard;
    TRY(guard_enter(&guard, replay->start, error));
    const thorp_status status = replay_open(replay, error);
    if (status == THORP_OK)
        *out = replay->colony;
    return guard_leave(&guard, status);
}
