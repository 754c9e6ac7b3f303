/* Copies of a replay's colony, evenly spaced along what has been played, to seek from. When they
 * run out, every other one goes and the spacing doubles. */
#ifndef THORP_SIM_REPLAY_BOOKMARKS_H
#define THORP_SIM_REPLAY_BOOKMARKS_H

#include "sim/replay/recording.h"

enum {
    MAX_BOOKMARKS = 16,
    FIRST_BOOKMARK_TICKS = 2000
};

/* How far a replay's log and journal have been read. */
struct reading {
    size_t next_action;
    size_t next_byte;
    struct checkpoint expected;
};

struct bookmark {
    thorp_sim *colony; /* before the actions of its tick */
    struct reading reading;
};

/* It starts as zeros. */
struct bookmarks {
    struct bookmark list[MAX_BOOKMARKS];
    size_t count;
    unsigned doublings;
};

/* Keeps a copy if one is due, `played` ticks after the start. */
thorp_status bookmarks_offer(struct bookmarks *bookmarks, int64_t played, const thorp_sim *colony,
                             const struct reading *reading, thorp_error *error);

/* The last that is no later than a tick, or NULL. */
const struct bookmark *bookmarks_find(const struct bookmarks *bookmarks, int64_t tick);

void bookmarks_clear(struct bookmarks *bookmarks);

#endif
