/* Finding the built voxels that reach too far from what holds them up, and dropping them.
 *
 * A built voxel's overhang is the fewest steps sideways or down that lead to it from the ground,
 * through voxels that hold. Steps up are free. The search settles the least overhangs first, and
 * takes a strand of voxels at a time. */
#include "base/error.h"
#include "base/narrow_vectors.h"
#include "world/collapse.h"
#include "world/filter.h"

#include <string.h>

_Static_assert(sizeof(bytes) == SECTION, "one vector holds a strand");

enum {
    TOP_BIT = SECTION - 1
};

/* The columns within so many of the edit, from the floor to the sky. */
static thorp_box columns_near(const struct collapse *collapse, int32_t columns)
{
    return box_grown(&collapse->edited, columns, MAX_HEIGHT, MAX_HEIGHT);
}

/* Those of a strand's cells whose z is from `low` up to `end`. */
static unsigned bits_between(struct cell at, int32_t low, int32_t end)
{
    const int32_t floor = at.z * SECTION;
    return ((1U << CLAMP(end - floor, 0, SECTION)) - 1) & -(1U << CLAMP(low - floor, 0, SECTION));
}

/* The cells of `among` that some of `bits` are, or that stand on those. */
static unsigned with_all_above(unsigned bits, unsigned among)
{
    return (((among + bits) ^ among) | bits) & among;
}

static unsigned with_all_below(unsigned bits, unsigned among)
{
    for (int step = 1; step < SECTION; step *= 2) {
        bits |= among & bits >> step;
        among &= among >> step;
    }
    return bits;
}

/* Beyond the world there is air. */
static void read_strand(const struct collapse *collapse, struct cell at, struct strand *out)
{
    const struct voxels *voxels = &collapse->world->voxels;
    const struct terrains *terrains = &collapse->world->terrains;
    *out = (struct strand){0};
    if (!voxels_contain(voxels, at.x, at.y, at.z * SECTION))
        return;
    const struct section_slot *slot = voxels_slot(voxels, at.x / SECTION, at.y / SECTION, at.z);
    if (slot->section == NULL && slot->uniform == AIR)
        return;
    uint8_t cells[SECTION];
    if (slot->section != NULL)
        memcpy(cells, slot->section->cells[at.x % SECTION][at.y % SECTION], sizeof cells);
    else
        memset(cells, slot->uniform, sizeof cells);
    const struct span hole = collapse_hole_in(collapse, at.x, at.y);
    const unsigned filled = (unsigned)byte_bits((bytes)(load_bytes(cells) != AIR)) &
                            bits_between(at, 0, voxels->size[2]) &
                            ~bits_between(at, hole.low, hole.end);
    unsigned solid = 0, built = 0, firm = 0;
    for (unsigned rest = filled; rest != 0; rest &= rest - 1) {
        const int z = __builtin_ctz(rest);
        out->spans[z] = terrains->span[cells[z]];
        solid |= (unsigned)terrains->solid[cells[z]] << z;
        built |= (unsigned)(out->spans[z] != 0) << z;
        firm |= (unsigned)terrains->firm[cells[z]] << z;
    }
    out->built = (strand_bits)built;
    out->firm = (strand_bits)(solid & ~built & firm);
    out->soft = (strand_bits)(solid & ~built & ~firm);
    out->on_firm = (strand_bits)(out->firm << 1 | (at.z == 0));
    out->on_soft = (strand_bits)(out->soft << 1);
}

static void list_unseen(struct collapse *collapse, size_t number, unsigned bits)
{
    struct strand *strand = &collapse->strands[number];
    if (strand->unseen == 0)
        collapse->stack[collapse->waiting++] = (uint32_t)number;
    strand->unseen |= bits;
}

/* Adds the built voxels among some of a strand's, and those over and under them, to the building.
 */
static void join(struct collapse *collapse, size_t number, unsigned bits)
{
    struct strand *strand = &collapse->strands[number];
    bits &= strand->built & ~strand->joined;
    if (bits == 0)
        return;
    bits = with_all_below(with_all_above(bits, strand->built), strand->built);
    list_unseen(collapse, number, bits);
    strand->joined |= bits;
    collapse->voxels += (size_t)__builtin_popcount(bits);
}

/* A new strand is read into the next free place, and stays only if it has any of `wanted` built. */
static size_t find_strand(struct collapse *collapse, struct cell at, unsigned wanted)
{
    const size_t next = collapse->runs.count;
    const ptrdiff_t known = wanted == 0 ? -1 : cell_set_find(&collapse->runs, at);
    if (known >= 0)
        return (size_t)known;
    read_strand(collapse, at, &collapse->strands[next]);
    if ((collapse->strands[next].built & wanted) != 0)
        cell_set_put(&collapse->runs, at);
    return next;
}

static void note_ground(struct strand *strand, size_t face, const struct strand *other)
{
    if (face == FACE_BOTTOM) {
        strand->on_firm |= other->firm >> TOP_BIT;
        strand->on_soft |= other->soft >> TOP_BIT;
    } else if (face != FACE_TOP) {
        strand->by_firm |= other->firm;
        strand->by_soft |= other->soft;
    }
}

/* `touched` are the cells of the strand beyond a face that lie against the building. */
static void look_across(struct collapse *collapse, size_t number, size_t face, unsigned touched,
                        const thorp_box *window)
{
    struct strand *strand = &collapse->strands[number];
    if (touched == 0)
        return;
    if (strand->beside[face] == 0) {
        const struct cell at = cell_beside(cell_set_get(&collapse->runs, number), face);
        const size_t other = find_strand(collapse, at, box_holds(window, at) ? touched : 0);
        note_ground(strand, face, &collapse->strands[other]);
        if (other == collapse->runs.count)
            return;
        note_ground(&collapse->strands[other], face ^ 1, strand);
        strand->beside[face] = (uint32_t)other + 1;
        collapse->strands[other].beside[face ^ 1] = (uint32_t)number + 1;
    }
    join(collapse, strand->beside[face] - 1, touched);
}

static void look_around(struct collapse *collapse, size_t number, const thorp_box *window)
{
    const unsigned fresh = collapse->strands[number].unseen;
    collapse->strands[number].unseen = 0;
    for (size_t side = 0; side < SIDES_OF_CELL; side++)
        look_across(collapse, number, side, fresh, window);
    look_across(collapse, number, FACE_BOTTOM, (fresh & 1) << TOP_BIT, window);
    look_across(collapse, number, FACE_TOP, fresh >> TOP_BIT, window);
}

/* Gathers the built voxels that are joined to the edit within some columns of it. False if they are
 * too many. */
static bool gather_building(struct collapse *collapse, int32_t columns)
{
    const int32_t *size = collapse->world->voxels.size;
    const thorp_box near = columns_near(collapse, columns), window = box_within(&near, size);
    const thorp_box around = box_grown(&collapse->edited, 1, 1, 1);
    const thorp_box touched = box_within(&around, size);
    thorp_box strands = touched;
    strands.min[2] = touched.min[2] / SECTION;
    strands.end[2] = ROUND_UP(touched.end[2], SECTION) / SECTION;
    collapse->voxels = collapse->waiting = 0;
    FOR_CELLS (at, &strands) {
        const unsigned bits = bits_between(at, touched.min[2], touched.end[2]);
        join(collapse, find_strand(collapse, at, bits), bits);
        if (collapse->voxels > collapse->limit)
            return false;
    }
    while (collapse->waiting > 0 && collapse->voxels <= collapse->limit)
        look_around(collapse, collapse->stack[--collapse->waiting], &window);
    return collapse->voxels <= collapse->limit;
}

/* Some voxels hold, and so does all that stands on them. */
static void hold(struct collapse *collapse, uint32_t number, unsigned bits)
{
    for (;;) {
        struct strand *strand = &collapse->strands[number];
        bits = with_all_above(bits & strand->joined, strand->joined) & ~strand->held;
        if (bits == 0)
            return;
        strand->held |= bits;
        list_unseen(collapse, number, bits);
        if (bits >> TOP_BIT == 0 || strand->beside[FACE_TOP] == 0)
            return;
        number = strand->beside[FACE_TOP] - 1;
        bits = 1;
    }
}

/* Those of `bits` that do not hold yet, and would with this overhang. */
static unsigned within_span(const struct strand *strand, unsigned bits, int32_t overhang)
{
    const bytes reaches = (bytes)(load_bytes(strand->spans) >= (uint8_t)overhang);
    return bits & strand->joined & ~strand->held & (unsigned)byte_bits(reaches);
}

/* Those to which the ground gives this overhang. */
static void hold_grounded(struct collapse *collapse, int32_t overhang)
{
    const int32_t past_soft = overhang - collapse->soft_ground;
    if (overhang > 1 && past_soft != 0 && past_soft != 1)
        return;
    for (uint32_t number = 0; number < collapse->runs.count; number++) {
        const struct strand *strand = &collapse->strands[number];
        const unsigned on =
            (overhang == 0 ? strand->on_firm : 0) | (past_soft == 0 ? strand->on_soft : 0);
        const unsigned by =
            (overhang == 1 ? strand->by_firm : 0) | (past_soft == 1 ? strand->by_soft : 0);
        if ((on | by) != 0)
            hold(collapse, number, on | within_span(strand, by, overhang));
    }
}

/* `link` is as in `beside`. */
static void hold_within_span(struct collapse *collapse, uint32_t link, unsigned bits,
                             int32_t overhang)
{
    bits = link != 0 ? within_span(&collapse->strands[link - 1], bits, overhang) : 0;
    if (bits != 0)
        hold(collapse, link - 1, bits);
}

/* Of all that have come to hold with one less. Those move to the stack's second half. */
static void hold_neighbours(struct collapse *collapse, int32_t overhang)
{
    uint32_t *bearers = collapse->stack + collapse->room / 2;
    const size_t count = collapse->waiting;
    for (size_t i = 0; i < count; i++) {
        struct strand *strand = &collapse->strands[bearers[i] = collapse->stack[i]];
        strand->bearing = strand->unseen;
        strand->unseen = 0;
    }
    collapse->waiting = 0;
    for (size_t i = 0; i < count; i++) {
        const struct strand *strand = &collapse->strands[bearers[i]];
        const unsigned bits = strand->bearing;
        for (size_t side = 0; side < SIDES_OF_CELL; side++)
            hold_within_span(collapse, strand->beside[side], bits, overhang);
        hold_within_span(collapse, bearers[i] + 1, bits >> 1, overhang);
        hold_within_span(collapse, strand->beside[FACE_BOTTOM], (bits & 1) << TOP_BIT, overhang);
    }
}

/* An edit matters only within the longest span of it, and what is held there is held from within
 * as much again. */
size_t spans_find(struct collapse *collapse)
{
    const int32_t longest = collapse->world->terrains.longest_span;
    const thorp_box judged = columns_near(collapse, longest + 1);
    cell_set_start(&collapse->runs, collapse->memory, collapse->room);
    if (!gather_building(collapse, 2 * longest + 1))
        return 0;
    for (int32_t overhang = 0; overhang <= MAX(longest, collapse->soft_ground); overhang++) {
        hold_neighbours(collapse, overhang);
        hold_grounded(collapse, overhang);
    }
    size_t count = 0;
    for (size_t number = 0; number < collapse->runs.count; number++) {
        const struct strand *strand = &collapse->strands[number];
        const struct cell at = cell_set_get(&collapse->runs, number);
        for (unsigned rest = strand->joined & ~strand->held; rest != 0; rest &= rest - 1) {
            const struct cell cell = {at.x, at.y, at.z * SECTION + __builtin_ctz(rest)};
            if (box_holds(&judged, cell))
                collapse->stack[count++] = cell_pack(cell);
        }
    }
    qsort(collapse->stack, count, sizeof *collapse->stack, cell_compare_packed);
    return count;
}

thorp_status spans_drop(const struct collapse *collapse, size_t number, thorp_world *world,
                        struct cell *landed, thorp_box *changed, thorp_error *error)
{
    const struct cell cell = cell_unpack(collapse->stack[number]);
    const uint8_t terrain = terrain_at(&world->voxels, cell);
    *landed = cell;
    while (landed->z > 0 && !collapse_is_solid(collapse, cell_beside(*landed, FACE_BOTTOM)))
        landed->z--;
    const thorp_box from = box_of_cell(cell);
    const thorp_box to = box_of_cell(*landed);
    TRY(collapse_fill(world, &from, AIR, changed, error));
    return collapse_fill(world, &to, terrain, changed, error);
}
