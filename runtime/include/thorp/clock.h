/* Stepping from a host's frame loop. A clock turns the time between frames into whole ticks. It
 * settles only when they are taken, so the state at a tick is the same at any frame rate. */
#ifndef THORP_CLOCK_H
#define THORP_CLOCK_H

#include "replay.h"

THORP_BEGIN

/* It is the host's, who may change `speed`, `budget` and `until` between any two frames. */
typedef struct thorp_clock {
    size_t size;  /* set by thorp_clock_init */
    double speed; /* game seconds for each of the host's; 0 pauses */
    /* Seconds of wall time after which a call starts no more ticks, or INFINITY. It always takes
     * one that is due. The rest are dropped, so a game that is too much for the machine runs slowly
     * and its frames keep coming. */
    double budget;
    uint64_t until; /* the tick that it stops at */

    double share;     /* of the next tick that has passed, from 0 to below 1, for blending poses */
    uint64_t taken;   /* ticks, by the latest call */
    uint64_t dropped; /* ticks that were due in it, and were not taken */
} thorp_clock;

/* Fills in the defaults: speed 1, a budget of 0.008 seconds, and no end. Pass `sizeof *clock`. */
THORP_API void thorp_clock_init(thorp_clock *clock, size_t size);

/* Lets `seconds` of the host's time pass, and takes the ticks that are due. It fails like
 * thorp_sim_step; the ticks before the failure stand, and the clock counts them. */
THORP_API thorp_status thorp_colony_advance(thorp_sim *colony, thorp_clock *clock, double seconds,
                                            thorp_error *error);

/* Lets `seconds` of the host's time pass in a replay, as far as its last tick. It fails like
 * thorp_replay_seek, and ends the loan of thorp_replay_peek as that does. */
THORP_API thorp_status thorp_replay_advance(thorp_replay *replay, thorp_clock *clock,
                                            double seconds, thorp_error *error);

/* One frame's part of a seek: it plays towards `tick` for the clock's budget, at no set speed. Call
 * it until thorp_replay_tick has got there. Going back is done in one call, however long that
 * takes. It fails like thorp_replay_seek, and ends the loan of thorp_replay_peek as that does. */
THORP_API thorp_status thorp_replay_approach(thorp_replay *replay, thorp_clock *clock,
                                             uint64_t tick, thorp_error *error);

THORP_END

#endif
