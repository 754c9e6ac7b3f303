/* The globe as one seamless surface: each point blends the tiles around it, under fine noise. */
#include "planet/planet.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/noise.h"
#include "base/pool.h"

enum {
    BATCH = 512,
    TWO_RINGS = 19
};

/* In distances between neighbours. Shores and colours follow the nearest tiles closely, while
 * heights and climate blend more widely, so that no tile shows as a bump. */
#define NEAR_REACH 1.15
#define WIDE_REACH 1.8
#define WARP 0.55

/* In radians. Closer tiles show more relief of their own, and get fainter crags. */
#define CRAG_SPACING 0.05

enum detail {
    DETAIL_WARP, /* and the next two */
    DETAIL_SHORE = 3,
    DETAIL_CRAGS,
    DETAIL_COUNT
};

struct surface {
    const thorp_planet *planet;
    const float *directions;
    size_t count;
    uint32_t lanes;
    const float *colours[MAX_BIOMES];
    int32_t *tile;
    float *shore, *elevation, *temperature, *rainfall, (*colour)[3];
};

/* A tile and the two rings around it. */
struct vicinity {
    int32_t tiles[TWO_RINGS];
    int count;
};

/* Weighted sums over the land, or over the water. */
struct sums {
    float near, colour[3];
    float wide, elevation, temperature, rainfall;
};

static void add_neighbours(struct vicinity *vicinity, const struct grid *grid, int32_t tile)
{
    for (int side = 0; side < grid_sides(tile); side++) {
        const int32_t other = grid->neighbours[tile][side];
        bool listed = false;
        for (int i = 0; i < vicinity->count; i++)
            listed |= vicinity->tiles[i] == other;
        if (!listed)
            vicinity->tiles[vicinity->count++] = other;
    }
}

static void move_vicinity(struct vicinity *vicinity, const struct grid *grid, int32_t tile)
{
    if (vicinity->count > 0 && vicinity->tiles[0] == tile)
        return;
    *vicinity = (struct vicinity){.tiles = {tile}, .count = 1};
    add_neighbours(vicinity, grid, tile);
    for (int side = 0; side < grid_sides(tile); side++)
        add_neighbours(vicinity, grid, grid->neighbours[tile][side]);
}

static float falloff(float squared_distance, float reach)
{
    const float left = MAX(1 - squared_distance * (1 / (reach * reach)), 0.0F);
    return left * left * left;
}

static void sum_vicinity(const struct surface *surface, const struct vicinity *vicinity,
                         struct vector point, struct sums sums[2])
{
    const struct grid *grid = &surface->planet->grid;
    const struct tiles *tiles = &surface->planet->tiles;
    const double to_steps = 2 / (grid->spacing * grid->spacing);
    for (int i = 0; i < vicinity->count; i++) {
        const int32_t tile = vicinity->tiles[i];
        const float squared = (float)((1 - vector_dot(point, grid->centres[tile])) * to_steps);
        const float wide = falloff(squared, (float)WIDE_REACH);
        const float near = falloff(squared, (float)NEAR_REACH);
        struct sums *sum = &sums[tiles->water[tile]];
        sum->wide += wide;
        sum->elevation += wide * tiles->elevation[tile];
        sum->temperature += wide * tiles->temperature[tile];
        sum->rainfall += wide * tiles->rainfall[tile];
        sum->near += near;
        for (int channel = 0; channel < 3; channel++)
            sum->colour[channel] += near * surface->colours[tiles->biome[tile]][channel];
    }
}

static void blend(const struct surface *surface, const struct sums sums[2], float shore_noise,
                  float crag_noise, size_t row)
{
    /* From -1 among water to 1 among land. Noise moves the shore only where the two meet. */
    const float balance = (sums[0].near - sums[1].near) / (sums[0].near + sums[1].near);
    const float shore = balance + (1 - fabsf(balance)) * CLAMP(2 * shore_noise, -0.9F, 0.9F);
    const bool water = shore < 0;
    const struct sums *own = &sums[water];
    const float wide = sums[0].wide + sums[1].wide;
    const float roughness = water ? 0 : (float)MIN(surface->planet->grid.spacing / CRAG_SPACING, 1);
    const float crags = 1 + roughness * (0.2F - 1.5F * fabsf(crag_noise));
    const float metres = fabsf(own->elevation / wide * shore) * MAX(crags, 0.1F) + 1;
    surface->shore[row] = shore;
    surface->elevation[row] = water ? -metres : metres;
    surface->temperature[row] = (sums[0].temperature + sums[1].temperature) / wide;
    surface->rainfall[row] = (sums[0].rainfall + sums[1].rainfall) / wide;
    for (int channel = 0; channel < 3; channel++)
        surface->colour[row][channel] = own->colour[channel] / own->near;
}

static struct vector direction_at(const float *directions, size_t row)
{
    const float *given = directions + 3 * row;
    return (struct vector){given[0], given[1], given[2]};
}

static void sample_details(const struct surface *surface, float points[3][BATCH], size_t count,
                           float details[DETAIL_COUNT][BATCH])
{
    const thorp_planet *planet = surface->planet;
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        const double size = detail == DETAIL_CRAGS ? 2 : 1;
        const float frequency = (float)(1 / (size * planet->grid.spacing));
        const struct noise noise = {
            .seed = draw(*planet->seed, DRAW_SURFACE_NOISE, (uint64_t)detail, 0),
            .frequency = {frequency, frequency, frequency},
            .octaves = detail < DETAIL_SHORE ? 2 : 4,
        };
        noise_sample(surface->lanes, &noise, points[0], points[1], points[2], count,
                     details[detail]);
    }
}

static void sample_batch(void *context, size_t batch, size_t worker)
{
    (void)worker;
    const struct surface *surface = context;
    const struct grid *grid = &surface->planet->grid;
    const size_t first = batch * BATCH;
    const size_t count = MIN(surface->count - first, BATCH);
    float points[3][BATCH] = {0};
    float details[DETAIL_COUNT][BATCH];
    for (size_t i = 0; i < count; i++) {
        const struct vector point = vector_unit(direction_at(surface->directions, first + i));
        points[0][i] = (float)point.x;
        points[1][i] = (float)point.y;
        points[2][i] = (float)point.z;
    }
    sample_details(surface, points, count, details);

    struct vicinity vicinity = {0};
    for (size_t i = 0; i < count; i++) {
        const struct vector exact = {points[0][i], points[1][i], points[2][i]};
        const struct vector shift = {details[0][i], details[1][i], details[2][i]};
        const struct vector point =
            vector_unit(vector_add(exact, vector_scale(shift, WARP * MIN(grid->spacing, 0.5))));
        move_vicinity(&vicinity, grid, grid_find(grid, point, vicinity.tiles[0]));
        surface->tile[first + i] = grid_find(grid, exact, vicinity.tiles[0]);
        struct sums sums[2] = {0};
        sum_vicinity(surface, &vicinity, point, sums);
        blend(surface, sums, details[DETAIL_SHORE][i], details[DETAIL_CRAGS][i], first + i);
    }
}

static thorp_status check_directions(const float *directions, size_t count, thorp_error *error)
{
    for (size_t row = 0; row < count; row++) {
        const struct vector direction = direction_at(directions, row);
        const double squared = vector_dot(direction, direction);
        if (!isfinite(squared) || squared == 0)
            return FAIL(error, THORP_ERR_ARGUMENT,
                        "direction %zu is zero or not finite; give a point of the globe", row);
    }
    return THORP_OK;
}

thorp_status planet_surface(const thorp_planet *planet, const float *directions,
                            const thorp_engine *engine, struct table *out, thorp_error *error)
{
    static const char *const channels[] = {"red", "green", "blue"};
    const thorp_column colour = {
        .name = "color", .type = THORP_FLOAT32, .width = 3, .parts = channels};
    struct surface surface = {
        .planet = planet,
        .directions = directions,
        .lanes = cpu_lanes_within(engine->max_lanes),
    };
    surface.tile = column_values(table_add(out, "tile", THORP_INT32));
    surface.elevation = column_values(table_add(out, "elevation", THORP_FLOAT32));
    surface.temperature = column_values(table_add(out, "temperature", THORP_FLOAT32));
    surface.rainfall = column_values(table_add(out, "rainfall", THORP_FLOAT32));
    surface.colour = column_values(table_declare(out, &colour));
    surface.shore = column_values(table_add(out, "shore", THORP_FLOAT32));
    TRY(table_check_complete(out, error));
    TRY(check_directions(directions, out->rows, error));
    surface.count = out->rows;
    for (size_t row = 0; row < rules_rows(planet->biomes); row++)
        surface.colours[row] = rules_colour(planet->biomes, row, "Color");
    pool_run(engine->pool, (surface.count + BATCH - 1) / BATCH, sample_batch, &surface);
    return THORP_OK;
}
