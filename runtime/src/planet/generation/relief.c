/* Continents, mountain ranges and the sea floor, and how hilly they leave each tile. */
#include "planet/generation/stages.h"

#include "base/macros.h"

/* Shares of MaxElevation, and of the depth of the deepest sea. */
#define PLATEAU_HEIGHT 0.2F
#define HILL_HEIGHT 0.22F
#define SHELF_DEPTH 0.06F

/* Ranges follow the lines where one noise is zero, and only where another allows them. */
static void trace_ranges(struct making *making)
{
    const thorp_planet *planet = making->planet;
    const float size = planet_setting(planet, "RangeSpacing");
    const float width = planet_setting(planet, "RangeWidth") / size;
    float *allowed = making->scratch[0];
    sample_field(making, FIELD_RIDGES, size, 2, making->ridges);
    sample_field(making, FIELD_RANGES, size, 2, allowed);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const float crest = MAX(1 - fabsf(making->ridges[tile]) / width, 0.0F);
        making->ridges[tile] = crest * crest * ramp(allowed[tile], -0.2F, 0.05F);
    }
}

/* The ground before there is a sea level. Ranges add capes and island chains, and hollows lakes. */
static void shape_ground(struct making *making, float *ground)
{
    const thorp_planet *planet = making->planet;
    const float size = planet_setting(planet, "ContinentSize");
    const float hollows = planet_setting(planet, "Lakes");
    float *detail = making->scratch[1];
    sample_field(making, FIELD_CONTINENTS, size, 6, ground);
    sample_field(making, FIELD_HOLLOWS, size / 6, 2, detail);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const float hollow = hollows * ramp(detail[tile], 0.3F, 0.5F) * (1 - making->ridges[tile]);
        ground[tile] += 0.05F * making->ridges[tile] - 0.06F * detail[tile] - 0.25F * hollow;
    }
}

/* `above` is the ground over sea level, and `hills` a noise. */
static float land_height(float above, float ridge, float hills)
{
    const float inland = ramp(above, 0, 0.3F);
    const float footing = 0.25F + 0.75F * ramp(above, 0, 0.1F);
    const float rolling = HILL_HEIGHT * ramp(hills, -0.15F, 0.7F);
    return 0.1F * above + PLATEAU_HEIGHT * inland * inland +
           footing * (rolling + ridge * (1 + 0.6F * hills));
}

static float sea_depth(float below)
{
    return SHELF_DEPTH * ramp(below, -0.01F, 0.05F) + ramp(below, 0.02F, 0.2F) + below;
}

/* Scales land to rise from 1 m to MaxElevation, and water to sink from 1 m to MaxDepth. */
static void scale_heights(const thorp_planet *planet)
{
    const struct tiles *tiles = &planet->tiles;
    const float limits[2] = {planet_setting(planet, "MaxElevation"),
                             planet_setting(planet, "MaxDepth")};
    float most[2] = {1e-6F, 1e-6F};
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        most[tiles->water[tile]] = MAX(most[tiles->water[tile]], tiles->elevation[tile]);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const uint8_t water = tiles->water[tile];
        const float metres = 1 + tiles->elevation[tile] / most[water] * (limits[water] - 1);
        tiles->elevation[tile] = water ? -metres : metres;
    }
}

thorp_status raise_land(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    const struct tiles *tiles = &planet->tiles;
    float *ground = making->scratch[0];
    float *hills = making->scratch[1];
    trace_ranges(making);
    shape_ground(making, ground);
    sample_field(making, FIELD_HILLS, planet_setting(planet, "HillSize"), 3, hills);

    const uint64_t shore =
        rank_threshold(making, ground, rules_number(planet->settings, 0, "LandFraction"));
    const float sea_level = shore == UINT64_MAX ? 1 : ground[tile_of_key(shore)];
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const float offset = fabsf(ground[tile] - sea_level);
        tiles->water[tile] = rank_key(ground[tile], tile) < shore;
        tiles->elevation[tile] = tiles->water[tile]
                                     ? sea_depth(offset)
                                     : land_height(offset, making->ridges[tile], hills[tile]);
    }
    scale_heights(planet);
    return THORP_OK;
}

/* The mean of the slopes to its neighbours, where water counts by its surface. */
static float slope_of(const thorp_planet *planet, int32_t tile)
{
    const float *elevation = planet->tiles.elevation;
    float total = 0;
    for (int side = 0; side < grid_sides(tile); side++) {
        const float other = elevation[planet->grid.neighbours[tile][side]];
        total += fabsf(elevation[tile] - MAX(other, 0.0F));
    }
    return total / (float)(grid_sides(tile) * planet->grid.spacing / DEGREE);
}

thorp_status measure_hills(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    const float scale = planet_setting(planet, "Mountains");
    const float crest = planet_setting(planet, "RidgeSlope");
    const float small = planet_setting(planet, "SmallHillsSlope");
    const float large = planet_setting(planet, "LargeHillsSlope");
    const float steep = planet_setting(planet, "MountainsSlope");
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (planet->tiles.water[tile])
            continue;
        const float slope = scale * (slope_of(planet, tile) + crest * making->ridges[tile]);
        making->slopes[tile] = slope;
        planet->tiles.hilliness[tile] = (slope > small) + (slope > large) + (slope > steep);
    }
    return THORP_OK;
}
