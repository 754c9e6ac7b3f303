#include "world/generation/district.h"

#include "base/pool.h"
#include "planet/kept.h"
#include "world/climate.h"
#include "world/generation/features.h"
#include "world/species.h"

#include <stdlib.h>

static void carve(struct district *district, struct area chunk)
{
    SIMD_PICK(carve_shape, district->lanes)(district, chunk);
}

/* Each has one of the two functions. */
static const struct stage {
    whole_stage *whole;
    chunk_stage *each_chunk;
    int32_t effort; /* its rough share of the time, for reporting progress */
} STAGES[] = {
    /* The plan of each column. */
    {.each_chunk = raise_relief, .effort = 6},
    {.whole = reshape_relief},
    {.whole = set_water_table},
    {.each_chunk = shape_shores, .effort = 1},
    {.whole = carve_rivers, .effort = 1},
    {.whole = choose_spawn},
    {.whole = open_craters},
    {.whole = build_ruins},
    /* The masks. */
    {.each_chunk = carve, .effort = 20},
    {.whole = drop_floating, .effort = 10},
    {.whole = plan_aquifers},
    {.each_chunk = flood, .effort = 8},
    {.each_chunk = part_lava_from_water},
    {.each_chunk = raise_barriers, .effort = 4},
    {.whole = prop_floating, .effort = 10},
    /* The voxels, and what stands in them. */
    {.each_chunk = find_tops, .effort = 1},
    {.whole = read_swaps},
    {.whole = read_surface_rules},
    {.each_chunk = cover_ground, .effort = 3},
    {.whole = repaint_cover},
    {.whole = scatter_rocks, .effort = 3},
    {.whole = read_flora},
    {.whole = plant_wide, .effort = 1},
    {.each_chunk = plant_narrow, .effort = 3},
    {.whole = list_plants, .effort = 1},
    {.whole = mix_palette},
    {.each_chunk = paint_chunk, .effort = 30},
};

enum {
    CHUNKS_PER_TASK = 8,
    CHUNKS_PER_REPORT = 2048
};

struct batch {
    struct district *district;
    chunk_stage *work;
    size_t first, end;
};

static void work_on_chunks(void *context, size_t task, size_t worker)
{
    (void)worker;
    const struct batch *batch = context;
    const size_t first = batch->first + task * CHUNKS_PER_TASK;
    for (size_t chunk = first; chunk < MIN(first + CHUNKS_PER_TASK, batch->end); chunk++)
        batch->work(batch->district, chunk_area(batch->district, chunk));
}

/* The stage takes the progress from `done` on by `share`. */
static thorp_status run_stage(struct district *district, const struct stage *stage, double done,
                              double share, const thorp_watcher *watcher, thorp_error *error)
{
    if (stage->whole != NULL) {
        TRY(watcher_report(watcher, done, error));
        return stage->whole(district, error);
    }
    const size_t chunks = voxels_chunk_count(&district->world->voxels);
    for (size_t first = 0; first < chunks; first += CHUNKS_PER_REPORT) {
        TRY(watcher_report(watcher, done + share * (double)first / (double)chunks, error));
        struct batch batch = {district, stage->each_chunk, first,
                              MIN(first + CHUNKS_PER_REPORT, chunks)};
        const size_t tasks = ROUND_UP(batch.end - first, CHUNKS_PER_TASK) / CHUNKS_PER_TASK;
        pool_run(district->pool, tasks, work_on_chunks, &batch);
        if (district->out_of_memory)
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status run_stages(struct district *district, const thorp_watcher *watcher,
                               thorp_error *error)
{
    double total = 0;
    for (size_t i = 0; i < COUNT_OF(STAGES); i++)
        total += STAGES[i].effort;
    double spent = 0;
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        TRY(run_stage(district, &STAGES[i], spent / total, STAGES[i].effort / total, watcher,
                      error));
        spent += STAGES[i].effort;
    }
    return watcher_report(watcher, 1, error);
}

static thorp_status prepare(struct district *district, thorp_error *error)
{
    const thorp_world *world = district->world;
    struct district_tuning *tuning = &district->tuning;
    TRY(district_tuning_read(tuning, world->rules, &world->terrains, error));
    for (int axis = 0; axis < 3; axis++)
        district->size[axis] = world->voxels.size[axis];
    if (district->site.ground_level > 0)
        tuning->ground_level = district->site.ground_level;
    tuning->mantle_thickness = MIN(tuning->mantle_thickness, district->size[2] / 4);
    district->words = ROUND_UP(district->size[2], WORD_BITS) / WORD_BITS;

    const size_t columns = (size_t)district->size[0] * (size_t)district->size[1];
    const size_t mask_bytes = (size_t)district->words * sizeof(uint64_t);
    const bool *has = district->features;
    const bool lava = has[FEATURE_LAVA_CAVES] || has[FEATURE_LAVA_FLOW] || has[FEATURE_LAVA_LAKE];
    district->plots = calloc(columns, sizeof *district->plots);
    district->solid = calloc(columns, mask_bytes);
    district->water = calloc(columns, mask_bytes);
    district->lava = lava ? calloc(columns, mask_bytes) : NULL;
    if (!district->plots || !district->solid || !district->water || (lava && !district->lava))
        return OUT_OF_MEMORY(error);
    return THORP_OK;
}

static void release(struct district *district)
{
    free(district->plots);
    free(district->solid);
    free(district->water);
    free(district->lava);
    free(district->aquifers);
    free(district->surface_rules);
    free(district->palette);
    free(district->flora);
}

static thorp_status put_on_planet(thorp_world *world, const thorp_world_def *def,
                                  thorp_error *error)
{
    if (def->planet == NULL)
        return THORP_OK;
    TRY(planet_keep(def->planet, &world->planet, error));
    *world->tile = (int32_t)def->tile;
    *world->planet_print = world->planet->print;
    return THORP_OK;
}

thorp_status district_generate(const thorp_rules *rules, const struct site *site,
                               const thorp_world_def *def, thorp_world **out, thorp_error *error)
{
    const int64_t size[3] = {def->columns[0], def->columns[1], def->height};
    TRY(voxels_check_size(size, error));
    if (def->height < MIN_DISTRICT_HEIGHT)
        return FAIL(error, THORP_ERR_LIMIT,
                    "a height of %d leaves no room for mantle, ground and sky; give at least %d",
                    (int)def->height, MIN_DISTRICT_HEIGHT);
    const uint32_t lanes = def->engine->max_lanes;
    struct district district = {
        .site = *site,
        .engine = def->engine,
        .pool = def->engine->pool,
        .lanes = cpu_lanes_within(lanes),
    };
    TRY(choose_features(&district, def, error));
    TRY(world_create(rules, size, site->seed, &district.world, error));
    climate_set(district.world, site->climate);
    thorp_status status = put_on_planet(district.world, def, error);
    if (status == THORP_OK)
        status = species_invent(district.world, site->species_seed, error);
    if (status == THORP_OK)
        status = prepare(&district, error);
    if (status == THORP_OK)
        status = run_stages(&district, def->watcher, error);
    release(&district);
    return world_finish(district.world, status, out);
}
