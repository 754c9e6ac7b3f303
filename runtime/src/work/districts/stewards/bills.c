/* The wants that are met by a standing bill. */
#include "work/districts/stewards/parts.h"

static thorp_status measure(const struct census *census, const struct aim *aim, struct gauge *gauge,
                            thorp_error *error)
{
    (void)error;
    const struct catalogue *catalogue = &census->stewards->items->catalogue;
    gauge->have = (double)(stock_of_good(catalogue, census->loose, aim->good) +
                           stock_of_good(catalogue, census->worn, aim->good));
    return THORP_OK;
}

static int32_t count_own_bills(const struct census *census, const struct aim *aim)
{
    return (int32_t)crafting_count_bills(census->stewards->crafting, census->home, aim->item)
        .automatic;
}

static thorp_status withdraw(const struct turn *turn, thorp_error *error)
{
    if (count_own_bills(turn->census, turn->aim) == 0)
        return THORP_OK;
    return crafting_keep_stocked(turn->stewards->crafting, turn->context, turn->census->home,
                                 (struct making){-1, turn->aim->item, -1}, 0, error);
}

static thorp_status keep_bill(const struct turn *turn, enum want_state *state, thorp_error *error)
{
    struct crafting *crafting = turn->stewards->crafting;
    const struct homes *homes = turn->stewards->homes;
    const size_t home = turn->census->home;
    const struct recipe_search search = {.good = turn->aim->item,
                                         .material = -1,
                                         .job = -1,
                                         .map = homes->map[home],
                                         .from = homes->cell[home]};
    struct making making;
    ptrdiff_t station = -1;
    if (crafting_find(crafting, &search, THORP_ERR_ACTION, &making, NULL) == THORP_OK)
        station = crafting_station(crafting, making.recipe, search.map, search.from);
    const bool is_seen_to = crafting_count_bills(crafting, home, turn->aim->good).asked > 0;
    if (is_seen_to || station < 0) {
        *state = is_seen_to ? WANT_LEFT_TO_PLAYER : WANT_NO_STATION;
        return withdraw(turn, error);
    }
    *state =
        recipe_lacks(crafting, making, (size_t)station) < 0 ? WANT_UNDER_WAY : WANT_NO_INGREDIENTS;
    /* A bill counts only its own product, and none that is worn. */
    const double others = turn->gauge.have - (double)turn->census->loose[turn->aim->item];
    return crafting_keep_stocked(crafting, turn->context, home, making,
                                 (int32_t)MAX(turn->gauge.wanted - others, 0), error);
}

const struct policy BILL_POLICY = {
    .unit = "",
    .doing = "making more",
    .whole = true,
    .measure = measure,
    .act = keep_bill,
    .stands = true,
    .withdraw = withdraw,
    .count_laid_out = count_own_bills,
};
