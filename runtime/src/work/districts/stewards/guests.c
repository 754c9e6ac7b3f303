/* A district in somebody else's town, where the colony's people are guests. */
#include "life/needs.h"
#include "work/districts/stewards/parts.h"

static bool is_in_foreign_town(const struct stewards *stewards, size_t home)
{
    const int32_t map = stewards->homes->map[home];
    return map != 0 && residents_town(stewards->residents, map) != NULL;
}

void guests_spare_town(const struct stewards *stewards, size_t home)
{
    if (!is_in_foreign_town(stewards, home))
        return;
    for (size_t row = 0; row < stewards->aim_count; row++)
        stewards->concerns.off[concern_of(stewards, home, row)] = !stewards->aims[row].as_guest;
}

/* Out of sight, so that they get nothing to sell or carry off. */
void guests_feed(const struct census *census, const struct context *context)
{
    const struct stewards *stewards = census->stewards;
    if (census->food_days >= stewards->alms_days || !is_in_foreign_town(stewards, census->home))
        return;
    const struct job_kinds *kinds = &stewards->board->kinds;
    struct needs *needs = context_system(context, &NEEDS_SYSTEM);
    for (size_t person = 0; person < stewards->board->life->people->rows; person++) {
        if (census_includes(census, person) && eating_is_hungry(stewards->eating, person))
            needs_add(needs, person, (size_t)kinds->list[job_kinds_first(kinds, JOB_EAT)].need, 1);
    }
}
