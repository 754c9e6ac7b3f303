/* Finding the built voxels that reach too far from what holds them up, and dropping them.
 *
 * A built voxel's overhang is the fewest steps sideways or down that lead to it from the ground,
 * through voxels that hold. Steps up are free. The search settles the least overhangs first. */
#include "base/error.h"
#include "world/collapse.h"
#include "world/filter.h"

enum {
    UNBORNE = 127, /* an overhang beyond every span */
    HOLDS = 128
};

static uint8_t span_at(const struct collapse *collapse, struct cell cell)
{
    return collapse->world->terrains.span[terrain_at(&collapse->world->voxels, cell)];
}

/* The columns within so many of the edit, from the floor to the sky. */
static thorp_box columns_near(const struct collapse *collapse, int32_t columns)
{
    return box_grown(&collapse->edited, columns, MAX_HEIGHT, MAX_HEIGHT);
}

/* False if that makes too many. */
static bool gather(struct collapse *collapse, struct cell cell)
{
    if (cell_set_find(&collapse->runs, cell) < 0)
        cell_set_add(&collapse->runs, cell);
    return collapse->runs.count <= collapse->limit;
}

/* The overhang of a built voxel that has natural ground against a face. */
static int32_t overhang_from(const struct collapse *collapse, struct cell cell, size_t face)
{
    const thorp_world *world = collapse->world;
    const bool firm = world->terrains.firm[terrain_at(&world->voxels, cell_beside(cell, face))];
    const int32_t at_ground = firm ? 0 : collapse->soft_ground;
    if (face == FACE_BOTTOM)
        return at_ground;
    return face != FACE_TOP && at_ground < span_at(collapse, cell) ? at_ground + 1 : UNBORNE;
}

/* Gathers the built voxels that are joined to the edit within a window, each with the overhang that
 * the ground next to it gives. False if they are too many. */
static bool gather_building(struct collapse *collapse, const thorp_box *window)
{
    const thorp_box around = box_grown(&collapse->edited, 1, 1, 1);
    const thorp_box touched = box_within(&around, collapse->world->voxels.size);
    FOR_CELLS (cell, &touched) {
        if (span_at(collapse, cell) > 0 && collapse_is_solid(collapse, cell) &&
            !gather(collapse, cell))
            return false;
    }
    for (size_t number = 0; number < collapse->runs.count; number++) {
        const struct cell cell = cell_set_get(&collapse->runs, number);
        int32_t least = cell.z == 0 ? 0 : UNBORNE;
        for (size_t face = 0; face < FACES_OF_CELL; face++) {
            const struct cell next = cell_beside(cell, face);
            if (!collapse_is_solid(collapse, next))
                continue;
            if (span_at(collapse, next) == 0)
                least = MIN(least, overhang_from(collapse, cell, face));
            else if (box_holds(window, next) && !gather(collapse, next))
                return false;
        }
        collapse->overhangs[number] = (uint8_t)least;
    }
    return true;
}

/* A voxel holds, and so does all that stands on it. */
static void hold(struct collapse *collapse, struct cell cell)
{
    for (; voxels_have_cell(&collapse->world->voxels, cell); cell.z++) {
        const ptrdiff_t number =
            span_at(collapse, cell) == 0 ? -1 : cell_set_find(&collapse->runs, cell);
        if (number < 0 || collapse->overhangs[number] == HOLDS)
            return;
        collapse->overhangs[number] = HOLDS;
        collapse->stack[collapse->waiting++] = (uint32_t)number;
    }
}

static void hold_neighbours(struct collapse *collapse, struct cell cell, int32_t overhang)
{
    for (size_t face = 0; face <= FACE_BOTTOM; face++) {
        const struct cell next = cell_beside(cell, face);
        if (voxels_have_cell(&collapse->world->voxels, next) && span_at(collapse, next) >= overhang)
            hold(collapse, next);
    }
}

static void find_what_holds(struct collapse *collapse, int32_t longest)
{
    const size_t count = collapse->runs.count;
    size_t done = 0;
    collapse->waiting = 0;
    for (int32_t overhang = 0; overhang <= longest && collapse->waiting < count; overhang++) {
        for (const size_t end = collapse->waiting; done < end; done++)
            hold_neighbours(collapse, cell_set_get(&collapse->runs, collapse->stack[done]),
                            overhang);
        for (size_t number = 0; number < count; number++) {
            if (collapse->overhangs[number] == overhang)
                hold(collapse, cell_set_get(&collapse->runs, number));
        }
    }
}

/* An edit matters only within the longest span of it, and what is held there is held from within
 * as much again. */
size_t spans_find(struct collapse *collapse)
{
    const int32_t longest = collapse->world->terrains.longest_span;
    const thorp_box judged = columns_near(collapse, longest + 1);
    const thorp_box window = columns_near(collapse, 2 * longest + 1);
    cell_set_start(&collapse->runs, collapse->memory, collapse->room);
    if (!gather_building(collapse, &window))
        return 0;
    find_what_holds(collapse, MAX(longest, collapse->soft_ground));
    size_t count = 0;
    for (size_t number = 0; number < collapse->runs.count; number++) {
        const struct cell cell = cell_set_get(&collapse->runs, number);
        if (collapse->overhangs[number] != HOLDS && box_holds(&judged, cell))
            collapse->stack[count++] = cell_pack(cell);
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
