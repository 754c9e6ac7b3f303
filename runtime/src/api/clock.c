#include "api/guard.h"
#include "base/log.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <thorp/clock.h>
#include <time.h>

static const double MOST_TICKS_DUE = 0x1p53;

/* Brings what a clock drives to `tick`, which is its next. */
typedef thorp_status mover(void *driven, uint64_t tick, thorp_error *error);

void thorp_clock_init(thorp_clock *clock, size_t size)
{
    const thorp_clock defaults = {.size = size, .speed = 1, .budget = 0.008, .until = UINT64_MAX};
    if (clock != NULL)
        memcpy(clock, &defaults, MIN(size, sizeof defaults));
}

static thorp_status check_range(const char *name, double value, double end, const char *remedy,
                                thorp_error *error)
{
    if (value >= 0 && value < end)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "%s is %g; %s", name, value, remedy);
}

static thorp_status start_frame(thorp_clock *clock, double seconds, thorp_error *error)
{
    static const char FINITE[] = "give a finite number from 0 up";
    TRY(check_def_size(clock->size, sizeof *clock, "thorp_clock_init", error));
    clock->taken = clock->dropped = 0;
    TRY(check_range("seconds", seconds, INFINITY, FINITE, error));
    TRY(check_range("the clock's speed", clock->speed, INFINITY, FINITE, error));
    TRY(check_range("the clock's share", clock->share, 1, "leave it as the last call did", error));
    if (clock->budget == INFINITY)
        return THORP_OK;
    return check_range("the clock's budget", clock->budget, INFINITY, "give 0 or more", error);
}

/* Lets the time pass, and returns how many ticks are due before `end`. At its end a clock stands
 * still, so that poses do too. */
static uint64_t ticks_due(thorp_clock *clock, double seconds, uint64_t tick, uint64_t end)
{
    end = MIN(end, clock->until);
    if (tick >= end)
        return 0;
    const double owed =
        fmin(clock->share + seconds * clock->speed * THORP_TICKS_PER_SECOND, MOST_TICKS_DUE);
    clock->share = owed - floor(owed);
    return MIN((uint64_t)owed, end - tick);
}

/* It settles when ticks are taken, and never what happens in them. */
static double wall_seconds(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static thorp_status move_within_budget(const thorp_clock *clock, mover *move, void *driven,
                                       uint64_t tick, uint64_t goal, thorp_error *error)
{
    const double deadline = wall_seconds() + clock->budget;
    while (tick < goal) {
        TRY(move(driven, ++tick, error));
        if (wall_seconds() >= deadline)
            break;
    }
    return THORP_OK;
}

/* A tick that fails may or may not have been finished, so they are counted afterwards. */
static void count_ticks(thorp_clock *clock, uint64_t start, uint64_t due, uint64_t now)
{
    clock->taken = now > start ? now - start : 0;
    clock->dropped = due > clock->taken ? due - clock->taken : 0;
    if (clock->dropped > 0)
        log_write(THORP_LOG_DEBUG, "tick %" PRIu64 ": a frame dropped %" PRIu64 " ticks", now,
                  clock->dropped);
}

static thorp_status move_colony(void *guard, uint64_t tick, thorp_error *error)
{
    (void)tick;
    return guard_step(guard, error);
}

static thorp_status move_replay(void *replay, uint64_t tick, thorp_error *error)
{
    return thorp_replay_seek(replay, tick, error);
}

thorp_status thorp_colony_advance(thorp_sim *colony, thorp_clock *clock, double seconds,
                                  thorp_error *error)
{
    REQUIRE(colony && clock, error);
    struct guard guard;
    TRY(start_frame(clock, seconds, error));
    TRY(check_changeable(colony, error));
    TRY(guard_enter_colony(&guard, colony, error));
    const uint64_t start = thorp_sim_tick(colony);
    const uint64_t due = ticks_due(clock, seconds, start, UINT64_MAX);
    const thorp_status status =
        move_within_budget(clock, move_colony, &guard, start, start + due, error);
    count_ticks(clock, start, due, thorp_sim_tick(colony));
    return guard_leave(&guard, status);
}

thorp_status thorp_replay_advance(thorp_replay *replay, thorp_clock *clock, double seconds,
                                  thorp_error *error)
{
    REQUIRE(replay && clock, error);
    TRY(start_frame(clock, seconds, error));
    const uint64_t start = thorp_replay_tick(replay);
    const uint64_t due = ticks_due(clock, seconds, start, thorp_replay_last_tick(replay));
    const thorp_status status =
        move_within_budget(clock, move_replay, replay, start, start + due, error);
    count_ticks(clock, start, due, thorp_replay_tick(replay));
    return status;
}

thorp_status thorp_replay_approach(thorp_replay *replay, thorp_clock *clock, uint64_t tick,
                                   thorp_error *error)
{
    REQUIRE(replay && clock, error);
    TRY(start_frame(clock, 0, error));
    const uint64_t start = thorp_replay_tick(replay);
    const bool lies_ahead = tick > start && tick <= thorp_replay_last_tick(replay);
    const thorp_status status =
        lies_ahead ? move_within_budget(clock, move_replay, replay, start, tick, error)
                   : thorp_replay_seek(replay, tick, error);
    count_ticks(clock, start, 0, thorp_replay_tick(replay));
    if (status == THORP_OK)
        clock->share = 0;
    return status;
}
