/* A team spreads from each end of a lost step, and teams that meet become one. A team that runs out
 * of footings has found a piece of its own. The last team of a region stops and keeps the region,
 * so the work depends on the way round the damage, or on the smaller pieces, and not on the map. */
#include "nav/splits.h"

/* While teams spread, a node that one has reached holds this and the team in place of its region.
 */
#define TEAM_MARK 0x80000000U

struct team {
    uint32_t leader;  /* itself, until it joins another */
    uint32_t region;  /* that it started in */
    uint32_t waiting; /* nodes that it has reached but not spread from */
    uint32_t piece;   /* its new region, once it has one */
};

static uint32_t leader_of(struct team *teams, uint32_t mark)
{
    uint32_t team = mark & ~TEAM_MARK;
    while (teams[team].leader != team)
        team = teams[team].leader = teams[teams[team].leader].leader;
    return team;
}

static bool reach(struct splits *splits, struct graph *graph, uint32_t node, uint32_t team)
{
    NEED(graph_own(graph, node) && list_add(&splits->reached, node));
    *region_of(graph, node) = TEAM_MARK | team;
    splits->teams[team].waiting++;
    return true;
}

static bool start_team(struct splits *splits, struct regions *regions, struct graph *graph,
                       uint32_t node)
{
    const uint32_t region = *region_of(graph, node);
    if (region == NO_REGION || (region & TEAM_MARK) != 0)
        return true;
    NEED(RESERVE(splits->teams, splits->team_room, splits->team_count + 1));
    const uint32_t team = (uint32_t)splits->team_count++;
    splits->teams[team] = (struct team){.leader = team, .region = region};
    regions->all[region].teams++;
    return reach(splits, graph, node, team);
}

static bool spread(struct splits *splits, struct regions *regions, struct graph *graph,
                   uint32_t node)
{
    struct team *teams = splits->teams;
    const uint32_t team = leader_of(teams, *region_of(graph, node));
    uint32_t *spreading = &regions->all[teams[team].region].teams;
    if (*spreading == 1)
        return true;
    FOR_DIRECTIONS (direction, *two_way_of(graph, node)) {
        const uint32_t next = node_after(graph, node, direction);
        const uint32_t mark = *region_of(graph, next);
        if ((mark & TEAM_MARK) == 0) {
            NEED(reach(splits, graph, next, team));
            continue;
        }
        const uint32_t other = leader_of(teams, mark);
        if (other != team) {
            teams[other].leader = team;
            teams[team].waiting += teams[other].waiting;
            --*spreading;
        }
    }
    if (*spreading == 1 || --teams[team].waiting > 0)
        return true;
    --*spreading;
    teams[team].piece = regions_add(regions);
    return teams[team].piece != NO_REGION;
}

/* Takes the marks away, and leaves in `ends` the new region of each node that was reached. */
static bool unmark(struct splits *splits, struct regions *regions, const struct graph *graph)
{
    splits->ends.count = 0;
    for (size_t i = 0; i < splits->reached.count; i++) {
        uint32_t *region = region_of(graph, splits->reached.items[i]);
        const struct team *team = &splits->teams[leader_of(splits->teams, *region)];
        *region = team->region;
        regions->all[team->region].teams = 0;
        NEED(list_add(&splits->ends, team->piece));
    }
    return true;
}

bool splits_resolve(struct splits *splits, struct regions *regions, struct graph *graph)
{
    splits->reached.count = splits->team_count = 0;
    for (size_t i = 0; i < splits->ends.count; i++)
        NEED(start_team(splits, regions, graph, splits->ends.items[i]));
    for (size_t i = 0; i < splits->reached.count; i++)
        NEED(spread(splits, regions, graph, splits->reached.items[i]));
    NEED(unmark(splits, regions, graph));
    for (size_t i = 0; i < splits->reached.count; i++) {
        if (splits->ends.items[i] != NO_REGION)
            NEED(regions_move(regions, graph, splits->reached.items[i], splits->ends.items[i]));
    }
    splits->ends.count = 0;
    return true;
}

void splits_release(struct splits *splits)
{
    free(splits->ends.items);
    free(splits->reached.items);
    free(splits->teams);
}
