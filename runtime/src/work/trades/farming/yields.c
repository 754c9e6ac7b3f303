/* What a crop is good for. */
#include "work/trades/farming/parts.h"

static double weigh(const struct farming *farming, int32_t crop, int32_t good, float keep_days)
{
    const struct catalogue *catalogue = &farming->zones->items->catalogue;
    struct ripe_yield yields[MAX_YIELDS_OF_PLANT];
    const size_t count = gathering_ripe_yields(farming->gathering, crop, CAUSE_HARVESTED, yields);
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        const struct item_kind *kind = &catalogue->kinds[yields[i].item];
        const bool spoils = kind->rot_days > 0 && kind->rot_days < keep_days;
        if (good >= 0)
            total += catalogue_fits(catalogue, good, yields[i].item) ? yields[i].count : 0;
        else if (kind->edible)
            total += yields[i].count * kind->nutrition * (spoils ? kind->rot_days / keep_days : 1);
    }
    return total;
}

double crop_gives(const struct farming *farming, int32_t crop, int32_t good)
{
    return weigh(farming, crop, good, 0);
}

double crop_worth(const struct farming *farming, int32_t crop, int32_t good)
{
    return weigh(farming, crop, good, farming->rules.keep_days);
}
