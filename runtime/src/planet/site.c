#include "planet/site.h"

#include "base/error.h"
#include "base/text.h"
#include "planet/planet.h"

static struct border border_with(const thorp_planet *planet, int32_t tile, int32_t other)
{
    const struct tiles *tiles = &planet->tiles;
    struct border border = {
        .sea = tiles->water[other] && !tiles->lake[other],
        .lake = tiles->lake[other],
        .river_in = tiles->river_to[other] == tile ? tiles->river[other] : NO_RIVER,
        .river_out = tiles->river_to[tile] == other ? tiles->river[tile] : NO_RIVER,
    };
    sphere_bearing(planet->grid.centres[tile], planet->grid.centres[other], border.direction);
    return border;
}

static thorp_status add_tag(struct site *site, const char *tag, thorp_error *error)
{
    for (size_t i = 0; i < site->tag_count; i++) {
        if (text_same_name(site->tags[i], tag))
            return THORP_OK;
    }
    if (site->tag_count == MAX_SITE_TAGS)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the tile's features have more than %d tags together; list fewer in "
                    "LandFeatures.csv",
                    MAX_SITE_TAGS);
    site->tags[site->tag_count++] = tag;
    return THORP_OK;
}

static thorp_status add_tags(const thorp_planet *planet, int32_t tile, struct site *site,
                             thorp_error *error)
{
    const int32_t *owners = planet->features.tile->data;
    const int32_t *features = planet->features.feature->data;
    for (size_t row = 0; row < planet->features.table->rows; row++) {
        if (owners[row] != tile)
            continue;
        size_t count = 0;
        const struct rules_item *tags =
            rules_list(planet->land_features, (size_t)features[row], "Tags", &count);
        for (size_t i = 0; i < count; i++)
            TRY(add_tag(site, tags[i].name, error));
    }
    return THORP_OK;
}

thorp_status planet_site(const struct thorp_planet *planet, int64_t tile, struct site *out,
                         thorp_error *error)
{
    TRY(grid_check_tile(&planet->grid, tile, error));
    const struct tiles *tiles = &planet->tiles;
    *out = (struct site){
        .seed = tiles->map_seed[tile],
        .species_seed = *planet->seed,
        .height_scale = tiles->height_scale[tile],
        .water_table = tiles->water_table[tile],
        .plant_density = tiles->plant_density[tile],
        .climate = {tiles->temperature[tile], tiles->rainfall[tile], tiles->latitude[tile]},
        .biome = tiles->biome[tile],
        .under_water = tiles->water[tile],
        .river = tiles->river[tile],
        .border_count = (size_t)grid_sides((int32_t)tile),
    };
    for (size_t side = 0; side < out->border_count; side++)
        out->borders[side] =
            border_with(planet, (int32_t)tile, planet->grid.neighbours[tile][side]);
    settled_describe(planet, (int32_t)tile, out);
    return add_tags(planet, (int32_t)tile, out, error);
}
