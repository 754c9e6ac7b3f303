/* The part of land.simd.c that places and colours a row of vertices. */
#ifndef THORP_WORLD_MESH_LAND_VERTICES_H
#define THORP_WORLD_MESH_LAND_VERTICES_H

#include "base/macros.h"
#include "base/simd.h"
#include "world/mesh/job.h"

enum {
    /* A sample is the number of solid neighbours, with this bit set if the voxel is solid too. */
    SOLID_BIT = 5,
    NEIGHBOURS = 26,
    CORNERS = 8, /* bits 0, 1 and 2 of a corner's number are its x, y and z */
    TOP = 0,
    SIDE = 1
};

/* The eight voxels around each vertex. */
struct cells {
    /* Less one half. Both terms are odd about the surface, so flat ground comes out exact. */
    floats density[CORNERS];
    ints solids;
};

SIMD_INLINE struct cells read_cells(const struct land_row *row, ptrdiff_t at, float own_weight)
{
    const float neighbour_weight = (1 - own_weight) / NEIGHBOURS;
    struct cells cells;
    cells.solids = splat_int(0);
#pragma GCC unroll 8
    for (int corner = 0; corner < CORNERS; corner++) {
        const ints sample = load_ints(&row->samples[corner & 3][at]) >> (corner / 4 * 8);
        const ints solid = sample >> SOLID_BIT & 1;
        const ints excess = (sample & ((1 << SOLID_BIT) - 1)) - NEIGHBOURS / 2;
        cells.density[corner] =
            (to_floats(solid) - 0.5F) * own_weight + to_floats(excess) * neighbour_weight;
        cells.solids += solid;
    }
    return cells;
}

/* The mean of the points where the surface crosses the cell's edges, from the cell's centre, and
 * the way in which the density falls. */
SIMD_INLINE void find_surface(const struct cells *cells, floats offset[3], floats fall[3])
{
    floats crossings = splat(0);
    for (int axis = 0; axis < 3; axis++)
        offset[axis] = fall[axis] = splat(0);
#pragma GCC unroll 24
    for (int edge = 0; edge < 3 * CORNERS; edge++) {
        const int along = edge / CORNERS;
        const int corner = edge % CORNERS;
        if (corner >> along & 1)
            continue;
        const floats from = cells->density[corner];
        const floats to = cells->density[corner | 1 << along];
        const mask crossed = ints_below((ints)from ^ (ints)to, splat_int(0));
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            const floats place = axis == along ? from / (from - to) - 0.5F
                                               : splat((float)(corner >> axis & 1) - 0.5F);
            offset[axis] = choose(crossed, offset[axis] + place, offset[axis]);
        }
        crossings = choose(crossed, crossings + 1, crossings);
        fall[along] += from - to;
    }
    const floats share = 1 / crossings;
    for (int axis = 0; axis < 3; axis++)
        offset[axis] *= share;
}

/* Where the falls cancel, as between two voxels that share only an edge, the normal points up. */
SIMD_INLINE void normalise(floats normal[3])
{
    const floats squared = normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2];
    const mask cancelled = below(squared, splat(1e-8F));
    const floats scale = 1 / square_root(squared);
    for (int axis = 0; axis < 3; axis++)
        normal[axis] = choose(cancelled, splat(axis == 2 ? 1 : 0), normal[axis] * scale);
}

/* The row's vertices belong to the lattice points at `x`. */
static void shape_vertices(struct land_row *row, const struct mesh_style *style, int32_t x)
{
    const float own_weight = style->own_weight;
    const float side_z = style->side_normal_z;
    const float fade = 1 / MAX(style->top_normal_z - side_z, 1e-6F);
    for (ptrdiff_t at = 0; at < row->count; at += LANES) {
        const struct cells cells = read_cells(row, at, own_weight);
        const ints point[3] = {splat_int(x), load_ints(&row->columns[at]),
                               load_ints(&row->heights[at])};
        floats offset[3];
        floats normal[3];
        find_surface(&cells, offset, normal);
        normalise(normal);
        for (int axis = 0; axis < 3; axis++) {
            store(&row->positions[axis][at], to_floats(point[axis]) + offset[axis]);
            store(&row->normals[axis][at], normal[axis]);
        }
        store(&row->topness[at], clamp((normal[2] - side_z) * fade, 0, 1));
        store(&row->shares[at], 1 / to_floats(cells.solids));
    }
}

/* Ground that a cutaway has laid bare shows its inside, which is the side look. */
static void bare_the_cap(struct land_row *row, const struct mesh_job *job, int32_t x)
{
    const struct voxels *voxels = job->voxels;
    const int32_t ceiling = job->setup->ceiling;
    for (ptrdiff_t i = 0; i < row->count; i++) {
        if (row->heights[i] == ceiling &&
            voxels->solid[voxels_get(voxels, MIN(x, voxels->size[0] - 1),
                                     MIN(row->columns[i], voxels->size[1] - 1), ceiling)])
            row->topness[i] = 0;
    }
}

static void interleave(float (*restrict to)[3], float (*restrict from)[ROW_ROOM], ptrdiff_t count)
{
    for (ptrdiff_t i = 0; i < count; i++) {
        to[i][0] = from[0][i];
        to[i][1] = from[1][i];
        to[i][2] = from[2][i];
    }
}

SIMD_INLINE ptrdiff_t corner_place(ptrdiff_t step_x, ptrdiff_t step_y, int corner)
{
    return (corner & 1) * step_x + (corner >> 1 & 1) * step_y + (corner >> 2);
}

/* `terrain` is the row's start in the tile. */
static void sum_colours(struct land_row *row, const struct mesh_style *style,
                        const struct tile *tile, const uint8_t *terrain)
{
    const ptrdiff_t step_x = tile->step_x;
    const ptrdiff_t step_y = tile->step_y;
    const ptrdiff_t count = row->count;
    for (ptrdiff_t i = 0; i < count; i++) {
        const uint8_t *cell = terrain + row->places[i];
        uint64_t sums[2] = {0};
#pragma GCC unroll 8
        for (int corner = 0; corner < CORNERS; corner++)
            sums[corner / 4] += style->land_colours[cell[corner_place(step_x, step_y, corner)]];
        for (int half = 0; half < 2; half++) {
            row->colour_sums[TOP][half][i] = (int32_t)(uint32_t)sums[half];
            row->colour_sums[SIDE][half][i] = (int32_t)(sums[half] >> 32);
        }
    }
}

SIMD_INLINE floats channel_sum(const struct land_row *row, ptrdiff_t at, int look, int channel)
{
    ints sum = splat_int(0);
    for (int half = 0; half < 2; half++) {
        const ints packed = load_ints(&row->colour_sums[look][half][at]);
        sum += packed >> (channel * CHANNEL_BITS) & ((1 << CHANNEL_BITS) - 1);
    }
    return to_floats(sum);
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "red is the first byte of a colour");

static void write_colours(uint8_t (*out)[4], struct land_row *row)
{
    for (ptrdiff_t at = 0; at < row->count; at += LANES) {
        const floats share = load(&row->shares[at]);
        const floats top = share * load(&row->topness[at]);
        uints colour = (uints){0} + 0xFF000000U;
        for (int channel = 0; channel < 3; channel++) {
            const floats mixed = channel_sum(row, at, TOP, channel) * top +
                                 channel_sum(row, at, SIDE, channel) * (share - top);
            colour |= (uints)rounded(mixed) << (8 * channel);
        }
        store_ints(&row->colours[at], (ints)colour);
    }
    memcpy(out, row->colours, (size_t)row->count * sizeof *out);
}

/* `out` starts as zeros. */
static void write_layers(float (*out)[TEXTURE_LAYERS], const struct land_row *row,
                         const struct mesh_style *style, const struct tile *tile,
                         const uint8_t *terrain)
{
    for (ptrdiff_t i = 0; i < row->count; i++) {
        const float top = row->shares[i] * row->topness[i];
        for (int corner = 0; corner < CORNERS; corner++) {
            const uint8_t id =
                terrain[row->places[i] + corner_place(tile->step_x, tile->step_y, corner)];
            if (style->drawn[id]) {
                out[i][style->top_layer[id]] += top;
                out[i][style->side_layer[id]] += row->shares[i] - top;
            }
        }
    }
}

/* Writes the vertices listed in the scratch, which are of row `x` of the tile. */
static void write_vertices(const struct mesh_job *job, struct mesh_scratch *scratch, int32_t x,
                           size_t first)
{
    const struct mesh_style *style = &job->setup->style;
    const struct tile *tile = &scratch->tile;
    const uint8_t *terrain = tile->terrain + x * tile->step_x;
    struct land_row *row = &scratch->row;
    shape_vertices(row, style, tile->origin[0] + x + 1);
    if (job->setup->ceiling < job->voxels->size[2])
        bare_the_cap(row, job, tile->origin[0] + x + 1);
    interleave(job->out.positions + first, row->positions, row->count);
    interleave(job->out.normals + first, row->normals, row->count);
    sum_colours(row, style, tile, terrain);
    write_colours(job->out.colours + first, row);
    if (job->out.layers != NULL)
        write_layers(job->out.layers + first, row, style, tile, terrain);
}

#endif
