#include "planet/settled.h"

#include "base/ordering.h"
#include "planet/planet.h"

static const double BANK_SHARE = 0.3; /* of the way from a river's border to the next */

static void bind_reference(const thorp_planet *planet, struct table *table, const char *name,
                           const char *file, int32_t **pointer)
{
    column_bind(table_add_reference(table, name, rules_file(planet->rules, file)), (void *)pointer);
}

static void declare_roads(thorp_planet *planet)
{
    struct roads *roads = &planet->settled.roads;
    struct table *table = roads->table = state_add(&planet->state, "roads", 0);
    TABLE_BIND(table, "origin", roads->origin);
    TABLE_BIND(table, "destination", roads->destination);
    bind_reference(planet, table, "kind", "RoadKinds", &roads->kind);
    TABLE_BIND(table, "length", roads->length);
    TABLE_BIND(table, "bridges", roads->bridges);
    TABLE_BIND(table, "effort", roads->effort);

    table = roads->course = state_add(&planet->state, "road_tiles", 0);
    TABLE_BIND(table, "road", roads->road);
    TABLE_BIND(table, "tile", roads->tile);
    TABLE_BIND(table, "bridge", roads->bridge);
}

void settled_declare(thorp_planet *planet)
{
    struct realms *factions = &planet->settled.factions;
    struct table *table = factions->table = state_add(&planet->state, "factions", 0);
    factions->name = table_add(table, "name", THORP_TEXT);
    bind_reference(planet, table, "culture", "Cultures", &factions->culture);
    TABLE_BIND(table, "capital", factions->capital);

    struct seats *settlements = &planet->settled.settlements;
    table = settlements->table = state_add(&planet->state, "settlements", 0);
    TABLE_BIND(table, "tile", settlements->tile);
    settlements->name = table_add(table, "name", THORP_TEXT);
    bind_reference(planet, table, "style", "Styles", &settlements->style);
    bind_reference(planet, table, "size", "TownSizes", &settlements->size);
    TABLE_BIND(table, "faction", settlements->faction);
    declare_roads(planet);
}

ptrdiff_t settlement_on(const thorp_planet *planet, int32_t tile)
{
    const struct seats *settlements = &planet->settled.settlements;
    return row_of_rising_id(settlements->tile, settlements->table->rows, tile);
}

static bool settlements_are_sound(const thorp_planet *planet)
{
    const struct seats *settlements = &planet->settled.settlements;
    const struct realms *factions = &planet->settled.factions;
    bool sound = true;
    for (size_t row = 0; row < settlements->table->rows; row++) {
        const int32_t before = row > 0 ? settlements->tile[row - 1] : NO_TILE;
        sound &= settlements->tile[row] > before && settlements->tile[row] < planet->grid.count &&
                 settlements->style[row] >= 0 && settlements->size[row] >= 0 &&
                 (size_t)settlements->faction[row] < factions->table->rows;
    }
    for (size_t row = 0; row < factions->table->rows; row++)
        sound &= factions->culture[row] >= 0 && settlement_on(planet, factions->capital[row]) >= 0;
    return sound;
}

/* Its course starts at the row `first`. */
static bool road_is_sound(const thorp_planet *planet, size_t road, size_t first)
{
    const struct roads *roads = &planet->settled.roads;
    if (roads->length[road] < 1 || first + (size_t)roads->length[road] >= roads->course->rows)
        return false;
    const size_t last = first + (size_t)roads->length[road];
    bool sound = roads->kind[road] >= 0 && roads->effort[road] > 0 &&
                 isfinite(roads->effort[road]) && roads->tile[first] == roads->origin[road] &&
                 roads->tile[last] == roads->destination[road] &&
                 settlement_on(planet, roads->origin[road]) >= 0 &&
                 settlement_on(planet, roads->destination[road]) >= 0;
    for (size_t row = first; row <= last && sound; row++)
        sound =
            (size_t)roads->road[row] == road && roads->bridge[row] <= 1 &&
            (row == last || grid_side(&planet->grid, roads->tile[row], roads->tile[row + 1]) >= 0);
    return sound;
}

bool settled_verify(const thorp_planet *planet)
{
    const struct roads *roads = &planet->settled.roads;
    if (!settlements_are_sound(planet))
        return false;
    size_t first = 0;
    for (size_t road = 0; road < roads->table->rows; road++) {
        if (!road_is_sound(planet, road, first))
            return false;
        first += (size_t)roads->length[road] + 1;
    }
    return first == roads->course->rows;
}

int road_bank(const thorp_planet *planet, int32_t tile, int32_t other)
{
    return (planet->tiles.river_to[tile] == other) - (planet->tiles.river_to[other] == tile);
}

static void aim_road(const thorp_planet *planet, int32_t tile, int side, struct way_out *way)
{
    const struct grid *grid = &planet->grid;
    const int32_t other = grid->neighbours[tile][side];
    const int sides = grid_sides(tile);
    const int32_t beside =
        grid->neighbours[tile][(side + sides + road_bank(planet, tile, other)) % sides];
    const struct vector aim = vector_add(vector_scale(grid->centres[other], 1 - BANK_SHARE),
                                         vector_scale(grid->centres[beside], BANK_SHARE));
    sphere_bearing(grid->centres[tile], aim, way->direction);
}

/* Keeps the nearest, and of equals the first. Roads that share a border and an end share the way
 * between them too. */
static void add_destination(struct way_out *way, struct destination destination)
{
    size_t place = way->destination_count;
    for (size_t i = 0; i < place; i++) {
        if (way->destinations[i].tile == destination.tile)
            return;
    }
    way->destination_count = MIN(place + 1, MAX_DESTINATIONS);
    for (; place > 0 && way->destinations[place - 1].distance > destination.distance; place--) {
        if (place < MAX_DESTINATIONS)
            way->destinations[place] = way->destinations[place - 1];
    }
    if (place < MAX_DESTINATIONS)
        way->destinations[place] = destination;
}

static struct destination destination_at(const thorp_planet *planet, int32_t tile, size_t distance)
{
    const size_t row = (size_t)settlement_on(planet, tile);
    return (struct destination){column_text(planet->settled.settlements.name, row), tile,
                                (int32_t)distance};
}

/* Follows a road from the row `at` of its course to the row `end`. */
static void add_way_out(const thorp_planet *planet, size_t at, size_t end, struct site *site)
{
    const struct roads *roads = &planet->settled.roads;
    if (at == end)
        return;
    const int side =
        grid_side(&planet->grid, roads->tile[at], roads->tile[end > at ? at + 1 : at - 1]);
    struct way_out *way = &site->borders[side].road;
    const int32_t kind = roads->kind[roads->road[at]];
    if (way->destination_count == 0 || kind < way->rank) {
        way->rank = kind;
        way->kind = rules_key(rules_file(planet->rules, "RoadKinds"), (size_t)kind);
    }
    aim_road(planet, roads->tile[at], side, way);
    add_destination(way, destination_at(planet, roads->tile[end], MAX(at, end) - MIN(at, end)));
}

void settled_describe(const thorp_planet *planet, int32_t tile, struct site *site)
{
    const struct seats *settlements = &planet->settled.settlements;
    const struct roads *roads = &planet->settled.roads;
    const ptrdiff_t own = settlement_on(planet, tile);
    if (own >= 0)
        site->settlement = (struct site_settlement){
            column_text(settlements->name, (size_t)own),
            rules_key(rules_file(planet->rules, "Styles"), (size_t)settlements->style[own]),
            rules_key(rules_file(planet->rules, "TownSizes"), (size_t)settlements->size[own])};
    size_t first = 0;
    for (size_t road = 0; road < roads->table->rows; road++) {
        const size_t last = first + (size_t)roads->length[road];
        for (size_t at = first; at <= last; at++) {
            if (roads->tile[at] != tile)
                continue;
            add_way_out(planet, at, first, site);
            add_way_out(planet, at, last, site);
        }
        first = last + 1;
    }
}
