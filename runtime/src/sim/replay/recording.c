#include "sim/replay/recording.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

static thorp_status create(thorp_sim *colony, size_t journal_bytes, thorp_error *error)
{
    struct recording *recording = colony->recording = calloc(1, sizeof *recording);
    if (recording == NULL)
        return OUT_OF_MEMORY(error);
    recording->journal = table_create("journal", journal_bytes);
    table_add(recording->journal, "byte", THORP_UINT8);
    return table_check_complete(recording->journal, error);
}

thorp_status recording_begin(thorp_sim *sim, thorp_error *error)
{
    if (sim->context.kind != THORP_COLONY)
        return THORP_OK;
    TRY(create(sim, 0, error));
    struct recording *recording = sim->recording;
    recording->latest.tick = *sim->context.tick;
    TRY(digest_start(&recording->digest, &sim->context, error));
    recording->start = calloc(1, sizeof *recording->start);
    if (recording->start == NULL)
        return OUT_OF_MEMORY(error);
    atomic_init(&recording->start->references, 1);
    return sim_snapshot(sim, &recording->start->colony, error);
}

thorp_status recording_continue(thorp_sim *sim, const thorp_sim *original, thorp_error *error)
{
    const struct recording *source = original->recording;
    if (source == NULL)
        return THORP_OK;
    TRY(create(sim, source->journal->rows, error));
    struct table *journal = sim->recording->journal;
    (void)column_copy(journal->columns[0], source->journal->columns[0], journal->rows);
    *sim->recording = *source;
    sim->recording->journal = journal;
    source->start->references++;
    return THORP_OK;
}

void recording_destroy(struct recording *recording)
{
    if (recording == NULL)
        return;
    struct start *start = recording->start;
    if (start != NULL && --start->references == 0) {
        if (start->colony != NULL)
            sim_destroy(start->colony);
        free(start);
    }
    table_destroy(recording->journal);
    free(recording);
}

static bool is_due(const struct recording *recording, int64_t tick)
{
    return recording->every_tick || tick % CHECKPOINT_TICKS == 0;
}

thorp_status recording_reserve(thorp_sim *colony, thorp_error *error)
{
    if (!is_due(colony->recording, *colony->context.tick + 1))
        return THORP_OK;
    return table_reserve(colony->recording->journal, MAX_CHECKPOINT_BYTES, error);
}

void recording_note_tick(thorp_sim *colony)
{
    struct recording *recording = colony->recording;
    const int64_t tick = *colony->context.tick;
    if (!is_due(recording, tick))
        return;
    digest_update(&recording->digest, &colony->context);
    uint8_t bytes[MAX_CHECKPOINT_BYTES];
    const size_t size = checkpoint_write(&recording->latest, tick, &recording->digest, bytes);
    table_append(recording->journal, size);
    memcpy(recording_bytes(recording) + recording->journal->rows - size, bytes, size);
}

struct digest recording_digest_now(const thorp_sim *colony)
{
    struct digest digest = colony->recording->digest;
    digest_update(&digest, &colony->context);
    return digest;
}
