#include "town/siting/frontages.h"

#include <stdlib.h>

enum {
    SITE_SPACING = 3,
    TANGENT = 8, /* how many points each way show where a street is heading */
    ROWS = 3,
    ALLEY = 14 /* how much further back each row of sites is */
};

static const float DETOUR_SHARE = 0.7F; /* a site is as remote as this much of the walk to it */

static bool add_site(const struct town *town, struct frontages *sites, struct frontage site,
                     float remoteness)
{
    if (!LIST_RESERVE(*sites))
        return false;
    const struct cell lot = cell_towards(site.cell, site.side, site.kerb);
    const float straight = sqrtf((float)cell_flat_square(lot, town->middle));
    const int32_t walk = site.street < 0 ? 0 : town->streets.items[site.street].walk + site.point;
    site.rank = (int32_t)(MAX(straight, (float)walk * DETOUR_SHARE) * remoteness) + 2 * site.kerb;
    site.turn = (int32_t)sites->count;
    sites->items[sites->count++] = site;
    return true;
}

static bool list_square(const struct town *town, struct frontages *sites)
{
    const int32_t half = town->middle.x - town->square.min[0];
    bool listed = true;
    for (int32_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct cell edge = cell_towards(town->middle, side, half);
        for (int32_t along = NODE - half; along <= half - NODE && listed; along += SITE_SPACING) {
            const struct frontage site = {cell_towards(edge, side ^ 2, along), side, -1, .kerb = 1};
            listed = add_site(town, sites, site, 0.5F);
        }
    }
    return listed;
}

/* People would sooner live on a main road, and at its kerb than down an alley. */
static bool list_street(const struct town *town, struct frontages *sites, int32_t index)
{
    const struct street *street = &town->streets.items[index];
    const struct cell *points = &town->points.items[street->first];
    const int32_t count = (int32_t)street->count;
    const int32_t kerb = town->tuning.widths[street->kind] / 2 + town->tuning.verge + 1;
    bool listed = true;
    for (int32_t at = 0; at < count; at += SITE_SPACING) {
        const struct cell behind = points[MAX(at - TANGENT, 0)];
        const struct cell ahead = points[MIN(at + TANGENT, count - 1)];
        const int32_t aside = side_towards(ahead.x - behind.x, ahead.y - behind.y) ^ 2;
        for (int32_t choice = 0; choice < 2 * ROWS && listed; choice++) {
            const struct frontage site = {points[at], aside ^ (choice % 2), index, at,
                                          .kerb = kerb + choice / 2 * ALLEY};
            listed = add_site(town, sites, site, street->kind == STREET_MAIN ? 0.95F : 1);
        }
    }
    return listed;
}

static int compare_sites(const void *a, const void *b)
{
    const struct frontage *first = a;
    const struct frontage *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->turn - second->turn;
}

bool frontages_list(const struct town *town, struct frontages *sites)
{
    bool listed = list_square(town, sites);
    for (size_t street = 0; street < town->streets.count && listed; street++)
        listed = list_street(town, sites, (int32_t)street);
    if (listed)
        qsort(sites->items, sites->count, sizeof *sites->items, compare_sites);
    return listed;
}
