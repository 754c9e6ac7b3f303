/* Finding a street's course over the lattice of nodes, and rounding it off. */
#include "town/siting/town.h"

#include "base/heap.h"

#include <stdlib.h>

enum {
    STRAIGHT = 16, /* the cost of a step */
    DIAGONAL = 28, /* more than its length, since buildings face along the axes */
    CLIMB = 2,     /* for each of GRADE_UNITS */
    LEEWAY = 14,   /* how many nodes a lane may stray beyond its ends */
    WAYS = 8,
    ROUNDINGS = 8,
    FINE = 64 /* parts of a column */
};

struct visit {
    uint32_t search; /* the rest is of this one */
    int32_t cost, from;
    bool done;
};

struct router {
    uint32_t search;
    struct visit *visits;
    uint64_t *keys;
    struct cell *course; /* in FINE parts of columns */
};

static thorp_status make_router(struct town *town, thorp_error *error)
{
    const size_t count = (size_t)town->nodes_across * (size_t)town->nodes_across;
    struct router *router = town->router = calloc(1, sizeof *router);
    if (router == NULL)
        return OUT_OF_MEMORY(error);
    router->visits = calloc(count, sizeof *router->visits);
    router->keys = malloc(count * WAYS * sizeof *router->keys);
    router->course = malloc(count * sizeof *router->course);
    return router->visits && router->keys && router->course ? THORP_OK : OUT_OF_MEMORY(error);
}

void router_destroy(struct router *router)
{
    if (router == NULL)
        return;
    free(router->visits);
    free(router->keys);
    free(router->course);
    free(router);
}

void router_avoid(struct town *town, struct area area)
{
    const int32_t reach = town->tuning.widths[STREET_MAIN] / 2 + town->tuning.verge;
    const struct area near = area_within(area_grown(area, reach), town->side + 1);
    const struct area nodes = {{(near.min[0] + NODE - 1) / NODE, (near.min[1] + NODE - 1) / NODE},
                               {(near.end[0] + NODE - 1) / NODE, (near.end[1] + NODE - 1) / NODE}};
    FOR_COLUMNS (i, j, nodes)
        node_at(town, i, j)->cost = -1;
}

static struct cell nearest_node(const struct town *town, struct cell cell)
{
    const int32_t last = town->nodes_across - 1;
    return (struct cell){CLAMP((cell.x + NODE / 2) / NODE, 0, last),
                         CLAMP((cell.y + NODE / 2) / NODE, 0, last), 0};
}

static bool has_arrived(const struct town *town, enum route_end end, struct cell node,
                        struct cell goal)
{
    const int32_t last = town->nodes_across - 1;
    const bool on_edge = node.x == 0 || node.y == 0 || node.x == last || node.y == last;
    if (cell_equal(node, goal) || on_edge)
        return cell_equal(node, goal) || end == ROUTE_TO_EDGE;
    return end == ROUTE_TO_STREET &&
           ground_at(town, node.x * NODE, node.y * NODE)->claim == CLAIM_STREET;
}

static int32_t estimate(struct cell node, struct cell goal)
{
    const int32_t x = abs(node.x - goal.x);
    const int32_t y = abs(node.y - goal.y);
    return (MAX(x, y) * STRAIGHT + MIN(x, y) * (DIAGONAL - STRAIGHT)) * 5 / 4;
}

static void visit_around(const struct town *town, struct heap *heap, struct cell node,
                         struct cell goal, struct area bounds)
{
    struct router *router = town->router;
    const int32_t at = node.x * town->nodes_across + node.y;
    for (int32_t i = MAX(node.x - 1, bounds.min[0]); i < MIN(node.x + 2, bounds.end[0]); i++) {
        for (int32_t j = MAX(node.y - 1, bounds.min[1]); j < MIN(node.y + 2, bounds.end[1]); j++) {
            const int32_t next = i * town->nodes_across + j;
            const struct node *there = &town->nodes[next];
            const int32_t length = i != node.x && j != node.y ? DIAGONAL : STRAIGHT;
            const int32_t cost = router->visits[at].cost +
                                 length * (STRAIGHT + there->cost) / STRAIGHT +
                                 CLIMB * abs(there->grade - town->nodes[at].grade);
            struct visit *visit = &router->visits[next];
            if (there->cost < 0 ||
                (visit->search == router->search && (visit->done || visit->cost <= cost)))
                continue;
            *visit = (struct visit){router->search, cost, at, false};
            const int32_t total = cost + estimate((struct cell){i, j, 0}, goal);
            heap_push(heap, (uint64_t)total << 32 | (uint64_t)next);
        }
    }
}

/* Gives the node at which it arrives, or -1. */
static int32_t search(const struct town *town, const struct route *route)
{
    struct router *router = town->router;
    const struct cell start = nearest_node(town, route->from);
    const struct cell goal = nearest_node(town, route->to);
    const thorp_box between = box_between(start, goal);
    const int32_t across = town->nodes_across;
    struct area bounds = area_within(
        area_grown(area_of_box(&between), route->kind == STREET_LANE ? LEEWAY : across), across);
    if (route->kind == STREET_TRACK)
        bounds = (struct area){{1, 1}, {across - 1, across - 1}}; /* off the map's edge */
    struct heap heap = {.keys = router->keys};
    const int32_t first = start.x * across + start.y;
    router->visits[first] = (struct visit){.search = ++router->search, .from = -1};
    heap_push(&heap, (uint64_t)first);
    while (heap.count > 0) {
        const int32_t at = (int32_t)(heap_pop(&heap) & UINT32_MAX);
        const struct cell node = {at / across, at % across, 0};
        if (router->visits[at].done)
            continue;
        if (has_arrived(town, route->end, node, goal))
            return at;
        router->visits[at].done = true;
        visit_around(town, &heap, node, goal, bounds);
    }
    return -1;
}

/* From its start on. Returns the number of its corners. */
static size_t trace_course(const struct town *town, int32_t end, int roundings)
{
    const struct router *router = town->router;
    struct cell *course = router->course;
    size_t count = 0;
    for (int32_t at = end; at >= 0; at = router->visits[at].from)
        count++;
    size_t place = count;
    for (int32_t at = end; at >= 0; at = router->visits[at].from)
        course[--place] = (struct cell){at / town->nodes_across * NODE * FINE,
                                        at % town->nodes_across * NODE * FINE, 0};
    for (int pass = 0; pass < roundings; pass++) {
        struct cell before = course[0];
        for (size_t i = 1; i + 1 < count; i++) {
            const struct cell own = course[i];
            course[i].x = (before.x + own.x + course[i + 1].x + 1) / 3;
            course[i].y = (before.y + own.y + course[i + 1].y + 1) / 3;
            before = own;
        }
    }
    return count;
}

static bool add_point(struct town *town, struct street *street, int32_t fine_x, int32_t fine_y)
{
    const int32_t x = MIN((fine_x + FINE / 2) / FINE, town->world->voxels.size[0] - 1);
    const int32_t y = MIN((fine_y + FINE / 2) / FINE, town->world->voxels.size[1] - 1);
    const struct cell point = {x, y, ground_at(town, x, y)->grade};
    /* A point that the one before the last can step to makes the last needless. */
    if (street->count > 1 &&
        cell_columns_apart(town->points.items[town->points.count - 2], point) <= 1) {
        town->points.count--;
        street->count--;
    }
    if (street->count > 0 && cell_equal(town->points.items[town->points.count - 1], point))
        return true;
    if (!LIST_RESERVE(town->points))
        return false;
    town->points.items[town->points.count++] = point;
    street->count++;
    return true;
}

static bool add_points(struct town *town, struct street *street, size_t corners)
{
    const struct cell *course = town->router->course;
    bool added = add_point(town, street, course[0].x, course[0].y);
    for (size_t i = 1; i < corners; i++) {
        const struct cell from = course[i - 1];
        for (int32_t step = 1; step <= NODE && added; step++)
            added = add_point(town, street, from.x + (course[i].x - from.x) * step / NODE,
                              from.y + (course[i].y - from.y) * step / NODE);
    }
    return added;
}

thorp_status street_route(struct town *town, const struct route *route, int32_t *out,
                          thorp_error *error)
{
    *out = -1;
    if (town->router == NULL)
        TRY(make_router(town, error));
    const int32_t end = search(town, route);
    /* Rounding may cut the corner of what the course went around. */
    for (int roundings = ROUNDINGS; end >= 0; roundings /= 3) {
        struct street street = {
            .kind = route->kind, .first = town->points.count, .parent = -1, .meets = -1};
        if (!add_points(town, &street, trace_course(town, end, roundings)) ||
            !LIST_RESERVE(town->streets))
            return OUT_OF_MEMORY(error);
        if (street_certify(town, &street)) {
            *out = (int32_t)town->streets.count;
            street.needed = street.count;
            town->streets.items[town->streets.count++] = street;
            break;
        }
        town->points.count = street.first;
        if (roundings == 0)
            break;
    }
    return THORP_OK;
}
