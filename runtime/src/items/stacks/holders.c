/* The stacks that people and stores hold. */
#include "items/stacks/holders.h"

#include "items/stacks/index.h"

static stack_link *bucket_of(const struct stack_index *index, int32_t keeping, int32_t holder)
{
    const size_t key = (size_t)(uint32_t)holder * KEEPINGS + (size_t)keeping;
    return &index->buckets[key & (index->row_room - 1)];
}

/* The link that leads to a stack, or would. */
static stack_link *link_to(const struct items *items, size_t stack)
{
    const struct stacks *stacks = &items->stacks;
    stack_link *link = bucket_of(items->index, stacks->keeping[stack], stacks->holder[stack]);
    while (*link != 0 && *link - 1 < stack)
        link = &items->index->next_held[*link - 1];
    return link;
}

void holders_add(struct items *items, size_t stack)
{
    stack_link *link = link_to(items, stack);
    items->index->next_held[stack] = *link;
    *link = (stack_link)stack + 1;
}

void holders_drop(struct items *items, size_t stack)
{
    *link_to(items, stack) = items->index->next_held[stack];
}

static ptrdiff_t held_from(const struct items *items, stack_link link, int32_t keeping,
                           int32_t holder)
{
    const struct stacks *stacks = &items->stacks;
    while (link != 0 &&
           (stacks->holder[link - 1] != holder || stacks->keeping[link - 1] != keeping))
        link = items->index->next_held[link - 1];
    return (ptrdiff_t)link - 1;
}

ptrdiff_t items_first_held(const struct items *items, enum keeping keeping, int32_t holder)
{
    const stack_link first = *bucket_of(items->index, (int32_t)keeping, holder);
    return held_from(items, first, (int32_t)keeping, holder);
}

ptrdiff_t items_next_held(const struct items *items, size_t stack)
{
    return held_from(items, items->index->next_held[stack], items->stacks.keeping[stack],
                     items->stacks.holder[stack]);
}

int32_t items_new_store(struct items *items)
{
    return ++*items->last_store;
}

int32_t items_count_held(const struct items *items, enum keeping keeping, int32_t holder,
                         int32_t good)
{
    int64_t count = 0;
    FOR_HELD (stack, items, keeping, holder) {
        if (catalogue_fits(&items->catalogue, good, items->stacks.item[stack]))
            count += items->stacks.count[stack];
    }
    return (int32_t)MIN(count, INT32_MAX);
}

/* Among equals, the first. */
static ptrdiff_t most_rotten(const struct items *items, enum keeping keeping, int32_t holder,
                             int32_t good)
{
    const struct stacks *stacks = &items->stacks;
    ptrdiff_t worst = -1;
    FOR_HELD (stack, items, keeping, holder) {
        if (catalogue_fits(&items->catalogue, good, stacks->item[stack]) &&
            (worst < 0 || stacks->rot[stack] > stacks->rot[worst]))
            worst = stack;
    }
    return worst;
}

thorp_status items_spend_held(struct items *items, enum keeping keeping, int32_t holder,
                              struct want want, enum cause cause, thorp_error *error)
{
    while (want.count > 0) {
        const ptrdiff_t stack = most_rotten(items, keeping, holder, want.good);
        if (stack < 0)
            break;
        const int32_t count = MIN(want.count, items->stacks.count[stack]);
        TRY(items_spend(items, (size_t)stack, count, cause, error));
        want.count -= count;
    }
    return THORP_OK;
}

thorp_status items_move_some(struct items *items, enum keeping keeping, int32_t holder,
                             struct want want, struct berth to, thorp_error *error)
{
    ptrdiff_t stack;
    while (want.count > 0 && (stack = most_rotten(items, keeping, holder, want.good)) >= 0) {
        const int32_t count = MIN(want.count, items->stacks.count[stack]);
        TRY(items_move(items, (size_t)stack, count, to, error));
        want.count -= count;
    }
    return THORP_OK;
}

thorp_status items_move_held(struct items *items, enum keeping keeping, int32_t holder,
                             struct berth to, thorp_error *error)
{
    if (to.keeping == keeping && to.holder == holder)
        return THORP_OK;
    for (ptrdiff_t stack; (stack = items_first_held(items, keeping, holder)) >= 0;)
        TRY(items_move(items, (size_t)stack, items->stacks.count[stack], to, error));
    return THORP_OK;
}
