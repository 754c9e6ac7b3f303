/* Solid or not, for every voxel: the ground with its crags, less caverns and tunnels. The noises
 * are sampled on a lattice and interpolated, a vector of heights at a time. */
#include "base/simd.h"
#include "world/generation/district.h"

enum {
    MAX_KNOTS = MAX_HEIGHT / STEP + 1,
    MAX_POINTS = ROUND_UP(POSTS * MAX_KNOTS, MAX_LANES),
    TAPER = 6 /* the voxels over which a cave closes toward its roof and floor */
};

enum field {
    CRAG,
    CAVERN, /* hollow where negative */
    TUNNEL,
    CROSS_TUNNEL,
    FIELDS
};

/* The fields at each z of one column. */
struct profile {
    _Alignas(64) float values[FIELDS][MAX_HEIGHT];
};

/* The lattice points of one row of posts along y. */
struct row {
    float x[MAX_POINTS], y[MAX_POINTS], z[MAX_POINTS];
    size_t count;
};

/* What keeps most of the share of caves in a low world. */
static float flattening(const struct district *district)
{
    return MIN((float)district->size[2] / district->tuning.cave_height, 1.0F);
}

static void sample(const struct district *district, const struct row *row, uint64_t which,
                   float size, float squash, int32_t octaves, float *out)
{
    const struct noise noise = {
        district_draw(district, DRAW_CAVES, which), {1 / size, 1 / size, squash / size}, octaves};
    noise_sample(LANES, &noise, row->x, row->y, row->z, row->count, out);
}

static void sample_fields(const struct district *district, const struct row *row,
                          float out[FIELDS][MAX_POINTS])
{
    const struct district_tuning *tuning = &district->tuning;
    float pillar[MAX_POINTS];
    sample(district, row, CRAG, tuning->overhang_size, tuning->cavern_squash, 1, out[CRAG]);
    sample(district, row, CAVERN, tuning->cavern_size, tuning->cavern_squash / flattening(district),
           2, out[CAVERN]);
    sample(district, row, TUNNEL, tuning->tunnel_size, 1, 1, out[TUNNEL]);
    sample(district, row, CROSS_TUNNEL, tuning->tunnel_size, 1, 1, out[CROSS_TUNNEL]);
    sample(district, row, FIELDS, tuning->pillar_size, 1 / tuning->pillar_stretch, 1, pillar);
    const float threshold = tuning->cavern_threshold +
                            (district->features[FEATURE_CAVES] ? tuning->caves_threshold : 0);
    for (size_t i = 0; i < row->count; i += LANES)
        store(&out[CAVERN][i], greatest(load(&out[CAVERN][i]) - threshold,
                                        load(&pillar[i]) - tuning->pillar_threshold));
}

/* The profiles of a row of posts from (x, y), up to `ceiling`. */
static void raise_posts(const struct district *district, int32_t x, int32_t y, int32_t ceiling,
                        struct profile posts[POSTS])
{
    typedef float between __attribute__((vector_size(STEP * sizeof(float))));
    const int32_t knots = ceiling / STEP + 1;
    struct row row = {0};
    for (int32_t post = 0; post < POSTS; post++) {
        for (int32_t knot = 0; knot < knots; knot++, row.count++) {
            row.x[row.count] = (float)x;
            row.y[row.count] = (float)(y + post * STEP);
            row.z[row.count] = (float)(knot * STEP);
        }
    }
    float samples[FIELDS][MAX_POINTS];
    sample_fields(district, &row, samples);
    for (ptrdiff_t post = 0; post < POSTS; post++) {
        for (int field = 0; field < FIELDS; field++) {
            const float *knot = &samples[field][post * knots];
            for (int32_t z = 0; z < ceiling; z += STEP, knot++) {
                const between values =
                    knot[0] + (knot[1] - knot[0]) * (between){0, 0.25F, 0.5F, 0.75F};
                memcpy(&posts[post].values[field][z], &values, sizeof values);
            }
        }
    }
}

SIMD_INLINE floats mixed(const struct profile *from, const struct profile *to, int field, int32_t z,
                         float share)
{
    const floats start = load(&from->values[field][z]);
    return start + (load(&to->values[field][z]) - start) * share;
}

/* What differs between the columns of a chunk. */
struct plan {
    float crag[CHUNK_COLUMNS];        /* the height of crags */
    float tunnel_roof[CHUNK_COLUMNS]; /* negative at an entrance */
    float cavern_roof, cave_floor;
    float taper;
    int32_t ceiling; /* above all ground, and a multiple of MAX_LANES */
};

static void plan_chunk(const struct district *district, struct area chunk, struct plan *plan)
{
    const struct district_tuning *tuning = &district->tuning;
    const float share = tuning->entrance_share +
                        (district->features[FEATURE_CAVES] ? tuning->caves_entrance_share : 0);
    float entrance[CHUNK_COLUMNS];
    chunk_shares(district, chunk, DRAW_ENTRANCE, tuning->entrance_size, entrance);
    float highest = 0;
    FOR_COLUMNS (x, y, chunk) {
        const struct plot *plot = plot_at(district, x, y);
        const size_t i = in_chunk(x, y);
        const float wild = (float)(FULL - plot->calm) / FULL;
        const float above = plot->height - (float)district->water_table;
        const float open = wild * ramp(above, 2, 5) * ramp(share - entrance[i], 0, 0.05F);
        const float room = MAX((float)district->size[2] - plot->height - 2, 0.0F);
        plan->crag[i] =
            MIN(tuning->overhang_height, room) * wild * ramp(above, 0, tuning->overhang_rise);
        plan->tunnel_roof[i] = blend(tuning->tunnel_roof, -TAPER, open);
        highest = MAX(highest, plot->height + plan->crag[i]);
    }
    const float flat = flattening(district);
    plan->cavern_roof = MAX(tuning->cavern_roof * flat, 1.0F);
    plan->cave_floor = (float)tuning->mantle_thickness + (float)tuning->cave_floor * flat;
    plan->taper = TAPER * flat;
    plan->ceiling = ROUND_UP(MIN((int32_t)highest + 2, district->size[2]), MAX_LANES);
}

/* The column lies `share` of the way from `sides[0]` to `sides[1]`. */
SIMD_INLINE void carve_column(struct district *district, const struct plan *plan, int32_t x,
                              int32_t y, const struct profile sides[2], float share)
{
    const struct district_tuning *tuning = &district->tuning;
    struct plot *plot = plot_at(district, x, y);
    const float crag = plan->crag[in_chunk(x, y)];
    const float tunnel_roof = plan->tunnel_roof[in_chunk(x, y)];
    const float tightness = 0.3F / (plan->taper * plan->taper);
    const float bore = tuning->tunnel_width * tuning->tunnel_width;
    uint64_t *solid = mask_at(district, district->solid, x, y);
    int32_t bed = district->size[2] - 1;
    for (int32_t word = 0; word < district->words; word++) {
        uint64_t ground = 0;
        uint64_t hollow = 0;
        for (int32_t z = word * WORD_BITS; z < MIN((word + 1) * WORD_BITS, plan->ceiling);
             z += LANES) {
            const floats height = to_floats(lane_numbers() + z) + 0.5F;
            const floats depth =
                plot->height - height + crag * mixed(sides, sides + 1, CRAG, z, share);
            const floats over_floor = height - plan->cave_floor;
            const floats cavern_room = least(depth - plan->cavern_roof, over_floor);
            const floats tunnel_room = least(depth - tunnel_roof, over_floor);
            const floats closing = greatest(plan->taper - cavern_room, splat(0));
            const floats cavern =
                mixed(sides, sides + 1, CAVERN, z, share) + closing * closing * tightness;
            const floats a = mixed(sides, sides + 1, TUNNEL, z, share);
            const floats b = mixed(sides, sides + 1, CROSS_TUNNEL, z, share);
            const mask in_cavern = below(greatest(cavern, -cavern_room), splat(0));
            const mask in_tunnel =
                below(a * a + b * b, least(tunnel_room * (1.0F / TAPER), splat(1)) * bore);
            ground |= (uint64_t)mask_bits(below(splat(0), depth)) << z % WORD_BITS;
            hollow |= (uint64_t)mask_bits(in_cavern | in_tunnel) << z % WORD_BITS;
        }
        ground = (ground | bits_below(tuning->mantle_thickness, word)) &
                 bits_below(district->size[2] - 1, word);
        if (ground != UINT64_MAX)
            bed = MIN(bed, word * WORD_BITS + __builtin_ctzll(~ground));
        solid[word] = ground & ~hollow;
    }
    plot->bed = (uint8_t)bed;
}

/* The columns at one x, which lies between two rows of posts. */
static void carve_line(struct district *district, const struct plan *plan, struct area chunk,
                       int32_t x, const struct profile *near, const struct profile *far)
{
    struct profile line[POSTS];
    for (int post = 0; post < POSTS; post++) {
        for (int field = 0; field < FIELDS; field++) {
            for (int32_t z = 0; z < plan->ceiling; z += LANES)
                store(&line[post].values[field][z],
                      mixed(&near[post], &far[post], field, z, (float)(x % STEP) / STEP));
        }
    }
    for (int32_t y = chunk.min[1]; y < chunk.end[1]; y++)
        carve_column(district, plan, x, y, &line[y % SECTION / STEP], (float)(y % STEP) / STEP);
}

void SIMD_NAME(carve_shape)(struct district *district, struct area chunk)
{
    struct plan plan;
    plan_chunk(district, chunk, &plan);
    struct profile rows[2][POSTS];
    raise_posts(district, chunk.min[0], chunk.min[1], plan.ceiling, rows[0]);
    for (int32_t x = chunk.min[0]; x < chunk.end[0]; x++) {
        const int32_t near = x / STEP % 2;
        if (x % STEP == 0)
            raise_posts(district, x + STEP, chunk.min[1], plan.ceiling, rows[1 - near]);
        carve_line(district, &plan, chunk, x, rows[near], rows[1 - near]);
    }
}
