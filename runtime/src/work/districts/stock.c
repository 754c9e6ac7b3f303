#include "work/districts/stock.h"

enum {
    FEW_HOMES = 16 /* with no more, going through all rows is quicker than through a territory */
};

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
    const int32_t map = homes->map[home];
    if (homes->table->rows > FEW_HOMES) {
        items_visit(items, map, homes_territory(homes, home), count_stack, &stocktaking);
        return;
    }
    const struct stacks *stacks = &items->stacks;
    for (size_t stack = 0; stack < stacks->table->rows; stack++) {
        if (stacks->id[stack] != 0 && stacks->keeping[stack] == KEPT_ON_GROUND &&
            stacks->map[stack] == map)
            count_stack(&stocktaking, stack);
    }
}

int64_t stock_of_good(const struct catalogue *catalogue, const int64_t *counts, int32_t good)
{
    int64_t count = 0;
    for (int32_t item = 0; (size_t)item < catalogue->item_count; item++)
        count += good < 0 || catalogue_fits(catalogue, good, item) ? counts[item] : 0;
    return count;
}
