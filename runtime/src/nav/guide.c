/* A* over the tracts, back from the goal. */
#include "nav/guide.h"

struct survey {
    struct guide *guide;
    struct leads *leads;
    struct target start;
};

static bool mark(const struct survey *survey, uint32_t tract, struct waymark way)
{
    struct waymark *known = &survey->guide->marks[tract];
    way.search = survey->guide->search;
    if (known->search == way.search && known->left <= way.left)
        return true;
    *known = way;
    __builtin_prefetch(survey->guide->nav->tracts.all[tract].neighbours.items);
    const int64_t rest = direct_cost(&survey->start, way.at, survey->start.cell);
    return leads_add(survey->leads, grade_of(way.left + rest), tract);
}

static bool settle(const struct survey *survey, uint32_t tract)
{
    const struct tract *all = survey->guide->nav->tracts.all;
    struct waymark *marks = survey->guide->marks, *own = &marks[tract];
    own->is_settled = true;
    for (size_t i = 0; i < all[tract].neighbours.count; i++) {
        const uint32_t other = all[tract].neighbours.items[i];
        if (marks[other].search == own->search && marks[other].is_settled)
            continue;
        const struct cell at = all[other].middle;
        const int64_t left = own->left + direct_cost(&survey->start, at, own->at);
        NEED(mark(survey, other, (struct waymark){.left = left, .at = at, .next = tract}));
    }
    return true;
}

bool guide_find(struct guide *guide, struct leads *leads, const struct nav *nav, uint32_t start,
                uint32_t goal, bool *found)
{
    const uint32_t first = *tract_of(&nav->tracts, &nav->graph, start);
    const uint32_t last = *tract_of(&nav->tracts, &nav->graph, goal);
    const struct survey survey = {guide, leads, target_over(nav, start, 1)};
    NEED(RESERVE(guide->marks, guide->room, nav->tracts.count) && leads_start(leads));
    guide->nav = nav;
    guide->search++;
    NEED(mark(&survey, last, (struct waymark){.at = cell_of(&nav->graph, goal), .next = last}));
    uint32_t tract = leads_take(leads, LAST_GRADE);
    for (; tract != first && tract != NO_NODE; tract = leads_take(leads, LAST_GRADE))
        NEED(guide->marks[tract].is_settled || settle(&survey, tract));
    *found = tract == first;
    return true;
}
