/* Moving a piece that nothing supports down to where it lands. */
#include "base/error.h"
#include "world/collapse.h"
#include "world/rocks.h"

/* The piece, out of the world while it is on its way. */
struct load {
    thorp_box *runs;
    size_t run_count;
    uint8_t *terrains; /* run after run */
    size_t *rocks;     /* rows */
    size_t rock_count;
};

thorp_status collapse_fill(thorp_world *world, const thorp_box *box, uint8_t terrain,
                           thorp_box *changed, thorp_error *error)
{
    thorp_box touched;
    TRY(world_set_terrain(world, box, terrain, &touched, error));
    box_include(changed, &touched);
    return THORP_OK;
}

/* They stop standing for now, so that the edits leave them alone. */
static void lift_rocks(struct load *load, const struct collapse *collapse, struct rocks *rocks,
                       const thorp_box *run)
{
    const struct row_range rows =
        rocks_in_chunk(rocks, run->min[0] / SECTION, run->min[1] / SECTION);
    for (size_t row = rows.first; row < rows.end; row++) {
        const struct rock rock = rocks_get(rocks, row);
        const struct span core = rock_core(&rock, run->min[0], run->min[1]);
        uint8_t *stands = standing_flag(&rocks->standing, row);
        if (*stands && core.low < core.end && rock_bounds(&rock).min[2] >= collapse->drop &&
            box_holds(run, (struct cell){rock.at[0], rock.at[1], core.low})) {
            *stands = 0;
            load->rocks[load->rock_count++] = row;
        }
    }
}

static void pick_up(struct load *load, const struct collapse *collapse, thorp_world *world)
{
    uint8_t *terrains = load->terrains;
    for (size_t i = 0; i < load->run_count; i++) {
        const thorp_box run = load->runs[i] = collapse_run(collapse, collapse->first + i);
        voxels_read_box(&world->voxels, &run, terrains);
        terrains += run.end[2] - run.min[2];
        lift_rocks(load, collapse, world_part(world, &ROCKS_PART), &run);
    }
}

static thorp_status move_voxels(const struct load *load, thorp_world *world, int32_t drop,
                                thorp_box *changed, thorp_error *error)
{
    for (size_t i = 0; i < load->run_count; i++)
        TRY(collapse_fill(world, &load->runs[i], AIR, changed, error));
    const uint8_t *terrain = load->terrains;
    for (const thorp_box *run = load->runs; run < load->runs + load->run_count; run++) {
        for (int32_t z = run->min[2]; z < run->end[2]; z++) {
            const thorp_box landed = box_of_cell((struct cell){run->min[0], run->min[1], z - drop});
            TRY(collapse_fill(world, &landed, *terrain++, changed, error));
        }
    }
    return THORP_OK;
}

static void set_rocks_down(const struct load *load, struct rocks *rocks, int32_t drop,
                           thorp_box *changed)
{
    for (size_t i = 0; i < load->rock_count; i++) {
        struct rock rock = rocks_get(rocks, load->rocks[i]);
        const thorp_box bounds = rock_bounds(&rock);
        const thorp_box way = box_grown(&bounds, 0, drop, 0);
        box_include(changed, &way);
        rock.at[2] -= drop;
        standing_set(&rocks->standing, load->rocks[i], rock.kind, rock.at);
    }
}

static thorp_status carry(struct load *load, const struct collapse *collapse, thorp_world *world,
                          thorp_box *changed, thorp_error *error)
{
    if (load->runs == NULL || load->terrains == NULL || load->rocks == NULL)
        return OUT_OF_MEMORY(error);
    pick_up(load, collapse, world);
    TRY(move_voxels(load, world, collapse->drop, changed, error));
    set_rocks_down(load, world_part(world, &ROCKS_PART), collapse->drop, changed);
    return THORP_OK;
}

thorp_status collapse_drop(struct collapse *collapse, thorp_world *world, thorp_box *changed,
                           thorp_error *error)
{
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    struct load load = {.run_count = collapse->runs.count - collapse->first};
    load.runs = malloc(load.run_count * sizeof *load.runs);
    load.terrains = malloc(collapse->voxels);
    load.rocks = malloc((rocks->standing.table->rows + 1) * sizeof *load.rocks);
    const thorp_status status = carry(&load, collapse, world, changed, error);
    free(load.runs);
    free(load.terrains);
    free(load.rocks);
    return status;
}
