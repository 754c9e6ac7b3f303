/* Where people live: the sites that appeal most, the capitals among them, and their factions. */
#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/ordering.h"
#include "base/text.h"
#include "planet/generation/conditions.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CULTURES = 256 /* that the schema allows */
};

struct founding {
    thorp_planet *planet;
    const struct rules_file *settings, *cultures;
    uint64_t *keys; /* of the sites, the best first */
    size_t count;
    int32_t *queue;
    int32_t
        *room; /* for each tile, how many more steps are kept free from it on; 0 if it is free */
};

static float setting(const struct founding *founding, const char *key)
{
    return (float)rules_number(founding->settings, 0, key);
}

static bool is_shunned(const struct founding *founding, size_t feature)
{
    size_t shunned_count;
    size_t tag_count;
    const struct rules_item *shunned =
        rules_list(founding->settings, 0, "ShunnedTags", &shunned_count);
    const struct rules_item *tags =
        rules_list(founding->planet->land_features, feature, "Tags", &tag_count);
    for (size_t i = 0; i < shunned_count; i++) {
        for (size_t j = 0; j < tag_count; j++) {
            if (text_same_name(shunned[i].name, tags[j].name))
                return true;
        }
    }
    return false;
}

/* Takes the start, and the tiles of shunned features. */
static void reserve_tiles(const struct founding *founding)
{
    const thorp_planet *planet = founding->planet;
    memset(founding->room, 0, (size_t)planet->grid.count * sizeof *founding->room);
    founding->room[*planet->start] = 1;
    bool shunned[MAX_LAND_FEATURES] = {0};
    for (size_t row = 0; row < rules_rows(planet->land_features); row++)
        shunned[row] = is_shunned(founding, row);
    const int32_t *owners = planet->features.tile->data;
    const int32_t *features = planet->features.feature->data;
    for (size_t row = 0; row < planet->features.table->rows; row++)
        founding->room[owners[row]] |= shunned[features[row]];
}

static int count_water_borders(const thorp_planet *planet, int32_t tile)
{
    int count = 0;
    for (int side = 0; side < grid_sides(tile); side++)
        count += planet->tiles.water[planet->grid.neighbours[tile][side]];
    return count;
}

/* A tile is one if its roll is below its chance, and the further below the better. */
static void find_candidates(struct founding *founding)
{
    const thorp_planet *planet = founding->planet;
    const struct tiles *tiles = &planet->tiles;
    const float density = setting(founding, "Density");
    const float best_temperature = setting(founding, "BestTemp");
    const float temperature_range = setting(founding, "TempRange");
    const float least_temperature = setting(founding, "MinTemp");
    const float least_rain = setting(founding, "MinRain");
    const float enough_rain = setting(founding, "EnoughRain");
    const float river = setting(founding, "RiverAppeal");
    const float shore = setting(founding, "ShoreAppeal");
    const int most_water = (int)setting(founding, "MaxWaterBorders");
    const int32_t most_hills = rules_index(founding->settings, 0, "MaxHills");
    bool settleable[MAX_BIOMES];
    read_settleable(planet, settleable);

    const uint64_t luck = draw(*planet->seed, DRAW_SETTLEMENT_SITE, 0, 0);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (tiles->water[tile] || !settleable[tiles->biome[tile]] || tiles->landmark[tile] >= 0 ||
            tiles->hilliness[tile] > most_hills || founding->room[tile] > 0)
            continue;
        if (tiles->temperature[tile] < least_temperature || tiles->rainfall[tile] < least_rain)
            continue;
        const float chill = (tiles->temperature[tile] - best_temperature) / temperature_range;
        const float climate = (1 - chill * chill) * MIN(tiles->rainfall[tile] / enough_rain, 1.0F);
        const float waters = 1 + (tiles->river[tile] != NO_RIVER ? river : 0) +
                             (tiles->coast[tile] || tiles->lakeshore[tile] ? shore : 0);
        const float chance = density * climate * waters * (1 - tiles->swampiness[tile]);
        const float roll = (float)draw_unit(draw_within(luck, (uint64_t)tile));
        if (roll < chance && count_water_borders(planet, tile) <= most_water)
            founding->keys[founding->count++] = rank_key(roll / chance, tile);
    }
    qsort(founding->keys, founding->count, sizeof *founding->keys, compare_uint64);
}

static void keep_free_around(const struct founding *founding, int32_t site, int32_t spacing)
{
    const struct grid *grid = &founding->planet->grid;
    int32_t *room = founding->room;
    size_t queued = 0;
    founding->queue[queued++] = site;
    room[site] = spacing;
    for (size_t next = 0; next < queued; next++) {
        const int32_t tile = founding->queue[next];
        for (int side = 0; side < grid_sides(tile); side++) {
            const int32_t other = grid->neighbours[tile][side];
            if (room[other] < room[tile] - 1) {
                room[other] = room[tile] - 1;
                founding->queue[queued++] = other;
            }
        }
    }
}

static thorp_status choose_sites(struct founding *founding, thorp_error *error)
{
    struct seats *settlements = &founding->planet->settled.settlements;
    const int32_t spacing = (int32_t)setting(founding, "Spacing");
    size_t kept = 0;
    for (size_t i = 0; i < founding->count; i++) {
        const int32_t tile = tile_of_key(founding->keys[i]);
        if (founding->room[tile] == 0) {
            keep_free_around(founding, tile, spacing);
            founding->keys[kept++] = founding->keys[i];
        }
    }
    founding->count = kept;
    TRY(table_grow(settlements->table, kept, error));
    /* Marks them, to list them in the order of their tiles. */
    for (size_t i = 0; i < kept; i++)
        founding->room[tile_of_key(founding->keys[i])] = -1;
    size_t row = 0;
    for (int32_t tile = 0; row < kept; tile++) {
        if (founding->room[tile] < 0)
            settlements->tile[row++] = tile;
    }
    return THORP_OK;
}

/* Of equals the first, or -1 if there is none yet. `nearness` is the cosine of the angle to it. */
static int32_t nearest_faction(const thorp_planet *planet, int32_t tile, double *nearness)
{
    const struct realms *factions = &planet->settled.factions;
    const struct vector *centres = planet->grid.centres;
    int32_t nearest = -1;
    *nearness = -2;
    for (size_t row = 0; row < factions->table->rows; row++) {
        const double cosine = vector_dot(centres[tile], centres[factions->capital[row]]);
        if (cosine > *nearness) {
            *nearness = cosine;
            nearest = (int32_t)row;
        }
    }
    return nearest;
}

/* Of those that the tile suits, or else of all, the one that is furthest below its share. */
static int32_t choose_culture(const struct founding *founding, int32_t tile, const int32_t *counts)
{
    const struct rules_file *cultures = founding->cultures;
    const struct tiles *tiles = &founding->planet->tiles;
    const uint64_t luck = draw(*founding->planet->seed, DRAW_CULTURE, (uint64_t)tile, 0);
    int32_t best = 0;
    bool best_suits = false;
    double least = INFINITY;
    for (size_t row = 0; row < rules_rows(cultures); row++) {
        const struct conditions conditions = conditions_read(cultures, row);
        const bool suits = conditions_hold(&conditions, tiles, tile) &&
                           (tiles->coast[tile] || tiles->lakeshore[tile] ||
                            rules_number(cultures, row, "bShore") == 0);
        const double roll = draw_unit(draw_within(luck, draw_address_of(rules_key(cultures, row))));
        const double share = (counts[row] + roll) / rules_number(cultures, row, "Weight");
        if (suits != best_suits ? suits : share < least) {
            best = (int32_t)row;
            best_suits = suits;
            least = share;
        }
    }
    return best;
}

static thorp_status found_factions(const struct founding *founding, thorp_error *error)
{
    struct realms *factions = &founding->planet->settled.factions;
    const double too_near = sphere_sine((90 - setting(founding, "RealmWidth")) * DEGREE);
    int32_t counts[MAX_CULTURES] = {0};
    for (size_t i = 0; i < founding->count; i++) {
        const int32_t tile = tile_of_key(founding->keys[i]);
        double nearness;
        (void)nearest_faction(founding->planet, tile, &nearness);
        if (nearness > too_near)
            continue;
        const size_t row = factions->table->rows;
        TRY(table_grow(factions->table, 1, error));
        factions->capital[row] = tile;
        factions->culture[row] = choose_culture(founding, tile, counts);
        counts[factions->culture[row]]++;
    }
    return THORP_OK;
}

/* The size of the settlement that this share of the others rank above, or -1 if none has odds. */
static int32_t size_at(const struct rules_item *sizes, size_t count, double share)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += sizes[i].number;
    double reached = 0;
    for (size_t i = 0; i < count; i++) {
        reached += sizes[i].number;
        if (reached > share * total)
            return sizes[i].index;
    }
    return -1;
}

static thorp_status describe_settlements(const struct founding *founding, thorp_error *error)
{
    const thorp_planet *planet = founding->planet;
    const struct seats *settlements = &planet->settled.settlements;
    const struct realms *factions = &planet->settled.factions;
    const int32_t capital_size = rules_index(founding->settings, 0, "CapitalSize");
    size_t size_count;
    const struct rules_item *sizes = rules_list(founding->settings, 0, "Sizes", &size_count);
    if (capital_size < 0 || size_at(sizes, size_count, 0) < 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Settlements.%s names no size; give one of TownSizes.csv",
                    capital_size < 0 ? "CapitalSize" : "Sizes");
    const double others = (double)(founding->count - factions->table->rows);
    double above = 0;
    for (size_t i = 0; i < founding->count; i++) {
        const int32_t tile = tile_of_key(founding->keys[i]);
        const ptrdiff_t row = settlement_on(planet, tile);
        double nearness;
        const int32_t faction = settlements->faction[row] =
            nearest_faction(planet, tile, &nearness);
        const size_t culture = (size_t)factions->culture[faction];
        settlements->style[row] = rules_index(founding->cultures, culture, "Style");
        if (settlements->style[row] < 0)
            return FAIL(error, THORP_ERR_RULES,
                        "Cultures.%s.Style is empty; give one of Styles.csv",
                        rules_key(founding->cultures, culture));
        settlements->size[row] = factions->capital[faction] == tile
                                     ? capital_size
                                     : size_at(sizes, size_count, above++ / others);
    }
    return THORP_OK;
}

thorp_status found_settlements(struct making *making, thorp_error *error)
{
    thorp_planet *planet = making->planet;
    struct founding founding = {
        .planet = planet,
        .settings = rules_file(planet->rules, "Settlements"),
        .cultures = rules_file(planet->rules, "Cultures"),
        .keys = making->keys,
        .queue = making->queue,
        .room = making->counts,
    };
    reserve_tiles(&founding);
    find_candidates(&founding);
    TRY(choose_sites(&founding, error));
    TRY(found_factions(&founding, error));
    TRY(describe_settlements(&founding, error));
    return name_settlements(planet, error);
}
