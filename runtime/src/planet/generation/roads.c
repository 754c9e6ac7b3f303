/* Roads. One search from all settlements at once gives each tile the settlement that is easiest to
 * reach. Two whose lands meet are linked across their easiest border, so roads share their way out
 * of a settlement and then fork. */
#include "planet/generation/stages.h"

#include "base/error.h"
#include "base/heap.h"

#include <stdlib.h>

enum {
    EFFORT_UNITS = 16,
    LINKS_EACH = 6, /* on average, at most, since lands lie in a plane */
    QUARTERS = 4    /* of the way from one of a tile's borders to the next */
};

static const char *const HILL_KEYS[HILLINESS_COUNT] = {NULL, "SmallHillsEffort", "LargeHillsEffort",
                                                       "MountainsEffort"};

/* How a land tile is reached. */
struct reach {
    uint32_t cost;
    int32_t owner; /* a row of the settlements, or -1 */
    int32_t from;  /* the tile before it, or NO_TILE at the settlement */
    int32_t steps;
};

/* One way from a settlement to a neighbour. */
struct link {
    int32_t to, next;
    uint32_t cost;
    int32_t border[2]; /* its last tile in its own land, and its first in the neighbour's */
};

struct survey {
    thorp_planet *planet;
    struct reach *reaches;
    uint64_t *keys;
    int32_t *first;  /* each settlement's first link, or -1 */
    int32_t *passed; /* and the last link whose detours came by it */
    struct link *links;
    int32_t link_count;
};

static void measure_effort(const thorp_planet *planet)
{
    const struct rules_file *file = rules_file(planet->rules, "Settlements");
    const struct tiles *tiles = &planet->tiles;
    float hills[HILLINESS_COUNT] = {0};
    for (int kind = SMALL_HILLS; kind < HILLINESS_COUNT; kind++)
        hills[kind] = (float)rules_number(file, 0, HILL_KEYS[kind]);
    const float swamp = (float)rules_number(file, 0, "SwampEffort");
    const float plants = (float)rules_number(file, 0, "PlantEffort");
    const float river = (float)rules_number(file, 0, "RiverEffort");
    const float waste = (float)rules_number(file, 0, "WasteEffort");
    bool settleable[MAX_BIOMES];
    read_settleable(planet, settleable);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const float effort = 1 + hills[tiles->hilliness[tile]] + swamp * tiles->swampiness[tile] +
                             plants * tiles->plant_density[tile] +
                             river * (float)tiles->river[tile] +
                             (settleable[tiles->biome[tile]] ? 0 : waste);
        tiles->effort[tile] = tiles->water[tile] ? 0 : MIN(effort, LARGEST_EFFORT);
        tiles->road[tile] = -1;
    }
}

/* Twice the mean of the two tiles' efforts. */
static uint32_t step_cost(const thorp_planet *planet, int32_t tile, int32_t other)
{
    return (uint32_t)((planet->tiles.effort[tile] + planet->tiles.effort[other]) * EFFORT_UNITS);
}

static void divide_land(const struct survey *survey)
{
    const thorp_planet *planet = survey->planet;
    const struct seats *settlements = &planet->settled.settlements;
    struct reach *reaches = survey->reaches;
    struct heap heap = {.keys = survey->keys};
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        reaches[tile] = (struct reach){planet->tiles.water[tile] ? 0 : UINT32_MAX, .owner = -1};
    for (size_t row = 0; row < settlements->table->rows; row++) {
        reaches[settlements->tile[row]] = (struct reach){.owner = (int32_t)row, .from = NO_TILE};
        heap_push(&heap, (uint64_t)settlements->tile[row]);
    }
    while (heap.count > 0) {
        const uint64_t key = heap_pop(&heap);
        const int32_t tile = tile_of_key(key);
        const struct reach own = reaches[tile];
        if (key >> 32 != own.cost)
            continue;
        for (int side = 0; side < grid_sides(tile); side++) {
            const int32_t other = planet->grid.neighbours[tile][side];
            const uint32_t cost = own.cost + step_cost(planet, tile, other);
            if (cost < reaches[other].cost) {
                reaches[other] = (struct reach){cost, own.owner, tile, own.steps + 1};
                heap_push(&heap, (uint64_t)cost << 32 | (uint64_t)other);
            }
        }
    }
}

static struct link *find_link(const struct survey *survey, int32_t from, int32_t to)
{
    for (int32_t at = survey->first[from]; at >= 0; at = survey->links[at].next) {
        if (survey->links[at].to == to)
            return &survey->links[at];
    }
    return NULL;
}

/* Of equal ways, the first stays. */
static void offer_border(struct survey *survey, int32_t tile, int32_t other)
{
    const struct reach near = survey->reaches[tile];
    const struct reach far = survey->reaches[other];
    const uint32_t cost = near.cost + step_cost(survey->planet, tile, other) + far.cost;
    struct link *link = find_link(survey, near.owner, far.owner);
    if (link == NULL) {
        link = &survey->links[survey->link_count];
        *link = (struct link){far.owner, survey->first[near.owner], .cost = UINT32_MAX};
        survey->first[near.owner] = survey->link_count++;
    }
    if (cost < link->cost)
        *link = (struct link){link->to, link->next, cost, {tile, other}};
}

static void link_neighbours(struct survey *survey)
{
    const struct grid *grid = &survey->planet->grid;
    for (size_t row = 0; row < survey->planet->settled.settlements.table->rows; row++)
        survey->first[row] = survey->passed[row] = -1;
    for (int32_t tile = 0; tile < grid->count; tile++) {
        const int32_t owner = survey->reaches[tile].owner;
        for (int side = 0; owner >= 0 && side < grid_sides(tile); side++) {
            const int32_t other = grid->neighbours[tile][side];
            if (survey->reaches[other].owner >= 0 && survey->reaches[other].owner != owner)
                offer_border(survey, tile, other);
        }
    }
}

/* Whether easier links lead to the same place within the detour. Only the hardest link of a loop
 * can be needless, so all that land joins stays joined. */
static bool is_needless(const struct survey *survey, int32_t from, const struct link *link,
                        double detour)
{
    const double most = MIN(detour * link->cost, (double)UINT32_MAX);
    struct heap heap = {.keys = survey->keys};
    heap_push(&heap, (uint64_t)from);
    while (heap.count > 0) {
        const uint64_t key = heap_pop(&heap);
        const int32_t place = tile_of_key(key);
        if (place == link->to)
            return true;
        if (survey->passed[place] == link - survey->links)
            continue;
        survey->passed[place] = (int32_t)(link - survey->links);
        for (int32_t at = survey->first[place]; at >= 0; at = survey->links[at].next) {
            const struct link *leg = &survey->links[at];
            const uint64_t cost = (key >> 32) + leg->cost;
            if (leg->cost < link->cost && (double)cost <= most &&
                survey->passed[leg->to] != survey->passed[place])
                heap_push(&heap, cost << 32 | (uint64_t)leg->to);
        }
    }
    return false;
}

static int32_t kind_between(const thorp_planet *planet, int32_t from, int32_t to)
{
    const struct rules_file *kinds = rules_file(planet->rules, "RoadKinds");
    const int32_t *sizes = planet->settled.settlements.size;
    for (size_t kind = 0; kind < rules_rows(kinds); kind++) {
        size_t count;
        const struct rules_item *served = rules_list(kinds, kind, "Serves", &count);
        for (size_t i = 0; i < count; i++) {
            if (served[i].index == sizes[from] || served[i].index == sizes[to])
                return (int32_t)kind;
        }
    }
    return (int32_t)rules_rows(kinds) - 1;
}

/* In QUARTERS, anticlockwise from the tile's first border. */
static int place_on_rim(const thorp_planet *planet, int32_t tile, int32_t other)
{
    return QUARTERS * grid_side(&planet->grid, tile, other) + road_bank(planet, tile, other);
}

/* A tile's rivers meet, so a road must cross if they reach its borders on both sides of the road.
 */
static bool crosses_river(const thorp_planet *planet, int32_t before, int32_t tile, int32_t after)
{
    if (planet->tiles.river[tile] == NO_RIVER)
        return false;
    const int in = place_on_rim(planet, tile, before);
    const int out = place_on_rim(planet, tile, after);
    bool has_river[2] = {false, false};
    for (int side = 0; side < grid_sides(tile); side++) {
        const bool between = (QUARTERS * side > in) != (QUARTERS * side > out);
        has_river[between] |= road_bank(planet, tile, planet->grid.neighbours[tile][side]) != 0;
    }
    return has_river[0] && has_river[1];
}

static thorp_status add_road(const struct survey *survey, int32_t from, const struct link *link,
                             thorp_error *error)
{
    thorp_planet *planet = survey->planet;
    struct roads *roads = &planet->settled.roads;
    const struct reach *reaches = survey->reaches;
    const size_t road = roads->table->rows;
    const size_t first = roads->course->rows;
    const int32_t length = reaches[link->border[0]].steps + 1 + reaches[link->border[1]].steps;
    TRY(table_grow(roads->table, 1, error));
    TRY(table_grow(roads->course, (size_t)length + 1, error));
    int32_t *tiles = &roads->tile[first];
    for (int32_t tile = link->border[0]; tile != NO_TILE; tile = reaches[tile].from)
        tiles[reaches[tile].steps] = tile;
    for (int32_t tile = link->border[1]; tile != NO_TILE; tile = reaches[tile].from)
        tiles[length - reaches[tile].steps] = tile;
    roads->origin[road] = tiles[0];
    roads->destination[road] = tiles[length];
    roads->length[road] = length;
    roads->kind[road] = kind_between(planet, from, link->to);
    for (int32_t step = 0; step <= length; step++) {
        const bool bridge = step > 0 && step < length &&
                            crosses_river(planet, tiles[step - 1], tiles[step], tiles[step + 1]);
        int32_t *best = &planet->tiles.road[tiles[step]];
        *best = *best < 0 ? roads->kind[road] : MIN(*best, roads->kind[road]);
        roads->road[first + (size_t)step] = (int32_t)road;
        roads->bridge[first + (size_t)step] = bridge;
        roads->bridges[road] += bridge;
    }
    return THORP_OK;
}

/* A road gains by any better one whose tiles it shares, so this comes once all are laid. */
static void price_roads(const thorp_planet *planet)
{
    const struct roads *roads = &planet->settled.roads;
    const struct rules_file *kinds = rules_file(planet->rules, "RoadKinds");
    float factors[MAX_ROAD_KINDS] = {0};
    for (size_t kind = 0; kind < rules_rows(kinds); kind++)
        factors[kind] = (float)rules_number(kinds, kind, "Effort");
    for (size_t row = 0; row < roads->course->rows; row++) {
        const int32_t road = roads->road[row];
        const int32_t tile = roads->tile[row];
        const bool is_end = tile == roads->origin[road] || tile == roads->destination[road];
        roads->effort[road] +=
            planet->tiles.effort[tile] * factors[planet->tiles.road[tile]] / (is_end ? 2.0F : 1.0F);
    }
}

static thorp_status survey_roads(struct survey *survey, thorp_error *error)
{
    const thorp_planet *planet = survey->planet;
    const double detour = rules_number(rules_file(planet->rules, "Settlements"), 0, "Detour");
    divide_land(survey);
    link_neighbours(survey);
    for (int32_t from = 0; (size_t)from < planet->settled.settlements.table->rows; from++) {
        for (int32_t at = survey->first[from]; at >= 0; at = survey->links[at].next) {
            const struct link *link = &survey->links[at];
            if (from < link->to && !is_needless(survey, from, link, detour))
                TRY(add_road(survey, from, link, error));
        }
    }
    price_roads(planet);
    return THORP_OK;
}

thorp_status lay_roads(struct making *making, thorp_error *error)
{
    thorp_planet *planet = making->planet;
    const size_t tiles = (size_t)planet->grid.count;
    const size_t settlements = planet->settled.settlements.table->rows;
    measure_effort(planet);
    if (settlements == 0)
        return THORP_OK;
    struct survey survey = {
        .planet = planet,
        .reaches = calloc(tiles, sizeof *survey.reaches),
        /* Each border lowers a cost at most once. */
        .keys = malloc((tiles * MAX_NEIGHBOURS / 2 + settlements) * sizeof *survey.keys),
        .first = making->counts,
        .passed = making->queue,
        .links = calloc(LINKS_EACH * settlements, sizeof *survey.links),
    };
    const thorp_status status = survey.reaches && survey.keys && survey.links
                                    ? survey_roads(&survey, error)
                                    : OUT_OF_MEMORY(error);
    free(survey.reaches);
    free(survey.keys);
    free(survey.links);
    return status;
}
