#include "work/districts/stock.h"

struct stocktaking {
    const struct items *items;
    const struct homes *homes;
    size_t home;
    int64_t *counts;
};

static bool count_stack(void *visitor, size_t stack)
{
    const struct stocktaking *stocktaking = visitor;
    const struct stacks *stacks = &stocktaking->items->stacks;
    if (homes_owner(stocktaking->homes, stacks->map[stack], stacks->cell[stack]) ==
        stocktaking->home)
        stocktaking->counts[stacks->item[stack]] += stacks->count[stack];
    return false;
}

void stock_count(const struct items *items, const struct homes *homes, size_t home, int64_t *counts)
{
    struct stocktaking stocktaking = {.items = items, .homes = homes, .home = home};
    stocktaking.counts = counts;
    items_visit(items, homes->map[home], homes_territory(homes, home), count_stack, &stocktaking);
}

int64_t stock_of_good(const struct catalogue *catalogue, const int64_t *counts, int32_t good)
{
    int64_t count = 0;
    for (int32_t item = 0; (size_t)item < catalogue->item_count; item++)
        count += good < 0 || catalogue_fits(catalogue, good, item) ? counts[item] : 0;
    return count;
}
