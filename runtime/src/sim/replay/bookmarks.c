#include "sim/replay/bookmarks.h"

#include "base/error.h"

/* A large colony gets fewer copies, so that their tables take about this much. */
static const size_t MOST_BYTES = (size_t)512 << 20;

static size_t bytes_of(const struct state *state)
{
    size_t bytes = 0;
    for (size_t t = 0; t < state->count; t++) {
        const struct table *table = state->tables[t];
        for (size_t c = 0; c < table->column_count; c++)
            bytes += table->rows * table->columns[c]->row_bytes;
    }
    return bytes;
}

static size_t room_for(const thorp_sim *colony)
{
    const struct maps *maps = context_system(&colony->context, &MAPS_SYSTEM);
    size_t bytes = bytes_of(&colony->context.state);
    for (size_t map = 0; map < maps->count; map++)
        bytes += bytes_of(&maps->list[map].world->state);
    return CLAMP(MOST_BYTES / MAX(bytes, 1), 2, MAX_BOOKMARKS);
}

static bool is_due(const struct bookmarks *bookmarks, int64_t played)
{
    const int64_t spacing = (int64_t)FIRST_BOOKMARK_TICKS << bookmarks->doublings;
    return played == spacing * (int64_t)(bookmarks->count + 1);
}

static void thin_out(struct bookmarks *bookmarks)
{
    for (size_t i = 0; i < bookmarks->count; i++) {
        if (i % 2 == 0)
            sim_destroy(bookmarks->list[i].colony);
        else
            bookmarks->list[i / 2] = bookmarks->list[i];
    }
    bookmarks->count /= 2;
    bookmarks->doublings++;
}

thorp_status bookmarks_offer(struct bookmarks *bookmarks, int64_t played, const thorp_sim *colony,
                             const struct reading *reading, thorp_error *error)
{
    while (is_due(bookmarks, played) && bookmarks->count >= room_for(colony))
        thin_out(bookmarks);
    if (!is_due(bookmarks, played))
        return THORP_OK;
    thorp_sim *copy = NULL;
    TRY(sim_snapshot(colony, &copy, error));
    TRY(sim_finish(copy, recording_continue(copy, colony, error), &copy));
    bookmarks->list[bookmarks->count++] = (struct bookmark){copy, *reading};
    return THORP_OK;
}

const struct bookmark *bookmarks_find(const struct bookmarks *bookmarks, int64_t tick)
{
    for (size_t i = bookmarks->count; i-- > 0;) {
        if (*bookmarks->list[i].colony->context.tick <= tick)
            return &bookmarks->list[i];
    }
    return NULL;
}

void bookmarks_clear(struct bookmarks *bookmarks)
{
    while (bookmarks->count > 0)
        sim_destroy(bookmarks->list[--bookmarks->count].colony);
    bookmarks->doublings = 0;
}
