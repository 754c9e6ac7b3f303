/* Walking in straight lines. */
#include "nav/parts.h"

/* What the cells of a line must keep to, besides being steps apart. */
struct line_limits {
    float slowest;
    struct held_cells held;
    struct cell goal; /* which is never held */
};

/* Follows the line between two cells' centres through every column that it crosses. Where it goes
 * exactly through a corner, the step is diagonal. */
static bool can_follow(const struct nav *nav, struct cell from, struct cell to,
                       const struct line_limits *limits)
{
    const struct graph *graph = &nav->graph;
    const int32_t run_x = abs(to.x - from.x), run_y = abs(to.y - from.y);
    const int32_t sign_x = to.x < from.x ? -1 : 1, sign_y = to.y < from.y ? -1 : 1;
    int32_t lead = run_x - run_y; /* above 0 if the line next crosses a side along x */
    uint32_t node = node_at(graph, from);
    if (node == NO_NODE)
        return false;
    const struct footing *footing = footing_of(graph, node);
    for (struct cell at = from; at.x != to.x || at.y != to.y;) {
        const int32_t along_x = lead >= 0, along_y = lead <= 0;
        const int direction = direction_of(along_x * sign_x, along_y * sign_y);
        if (!has_step(footing, direction))
            return false;
        node = node_after(graph, node, direction);
        footing = footing_of(graph, node);
        at = (struct cell){at.x + along_x * sign_x, at.y + along_y * sign_y, footing->z};
        lead += 2 * (along_y * run_x - along_x * run_y);
        if (footing->speed < limits->slowest ||
            (is_near_held(nav, limits->held, at) && !cell_equal(at, limits->goal)))
            return false;
    }
    return footing->z == to.z;
}

bool nav_can_hurry_straight(const struct nav *nav, struct cell from, struct cell to, float slowest)
{
    const struct line_limits limits = {.slowest = slowest};
    return cell_equal(from, to) ||
           (graph_has_column(&nav->graph, to.x, to.y) && can_follow(nav, from, to, &limits));
}

bool nav_can_walk_straight(const struct nav *nav, struct cell from, struct cell to)
{
    return nav_can_hurry_straight(nav, from, to, 0);
}

/* How many of the first steps, at most `most`, go the same way. */
static size_t steps_in_line(const struct cell *cells, size_t most)
{
    const int32_t dx = cells[1].x - cells[0].x, dy = cells[1].y - cells[0].y;
    size_t steps = 1;
    while (steps < most && cells[steps + 1].x - cells[steps].x == dx &&
           cells[steps + 1].y - cells[steps].y == dy)
        steps++;
    return steps;
}

/* How many steps of a path, at most `most`, one straight leg replaces. */
static size_t longest_leg(const struct nav *nav, const struct cell *cells, size_t most,
                          struct line_limits limits)
{
    size_t leg = steps_in_line(cells, most);
    if (leg == most)
        return leg;
    float slowest[MAX_STRAIGHT_REACH + 1];
    slowest[1] = nav_speed(nav, cells[1]);
    for (size_t i = 2; i <= most; i++) {
        const float speed = nav_speed(nav, cells[i]);
        slowest[i] = MIN(slowest[i - 1], speed);
    }
    /* Trying the farthest of each run of tries first skips the others, to the same end. */
    for (size_t end = MIN(leg + nav->straight_tries, most); end > leg;) {
        limits.slowest = slowest[end];
        if (can_follow(nav, cells[0], cells[end], &limits)) {
            leg = end;
            end = MIN(leg + nav->straight_tries, most);
        } else {
            end--;
        }
    }
    return leg;
}

void nav_straighten(const struct nav *nav, struct held_cells held, struct path *path)
{
    if (path->count == 0)
        return;
    const size_t last = path->count - 1;
    const struct line_limits limits = {.held = held, .goal = path->cells[last]};
    path->count = 1;
    for (size_t at = 0; at < last;) {
        at += longest_leg(nav, &path->cells[at], MIN(last - at, nav->straight_reach), limits);
        path->cells[path->count++] = path->cells[at];
    }
}
