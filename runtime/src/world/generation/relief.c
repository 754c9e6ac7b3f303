/* The lie of the land, the noises that later stages read, and the water table. */
#include "world/generation/district.h"

enum {
    SHARE_OCTAVES = 3
};

/* `count` by `count` points, `step` columns apart, from the chunk's corner. */
static inline void sample_grid(const struct district *district, struct area chunk,
                               const struct noise *noise, int32_t count, int32_t step, float *out)
{
    float x[CHUNK_COLUMNS] = {0};
    float y[CHUNK_COLUMNS] = {0};
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j < count; j++) {
            x[i * count + j] = (float)(chunk.min[0] + i * step);
            y[i * count + j] = (float)(chunk.min[1] + j * step);
        }
    }
    noise_sample(district->lanes, noise, x, y, NULL, (size_t)count * (size_t)count, out);
}

/* Noise whose finest features are broad is sampled on the lattice and interpolated. */
void chunk_noise(const struct district *district, struct area chunk, uint64_t luck, float size,
                 int32_t octaves, float out[CHUNK_COLUMNS])
{
    const struct noise noise = {luck, {1 / size, 1 / size}, octaves};
    if (size < (float)(3 * STEP << (octaves - 1))) {
        sample_grid(district, chunk, &noise, SECTION, 1, out);
        return;
    }
    float posts[ROUND_UP(POSTS * POSTS, MAX_LANES)];
    float lines[POSTS][SECTION];
    sample_grid(district, chunk, &noise, POSTS, STEP, posts);
    for (int32_t i = 0; i < POSTS; i++) {
        for (int32_t j = 0; j + 1 < POSTS; j++) {
            for (int32_t k = 0; k < STEP; k++)
                lines[i][j * STEP + k] =
                    blend(posts[i * POSTS + j], posts[i * POSTS + j + 1], (float)k / STEP);
        }
    }
    for (int32_t x = 0; x < SECTION; x++) {
        for (int32_t y = 0; y < SECTION; y++)
            out[x * SECTION + y] =
                blend(lines[x / STEP][y], lines[x / STEP + 1][y], (float)(x % STEP) / STEP);
    }
}

/* Close to the distribution function of SHARE_OCTAVES. */
static float share_of(float noise)
{
    const float share = 0.5F + 0.6F * noise / sqrtf(noise * noise + 0.07F);
    return CLAMP(share, 0.0F, 1.0F);
}

float share_at(uint32_t lanes, uint64_t luck, float size, int32_t x, int32_t y)
{
    const struct noise noise = {luck, {1 / size, 1 / size}, SHARE_OCTAVES};
    const float along_x[MAX_LANES] = {(float)x};
    const float along_y[MAX_LANES] = {(float)y};
    float out[MAX_LANES];
    noise_sample(lanes, &noise, along_x, along_y, NULL, 1, out);
    return share_of(out[0]);
}

void chunk_shares(const struct district *district, struct area chunk, enum district_purpose purpose,
                  float size, float out[CHUNK_COLUMNS])
{
    chunk_noise(district, chunk, district_draw(district, purpose, 0), size, SHARE_OCTAVES, out);
    for (size_t i = 0; i < CHUNK_COLUMNS; i++)
        out[i] = share_of(out[i]);
}

/* Voxels above the average. High ground rises faster, and levels off before it meets the sky. */
static void add_layers(const struct district *district, struct area chunk, float out[CHUNK_COLUMNS])
{
    const struct district_tuning *tuning = &district->tuning;
    const float layers[][2] = {
        {tuning->land_size, tuning->land_height},
        {tuning->hill_size, tuning->hill_height},
        {tuning->knoll_size, tuning->knoll_height},
        {tuning->bump_size, tuning->bump_height},
    };
    float total = 1;
    for (size_t layer = 0; layer < COUNT_OF(layers); layer++) {
        float noise[CHUNK_COLUMNS];
        chunk_noise(district, chunk, district_draw(district, DRAW_RELIEF, layer), layers[layer][0],
                    1, noise);
        for (size_t i = 0; i < CHUNK_COLUMNS; i++)
            out[i] += noise[i] * layers[layer][1];
        total += layers[layer][1];
    }
    const float room = MAX((float)district->size[2] * (1 - tuning->ground_level) - SKY, 1.0F);
    for (size_t i = 0; i < CHUNK_COLUMNS; i++) {
        const float peak = MAX(out[i] - total / 8, 0.0F);
        const float rise =
            (out[i] + tuning->peak_gain * peak * peak * 4 / total) * district->site.height_scale;
        out[i] = rise * room / length_of(room, rise);
    }
}

void raise_relief(struct district *district, struct area chunk)
{
    const struct district_tuning *tuning = &district->tuning;
    float rise[CHUNK_COLUMNS] = {0};
    float moisture[CHUNK_COLUMNS];
    float patch[CHUNK_COLUMNS];
    float region[CHUNK_COLUMNS];
    float grove[CHUNK_COLUMNS];
    add_layers(district, chunk, rise);
    chunk_shares(district, chunk, DRAW_MOISTURE, tuning->moisture_size, moisture);
    chunk_shares(district, chunk, DRAW_PATCH, tuning->patch_size, patch);
    chunk_shares(district, chunk, DRAW_REGION, tuning->region_size, region);
    chunk_shares(district, chunk, DRAW_GROVE, tuning->grove_size, grove);
    const float ground = tuning->ground_level * (float)district->size[2];
    FOR_COLUMNS (x, y, chunk) {
        const size_t i = in_chunk(x, y);
        *plot_at(district, x, y) = (struct plot){
            .height = fit_height(district, ground + rise[i]),
            .moisture = (uint8_t)(moisture[i] * FULL),
            .patch = (uint8_t)(patch[i] * FULL),
            .region = (uint8_t)(region[i] * FULL),
            .grove = (uint8_t)(grove[i] * FULL),
        };
    }
}

thorp_status set_water_table(struct district *district, thorp_error *error)
{
    (void)error;
    double sum = 0;
    const struct area all = whole_area(district);
    FOR_COLUMNS (x, y, all)
        sum += plot_at(district, x, y)->height;
    const float average = (float)(sum / district->size[0] / district->size[1]);
    /* Deeper valleys would otherwise make a lake district of every mountain tile. */
    const float offset =
        district->tuning.water_table_offset * MAX(district->site.height_scale, 1.0F);
    const int32_t table = (int32_t)rintf(average + offset + district->site.water_table);
    district->average = (int32_t)rintf(average);
    district->water_table = CLAMP(table, 0, district->size[2] - SKY - 2);
    return THORP_OK;
}
