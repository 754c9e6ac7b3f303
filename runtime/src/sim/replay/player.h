/* Running a colony again from a replay, and checking it on the way. */
#ifndef THORP_SIM_REPLAY_PLAYER_H
#define THORP_SIM_REPLAY_PLAYER_H

#include "sim/replay/bookmarks.h"

#include <thorp/replay.h>

struct thorp_replay {
    /* From the file. */
    thorp_sim *start;
    struct table *log; /* with the columns of a simulation's, from the start on */
    uint8_t *journal;
    size_t journal_size;
    int64_t last_tick;
    char last_hash[THORP_HASH_SIZE]; /* empty if the colony halted */
    uint64_t last_parts[MAX_PARTS];

    thorp_sim *colony;     /* NULL until it is played, and after running out of memory */
    _Atomic uint64_t tick; /* for threads that do not hold the replay */
    struct reading reading;
    struct bookmarks bookmarks;
    bool has_failed; /* no bookmark lies past a failure, so that every seek finds it again */
};

enum {
    LOG_TICK,
    LOG_ACTION,
    LOG_ARGUMENTS
};

void replay_destroy(thorp_replay *replay);

/* Whether what came from the file can be played. */
bool replay_verify(const thorp_replay *replay);

/* Gives it a colony at its start, unless it has one. */
thorp_status replay_open(thorp_replay *replay, thorp_error *error);

/* `tick` is from the first to the last. */
thorp_status replay_seek(thorp_replay *replay, int64_t tick, thorp_error *error);

#endif
