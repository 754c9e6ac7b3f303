#include "base/draw.h"
#include "harness.h"
#include "nav/leads.h"

#include <stdlib.h>

enum {
    MOST = 600
};

/* The least grade, and among equals the newest, which has the highest node here. */
static struct lead take_least(struct lead *waiting, size_t *count)
{
    size_t least = 0;
    for (size_t i = 1; i < *count; i++) {
        const bool ties = waiting[i].grade == waiting[least].grade;
        if (ties ? waiting[i].node > waiting[least].node : waiting[i].grade < waiting[least].grade)
            least = i;
    }
    const struct lead lead = waiting[least];
    waiting[least] = waiting[--*count];
    return lead;
}

/* Grades that tie, that fit the ring, and that lap it many times. Each search leaves some behind.
 */
START_TEST(leads_come_out_in_order_of_grade_however_far_apart)
{
    static const uint64_t spreads[] = {3, 500, LEAD_LISTS, (uint64_t)100 * LEAD_LISTS, 3};
    struct leads *leads = calloc(1, sizeof *leads);
    for (size_t search = 0; search < COUNT_OF(spreads); search++) {
        ck_assert(leads_start(leads));
        struct lead waiting[MOST];
        size_t count = 0;
        for (uint32_t node = 0; node < MOST; node++) {
            const uint64_t luck = draw_within(search, node);
            const uint32_t grade = 1 + (uint32_t)((luck >> 32) % spreads[search]);
            waiting[count++] = (struct lead){.grade = grade, .node = node};
            ck_assert(leads_add(leads, grade, node));
            if (luck % 4 == 0)
                continue;
            const struct lead least = take_least(waiting, &count);
            ck_assert_uint_eq(leads_take(leads, least.grade - 1), NO_NODE);
            ck_assert_uint_eq(leads_take(leads, least.grade), least.node);
        }
    }
    free(leads->all);
    free(leads);
}
END_TEST

TESTS(leads_come_out_in_order_of_grade_however_far_apart)
