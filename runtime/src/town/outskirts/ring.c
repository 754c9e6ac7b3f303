/* The course of a wall: an octagon around the lots and lanes. Each facet moves outwards to where it
 * has the best ground, and crosses roads squarely and away from its corners. */
#include "town/outskirts/wall.h"

enum {
    EDGE = TOWER + 2, /* the least from the wall's middle to the map's edge */
    SLACKS = 9,
    SLACK_STEP = 6,
    ROUNDS = 2,
    LEAST_BEVEL = 3 * TOWER, /* a shorter diagonal facet gives way to a square corner */
    SAMPLING = 3,
    CORNER = 3 * TOWER, /* how far from one a gate is in its way */
    WIDEST_CROSSING = 4 * TOWER,
    /* For each sample. */
    LENGTH_COST = 4,
    WATER_COST = 12,
    GATE_COST = 60,
    AWKWARD_GATE_COST = 1200,
    SKIRTING_COST = 8000
};

struct cell facet_normal(int32_t facet)
{
    static const struct cell normals[RING_FACETS] = {{1, 0, 0},  {1, 1, 0},  {0, 1, 0},
                                                     {-1, 1, 0}, {-1, 0, 0}, {-1, -1, 0},
                                                     {0, -1, 0}, {1, -1, 0}};
    return normals[facet % RING_FACETS];
}

static int32_t reach_of(int32_t facet, int32_t x, int32_t y)
{
    const struct cell normal = facet_normal(facet);
    return normal.x * x + normal.y * y;
}

int32_t ring_depth(const struct town *town, int32_t x, int32_t y)
{
    int32_t depth = INT32_MIN;
    for (int32_t facet = 0; facet < RING_FACETS; facet++) {
        const int32_t beyond = reach_of(facet, x, y) - town->ring[facet];
        depth = MAX(depth, facet % 2 == 0 ? beyond : beyond * 5 / 7);
    }
    return depth;
}

bool is_on_glacis(const struct town *town, struct cell cell)
{
    if (town->glacis == 0)
        return false;
    const int32_t depth = ring_depth(town, cell.x, cell.y);
    return depth < town->glacis && depth > -town->glacis / 2;
}

static void enclose(int32_t hull[RING_FACETS], struct area area)
{
    for (int32_t facet = 0; facet < RING_FACETS; facet++) {
        const struct cell normal = facet_normal(facet);
        const int32_t x = normal.x > 0 ? area.end[0] - 1 : area.min[0];
        const int32_t y = normal.y > 0 ? area.end[1] - 1 : area.min[1];
        hull[facet] = MAX(hull[facet], reach_of(facet, x, y));
    }
}

static void find_hull(const struct town *town, int32_t hull[RING_FACETS])
{
    for (int32_t facet = 0; facet < RING_FACETS; facet++)
        hull[facet] = INT32_MIN;
    enclose(hull, town->square);
    for (size_t i = 0; i < town->lots.count; i++) {
        if (town->lots.items[i].rejection == LOT_ACCEPTED)
            enclose(hull, town->lots.items[i].pad);
    }
    for (size_t i = 0; i < town->streets.count; i++) {
        const struct street *street = &town->streets.items[i];
        for (size_t at = 0; at < street->needed && street->kind != STREET_MAIN; at += NODE)
            enclose(hull, area_of_cell(town->points.items[street->first + at]));
    }
}

/* The last slack of a diagonal facet does away with it. */
static void set_ring(struct town *town, const int32_t hull[RING_FACETS],
                     const int32_t slacks[RING_FACETS])
{
    int32_t *ring = town->ring;
    const int32_t clearance = outskirts_number(town, "WallClearance");
    for (int32_t facet = 0; facet < RING_FACETS; facet += 2) {
        const int32_t limit = facet < RING_FACETS / 2 ? town->side - 1 - EDGE : -EDGE;
        ring[facet] = MIN(hull[facet] + clearance + slacks[facet] * SLACK_STEP, limit);
    }
    const int32_t most_bevel = MIN(ring[0] + ring[4], ring[2] + ring[6]) * 3 / 10;
    for (int32_t facet = 1; facet < RING_FACETS; facet += 2) {
        const int32_t corner = ring[facet - 1] + ring[(facet + 1) % RING_FACETS];
        const int32_t wanted = hull[facet] + (clearance + slacks[facet] * SLACK_STEP) * 3 / 2;
        const int32_t bevel = MIN(corner - wanted, most_bevel);
        ring[facet] = corner - (bevel < LEAST_BEVEL || slacks[facet] == SLACKS - 1 ? 0 : bevel);
    }
}

/* Where a facet begins. */
static struct cell corner_of(const struct town *town, int32_t facet)
{
    const int32_t before = (facet + RING_FACETS - 1) % RING_FACETS;
    const struct cell first = facet_normal(before);
    const struct cell second = facet_normal(facet);
    const int32_t own = town->ring[facet % RING_FACETS];
    return (struct cell){town->ring[before] * second.y - own * first.y,
                         own * first.x - town->ring[before] * second.x, 0};
}

static struct cell along_facet(struct cell corner, int32_t facet, int32_t steps)
{
    const struct cell normal = facet_normal(facet);
    return (struct cell){corner.x - normal.y * steps, corner.y + normal.x * steps, 0};
}

/* Of the column itself and two on each side, too close together for a street to slip between. */
static int32_t count_streets(const struct town *town, struct cell cell, int32_t facet)
{
    const struct cell normal = facet_normal(facet);
    int32_t count = 0;
    for (int32_t out = -TOWER; out <= TOWER; out += TOWER / 2)
        count += ground_at(town, cell.x + normal.x * out, cell.y + normal.y * out)->claim ==
                 CLAIM_STREET;
    return count;
}

static int32_t price_facet(const struct town *town, int32_t facet)
{
    const struct cell corner = corner_of(town, facet);
    const int32_t length = cell_columns_apart(corner, corner_of(town, facet + 1));
    int32_t cost = 0;
    int32_t run = 0; /* how far it has come along a street */
    for (int32_t step = 0; step < length; step += SAMPLING) {
        const struct cell cell = along_facet(corner, facet, step);
        const struct ground *ground = ground_at(town, cell.x, cell.y);
        const int32_t streets = count_streets(town, cell, facet);
        const bool awkward = facet % 2 == 1 || MIN(step, length - step) < CORNER;
        run = streets > 0 ? run + SAMPLING : 0;
        cost += LENGTH_COST * (facet % 2 == 0 ? 2 : 3) / 2 +
                (ground->water > 0 ? WATER_COST : abs(ground->natural - ground->grade) / 2) +
                streets * (awkward ? AWKWARD_GATE_COST : GATE_COST) +
                (run > WIDEST_CROSSING ? SKIRTING_COST : 0);
    }
    return cost;
}

static int32_t price_ring(const struct town *town)
{
    int32_t cost = 0;
    for (int32_t facet = 0; facet < RING_FACETS; facet++)
        cost += price_facet(town, facet);
    return cost;
}

static void choose_ring(struct town *town)
{
    int32_t hull[RING_FACETS];
    int32_t slacks[RING_FACETS] = {0};
    find_hull(town, hull);
    for (int32_t turn = 0; turn < ROUNDS * RING_FACETS; turn++) {
        int32_t *slack = &slacks[turn % RING_FACETS];
        int32_t best = 0;
        int32_t least = INT32_MAX;
        for (*slack = 0; *slack < SLACKS; ++*slack) {
            set_ring(town, hull, slacks);
            const int32_t cost = price_ring(town);
            best = cost < least ? *slack : best;
            least = MIN(least, cost);
        }
        *slack = best;
    }
    set_ring(town, hull, slacks);
}

thorp_status trace_ring(struct wall *wall, thorp_error *error)
{
    choose_ring(wall->town);
    wall->town->glacis = outskirts_number(wall->town, "Glacis");
    for (int32_t facet = 0; facet < RING_FACETS; facet++) {
        const struct cell corner = corner_of(wall->town, facet);
        const int32_t length = cell_columns_apart(corner, corner_of(wall->town, facet + 1));
        for (int32_t step = 0; step < length; step++) {
            if (!LIST_RESERVE(wall->stations))
                return OUT_OF_MEMORY(error);
            wall->stations.items[wall->stations.count++] =
                (struct station){.cell = along_facet(corner, facet, step), .facet = facet};
        }
    }
    return THORP_OK;
}
