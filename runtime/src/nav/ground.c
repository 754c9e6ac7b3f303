#include "nav/ground.h"

#include "base/buffer.h"

static void read_terrains(struct ground *ground)
{
    const struct terrains *terrains = &ground->world->terrains;
    for (size_t id = 0; id < terrains->count; id++) {
        const float speed = (float)rules_number(terrains->rules, id, "MoveSpeed");
        ground->terrain_speeds[id] = speed;
        ground->deep[id] = !terrains->solid[id] && terrains->fluid[id] && speed == 0;
        if (terrains->solid[id])
            continue;
        if (id > 0 && !terrains->solid[id - 1])
            ground->open_runs[ground->open_run_count - 1].span++;
        else
            ground->open_runs[ground->open_run_count++] = (struct id_run){.first = (uint8_t)id};
    }
}

static void read_plants(struct ground *ground)
{
    const struct rules_file *kinds = ground->plants->standing.kinds;
    for (size_t kind = 0; kind < rules_rows(kinds); kind++) {
        ground->plant_speeds[kind] = (float)rules_number(kinds, kind, "MoveSpeed");
        ground->has_trunk[kind] = rules_number(kinds, kind, "bBlocksMovement") != 0;
    }
}

/* The rows are in the order of their groups, and never move. */
static bool index_rows(struct buffer **index, const struct voxels *voxels,
                       const struct standing *standing,
                       size_t (*group_of)(const struct voxels *, int32_t, int32_t))
{
    const size_t groups = group_of(voxels, voxels->sections[0] * SECTION, 0);
    uint32_t *rows = buffer_renew(index, (groups + 1) * sizeof *rows);
    if (rows == NULL)
        return false;
    for (size_t row = 0; row < standing->table->rows; row++)
        rows[group_of(voxels, standing_at(standing, row, 0), standing_at(standing, row, 1)) + 1]++;
    for (size_t group = 0; group < groups; group++)
        rows[group + 1] += rows[group];
    return true;
}

static void attach(struct ground *ground, const thorp_world *world)
{
    ground->world = world;
    ground->plants = world_part(world, &PLANTS_PART);
    ground->rocks = world_part(world, &ROCKS_PART);
}

bool ground_create(struct ground *ground, const thorp_world *world, const thorp_walker *walker)
{
    ground->walker = *walker;
    attach(ground, world);
    read_terrains(ground);
    read_plants(ground);
    return index_rows(&ground->plant_rows, &world->voxels, &ground->plants->standing,
                      ground_plant_line) &&
           index_rows(&ground->rock_rows, &world->voxels, &ground->rocks->standing,
                      ground_rock_chunk);
}

void ground_fork(struct ground *ground, const struct ground *source, const thorp_world *twin)
{
    *ground = *source;
    buffer_retain(ground->plant_rows);
    buffer_retain(ground->rock_rows);
    attach(ground, twin);
}

void ground_release(struct ground *ground)
{
    buffer_release(ground->plant_rows);
    buffer_release(ground->rock_rows);
}
