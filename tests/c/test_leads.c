#include "base/draw.h"
#include "harness.h"
#include "nav/leads.h"

#include <stdlib.h>

enum {
    MOST = 600
};

static uint64_t take_least(uint64_t *ranks, size_t *count)
{
    size_t least = 0;
    for (size_t i = 1; i < *count; i++)
        least = ranks[i] < ranks[least] ? i : least;
    const uint64_t rank = ranks[least];
    ranks[least] = ranks[--*count];
    return rank;
}

/* Grades that tie, that fit the ring, and that lap it many times. Each search leaves some behind.
 */
START_TEST(leads_come_out_in_order_of_rank_however_far_apart)
{
    static const uint64_t spreads[] = {3, 500, LEAD_LISTS, (uint64_t)100 * LEAD_LISTS, 3};
    struct leads *leads = calloc(1, sizeof *leads);
    for (size_t search = 0; search < COUNT_OF(spreads); search++) {
        ck_assert(leads_start(leads));
        uint64_t ranks[MOST];
        size_t count = 0;
        for (uint32_t node = 0; node < MOST; node++) {
            const uint64_t luck = draw_within(search, node);
            ranks[count] = (luck >> 32) % spreads[search] << 32 | node;
            ck_assert(leads_add(leads, ranks[count++], node));
            if (luck % 4 == 0)
                continue;
            const struct lead lead = leads_take(leads);
            ck_assert_uint_eq(lead.rank, take_least(ranks, &count));
            ck_assert_uint_eq(lead.node, (uint32_t)lead.rank);
        }
    }
    free(leads->all);
    free(leads);
}
END_TEST

TESTS(leads_come_out_in_order_of_rank_however_far_apart)
