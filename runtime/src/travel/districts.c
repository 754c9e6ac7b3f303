/* The maps of the road, and of the districts that people travel to. */
#include "travel/parts.h"

#include "town/roads.h"
#include "town/siting.h"
#include "world/climate.h"
#include "world/species.h"

enum {
    ROAD_SIDE = 32,
    ROAD_HEIGHT = 64
};

int32_t travel_map_of(const struct travel *travel, int32_t tile)
{
    for (size_t map = 0; tile != NO_TILE && map < travel->maps->count; map++) {
        if (map != ROAD_MAP && *travel->maps->list[map].world->tile == tile)
            return (int32_t)map;
    }
    return -1;
}

int32_t travel_colonists_on(const struct travel *travel, int32_t map)
{
    int32_t count = 0;
    for (size_t row = 0; map >= 0 && row < travel->life->people->rows; row++)
        count += travel->bodies->map[row] == map && combatants_is_colonist(travel->combatants, row);
    return count;
}

size_t travel_first_home(const struct travel *travel, int32_t map)
{
    for (size_t home = 0; home < travel->homes->table->rows; home++) {
        if (travel->homes->map[home] == map)
            return home;
    }
    return 0;
}

struct cell travel_landing(const struct travel *travel, size_t home)
{
    struct cell cell;
    return homes_footing(travel->homes, home, &cell) ? cell : travel->homes->cell[home];
}

static thorp_status lay_floor(thorp_world *world, thorp_error *error)
{
    uint8_t terrain = 0;
    while (terrain + 1U < world->terrains.count && !world->terrains.solid[terrain])
        terrain++;
    const thorp_box floor = {.end = {ROAD_SIDE, ROAD_SIDE, 1}};
    return voxels_fill(&world->voxels, &floor, terrain) ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status open_road(struct travel *travel, thorp_error *error)
{
    const int64_t size[3] = {ROAD_SIDE, ROAD_SIDE, ROAD_HEIGHT};
    const thorp_world *home = travel->maps->list[0].world;
    thorp_world *road = NULL;
    TRY(world_create(travel->context->rules, size, 0, &road, error));
    thorp_status status = lay_floor(road, error);
    if (status == THORP_OK)
        status = species_invent(road, *home->planet->seed, error);
    climate_set(road, climate_of(home));
    TRY(world_finish(road, status, &road));
    return maps_open(travel->context, road, error);
}

static thorp_status generate(const struct travel *travel, const thorp_planet *planet, int32_t tile,
                             thorp_world **out, thorp_error *error)
{
    const struct context *context = travel->context;
    const thorp_engine engine = {.pool = context->pool, .max_lanes = context->lanes};
    if (travel->rules.builds_towns && settlement_on(planet, tile) >= 0) {
        const thorp_town_def town = {.planet = planet, .tile = tile, .engine = &engine};
        return town_generate(context->rules, &town, out, error);
    }
    const int32_t *size = travel->maps->list[0].world->voxels.size;
    const thorp_world_def country = {
        .columns = {MIN(size[0], travel->rules.largest_side),
                    MIN(size[1], travel->rules.largest_side)},
        .height = size[2],
        .planet = planet,
        .tile = tile,
        .engine = &engine,
    };
    return country_generate(context->rules, &country, out, error);
}

/* On a nav of its own, so that a refusal leaves the colony as it was. */
static thorp_status find_camp(const struct travel *travel, thorp_world *world, struct asker asker,
                              struct cell *out)
{
    struct map trial = {.world = world};
    TRY(nav_create(world, &travel->maps->walker, travel->context->pool, &trial.nav, asker.error));
    const bool habitable = homes_find_first(travel->homes, &trial, out);
    nav_destroy(trial.nav);
    return habitable ? THORP_OK
                     : REFUSE(asker, "nobody can stand on tile %d; choose another", *world->tile);
}

thorp_status travel_open_district(struct travel *travel, const thorp_planet *planet, int32_t tile,
                                  struct asker asker)
{
    if (travel_map_of(travel, tile) >= 0)
        return THORP_OK;
    if (travel->maps->count == MAX_MAPS)
        return FAIL(asker.error, THORP_ERR_LIMIT,
                    "%s: a colony keeps %d districts at most; choose one that it has been to",
                    asker.name, MAX_MAPS - 1);
    thorp_world *world = NULL;
    struct cell camp = {0};
    TRY(error_name_request(asker.name, generate(travel, planet, tile, &world, asker.error),
                           asker.error));
    thorp_status status = find_camp(travel, world, asker, &camp);
    if (status == THORP_OK && travel->maps->count == ROAD_MAP)
        status = open_road(travel, asker.error);
    TRY(world_finish(world, status, &world));
    TRY(maps_open(travel->context, world, asker.error));
    return homes_add(travel->homes, travel->context, (int32_t)travel->maps->count - 1, camp,
                     asker.error);
}
