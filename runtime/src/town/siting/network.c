/* The web of streets that a town may have: a loose grid of junctions around the square, each moved
 * to good ground and joined to its neighbours. Main roads run out along the grid's two axes. */
#include "town/siting/town.h"

#include <stdlib.h>

enum {
    RINGS = 7, /* of junctions around the square, at most */
    ACROSS = 2 * RINGS + 1,
    RIM = 40,    /* no junction is nearer to the map's edge */
    SEEKING = 5, /* how many nodes one moves for better ground */
    LOOPS_IN_TEN = 7,
    ELBOW_ROOM = 7, /* nodes */
    CROWDING_COST = 24
};

struct junction {
    struct cell cell;
    bool exists, reached;
    int32_t street;             /* that first reached it, or -1 */
    bool joined[SIDES_OF_CELL]; /* or tried to be */
};

struct network {
    struct junction junctions[ACROSS][ACROSS];
    struct cell queue[ACROSS * ACROSS]; /* the places in the grid that have been reached */
    size_t queued;
};

static struct junction *junction_at(struct network *network, struct cell place)
{
    if (abs(place.x) > RINGS || abs(place.y) > RINGS)
        return NULL;
    struct junction *junction = &network->junctions[place.x + RINGS][place.y + RINGS];
    return junction->exists ? junction : NULL;
}

/* The first two are opposite, so that even a hamlet is on a road to somewhere. */
thorp_status choose_exits(struct town *town, thorp_error *error)
{
    (void)error;
    const uint64_t luck = town_draw(town, DRAW_TOWN_EXIT, 0);
    for (int32_t road = (int32_t)town->exit_count; road < town->tuning.roads; road++) {
        const int32_t side = road ^ (int32_t)(luck % SIDES_OF_CELL);
        const float aside = (roll(luck, (uint64_t)road) - 0.5F) * (float)town->side / 3;
        const struct cell far =
            cell_towards(cell_towards(town->middle, side, town->side), side ^ 2, (int32_t)aside);
        town->exits[town->exit_count++].cell =
            (struct cell){CLAMP(far.x, 0, town->side - 1), CLAMP(far.y, 0, town->side - 1), 0};
    }
    return THORP_OK;
}

static struct junction find_junction(const struct town *town, struct cell place)
{
    const int32_t block = town->tuning.block;
    const uint64_t luck =
        town_draw(town, DRAW_TOWN_JUNCTION, address_of(place.x + RINGS, place.y + RINGS));
    const float play = (float)block / 2 * town->tuning.winding;
    const struct cell ideal = {
        (town->middle.x + place.x * block + (int32_t)((roll(luck, 0) - 0.5F) * play)) / NODE,
        (town->middle.y + place.y * block + (int32_t)((roll(luck, 1) - 0.5F) * play)) / NODE, 0};
    struct junction junction = {.street = -1};
    int32_t least = INT32_MAX;
    FOR_COLUMNS (i, j, area_grown(area_of_cell(ideal), SEEKING)) {
        const struct cell cell = {i * NODE, j * NODE, 0};
        if (MIN(cell.x, cell.y) < RIM || MAX(cell.x, cell.y) > town->side - RIM)
            continue;
        const struct node *node = node_at(town, i, j);
        const int32_t cost = node->cost + cell_flat_square(ideal, (struct cell){i, j, 0});
        if (node->cost >= 0 && node->water == 0 && !node->beside_street && cost < least) {
            least = cost;
            junction.cell = cell;
            junction.exists = true;
        }
    }
    return junction;
}

/* Streets leave the square from the middles of its sides. */
static struct cell start_of(const struct town *town, const struct junction *junction, int32_t side)
{
    const int32_t half = town->middle.x - town->square.min[0];
    return cell_equal(junction->cell, town->middle) ? cell_towards(town->middle, side, half)
                                                    : junction->cell;
}

/* So that the next one leaves it squarely, and does not run along it. */
static void keep_others_away(struct town *town, const struct street *street)
{
    for (size_t i = 0; i < street->count; i += (size_t)2 * NODE) {
        const struct cell point = town->points.items[street->first + i];
        const struct area own = area_of_cell((struct cell){point.x / NODE, point.y / NODE, 0});
        const struct area around = area_within(area_grown(own, ELBOW_ROOM), town->nodes_across);
        FOR_COLUMNS (x, y, around) {
            struct node *node = node_at(town, x, y);
            node->cost += node->cost >= 0 && !node->beside_street ? CROWDING_COST : 0;
            node->beside_street = true;
        }
    }
}

static thorp_status lay_out(struct town *town, const struct junction *from,
                            const struct route *route, int32_t *out, thorp_error *error)
{
    TRY(street_route(town, route, out, error));
    if (*out < 0)
        return THORP_OK;
    struct street *street = &town->streets.items[*out];
    street->parent = from->street;
    street->walk = town->tuning.square / 2;
    if (street->parent >= 0) {
        const struct street *parent = &town->streets.items[street->parent];
        street->walk = parent->walk + (int32_t)parent->count;
    }
    street->needed = route->kind == STREET_MAIN ? street->count : 0;
    street_reserve(town, street);
    keep_others_away(town, street);
    return THORP_OK;
}

/* Joins a junction that has been reached to its neighbour on one side, if it can. */
static thorp_status join(struct town *town, struct network *network, struct cell place,
                         int32_t side, enum street_kind kind, thorp_error *error)
{
    const struct cell next = cell_beside(place, (size_t)side);
    struct junction *from = junction_at(network, place);
    struct junction *to = junction_at(network, next);
    if (to == NULL || from->joined[side])
        return THORP_OK;
    from->joined[side] = to->joined[side ^ 1] = true;
    const uint64_t luck = town_draw(town, DRAW_TOWN_JUNCTION, address_of(from->cell.x, to->cell.y));
    if (to->reached && luck % 10 >= LOOPS_IN_TEN)
        return THORP_OK;
    const struct route route = {kind, start_of(town, from, side), start_of(town, to, side ^ 1),
                                ROUTE_TO_CELL};
    int32_t street;
    TRY(lay_out(town, from, &route, &street, error));
    if (street >= 0 && to->reached) {
        town->streets.items[street].meets = to->street;
    } else if (street >= 0) {
        to->reached = true;
        to->street = street;
        network->queue[network->queued++] = next;
    }
    return THORP_OK;
}

/* A road of the planet that found no way tries each side of the square, the far one last. */
static thorp_status go_round(struct town *town, struct network *network, struct road_exit *road,
                             int32_t side, thorp_error *error)
{
    struct junction *square = junction_at(network, (struct cell){0});
    const int32_t sides[] = {side, side ^ 2, side ^ 3, side ^ 1};
    for (size_t i = 0; i < COUNT_OF(sides) && road->street < 0; i++) {
        const struct route route = {STREET_MAIN, start_of(town, square, sides[i]), road->cell,
                                    ROUTE_TO_CELL};
        TRY(lay_out(town, square, &route, &road->street, error));
        square->joined[sides[i]] |= road->street >= 0;
    }
    return THORP_OK;
}

/* From junction to junction while they lead towards the exit, and then across country. */
static thorp_status plan_main_road(struct town *town, struct network *network,
                                   struct road_exit *road, thorp_error *error)
{
    const struct cell exit = road->cell;
    const int32_t side = side_towards(exit.x - town->middle.x, exit.y - town->middle.y);
    struct cell place = {0};
    for (;;) {
        const struct cell next = cell_beside(place, (size_t)side);
        const struct junction *ahead = junction_at(network, next);
        if (ahead == NULL)
            break;
        const int32_t x = exit.x - ahead->cell.x;
        const int32_t y = exit.y - ahead->cell.y;
        const bool heads_there =
            side_towards(x, y) == side && MAX(abs(x), abs(y)) >= 2 * MIN(abs(x), abs(y));
        if (!heads_there && (place.x != 0 || place.y != 0))
            break;
        TRY(join(town, network, place, side, STREET_MAIN, error));
        if (!ahead->reached)
            break;
        place = next;
    }
    struct junction *last = junction_at(network, place);
    last->joined[side] = true;
    const struct route route = {STREET_MAIN, start_of(town, last, side), exit,
                                road->way != NULL ? ROUTE_TO_CELL : ROUTE_TO_EDGE};
    TRY(lay_out(town, last, &route, &road->street, error));
    return road->way != NULL ? go_round(town, network, road, side, error) : THORP_OK;
}

/* Those that no street has reached yet move to where there is now room. */
static void find_junctions(const struct town *town, struct network *network)
{
    FOR_COLUMNS (i, j, area_grown(area_of_cell((struct cell){0}), RINGS)) {
        struct junction *junction = &network->junctions[i + RINGS][j + RINGS];
        if (!junction->reached)
            *junction = find_junction(town, (struct cell){i, j, 0});
    }
}

thorp_status plan_roads(struct town *town, thorp_error *error)
{
    pave_area(town, town->square, town->tuning.square_paving);
    /* Streets stop at the square, or they would run through the well. */
    const struct area inside = area_grown(town->square, -NODE);
    FOR_COLUMNS (x, y, inside)
        node_at(town, x / NODE, y / NODE)->cost = -1;
    struct network *network = town->network = calloc(1, sizeof *network);
    if (network == NULL)
        return OUT_OF_MEMORY(error);
    network->junctions[RINGS][RINGS] =
        (struct junction){.cell = town->middle, .exists = true, .reached = true, .street = -1};
    network->queued = 1;
    find_junctions(town, network);
    for (size_t exit = 0; exit < town->exit_count; exit++)
        TRY(plan_main_road(town, network, &town->exits[exit], error));
    return THORP_OK;
}

thorp_status plan_lanes(struct town *town, thorp_error *error)
{
    struct network *network = town->network;
    find_junctions(town, network);
    for (size_t next = 0; next < network->queued; next++) {
        for (int32_t side = 0; side < SIDES_OF_CELL; side++)
            TRY(join(town, network, network->queue[next], side, STREET_LANE, error));
    }
    return THORP_OK;
}
