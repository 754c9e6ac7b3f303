/* Landmarks, the features that they bring, and ordinary features. */
#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/ordering.h"
#include "base/text.h"
#include "planet/generation/conditions.h"

#include <stdlib.h>

/* Bits, in the order of the choices of Needs and Forbids. */
enum geography {
    ON_COAST = 1,
    ON_LAKESHORE = 2,
    ON_RIVER = 4,
    ON_LARGE_RIVER = 8,
    AT_HEADWATER = 16,
    AT_CONFLUENCE = 32,
    AT_DELTA = 64,
    INLAND = 128
};

enum {
    NO_FEATURE = -1
};

struct items {
    const struct rules_item *first;
    size_t count;
};

struct feature {
    bool landmark;
    bool in_biome[MAX_BIOMES];
    int32_t needs, forbids;
    struct conditions conditions;
    double chance;
    uint64_t luck, secondary_luck;
    struct items secondary, excludes;
};

struct placing {
    thorp_planet *planet;
    struct feature *features;
    int32_t feature_count;
    int32_t *geography;
    int32_t chosen[MAX_LAND_FEATURES]; /* on the tile in hand */
    size_t chosen_count;
};

static struct items items_of(const struct rules_file *file, size_t row, const char *column)
{
    struct items items = {0};
    items.first = rules_list(file, row, column, &items.count);
    return items;
}

static int32_t bits_of(struct items items)
{
    int32_t bits = 0;
    for (size_t i = 0; i < items.count; i++)
        bits |= 1 << items.first[i].index;
    return bits;
}

static bool lists(struct items items, int32_t index)
{
    for (size_t i = 0; i < items.count; i++) {
        if (items.first[i].index == index)
            return true;
    }
    return false;
}

static thorp_status feature_read(const thorp_planet *planet, size_t row, struct feature *out,
                                 thorp_error *error)
{
    const struct rules_file *file = planet->land_features;
    const uint64_t address = draw_address_of(rules_key(file, row));
    *out = (struct feature){
        .landmark = rules_number(file, row, "Landmark") != 0,
        .needs = bits_of(items_of(file, row, "Needs")),
        .forbids = bits_of(items_of(file, row, "Forbids")),
        .conditions = conditions_read(file, row),
        .chance = rules_number(file, row, "Chance"),
        .luck = draw(*planet->seed, DRAW_LAND_FEATURE, address, 0),
        .secondary_luck = draw(*planet->seed, DRAW_SECONDARY_FEATURE, address, 0),
        .secondary = items_of(file, row, "Secondary"),
        .excludes = items_of(file, row, "Excludes"),
    };
    if (out->landmark)
        out->chance *= planet_setting(planet, "LandmarkDensity");
    const struct items only = items_of(file, row, "Biomes");
    const struct items never = items_of(file, row, "NotBiomes");
    for (int32_t biome = 0; biome < (int32_t)rules_rows(planet->biomes); biome++)
        out->in_biome[biome] = (only.count == 0 || lists(only, biome)) && !lists(never, biome);
    for (size_t i = 0; i < out->secondary.count; i++) {
        const struct rules_item *item = &out->secondary.first[i];
        if (rules_number(file, (size_t)item->index, "Landmark") != 0)
            return FAIL(error, THORP_ERR_RULES,
                        "LandFeatures.%s.Secondary names the landmark '%s', but a tile has only "
                        "one; name an ordinary feature",
                        EXCERPT(rules_key(file, row)), EXCERPT(item->name));
    }
    return THORP_OK;
}

static int32_t geography_of(const thorp_planet *planet, int32_t tile)
{
    const struct tiles *tiles = &planet->tiles;
    const int32_t shores =
        (tiles->coast[tile] ? ON_COAST : INLAND) | (tiles->lakeshore[tile] ? ON_LAKESHORE : 0);
    if (tiles->river[tile] == NO_RIVER)
        return shores;
    int inflows = 0;
    for (int side = 0; side < grid_sides(tile); side++)
        inflows += tiles->river_to[planet->grid.neighbours[tile][side]] == tile;
    const int32_t next = tiles->river_to[tile];
    const bool meets_sea = next != NO_TILE && tiles->water[next] && !tiles->lake[next];
    return shores | ON_RIVER | (tiles->river[tile] >= LARGE_RIVER ? ON_LARGE_RIVER : 0) |
           (inflows == 0 ? AT_HEADWATER : 0) | (inflows > 1 ? AT_CONFLUENCE : 0) |
           (meets_sea && tiles->river[tile] >= RIVER ? AT_DELTA : 0);
}

static bool qualifies(const struct placing *placing, const struct feature *feature, int32_t tile)
{
    const struct tiles *tiles = &placing->planet->tiles;
    const int32_t geography = placing->geography[tile];
    return feature->in_biome[tiles->biome[tile]] && (feature->needs & ~geography) == 0 &&
           (feature->forbids & geography) == 0 &&
           conditions_hold(&feature->conditions, tiles, tile);
}

static double roll(uint64_t luck, int32_t tile)
{
    return draw_unit(draw_within(luck, (uint64_t)tile));
}

/* The landmark whose roll is the smallest share of its chance; of equals, the earlier row. */
static int32_t best_landmark(const struct placing *placing, int32_t tile, double *share)
{
    int32_t best = NO_FEATURE;
    *share = 1;
    for (int32_t row = 0; row < placing->feature_count; row++) {
        const struct feature *feature = &placing->features[row];
        if (!feature->landmark)
            continue;
        const double rolled = roll(feature->luck, tile);
        if (rolled < *share * feature->chance && qualifies(placing, feature, tile)) {
            *share = rolled / feature->chance;
            best = row;
        }
    }
    return best;
}

/* The best rolls are placed first, and keep their neighbours clear. */
static void place_landmarks(const struct placing *placing, const struct making *making)
{
    const thorp_planet *planet = placing->planet;
    int32_t *landmark = planet->tiles.landmark;
    int32_t *wanted = making->queue;
    size_t count = 0;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        double share = 1;
        landmark[tile] = NO_FEATURE;
        wanted[tile] =
            planet->tiles.water[tile] ? NO_FEATURE : best_landmark(placing, tile, &share);
        if (wanted[tile] != NO_FEATURE)
            making->keys[count++] = rank_key((float)share, tile);
    }
    qsort(making->keys, count, sizeof *making->keys, compare_uint64);
    for (size_t i = 0; i < count; i++) {
        const int32_t tile = tile_of_key(making->keys[i]);
        landmark[tile] = wanted[tile];
        for (int side = 0; side < grid_sides(tile) && landmark[tile] != NO_FEATURE; side++)
            wanted[planet->grid.neighbours[tile][side]] = NO_FEATURE;
    }
}

/* Adds a feature to the tile, unless it does not qualify, is there or clashes with one that is. */
static void offer(struct placing *placing, int32_t row, int32_t tile)
{
    const struct feature *feature = &placing->features[row];
    if (!qualifies(placing, feature, tile))
        return;
    for (size_t i = 0; i < placing->chosen_count; i++) {
        const int32_t other = placing->chosen[i];
        if (other == row || lists(feature->excludes, other) ||
            lists(placing->features[other].excludes, row))
            return;
    }
    placing->chosen[placing->chosen_count++] = row;
}

/* Offers a feature, then what it brings, and what those bring in turn. */
static void offer_with_secondaries(struct placing *placing, int32_t row, int32_t tile)
{
    size_t next = placing->chosen_count;
    offer(placing, row, tile);
    for (; next < placing->chosen_count; next++) {
        const struct feature *bringer = &placing->features[placing->chosen[next]];
        for (size_t i = 0; i < bringer->secondary.count; i++) {
            const struct rules_item *item = &bringer->secondary.first[i];
            const uint64_t luck = placing->features[item->index].secondary_luck;
            if (roll(draw_within(bringer->secondary_luck, luck), tile) < item->number)
                offer(placing, item->index, tile);
        }
    }
}

static thorp_status furnish(struct placing *placing, int32_t tile, thorp_error *error)
{
    const int32_t landmark = placing->planet->tiles.landmark[tile];
    placing->chosen_count = 0;
    if (landmark != NO_FEATURE)
        offer_with_secondaries(placing, landmark, tile);
    for (int32_t row = 0; row < placing->feature_count; row++) {
        const struct feature *feature = &placing->features[row];
        if (!feature->landmark && roll(feature->luck, tile) < feature->chance)
            offer_with_secondaries(placing, row, tile);
    }

    const struct tile_features *out = &placing->planet->features;
    const size_t first = out->table->rows;
    TRY(table_grow(out->table, placing->chosen_count, error));
    for (size_t i = 0; i < placing->chosen_count; i++) {
        ((int32_t *)out->tile->data)[first + i] = tile;
        ((int32_t *)out->feature->data)[first + i] = placing->chosen[i];
    }
    return THORP_OK;
}

static thorp_status place(struct placing *placing, const struct making *making, thorp_error *error)
{
    thorp_planet *planet = placing->planet;
    for (int32_t row = 0; row < placing->feature_count; row++)
        TRY(feature_read(planet, (size_t)row, &placing->features[row], error));
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        placing->geography[tile] = geography_of(planet, tile);
    place_landmarks(placing, making);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (!planet->tiles.water[tile])
            TRY(furnish(placing, tile, error));
    }
    return name_landmarks(planet, error);
}

thorp_status place_features(struct making *making, thorp_error *error)
{
    const size_t rows = rules_rows(making->planet->land_features);
    struct placing placing = {
        .planet = making->planet,
        .features = calloc(rows + 1, sizeof *placing.features),
        .feature_count = (int32_t)rows,
        .geography = making->counts,
    };
    if (placing.features == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = place(&placing, making, error);
    free(placing.features);
    return status;
}
