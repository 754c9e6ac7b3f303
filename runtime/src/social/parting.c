/* Clearing up after those who leave: one pass over everyone's mind, however many go. */
#include "social/social.h"

enum {
    FILTER_SIZE = 1 << 13,
    FEW_LEAVERS = 16 /* more would pass nearly every sieve */
};

/* Tells whether an id is a leaver's, for most ids in one read. */
struct filter {
    const struct minds *minds;
    const struct leavers *leavers;
    bool suspect[FILTER_SIZE];
};

static bool is_listed(const struct filter *filter, int32_t id)
{
    size_t low = 0;
    size_t high = filter->leavers->count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (filter->minds->id[filter->leavers->rows[middle]] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return filter->minds->id[filter->leavers->rows[low]] == id;
}

static inline bool is_leaving(const struct filter *filter, int32_t id)
{
    return filter->suspect[(uint32_t)id % FILTER_SIZE] && is_listed(filter, id);
}

static bool may_know_a_leaver(const struct filter *filter, size_t row)
{
    const struct minds *minds = filter->minds;
    for (size_t i = 0; i < filter->leavers->count; i++) {
        if (sieve_may_hold(&minds->sieves[row], minds->id[filter->leavers->rows[i]]))
            return true;
    }
    return false;
}

static void drop_opinions(const struct filter *filter, size_t row, bool indexed)
{
    const struct minds *minds = filter->minds;
    if (indexed && filter->leavers->count <= FEW_LEAVERS && !may_know_a_leaver(filter, row))
        return;
    const int32_t *others = minds->other;
    const size_t first = row * minds->stride;
    for (size_t entry = first + (size_t)minds->acquaintances[row]; entry-- > first;) {
        if (!is_leaving(filter, others[entry]))
            continue;
        const size_t last = first + (size_t)--minds->acquaintances[row];
        minds_move_entry(minds, last, entry);
        minds_clear_entry(minds, last);
        if (indexed)
            minds_note_forgotten(minds, row);
    }
}

/* Memories and their moodlets stay, but no longer name the person. */
static void blur_memories(const struct filter *filter)
{
    const struct minds *minds = filter->minds;
    const struct tuning *tuning = minds->tuning;
    const struct memory *end = minds->chats + minds->people * tuning->max_chats;
    for (struct memory *chat = minds->chats; chat < end; chat++) {
        if (is_leaving(filter, chat->other))
            chat->other = 0;
        if (is_leaving(filter, chat->about) &&
            tuning->topics.kind[chat->feeling >> TOPIC_SHIFT] == TOPIC_PERSON)
            chat->about = 0;
    }
    end = minds->memories + minds->people * tuning->max_memories;
    for (struct memory *memory = minds->memories; memory < end; memory++) {
        if (is_leaving(filter, memory->other))
            memory->other = 0;
    }
}

static void close_up_indexes(struct social *social)
{
    const struct leavers *leavers = &social->life->leavers;
    if (social->indexed != social->minds.people) {
        social->indexed = 0;
        return;
    }
    buffer_close_gaps(social->hints, HINTS * sizeof(uint16_t), social->indexed, leavers->rows,
                      leavers->count);
    buffer_close_gaps(social->sieves, sizeof(struct sieve), social->indexed, leavers->rows,
                      leavers->count);
    social->indexed -= leavers->count;
}

void social_part_with_leavers(struct social *social)
{
    const struct minds *minds = &social->minds;
    const struct seating *seating = &social->seating;
    struct filter filter = {.minds = minds, .leavers = &social->life->leavers};
    for (size_t i = 0; i < filter.leavers->count; i++) {
        const size_t row = filter.leavers->rows[i];
        filter.suspect[(uint32_t)minds->id[row] % FILTER_SIZE] = true;
        circle_vacate(&seating->circles[minds->district[row]], social->tables.district_seat->data,
                      row);
        circle_vacate(&seating->circles[seating->district_count], social->tables.society_seat->data,
                      row);
    }
    for (size_t row = 0; row < minds->people; row++)
        drop_opinions(&filter, row, row < social->indexed);
    blur_memories(&filter);
    close_up_indexes(social);
}
