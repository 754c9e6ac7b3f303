/* Scattering rocks: each column rolls for at most one, which is kept if it fits. */
#include "world/generation/district.h"
#include "world/rocks.h"

struct quarry {
    struct district *district;
    struct rocks *rocks;
    struct {
        float chance; /* of this kind and all before it */
        float min_radius, max_radius, height_ratio;
    } kinds[MAX_ROCK_KINDS];
    float chance; /* of any */
    bool firm[TERRAIN_IDS];
    thorp_box placed[CHUNK_COLUMNS]; /* in this chunk */
    size_t placed_count;
};

static void read_kinds(struct quarry *quarry)
{
    const struct rules_file *file = quarry->rocks->standing.kinds;
    for (size_t kind = 0; kind < rules_rows(file); kind++) {
        quarry->chance += (float)rules_number(file, kind, "Density") *
                          quarry->district->tuning.rock_density_scale;
        quarry->kinds[kind].chance = quarry->chance;
        quarry->kinds[kind].min_radius = (float)rules_number(file, kind, "MinRadius");
        quarry->kinds[kind].max_radius = (float)rules_number(file, kind, "MaxRadius");
        quarry->kinds[kind].height_ratio = (float)rules_number(file, kind, "HeightRatio");
    }
    const struct terrains *terrains = &quarry->district->world->terrains;
    quarry->firm[AIR] = true; /* as a cover, it is bare rock */
    for (size_t id = 1; id < terrains->count; id++)
        quarry->firm[id] = terrains->firm[id];
}

/* The z of a rock in its column, or -1 if there is no place for it. */
static int32_t find_seat(const struct quarry *quarry, const struct rock *rock, uint64_t luck)
{
    const struct district *district = quarry->district;
    const struct plot *plot = plot_at(district, rock->at[0], rock->at[1]);
    const float from_spawn = spawn_distance(district, rock->at[0], rock->at[1]);
    if (rock->placement == ROCK_PEBBLE)
        return from_spawn > 2 ? plot->top : -1;
    if (rock->placement == ROCK_SURFACE)
        return quarry->firm[plot->cover] &&
                       from_spawn > district->tuning.spawn_clearance + rock->radius
                   ? plot->top
                   : -1;
    if (rock->placement == ROCK_BURIED)
        return (int32_t)(luck % plot->top);
    struct run runs[MAX_RUNS];
    const size_t count = bits_runs(mask_at(district, district->solid, rock->at[0], rock->at[1]),
                                   district->words, runs);
    if (count < 2)
        return -1;
    const size_t cave = luck % (count - 1);
    return rock->placement == ROCK_CAVE_FLOOR ? runs[cave].end : runs[cave + 1].low - 1;
}

static bool overlaps_another(const struct quarry *quarry, const thorp_box *box)
{
    for (size_t i = 0; i < quarry->placed_count; i++) {
        int shared_axes = 0;
        for (int axis = 0; axis < 3; axis++)
            shared_axes += box->min[axis] < quarry->placed[i].end[axis] &&
                           quarry->placed[i].min[axis] < box->end[axis];
        if (shared_axes == 3)
            return true;
    }
    return false;
}

/* Whether it keeps a voxel away from every fluid, and from air too if it is buried. */
static bool has_room(const struct district *district, const struct rock *rock, const thorp_box *box)
{
    const int32_t low = box->min[2] - 1;
    const int32_t end = box->end[2] + 1;
    const struct area area = area_around(district, rock->at[0], rock->at[1], rock_reach(rock) + 1);
    FOR_COLUMNS (x, y, area) {
        const struct plot *plot = plot_at(district, x, y);
        if ((plot->taken && end >= plot->top) ||
            bits_any(mask_at(district, district->water, x, y), low, end, true) ||
            (district->lava && bits_any(mask_at(district, district->lava, x, y), low, end, true)) ||
            (rock->placement == ROCK_BURIED &&
             bits_any(mask_at(district, district->solid, x, y), low, end, false)))
            return false;
    }
    return true;
}

static bool fits(const struct quarry *quarry, const struct rock *rock, const thorp_box *box)
{
    const struct district *district = quarry->district;
    const int32_t *at = rock->at;
    if (box->min[2] < district->tuning.mantle_thickness || box->end[2] >= district->size[2] ||
        overlaps_another(quarry, box))
        return false;
    if (rock->placement != ROCK_BURIED) {
        /* The core must reach what bears it, and the tip must stay in the open. */
        const struct span core = rock_core(rock, at[0], at[1]);
        const bool hangs = rock->placement == ROCK_CAVE_CEILING;
        if (core.low < core.end && (hangs ? core.end <= at[2] : core.low > at[2]))
            return false;
        if (bits_any(mask_at(district, district->solid, at[0], at[1]), hangs ? box->min[2] : at[2],
                     hangs ? at[2] + 1 : box->end[2], true))
            return false;
    }
    return has_room(district, rock, box);
}

/* `pick` is below the chance of any rock. One near the chunk's edge is moved inward. */
static thorp_status try_rock(struct quarry *quarry, struct area chunk, int32_t x, int32_t y,
                             float pick, uint64_t luck, thorp_error *error)
{
    struct rock rock = {.at = {x, y}};
    while (quarry->kinds[rock.kind].chance <= pick)
        rock.kind++;
    rock.placement = quarry->rocks->placement[rock.kind];
    rock.shape = quarry->rocks->shape[rock.kind];
    rock.radius = blend(quarry->kinds[rock.kind].min_radius, quarry->kinds[rock.kind].max_radius,
                        roll(luck, 0));
    rock.height = 2 * rock.radius * quarry->kinds[rock.kind].height_ratio;
    const int32_t reach = rock_reach(&rock);
    for (int axis = 0; axis < 2; axis++) {
        if (chunk.end[axis] - chunk.min[axis] <= 2 * reach)
            return THORP_OK;
        rock.at[axis] = CLAMP(rock.at[axis], chunk.min[axis] + reach, chunk.end[axis] - 1 - reach);
    }
    rock.at[2] = find_seat(quarry, &rock, draw_within(luck, 1));
    const thorp_box box = rock_bounds(&rock);
    if (rock.at[2] < 0 || !fits(quarry, &rock, &box))
        return THORP_OK;
    quarry->placed[quarry->placed_count++] = box;
    const struct area area = area_around(quarry->district, rock.at[0], rock.at[1], reach);
    FOR_COLUMNS (i, j, area) {
        struct plot *plot = plot_at(quarry->district, i, j);
        plot->taken |= box.end[2] >= plot->top;
    }
    return rocks_add(quarry->rocks, &rock, error);
}

thorp_status scatter_rocks(struct district *district, thorp_error *error)
{
    struct quarry quarry = {.district = district,
                            .rocks = world_part(district->world, &ROCKS_PART)};
    read_kinds(&quarry);
    const uint64_t luck = district_draw(district, DRAW_ROCK, 0);
    for (size_t index = 0; index < voxels_chunk_count(&district->world->voxels); index++) {
        const struct area chunk = chunk_area(district, index);
        quarry.placed_count = 0;
        FOR_COLUMNS (x, y, chunk) {
            const float pick = roll(luck, address_of(x, y)) * MAX(quarry.chance, 1.0F);
            if (pick < quarry.chance)
                TRY(try_rock(&quarry, chunk, x, y, pick, draw_within(luck, address_of(x, y)),
                             error));
        }
    }
    return THORP_OK;
}
