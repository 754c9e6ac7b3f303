/* Planning a wall: where its towers stand, and how high its walk is. */
#include "town/outskirts/wall.h"

#include <stdlib.h>

enum {
    COURSE = 4,        /* the walk keeps to multiples of this height, so most of it is level */
    LEAST_HEIGHT = 12, /* over any ground or water */
    HEADROOM = 12,     /* under the sky */
    VAULT = 4          /* from a passage's crown to the walk */
};

static wall_stage place_towers, level_walk, record_walk;

static wall_stage *const STAGES[] = {
    trace_ring,    find_gates,   place_towers,      level_walk,   pave_passages,
    raise_curtain, raise_towers, hang_portcullises, build_stairs, record_walk,
};

static bool has_room(const struct wall *wall, struct area area)
{
    for (size_t i = 0; i < wall->towers.count; i++) {
        if (area_meets(area_grown(area, wall->curtain), wall->towers.items[i].area))
            return false;
    }
    FOR_COLUMNS (x, y, area) {
        if (ground_at(wall->town, x, y)->claim >= CLAIM_STREET)
            return false;
    }
    return true;
}

static bool is_clear_of_gates(const struct wall *wall, struct area area)
{
    for (size_t i = 0; i < wall->gates; i++) {
        if (area_meets(area_grown(area, 2 * TOWER), wall->towers.items[i].area))
            return false;
    }
    return true;
}

/* A corner needs at least a turret, to join its two facets. */
static thorp_status place_tower(struct wall *wall, size_t station, bool corner, thorp_error *error)
{
    const struct area own = area_of_cell(wall->stations.items[station].cell);
    const struct area area = area_grown(own, corner ? TOWER : TOWER - 2);
    const bool fits = has_room(wall, area);
    if (!corner && !(fits && is_clear_of_gates(wall, area)))
        return THORP_OK;
    if (!LIST_RESERVE(wall->towers))
        return OUT_OF_MEMORY(error);
    wall->towers.items[wall->towers.count++] =
        (struct tower){.area = fits ? area : area_grown(own, 2 * wall->curtain), .roofed = corner};
    return THORP_OK;
}

static thorp_status place_towers(struct wall *wall, thorp_error *error)
{
    const struct station *stations = wall->stations.items;
    const size_t spacing = (size_t)outskirts_number(wall->town, "TowerSpacing");
    for (size_t first = 0, end = 0; first < wall->stations.count; first = end) {
        while (end < wall->stations.count && stations[end].facet == stations[first].facet)
            end++;
        const size_t length = (end - first) * (stations[first].facet % 2 == 0 ? 5 : 7) / 5;
        const size_t bays = MAX((length + spacing / 2) / spacing, 1);
        for (size_t bay = 0; bay < bays; bay++)
            TRY(place_tower(wall, first + (end - first) * bay / bays, bay == 0, error));
    }
    return THORP_OK;
}

static int32_t highest_in(const struct town *town, struct area area)
{
    int32_t highest = 0;
    FOR_COLUMNS (x, y, area)
        highest = MAX(highest, MAX(ground_at(town, x, y)->natural, ground_at(town, x, y)->water));
    return highest;
}

/* The least that the walk may be at one station. */
static void measure_station(const struct wall *wall, struct station *station)
{
    const struct town *town = wall->town;
    const struct cell cell = station->cell;
    const struct cell normal = facet_normal(station->facet);
    const int32_t usual = ground_at(town, cell.x, cell.y)->grade + town->tuning.wall_height -
                          BREASTWORK - MERLON - COURSE / 2;
    int32_t height = usual;
    for (int32_t out = -wall->curtain; out <= wall->curtain; out += wall->curtain) {
        const struct cell beside = {cell.x + normal.x * out, cell.y + normal.y * out, 0};
        height = MAX(height, highest_in(town, area_of_cell(beside)) + LEAST_HEIGHT);
    }
    for (size_t i = 0; i < wall->towers.count; i++) {
        const struct tower *tower = &wall->towers.items[i];
        if (area_holds(area_grown(tower->area, half_way(town)), cell.x, cell.y)) {
            station->indoors = true;
            height = MAX(height, tower->crown + VAULT);
        }
    }
    station->cell.z =
        MIN(ROUND_UP(height, COURSE), town->world->voxels.size[2] - HEADROOM - wall->taller);
}

/* Out of doors it may rise at every second station, or less often for broad people. Two laps each
 * way settle it. */
static thorp_status level_walk(struct wall *wall, thorp_error *error)
{
    (void)error;
    struct station *stations = wall->stations.items;
    const size_t count = wall->stations.count;
    for (size_t i = 0; i < count; i++)
        measure_station(wall, &stations[i]);
    for (size_t turn = 0; turn < 4 * count; turn++) {
        const size_t at = (turn < 2 * count ? turn : 4 * count - 1 - turn) % count;
        struct station *here = &stations[at];
        struct station *next = &stations[(at + 1) % count];
        const int32_t step =
            at % (size_t)(wall->tread + 1) == 0 && !here->indoors && !next->indoors;
        here->cell.z = MAX(here->cell.z, next->cell.z - step);
        next->cell.z = MAX(next->cell.z, here->cell.z - step);
    }
    return THORP_OK;
}

thorp_status record_wall_part(const struct wall *wall, enum wall_part kind, const thorp_box *box,
                              struct cell landing, thorp_error *error)
{
    struct outskirts *outskirts = world_part(wall->town->world, &OUTSKIRTS_PART);
    struct town_wall *tables = &outskirts->wall;
    const size_t row = tables->parts->rows;
    const thorp_box within = box_within(box, wall->town->world->voxels.size);
    TRY(table_grow(tables->parts, 1, error));
    tables->kind[row] = (int32_t)kind;
    store_corners(&within, &tables->min[row], &tables->max[row]);
    tables->landing[row] = landing;
    return THORP_OK;
}

static thorp_status record_walk(struct wall *wall, thorp_error *error)
{
    struct outskirts *outskirts = world_part(wall->town->world, &OUTSKIRTS_PART);
    TRY(table_grow(outskirts->wall.walk, wall->stations.count, error));
    for (size_t i = 0; i < wall->stations.count; i++)
        outskirts->wall.cell[i] = wall->stations.items[i].cell;
    return THORP_OK;
}

thorp_status build_wall(struct town *town, thorp_error *error)
{
    if (town->tuning.wall_height == 0)
        return THORP_OK;
    const thorp_walker *body = &town->tuning.body;
    struct wall wall = {.town = town,
                        .stone = town->style.terrains[FABRIC_FOOTING],
                        .curtain = half_way(town) + 2,
                        .taller = MAX(body->height - USUAL_HEIGHT, 0),
                        .tread = tread_for_body(body)};
    thorp_status status = read_outskirts_ground(town, "WallTrim", &wall.trim, error);
    if (status == THORP_OK)
        status = read_outskirts_ground(town, "WallWalk", &wall.paving, error);
    for (size_t stage = 0; stage < COUNT_OF(STAGES) && status == THORP_OK; stage++)
        status = STAGES[stage](&wall, error);
    free(wall.stations.items);
    free(wall.towers.items);
    return status;
}
