/* The luck of a society's day: who talks to whom, and who causes an event. */
#include "base/draw.h"
#include "base/macros.h"
#include "social/kernels/acquaintances.h"
#include "social/kernels/talks.h"

enum {
    SMALL_CIRCLE = 2 * FRONT_SLOTS,
    CROWD = 2000 /* people, whose minds no longer fit in the caches */
};

struct round {
    const struct circle *circle;
    size_t mirror; /* the seat that sits out */
    uint32_t luck;
    float share;
};

/* Offers LANES pairs, from the `pair`th seats to either side of the mirror outwards. Lists
 * those that talk, and returns how many do. */
SIMD_INLINE size_t offer_pairs(const struct round *round, size_t pair, size_t end_pair,
                               int32_t *actors, int32_t *audiences, int32_t *lucks)
{
    const struct circle *circle = round->circle;
    const ptrdiff_t ahead = (ptrdiff_t)(round->mirror + 1 + pair);
    const ptrdiff_t behind = (ptrdiff_t)(round->mirror + circle->seats - pair) - LANES;
    const ints row_ahead = load_ints(circle->row + ahead);
    const ints row_behind = reversed(load_ints(circle->row + behind));
    const floats eager_ahead = load(circle->eagerness + ahead);
    const floats eager_behind = (floats)reversed((ints)load(circle->eagerness + behind));
    /* An empty seat and a silent person both show in a sign bit. */
    const ints signs = row_ahead | row_behind | (ints)eager_ahead | (ints)eager_behind;
    const mask both_can_talk =
        ints_below(splat_int(-1), signs) & first_lanes((ptrdiff_t)(end_pair - pair));

    const uints tags =
        (uints)load_ints(circle->tag + ahead) + (uints)reversed(load_ints(circle->tag + behind));
    const uints luck = scramble(tags ^ round->luck);
    const floats draw = to_unit(luck);
    const mask ahead_starts = below(draw, eager_ahead * round->share);
    const mask behind_starts = at_most(1.0F - draw, eager_behind * round->share);

    const mask held = both_can_talk & (ahead_starts | behind_starts);
    store_chosen(actors, held, choose_ints(ahead_starts, row_ahead, row_behind));
    store_chosen(audiences, held, choose_ints(ahead_starts, row_behind, row_ahead));
    store_chosen(lucks, held, (ints)luck);
    return (size_t)count_lanes(held);
}

SIMD_INLINE struct round draw_round(const struct circle *circle, size_t number)
{
    const uint64_t luck = draw_within(circle->luck, number);
    return (struct round){
        .circle = circle,
        .mirror = (size_t)((luck >> 32) * circle->seats >> 32),
        .luck = (uint32_t)luck,
        .share = (float)MIN(circle->rounds - (double)number, 1),
    };
}

/* What a small circle's day will touch arrives far sooner in order than as it is needed. */
SIMD_INLINE void prefetch_neighbours(const struct minds *minds, const struct circle *circle)
{
    const size_t chats = minds->tuning->max_chats;
    const size_t front = MIN(FRONT_SLOTS, minds->stride);
    for (size_t seat = 0; circle->members <= SMALL_CIRCLE && seat < circle->members; seat++) {
        const int32_t row = circle->row[seat];
        const size_t first = (size_t)row * minds->stride;
        prefetch_bytes(minds->causes + first, front * sizeof *minds->causes);
        prefetch_bytes(minds->other + first, front * sizeof *minds->other);
        prefetch_bytes(minds->opinion + first, front * sizeof *minds->opinion);
        prefetch_bytes(minds->chats + (size_t)row * chats, chats * sizeof *minds->chats);
        __builtin_prefetch(hint_of(minds, row, minds->id[row]));
    }
}

void SIMD_NAME(meet)(const struct minds *minds, const struct meetings *meetings,
                     struct tally *tally)
{
    struct encounters encounters;
    encounters_clear(&encounters);
    const bool strangers = meetings->circles[0].members >= CROWD;
    for (size_t c = 0; minds->people >= CROWD && c < meetings->circle_count; c++)
        prefetch_neighbours(minds, &meetings->circles[c]);
    for (size_t number = meetings->first_round; number < meetings->end_round; number++) {
        for (size_t c = 0; c < meetings->circle_count; c++) {
            const struct circle *circle = &meetings->circles[c];
            if (circle->rounds <= (double)number)
                continue;
            const struct round round = draw_round(circle, number);
            const size_t end_pair = MIN(meetings->end_pair, circle_pairs(circle));
            for (size_t pair = meetings->first_pair; pair < end_pair; pair += LANES) {
                if (encounters_room(&encounters) < LANES)
                    SIMD_NAME(converse_among)(minds, &encounters, strangers, tally);
                const size_t at = encounters.open.end;
                encounters.open.end =
                    at + offer_pairs(&round, pair, end_pair, encounters.rows[ACTOR] + at,
                                     encounters.rows[AUDIENCE] + at, encounters.luck + at);
            }
        }
        encounters_end_batch(&encounters);
        /* Rather than split the next round. */
        if (encounters_room(&encounters) < MAX_ENCOUNTERS / 3)
            SIMD_NAME(converse_among)(minds, &encounters, strangers, tally);
    }
    SIMD_NAME(converse_among)(minds, &encounters, strangers, tally);
}

void SIMD_NAME(list_round)(const struct circle *circle, size_t round, struct hearing *hearing)
{
    const struct round drawn = draw_round(circle, round);
    for (size_t pair = 0; pair < circle_pairs(circle); pair += LANES) {
        const size_t at = hearing->count;
        hearing->count += offer_pairs(&drawn, pair, circle_pairs(circle), hearing->rows[ACTOR] + at,
                                      hearing->rows[AUDIENCE] + at, hearing->luck + at);
    }
}

size_t SIMD_NAME(roll_event)(const struct minds *minds, struct block block,
                             const struct event_type *event, uint32_t luck, int32_t *rows)
{
    size_t count = 0;
    for (size_t row = block.first; row < block.end; row += LANES) {
        const floats draw = to_unit(scramble((uints)load_ints(minds->tag + row) ^ luck));
        const floats chance =
            (1.0F + load(minds->warmth + row) * event->warmth_bias) * event->chance;
        const mask happens = below(draw, chance) & first_lanes((ptrdiff_t)(block.end - row));
        if (mask_bits(happens) == 0)
            continue;
        store_chosen(rows + count, happens, lane_numbers() + (int32_t)row);
        count += (size_t)count_lanes(happens);
    }
    return count;
}
