/* The searches that all of the horde share, and following what they find. */
#include "combat/hordes/parts.h"

#include <string.h>

enum {
    NEAR_POINT = 3, /* columns from which they may cut across to the next */
    NEAR_GOAL = 8 /* columns that prey may stray from a route's end, and a third of the way more */
};

static bool is_about_there(struct cell from, struct cell end, struct cell goal)
{
    const int32_t slack = NEAR_GOAL + cell_columns_apart(from, goal) / 3;
    return cell_square(end, goal) <= slack * slack;
}

/* A route that was cut short has its last point elsewhere than at the goal, and is walked out. */
bool hordes_trail_serves(const struct hordes *hordes, size_t row, struct cell goal)
{
    const uint32_t *trail = hordes->trail[row];
    const struct cell from = hordes->horde->cell[row];
    const size_t points = hordes->points[row];
    return (points == TRAIL_POINTS || is_about_there(from, cell_unpack(trail[points - 1]), goal)) &&
           nav_can_walk_straight(hordes_nav(hordes, row), from,
                                 cell_unpack(trail[hordes->leg[row]]));
}

bool hordes_follow_trail(struct hordes *hordes, size_t row, struct cell *point)
{
    const uint32_t *trail = hordes->trail[row];
    const struct cell at = hordes->horde->cell[row];
    for (size_t leg = hordes->leg[row];; hordes->leg[row] = (uint8_t)++leg) {
        *point = cell_unpack(trail[leg]);
        if (cell_columns_apart(at, *point) > NEAR_POINT)
            return true;
        if (leg + 1 == hordes->points[row])
            return cell_columns_apart(at, *point) > 1;
        if (!cell_equal(at, *point) &&
            !nav_can_walk_straight(hordes_nav(hordes, row), at, cell_unpack(trail[leg + 1])))
            return true;
    }
}

/* They join the path at its point `first`. One without points is a search that failed. */
static void hand_over(struct hordes *hordes, size_t row, const struct path *path, size_t first,
                      int64_t now)
{
    hordes->waiting[row] = 0;
    if (path->count == 0) {
        hordes->retry[row] = now + hordes->rules.retry_ticks;
        return;
    }
    const size_t points = MIN(path->count - first, TRAIL_POINTS);
    for (size_t point = 0; point < points; point++)
        hordes->trail[row][point] = cell_pack(path->cells[first + point]);
    hordes->points[row] = (uint8_t)points;
    hordes->leg[row] = 0;
    hordes->gait[row] = GAIT_TRAILING;
    hordes->thwarted[row] = 0;
}

/* With those near the searcher who want to go the same way, whether or not they have asked yet. */
static void share(struct hordes *hordes, size_t searcher, const struct path *path, int64_t now)
{
    const struct horde *horde = hordes->horde;
    const struct nav *nav = hordes_nav(hordes, searcher);
    const struct cell start = horde->cell[searcher];
    const int32_t radius = hordes->rules.share_radius;
    const struct crowd *crowd = &hordes->combatants->horde_by_cell[horde->map[searcher]];
    for (struct crowd_walk near = crowd_around(crowd, start, radius); crowd_next(&near);) {
        const size_t row = near.member;
        const struct cell at = horde->cell[row];
        if (hordes->gait[row] != GAIT_LURCHING || row == searcher ||
            hordes->prey[row] != hordes->prey[searcher] || cell_square(at, start) > radius * radius)
            continue;
        if (path->count > 1 && nav_can_walk_straight(nav, at, path->cells[1]))
            hand_over(hordes, row, path, 1, now);
        else if (nav_can_walk_straight(nav, at, start))
            hand_over(hordes, row, path, 0, now);
    }
}

static thorp_status plan(struct hordes *hordes, size_t row, int64_t now, thorp_error *error)
{
    struct combatant prey;
    hordes->waiting[row] = 0;
    if (!combatants_find(hordes->combatants, hordes->prey[row], &prey))
        return THORP_OK;
    const struct nav *nav = hordes_nav(hordes, row);
    const struct path_query query = {.start = hordes->horde->cell[row],
                                     .goal = prey.cell,
                                     .most_cost = hordes->rules.longest_route,
                                     .haste = hordes->combatants->bodies->rules.haste};
    if (!nav_reaches(nav, query.start, query.goal))
        return THORP_OK;
    struct path path;
    TRY(nav_find_path(nav, hordes->search, &query, &path, error));
    nav_straighten(nav, query.held, &path);
    share(hordes, row, &path, now);
    hand_over(hordes, row, &path, path.count > 1, now);
    return THORP_OK;
}

/* The first who waits from the row `from` on, going round. */
static const uint8_t *next_waiting(const struct hordes *hordes, size_t from)
{
    const size_t rows = hordes->horde->table->rows;
    const uint8_t *later = from < rows ? memchr(hordes->waiting + from, 1, rows - from) : NULL;
    return later != NULL ? later : memchr(hordes->waiting, 1, MIN(from, rows));
}

thorp_status hordes_plan_routes(struct hordes *hordes, int64_t now, thorp_error *error)
{
    for (int32_t search = 0; search < hordes->rules.routes_a_tick; search++) {
        const uint8_t *next = next_waiting(hordes, (size_t)*hordes->next_to_route);
        if (next == NULL)
            break;
        const size_t row = (size_t)(next - hordes->waiting);
        *hordes->next_to_route = (int32_t)row + 1;
        TRY(plan(hordes, row, now, error));
    }
    return THORP_OK;
}
