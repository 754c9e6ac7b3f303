/* What a colony keeps as it runs, so that it can be replayed: its start and its checkpoints. The
 * actions are in its log. */
#ifndef THORP_SIM_REPLAY_RECORDING_H
#define THORP_SIM_REPLAY_RECORDING_H

#include "sim/replay/checkpoint.h"
#include "sim/sim.h"

/* A copy of a colony that is never stepped, shared by all its plain forks. */
struct start {
    atomic_size_t references;
    thorp_sim *colony;
};

struct recording {
    struct start *start;
    bool every_tick;
    struct digest digest;
    struct checkpoint latest;
    struct table *journal; /* of checkpoints, a byte a row */
};

/* These give `sim->recording` to a colony that has none, and leave a society alone. The first
 * starts from the colony as it is, and the second goes on from the recording of the one that it
 * copies. */
thorp_status recording_begin(thorp_sim *sim, thorp_error *error);
thorp_status recording_continue(thorp_sim *sim, const thorp_sim *original, thorp_error *error);

void recording_destroy(struct recording *recording);

/* Before and after each tick. */
thorp_status recording_reserve(thorp_sim *colony, thorp_error *error);
void recording_note_tick(thorp_sim *colony);

/* The digest as it would be now, in between checkpoints. */
struct digest recording_digest_now(const thorp_sim *colony);

static inline uint8_t *recording_bytes(const struct recording *recording)
{
    return recording->journal->columns[0]->data;
}

#endif
