/* Letting a cut that was given no size take enough for what the order goes on to build. */
#include "orders/planning/planner.h"

static bool is_open_cut(const struct act *act)
{
    return act->step->verb->deed == DEED_CUT && act->gathering.may_widen;
}

static double needed(const struct planner *planner, int32_t good)
{
    const struct catalogue *catalogue = &planner->zones->items->catalogue;
    double count = 0;
    FOR_ACTS (act, planner) {
        for (size_t i = 0; i < act->cost.count; i++) {
            const struct want *want = &act->cost.list[i];
            count += catalogue_fits(catalogue, want->good, good) ? want->count : 0;
        }
    }
    return count;
}

/* Whether the cut gives too few of an item that it gives at all. */
static bool falls_short(const struct planner *planner, const struct act *cut, int32_t item)
{
    const struct gathering *gathering = system_of(planner->plan, &GATHERING_SYSTEM);
    const double spare =
        rules_number(rules_file(planner->plan->context->rules, "Orders"), 0, "SpareTimber");
    const double wanted =
        needed(planner, item) * (1 + spare) - (double)items_total(planner->zones->items, item);
    const struct gathering_order order = gathering_order_of(cut);
    const double given = wanted > 0 ? gathering_expect_cut(gathering, &order, item) : 0;
    return given > 0 && given < wanted;
}

static void widen_cut(const struct planner *planner, struct act *cut)
{
    thorp_box *box = &cut->gathering.order.box;
    const int32_t widest = 2 * usual(planner, "Range");
    for (int32_t item = 0; (size_t)item < planner->zones->items->catalogue.item_count; item++) {
        while (box->end[0] - box->min[0] < widest && falls_short(planner, cut, item))
            *box = box_grown(box, 1, 0, 0);
    }
}

void provide_timber(const struct planner *planner)
{
    struct order_plan *plan = planner->plan;
    for (size_t i = plan->act_count; i-- > 0;) {
        if (is_open_cut(&plan->acts[i])) {
            widen_cut(planner, &plan->acts[i]);
            return;
        }
    }
}
