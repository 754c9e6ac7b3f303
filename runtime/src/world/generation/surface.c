/* SurfaceRules.csv: the terrain that covers each column's rock. */
#include "world/generation/district.h"

#include <stdlib.h>

enum {
    MAX_RULES = 64,
    OFFSET = MAX_HEIGHT /* makes every value of a condition an index */
};

enum condition {
    ABOVE_WATER,
    ABOVE_AVERAGE,
    DROP,
    MOISTURE,
    PATCH,
    CONDITIONS
};

static const struct {
    const char *least, *greatest;
    double unit;
} COLUMNS[CONDITIONS] = {
    {"MinAboveWater", "MaxAboveWater", 1},
    {"MinAboveAverage", "MaxAboveAverage", 1},
    {"MinDrop", "MaxDrop", 1},
    {"MinMoisture", "MaxMoisture", FULL},
    {"MinPatch", "MaxPatch", FULL},
};

/* Each rule has a bit, and the lowest bit wins. */
struct surface_rules {
    uint64_t allowed[CONDITIONS][2 * OFFSET];
    uint8_t terrain[MAX_RULES], depth[MAX_RULES];
};

size_t rank_of(const struct rules_file *file, size_t row)
{
    const double own = rules_number(file, row, "Priority");
    size_t rank = 0;
    for (size_t other = 0; other < rules_rows(file); other++) {
        const double priority = rules_number(file, other, "Priority");
        rank += priority > own || (priority == own && other > row);
    }
    return rank;
}

static void add_rule(struct surface_rules *rules, const struct rules_file *file, size_t row,
                     uint8_t terrain)
{
    const size_t rank = rank_of(file, row);
    rules->terrain[rank] = terrain;
    rules->depth[rank] = (uint8_t)rules_number(file, row, "Depth");
    for (int condition = 0; condition < CONDITIONS; condition++) {
        const double least =
            rules_number(file, row, COLUMNS[condition].least) * COLUMNS[condition].unit;
        const double greatest =
            rules_number(file, row, COLUMNS[condition].greatest) * COLUMNS[condition].unit;
        for (int value = -OFFSET; value < OFFSET; value++)
            rules->allowed[condition][value + OFFSET] |=
                (uint64_t)(value >= least && value <= greatest) << rank;
    }
}

/* A solid may become only a solid. Water may also freeze, since all of it rests on something. */
thorp_status read_swaps(struct district *district, thorp_error *error)
{
    for (int id = 0; id < TERRAIN_IDS; id++)
        district->swaps[id] = (uint8_t)id;
    if (district->site.biome < 0)
        return THORP_OK;
    const struct terrains *terrains = &district->world->terrains;
    const struct rules_file *biomes = rules_file(district->world->rules, "Biomes");
    size_t count = 0;
    const struct rules_item *swaps =
        rules_list(biomes, (size_t)district->site.biome, "TerrainSwap", &count);
    for (size_t i = 0; i < count; i++) {
        const int32_t from = swaps[i].index;
        const int32_t to = swaps[i].target;
        if (!terrains->solid[to] && terrains->category[from] != terrains->category[to])
            return FAIL(error, THORP_ERR_RULES,
                        "Biomes.%s.TerrainSwap turns '%s' into '%s', which would not stay in "
                        "place; name a solid, or the same kind of fluid",
                        rules_key(biomes, (size_t)district->site.biome), swaps[i].name,
                        rules_key(terrains->rules, (size_t)to));
        district->swaps[from] = (uint8_t)to;
    }
    return THORP_OK;
}

thorp_status read_surface_rules(struct district *district, thorp_error *error)
{
    const struct rules_file *file = rules_file(district->world->rules, "SurfaceRules");
    const struct terrains *terrains = &district->world->terrains;
    district->surface_rules = calloc(1, sizeof *district->surface_rules);
    if (district->surface_rules == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t row = 0; row < rules_rows(file); row++) {
        const int32_t terrain = rules_index(file, row, "Terrain");
        if (terrain >= 0 && !terrains->solid[terrain])
            return FAIL(error, THORP_ERR_RULES,
                        "SurfaceRules.%s.Terrain is '%s'; name a terrain that is solid",
                        rules_key(file, row), rules_key(terrains->rules, (size_t)terrain));
        const double temperature = district->site.climate.temperature;
        if (temperature >= rules_number(file, row, "MinTemp") &&
            temperature <= rules_number(file, row, "MaxTemp"))
            add_rule(district->surface_rules, file, row,
                     terrain < 0 ? AIR : district->swaps[terrain]);
    }
    return THORP_OK;
}

void find_tops(struct district *district, struct area chunk)
{
    FOR_COLUMNS (x, y, chunk)
        plot_at(district, x, y)->top =
            (uint8_t)bits_top(mask_at(district, district->solid, x, y), district->size[2], true);
}

static int32_t lowest_neighbour(const struct district *district, int32_t x, int32_t y)
{
    const struct area around = area_around(district, x, y, 1);
    const int32_t along =
        MIN(plot_at(district, around.min[0], y)->top, plot_at(district, around.end[0] - 1, y)->top);
    const int32_t across =
        MIN(plot_at(district, x, around.min[1])->top, plot_at(district, x, around.end[1] - 1)->top);
    return MIN(along, across);
}

void cover_ground(struct district *district, struct area chunk)
{
    const struct surface_rules *rules = district->surface_rules;
    FOR_COLUMNS (x, y, chunk) {
        struct plot *plot = plot_at(district, x, y);
        const int32_t drop = plot->top - lowest_neighbour(district, x, y);
        const int32_t values[CONDITIONS] = {plot->top - district->water_table,
                                            plot->top - district->average, MAX(drop, 0),
                                            plot->moisture, plot->patch};
        uint64_t met = UINT64_MAX;
        for (int condition = 0; condition < CONDITIONS; condition++)
            met &= rules->allowed[condition][values[condition] + OFFSET];
        /* The floor of a cave is rock even where it is open to the sky. */
        if (met == 0 || plot->cover != AIR ||
            plot->top < plot->bed - rules->depth[__builtin_ctzll(met)])
            continue;
        plot->cover = rules->terrain[__builtin_ctzll(met)];
        plot->cover_depth = rules->depth[__builtin_ctzll(met)];
    }
}
