/* Surface nets. Each face between a drawn voxel and another is a quad, and each lattice point that
 * a quad touches is a vertex.
 *
 * A voxel's place stands for its three faces towards +x, +y and +z, and for the lattice point where
 * they meet. A chunk has the faces and vertices of its own columns, and at the world's low sides
 * those of the columns just outside. It borrows the other vertices from the chunks before it. */
#include "base/simd_bytes.h"
#include "world/mesh/land_vertices.h"

enum {
    BEFORE = MARGIN - 1,      /* the row or column of a tile just before its chunk */
    AFTER = MARGIN + SECTION, /* and just after */
    NO_FACES = 2 * MAX_HEIGHT
};

static void mark(struct mesh_scratch *scratch, const struct terrain_set *set, uint64_t *marks)
{
    const struct tile *tile = &scratch->tile;
    const ptrdiff_t words = tile_word(tile, TILE_SIDE, 0);
    const int runs = set->count;
    for (ptrdiff_t word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (size_t bit = 0; bit < WORD_BITS; bit += sizeof(bytes)) {
            const bytes ids = load_bytes(tile->terrain + word * WORD_BITS + bit);
            bytes inside = {0};
            for (int run = 0; run < runs; run++)
                inside |= (bytes)(ids - set->runs[run].first < set->runs[run].length);
            store_bytes(scratch->solid + word * WORD_BITS + bit, inside & 1);
            bits |= byte_bits(inside) << bit;
        }
        marks[word] = bits;
    }
}

/* 0, 1 or 2 for a row or column before, in or after the chunk. */
SIMD_INLINE int side_of(ptrdiff_t at)
{
    return (at > BEFORE) + (at >= AFTER);
}

/* The plan of the chunk that has the faces on these sides, or NULL if it is not being meshed. */
static const struct chunk_plan *owner_of(const struct mesh_job *job, const struct chunk_plan *plan,
                                         int side_x, int side_y)
{
    const int32_t *chunks = job->voxels->sections;
    const int32_t dx = CLAMP(plan->chunk[0] + side_x - 1, 0, chunks[0] - 1) - plan->chunk[0];
    const int32_t dy = CLAMP(plan->chunk[1] + side_y - 1, 0, chunks[1] - 1) - plan->chunk[1];
    if (job->alone && (dx != 0 || dy != 0))
        return NULL;
    return plan + (dx * chunks[1] + dy);
}

static void find_faces(struct mesh_scratch *scratch, int32_t cuts[3][3])
{
    const struct tile *tile = &scratch->tile;
    const ptrdiff_t words = tile->words;
    const ptrdiff_t row_words = tile_word(tile, 1, 0);
    uint64_t kept[3][TILE_SIDE * MAX_COLUMN_WORDS];
    for (int side = 0; side < 3; side++) {
        for (ptrdiff_t y = 0; y < TILE_SIDE; y++) {
            for (ptrdiff_t word = 0; word < words; word++)
                kept[side][y * words + word] = tile_bits_from(tile, word, cuts[side][side_of(y)]);
            /* What follows a column's last bit is the next column. */
            kept[side][(y + 1) * words - 1] &= UINT64_MAX >> 1;
        }
    }
    for (ptrdiff_t x = BEFORE; x <= AFTER; x++) {
        const ptrdiff_t row = x * row_words;
        const uint64_t *restrict solid = scratch->marks[0] + row;
        const uint64_t *keep = kept[side_of(x)];
        for (ptrdiff_t i = 0; i < row_words - words; i++) {
            scratch->faces[0][row + i] = (solid[i] ^ solid[i + row_words]) & keep[i];
            scratch->faces[1][row + i] = (solid[i] ^ solid[i + words]) & keep[i];
            scratch->faces[2][row + i] = (solid[i] ^ marks_above(solid + i)) & keep[i];
        }
    }
}

static void find_vertices(struct mesh_scratch *scratch)
{
    const ptrdiff_t next_y = scratch->tile.words;
    const ptrdiff_t next_x = TILE_SIDE * next_y;
    for (ptrdiff_t x = BEFORE; x < AFTER; x++) {
        const uint64_t *across_x = scratch->faces[0] + x * next_x;
        const uint64_t *across_y = scratch->faces[1] + x * next_x;
        const uint64_t *level = scratch->faces[2] + x * next_x;
        uint64_t *restrict vertices = scratch->marks[1] + x * next_x;
        uint64_t upright[TILE_SIDE * MAX_COLUMN_WORDS];
        for (ptrdiff_t i = 0; i < AFTER * next_y; i++)
            upright[i] = across_x[i] | across_x[i + next_y] | across_y[i] | across_y[i + next_x];
        upright[AFTER * next_y] = 0;
        for (ptrdiff_t i = 0; i < AFTER * next_y; i++)
            vertices[i] = upright[i] | marks_above(upright + i) | level[i] | level[i + next_x] |
                          level[i + next_y] | level[i + next_x + next_y];
    }
}

/* Loads the tile, and marks its faces and, in `marks[1]`, its vertices. The neighbours' faces count
 * too, so that two chunks agree on the vertices between them. */
static void survey(const struct mesh_job *job, const struct chunk_plan *plan,
                   struct mesh_scratch *scratch)
{
    int32_t cuts[3][3];
    int32_t lowest = plan->cut;
    for (int side_x = 0; side_x < 3; side_x++) {
        for (int side_y = 0; side_y < 3; side_y++) {
            const struct chunk_plan *owner = owner_of(job, plan, side_x, side_y);
            cuts[side_x][side_y] = owner != NULL ? owner->cut : NO_FACES;
            lowest = MIN(lowest, cuts[side_x][side_y]);
        }
    }
    tile_load(&scratch->tile, job->voxels, plan->chunk, lowest - MARGIN, plan->high + MARGIN,
              job->setup->ceiling);
    mark(scratch, &job->setup->style.drawn_set, scratch->marks[0]);
    find_faces(scratch, cuts);
    find_vertices(scratch);
}

/* The first row (axis 0) or column (axis 1) of a tile whose vertices the chunk writes. */
static int32_t first_owned(const struct mesh_job *job, const struct chunk_plan *plan, int axis)
{
    return job->alone || plan->chunk[axis] == 0 ? BEFORE : MARGIN;
}

static void count_land(const struct mesh_job *job, struct chunk_plan *plan,
                       struct mesh_scratch *scratch)
{
    const struct tile *tile = &scratch->tile;
    survey(job, plan, scratch);
    int32_t vertices = 0;
    int32_t quads = 0;
    for (int32_t x = first_owned(job, plan, 0); x < AFTER; x++) {
        for (int32_t y = first_owned(job, plan, 1); y < AFTER; y++) {
            plan->column_starts[x][y] = vertices;
            for (ptrdiff_t i = tile_word(tile, x, y); i < tile_word(tile, x, y + 1); i++) {
                vertices += __builtin_popcountll(scratch->marks[1][i]);
                for (int axis = 0; axis < 3; axis++)
                    quads += __builtin_popcountll(scratch->faces[axis][i]);
            }
        }
    }
    plan->vertices = (size_t)vertices;
    plan->quads = (size_t)quads;
}

SIMD_INLINE bytes sum_of_three(const uint8_t *middle, ptrdiff_t step)
{
    return load_bytes(middle - step) + load_bytes(middle) + load_bytes(middle + step);
}

/* Right for every voxel that is not on the tile's outside. */
static void count_neighbours(struct mesh_scratch *scratch)
{
    const ptrdiff_t step_x = scratch->tile.step_x;
    const ptrdiff_t step_y = scratch->tile.step_y;
    const ptrdiff_t width = sizeof(bytes);
    const ptrdiff_t end = TILE_SIDE * step_x - step_x;
    for (ptrdiff_t at = step_x; at < end; at += width)
        store_bytes(scratch->samples + at, sum_of_three(scratch->solid + at, step_x));
    for (ptrdiff_t at = step_x + step_y; at < end - step_y; at += width)
        store_bytes(scratch->sums + at, sum_of_three(scratch->samples + at, step_y));
    scratch->sums[step_x + step_y - 1] = scratch->sums[end - step_y] = 0;
    for (ptrdiff_t at = step_x + step_y; at < end - step_y; at += width) {
        const bytes own = -load_bytes(scratch->solid + at) & ((1 << SOLID_BIT) - 1);
        store_bytes(scratch->samples + at, sum_of_three(scratch->sums + at, 1) + own);
    }
}

/* The lowest layer is smoothed as if it went on down, so that ground one voxel thick keeps its
 * level. The samples under it then mirror it, which puts the underside exactly on the floor. */
static void take_samples(struct mesh_scratch *scratch)
{
    const struct tile *tile = &scratch->tile;
    const ptrdiff_t floor = -tile->origin[2];
    const ptrdiff_t end = (TILE_SIDE - 1) * tile->step_x - tile->step_y;
    if (floor <= 0) {
        count_neighbours(scratch);
        return;
    }
    for (ptrdiff_t at = floor; at < TILE_SIDE * tile->step_x; at += tile->step_y)
        scratch->solid[at - 1] = scratch->solid[at];
    count_neighbours(scratch);
    for (ptrdiff_t at = floor + tile->step_x + tile->step_y; at < end; at += tile->step_y) {
        const uint8_t sample = scratch->samples[at];
        const uint8_t mirrored = (uint8_t)((1 << SOLID_BIT) + NEIGHBOURS - sample);
        scratch->samples[at - 1] = scratch->solid[at] ? mirrored : sample;
        scratch->solid[at - 1] = 0;
    }
}

/* Gives a column's vertices the numbers that they have in the chunk that writes them. */
static void borrow_column(const struct mesh_job *job, const struct chunk_plan *plan,
                          struct mesh_scratch *scratch, int32_t x, int32_t y)
{
    const struct tile *tile = &scratch->tile;
    const struct chunk_plan *owner = owner_of(job, plan, side_of(x), side_of(y));
    const int32_t own_x = x + (plan->chunk[0] - owner->chunk[0]) * SECTION;
    const int32_t own_y = y + (plan->chunk[1] - owner->chunk[1]) * SECTION;
    int32_t number = (int32_t)owner->first_vertex + owner->column_starts[own_x][own_y];
    int32_t *numbers = scratch->numbers[x & 1] + y * tile->step_y;
    for (ptrdiff_t word = 0; word < tile->words; word++) {
        uint64_t left = scratch->marks[1][tile_word(tile, x, y) + word];
        for (; left != 0; left &= left - 1)
            numbers[word * WORD_BITS + __builtin_ctzll(left)] = number++;
    }
}

/* Lists the places of a row's vertices from column `first_y` on, and those of its faces. */
static void list_row(struct mesh_scratch *scratch, int32_t x, int32_t first_y)
{
    const struct tile *tile = &scratch->tile;
    struct land_row *row = &scratch->row;
    const ptrdiff_t start = tile_word(tile, x, 0);
    const ptrdiff_t end = tile_word(tile, 0, AFTER);
    ptrdiff_t count = 0;
    ptrdiff_t face_counts[3] = {0};
    for (ptrdiff_t word = tile_word(tile, 0, first_y); word < end; word++) {
        if (scratch->marks[1][start + word] == 0)
            continue;
        const int32_t first = (int32_t)word * WORD_BITS;
        count += list_bits(row->places + count, scratch->marks[1][start + word], first);
        for (int axis = 0; axis < 3; axis++)
            face_counts[axis] += list_bits(row->faces[axis] + face_counts[axis],
                                           scratch->faces[axis][start + word], first);
    }
    row->count = count;
    memcpy(row->face_counts, face_counts, sizeof face_counts);
}

/* Numbers the listed vertices, and fetches what shapes them. */
static void gather_row(struct mesh_scratch *scratch, int32_t x, int32_t first_number)
{
    const struct tile *tile = &scratch->tile;
    const ptrdiff_t step_x = tile->step_x;
    const ptrdiff_t step_y = tile->step_y;
    const uint8_t *samples = scratch->samples + x * step_x;
    struct land_row *row = &scratch->row;
    const ptrdiff_t count = row->count;
    for (ptrdiff_t i = 0; i < count; i++) {
        const int32_t place = row->places[i];
        scratch->numbers[x & 1][place] = first_number + (int32_t)i;
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; corner++) {
            const uint8_t *pair = samples + place + corner_place(step_x, step_y, corner);
            row->samples[corner][i] = pair[0] | pair[1] << 8;
        }
    }
    store_ints(row->places + count, splat_int(0));
    for (ptrdiff_t at = 0; at < count; at += LANES) {
        const ints places = load_ints(row->places + at);
        const ints columns = truncated((to_floats(places) + 0.5F) / (float)step_y);
        store_ints(row->columns + at, columns + (tile->origin[1] + 1));
        store_ints(row->heights + at, places - columns * (int32_t)step_y + (tile->origin[2] + 1));
    }
}

/* `corners` holds, by a face's place, its vertices in counter-clockwise order seen from +axis. */
SIMD_INLINE void write_quads(int32_t (*restrict out)[6], const int32_t *places, ptrdiff_t count,
                             const int32_t *const corners[4], const uint8_t *solid)
{
    for (ptrdiff_t i = 0; i < count; i++) {
        const int32_t place = places[i];
        const int32_t second = corners[1][place];
        const int32_t fourth = corners[3][place];
        const int32_t swap = (second ^ fourth) & (solid[place] - 1);
        out[i][0] = out[i][3] = corners[0][place];
        out[i][1] = second ^ swap;
        out[i][2] = out[i][4] = corners[2][place];
        out[i][5] = fourth ^ swap;
    }
}

/* Returns the number of quads. */
static size_t write_faces(int32_t (*out)[6], const struct mesh_scratch *scratch, int32_t x)
{
    const ptrdiff_t back = scratch->tile.step_y;
    const int32_t *now = scratch->numbers[x & 1];
    const int32_t *before = scratch->numbers[~x & 1];
    const int32_t *const corners[3][4] = {
        {now, now - back, now - back - 1, now - 1},
        {now, now - 1, before - 1, before},
        {now, before, before - back, now - back},
    };
    ptrdiff_t written = 0;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        write_quads(out + written, scratch->row.faces[axis], scratch->row.face_counts[axis],
                    corners[axis], scratch->solid + x * scratch->tile.step_x);
        written += scratch->row.face_counts[axis];
    }
    return (size_t)written;
}

static void write_land(const struct mesh_job *job, struct chunk_plan *plan,
                       struct mesh_scratch *scratch)
{
    if (plan->vertices == 0 && plan->quads == 0)
        return;
    survey(job, plan, scratch);
    take_samples(scratch);
    const int32_t first_x = first_owned(job, plan, 0);
    const int32_t first_y = first_owned(job, plan, 1);
    for (int32_t y = BEFORE; first_x > BEFORE && y < AFTER; y++)
        borrow_column(job, plan, scratch, BEFORE, y);
    size_t vertex = plan->first_vertex;
    size_t quad = plan->first_quad;
    for (int32_t x = first_x; x < AFTER; x++) {
        if (first_y > BEFORE)
            borrow_column(job, plan, scratch, x, BEFORE);
        list_row(scratch, x, first_y);
        gather_row(scratch, x, (int32_t)vertex);
        write_vertices(job, scratch, x, vertex);
        vertex += (size_t)scratch->row.count;
        quad += write_faces(job->out.quads + quad, scratch, x);
    }
}

const struct mesh_kernels SIMD_NAME(mesh_kernels) = {mark, count_land, write_land};
