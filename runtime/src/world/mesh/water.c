/* The surfaces of water and lava: a quad with four vertices of its own for each exposed face. */
#include "base/macros.h"
#include "world/mesh/job.h"

#include <math.h>
#include <string.h>

struct pond {
    const struct mesh_job *job;
    const struct mesh_style *style;
    const struct terrains *terrains;
    const struct tile *tile;
    bool writing;
    size_t vertex;
    size_t quad;
};

/* One of a voxel's four upright edges. */
struct corner {
    float x;
    float y;
    float height; /* above the voxel's floor */
    uint8_t colour[4];
};

/* `corners` are counter-clockwise from outside. Bits 0 and 1 pick an edge, and bit 2 its top. */
static const struct face {
    int32_t towards[3];
    int corners[4];
} FACES[] = {
    {{0, 0, 1}, {4, 5, 7, 6}},  {{0, 0, -1}, {0, 2, 3, 1}}, {{1, 0, 0}, {1, 3, 7, 5}},
    {{-1, 0, 0}, {0, 4, 6, 2}}, {{0, 1, 0}, {2, 6, 7, 3}},  {{0, -1, 0}, {0, 1, 5, 4}},
};

static const uint8_t *cell_at(const struct tile *tile, int32_t x, int32_t y, int32_t z)
{
    return &tile->terrain[(x - tile->origin[0]) * tile->step_x +
                          (y - tile->origin[1]) * tile->step_y + (z - tile->origin[2])];
}

/* The world's edge is mirrored, so that a lake stays level up to it. */
static uint8_t terrain_inside(const struct pond *pond, int32_t x, int32_t y, int32_t z)
{
    const int32_t *size = pond->job->voxels->size;
    return *cell_at(pond->tile, CLAMP(x, 0, size[0] - 1), CLAMP(y, 0, size[1] - 1), z);
}

static bool is_exposed(const struct pond *pond, const int32_t at[3], const int32_t towards[3])
{
    const uint8_t own = *cell_at(pond->tile, at[0], at[1], at[2]);
    const uint8_t other =
        *cell_at(pond->tile, at[0] + towards[0], at[1] + towards[1], at[2] + towards[2]);
    if (pond->terrains->solid[other])
        return towards[2] > 0 && pond->style->amount[own] < FULL_FLUID;
    if (pond->style->amount[other] == 0)
        return at[2] + towards[2] >= 0;
    return pond->terrains->category[own] == TERRAIN_LAVA &&
           pond->terrains->category[other] == TERRAIN_WATER;
}

/* The mean level of the four voxels at a corner, which lies towards (dx, dy), without the banks. */
static float corner_height(const struct pond *pond, const int32_t at[3], int32_t dx, int32_t dy)
{
    const struct mesh_style *style = pond->style;
    int32_t sum = 0;
    int32_t weights = 0;
    int fluids = 0;
    /* The fourth voxel is the diagonal one, which counts only if fluid leads to it. */
    for (int32_t i = 0; i < 3 || (i == 3 && fluids > 1); i++) {
        const int32_t x = at[0] + (i & 1) * dx;
        const int32_t y = at[1] + (i >> 1) * dy;
        const uint8_t id = terrain_inside(pond, x, y, at[2]);
        if (style->amount[id] > 0 && style->amount[terrain_inside(pond, x, y, at[2] + 1)] > 0)
            return 1;
        const int32_t weight = style->amount[id] == FULL_FLUID ? style->full_fluid_weight : 1;
        fluids += style->amount[id] > 0;
        sum += weight * style->amount[id];
        weights += pond->terrains->solid[id] ? 0 : weight;
    }
    return (float)sum / (float)(weights * FULL_FLUID) * (1 - style->fluid_inset);
}

/* Moves the lattice point (x, y) towards the banks around it. */
static void reach_under_banks(const struct pond *pond, int32_t x, int32_t y, int32_t z,
                              struct corner *corner)
{
    int32_t pull_x = 0;
    int32_t pull_y = 0;
    for (int32_t i = 0; i < 4; i++) {
        if (pond->terrains->solid[terrain_inside(pond, x - (i & 1), y - (i >> 1), z)]) {
            pull_x += i & 1 ? -1 : 1;
            pull_y += i >> 1 ? -1 : 1;
        }
    }
    corner->x = (float)x + (float)CLAMP(pull_x, -1, 1) * pond->style->bank_reach;
    corner->y = (float)y + (float)CLAMP(pull_y, -1, 1) * pond->style->bank_reach;
}

/* A tent over the fluid of one category around the lattice point (x, y). */
static void blend_colour(const struct pond *pond, int32_t x, int32_t y, int32_t z, uint8_t category,
                         struct corner *corner)
{
    static const uint32_t TENT[] = {1, 3, 3, 1};
    const struct tile *tile = pond->tile;
    const uint8_t *first = cell_at(tile, x - 2, y - 2, z);
    uint64_t sums = 0;
    uint32_t weights = 0;
#pragma GCC unroll 16
    for (int32_t i = 0; i < 16; i++) {
        const uint8_t id = first[i / 4 * tile->step_x + i % 4 * tile->step_y];
        if (pond->terrains->category[id] != category || pond->style->amount[id] == 0)
            continue;
        const uint32_t weight = TENT[i / 4] * TENT[i % 4];
        sums += weight * pond->style->fluid_colours[id];
        weights += weight;
    }
    for (int channel = 0; channel < 4; channel++) {
        const uint32_t sum = (uint16_t)(sums >> (16 * channel));
        corner->colour[channel] = (uint8_t)((sum + weights / 2) / MAX(weights, 1));
    }
}

static void find_corners(const struct pond *pond, const int32_t at[3], struct corner corners[4])
{
    const uint8_t category = pond->terrains->category[*cell_at(pond->tile, at[0], at[1], at[2])];
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = at[0] + (i & 1);
        const int32_t y = at[1] + (i >> 1);
        corners[i].height = corner_height(pond, at, i & 1 ? 1 : -1, i >> 1 ? 1 : -1);
        reach_under_banks(pond, x, y, at[2], &corners[i]);
        blend_colour(pond, x, y, at[2], category, &corners[i]);
    }
}

static void find_normal(const struct face *face, const struct corner corners[4], float normal[3])
{
    for (int axis = 0; axis < 3; axis++)
        normal[axis] = (float)face->towards[axis];
    if (face->towards[2] <= 0)
        return;
    const float falling = corners[0].height - corners[3].height;
    const float across = corners[2].height - corners[1].height;
    normal[0] = (falling + across) / 2;
    normal[1] = (falling - across) / 2;
    const float length = sqrtf(normal[0] * normal[0] + normal[1] * normal[1] + 1);
    for (int axis = 0; axis < 3; axis++)
        normal[axis] /= length;
}

static void write_face(const struct pond *pond, const int32_t at[3], const struct face *face,
                       const struct corner corners[4])
{
    static const int32_t TRIANGLES[] = {0, 1, 2, 0, 2, 3};
    const struct mesh_arrays *out = &pond->job->out;
    const uint8_t id = *cell_at(pond->tile, at[0], at[1], at[2]);
    const uint8_t layer =
        (face->towards[2] > 0 ? pond->style->top_layer : pond->style->side_layer)[id];
    float normal[3];
    find_normal(face, corners, normal);
    for (size_t i = 0; i < 4; i++) {
        const struct corner *corner = &corners[face->corners[i] & 3];
        const size_t vertex = pond->vertex + i;
        out->positions[vertex][0] = corner->x;
        out->positions[vertex][1] = corner->y;
        out->positions[vertex][2] = (float)at[2] + (face->corners[i] & 4 ? corner->height : 0);
        memcpy(out->normals[vertex], normal, sizeof normal);
        memcpy(out->colours[vertex], corner->colour, sizeof corner->colour);
        if (out->layers != NULL)
            out->layers[vertex][layer] = 1;
    }
    for (size_t i = 0; i < COUNT_OF(TRIANGLES); i++)
        out->quads[pond->quad][i] = (int32_t)pond->vertex + TRIANGLES[i];
}

static void visit_voxel(struct pond *pond, const int32_t at[3])
{
    struct corner corners[4];
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(FACES); i++) {
        if (!is_exposed(pond, at, FACES[i].towards))
            continue;
        if (pond->writing) {
            if (!found)
                find_corners(pond, at, corners);
            found = true;
            write_face(pond, at, &FACES[i], corners);
        }
        pond->vertex += 4;
        pond->quad++;
    }
}

/* Visits the fluid in a column of the tile that is not wholly enclosed. */
static void visit_column(struct pond *pond, const struct mesh_scratch *scratch, int32_t x,
                         int32_t y, int32_t cut)
{
    const struct tile *tile = pond->tile;
    const ptrdiff_t next_x = tile_word(tile, 1, 0);
    const ptrdiff_t next_y = tile->words;
    for (int32_t word = 0; word < tile->words; word++) {
        const uint64_t *calm = &scratch->marks[1][tile_word(tile, x, y) + word];
        const uint64_t enclosed = *calm & marks_above(calm) & marks_below(calm) & calm[next_x] &
                                  calm[-next_x] & calm[next_y] & calm[-next_y];
        uint64_t left = scratch->marks[0][tile_word(tile, x, y) + word] & ~enclosed &
                        tile_bits_from(tile, word, cut);
        for (; left != 0; left &= left - 1) {
            const int32_t z = tile->origin[2] + word * WORD_BITS + __builtin_ctzll(left);
            visit_voxel(pond, (const int32_t[]){tile->origin[0] + x, tile->origin[1] + y, z});
        }
    }
}

/* No fluid of the chunk is this high. */
static int32_t sky_of(const struct mesh_job *job, const struct chunk_plan *plan)
{
    const struct section_slot *slots = voxels_slot(job->voxels, plan->chunk[0], plan->chunk[1], 0);
    int32_t layers = job->voxels->sections[2];
    while (layers > 0 && slots[layers - 1].section == NULL && slots[layers - 1].uniform == AIR)
        layers--;
    return MIN(layers * SECTION, job->setup->ceiling);
}

/* Returns the number of quads. */
static size_t visit_chunk(const struct mesh_job *job, const struct chunk_plan *plan,
                          struct mesh_scratch *scratch, bool writing)
{
    const struct mesh_setup *setup = job->setup;
    struct pond pond = {.job = job,
                        .style = &setup->style,
                        .terrains = &setup->world->terrains,
                        .tile = &scratch->tile,
                        .writing = writing,
                        .vertex = plan->first_vertex,
                        .quad = plan->first_quad};
    tile_load(&scratch->tile, job->voxels, plan->chunk, plan->cut - 1, sky_of(job, plan) + 1,
              setup->ceiling);
    setup->kernels->mark(scratch, &setup->style.fluid_set, scratch->marks[0]);
    setup->kernels->mark(scratch, &setup->style.calm_set, scratch->marks[1]);
    for (int32_t x = MARGIN; x < MARGIN + SECTION; x++) {
        for (int32_t y = MARGIN; y < MARGIN + SECTION; y++)
            visit_column(&pond, scratch, x, y, plan->cut);
    }
    return pond.quad - plan->first_quad;
}

void count_water(const struct mesh_job *job, struct chunk_plan *plan, struct mesh_scratch *scratch)
{
    plan->quads = visit_chunk(job, plan, scratch, false);
    plan->vertices = 4 * plan->quads;
}

void write_water(const struct mesh_job *job, struct chunk_plan *plan, struct mesh_scratch *scratch)
{
    if (plan->quads > 0)
        visit_chunk(job, plan, scratch, true);
}
