/* Finding the pieces that nothing supports. The search goes down first: it takes a run at a time.
 */
#include "world/collapse.h"

enum {
    ANCHORED = -1
};

static const struct cell NO_HOLE = {-1, -1, -1};

struct collapse *collapse_create(size_t limit, int32_t soft_ground)
{
    const size_t room = cell_set_room_for(2 * (limit + 1));
    const size_t stack = room * CELL_SET_WORDS;
    const size_t strands = stack + room;
    struct collapse *collapse = malloc(sizeof *collapse + strands * sizeof(uint32_t) +
                                       (limit + FACES_OF_CELL) * sizeof(struct strand));
    if (collapse != NULL)
        *collapse = (struct collapse){.limit = limit,
                                      .soft_ground = soft_ground,
                                      .room = room,
                                      .stack = collapse->memory + stack,
                                      .strands = (struct strand *)(collapse->memory + strands)};
    return collapse;
}

/* The cells of a column that count as dug. Any between the hole and the core do too. */
struct span collapse_hole_in(const struct collapse *collapse, int32_t x, int32_t y)
{
    const struct cell hole = collapse->hole;
    const struct span core =
        collapse->rock == NULL ? (struct span){0} : rock_core(collapse->rock, x, y);
    const bool has_core = core.low < core.end;
    if (hole.x != x || hole.y != y)
        return has_core ? core : (struct span){0};
    return has_core ? (struct span){MIN(core.low, hole.z), MAX(core.end, hole.z + 1)}
                    : (struct span){hole.z, hole.z + 1};
}

bool collapse_is_solid(const struct collapse *collapse, struct cell cell)
{
    const struct voxels *voxels = &collapse->world->voxels;
    if (!voxels_contain(voxels, cell.x, cell.y, cell.z) ||
        !voxels->solid[voxels_get(voxels, cell.x, cell.y, cell.z)])
        return false;
    const struct span hole = collapse_hole_in(collapse, cell.x, cell.y);
    return cell.z < hole.low || cell.z >= hole.end;
}

/* The lowest z of a solid cell's run, or ANCHORED if a support lies on the way down. */
static int32_t bottom_of(const struct collapse *collapse, struct cell cell)
{
    const struct voxels *voxels = &collapse->world->voxels;
    const bool *loose = collapse->world->terrains.diggable;
    const struct section_slot *slots = voxels_slot(voxels, cell.x / SECTION, cell.y / SECTION, 0);
    const struct span hole = collapse_hole_in(collapse, cell.x, cell.y);
    const int32_t stop = hole.end <= cell.z ? hole.end - 1 : -1;
    int32_t z = cell.z;
    while (z > stop) {
        const struct section_slot *slot = &slots[z / SECTION];
        const int32_t last = MAX(z / SECTION * SECTION, stop + 1);
        if (slot->section == NULL) {
            z = loose[slot->uniform] ? last - 1 : z;
        } else {
            const uint8_t *column = slot->section->cells[cell.x % SECTION][cell.y % SECTION];
            while (z >= last && loose[column[(uint32_t)z % SECTION]])
                z--;
        }
        if (z >= last)
            return voxels->solid[voxels_get(voxels, cell.x, cell.y, z)] ? ANCHORED : z + 1;
    }
    return stop < 0 ? ANCHORED : stop + 1;
}

/* The z of the first gap at or above a cell. */
static int32_t gap_above(const struct collapse *collapse, struct cell cell)
{
    const struct voxels *voxels = &collapse->world->voxels;
    const struct span hole = collapse_hole_in(collapse, cell.x, cell.y);
    const int32_t end = hole.end > cell.z ? hole.low : voxels_surface(voxels, cell.x, cell.y);
    const struct section_slot *slots = voxels_slot(voxels, cell.x / SECTION, cell.y / SECTION, 0);
    int32_t z = cell.z;
    while (z < end) {
        const struct section_slot *slot = &slots[z / SECTION];
        const int32_t stop = MIN(z / SECTION * SECTION + SECTION, end);
        if (slot->section == NULL) {
            z = voxels->solid[slot->uniform] ? stop : z;
        } else {
            const uint8_t *column = slot->section->cells[cell.x % SECTION][cell.y % SECTION];
            while (z < stop && voxels->solid[column[(uint32_t)z % SECTION]])
                z++;
        }
        if (z < stop)
            break;
    }
    return z;
}

thorp_box collapse_run(const struct collapse *collapse, size_t number)
{
    const struct cell bottom = cell_set_get(&collapse->runs, number);
    thorp_box run = box_of_cell(bottom);
    run.end[2] = gap_above(collapse, bottom);
    return run;
}

static bool collapse_holds(const struct collapse *collapse, struct cell cell)
{
    if (!collapse_is_solid(collapse, cell))
        return false;
    cell.z = bottom_of(collapse, cell);
    return cell.z != ANCHORED && cell_set_find(&collapse->runs, cell) >= (ptrdiff_t)collapse->first;
}

/* Adds a solid cell's run to the piece. True if that shows the piece to be supported. */
static bool join(struct collapse *collapse, struct cell cell)
{
    const struct cell bottom = {cell.x, cell.y, bottom_of(collapse, cell)};
    if (bottom.z == ANCHORED)
        return true;
    const ptrdiff_t known = cell_set_find(&collapse->runs, bottom);
    if (known >= 0)
        return known < (ptrdiff_t)collapse->first;
    collapse->stack[collapse->waiting++] = (uint32_t)collapse->runs.count;
    cell_set_put(&collapse->runs, bottom);
    const struct cell top = {cell.x, cell.y, gap_above(collapse, cell) - 1};
    collapse->voxels += (size_t)(top.z + 1 - bottom.z);
    return collapse->voxels > collapse->limit ||
           (top.z > cell.z && bottom_of(collapse, top) == ANCHORED);
}

static bool join_neighbours(struct collapse *collapse, const thorp_box *run)
{
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        struct cell cell = cell_beside(box_corner(run), side);
        for (; cell.z < run->end[2]; cell.z++) {
            if (!collapse_is_solid(collapse, cell))
                continue;
            if (join(collapse, cell))
                return true;
            cell.z = gap_above(collapse, cell);
        }
    }
    return false;
}

static bool is_supported(struct collapse *collapse, struct cell cell)
{
    if (collapse->runs.count > collapse->room / 2)
        cell_set_start(&collapse->runs, collapse->memory, collapse->room);
    collapse->first = collapse->runs.count;
    collapse->voxels = collapse->waiting = 0;
    bool supported = join(collapse, cell);
    while (!supported && collapse->waiting > 0) {
        const thorp_box run = collapse_run(collapse, collapse->stack[--collapse->waiting]);
        supported = join_neighbours(collapse, &run);
    }
    return supported;
}

/* The piece falls until any of its runs meets something other than itself. */
static int32_t find_drop(const struct collapse *collapse)
{
    int32_t drop = MAX_HEIGHT;
    for (size_t number = collapse->first; number < collapse->runs.count; number++) {
        const struct cell bottom = cell_set_get(&collapse->runs, number);
        struct cell under = {bottom.x, bottom.y, bottom.z - 1};
        while (under.z >= 0 && bottom.z - under.z <= drop && !collapse_is_solid(collapse, under))
            under.z--;
        if (!collapse_holds(collapse, under))
            drop = MIN(drop, bottom.z - 1 - under.z);
    }
    return drop;
}

/* Whether a cell of the box's floor is joined to one that has been shown to be supported. */
static bool follows_floor(const struct collapse *collapse, struct cell cell)
{
    const thorp_box *box = &collapse->edited;
    const struct cell before = cell.y > box->min[1] ? (struct cell){cell.x, cell.y - 1, cell.z}
                                                    : (struct cell){cell.x - 1, cell.y, cell.z};
    return !collapse->found && cell.z < box->min[2] && before.x >= box->min[0] &&
           collapse_is_solid(collapse, before);
}

/* Looks at what the column in hand has in the box, or against one of its faces. */
static bool find_in_column(struct collapse *collapse)
{
    const thorp_box *box = &collapse->edited;
    const struct cell floor = {CLAMP(collapse->x, box->min[0], box->end[0] - 1),
                               CLAMP(collapse->y, box->min[1], box->end[1] - 1), box->min[2] - 1};
    struct cell cell = {collapse->x, collapse->y, floor.z};
    const int32_t distance = cell_flat_square(cell, floor);
    if (distance > 1)
        return false;
    /* A wall that is joined to the box's floor needs no search of its own. */
    const bool on_floor =
        distance == 1 && collapse_is_solid(collapse, cell) && collapse_is_solid(collapse, floor);
    cell.z += distance;
    for (const int32_t end = box->end[2] + 1 - distance; cell.z < end; cell.z++) {
        if (!collapse_is_solid(collapse, cell))
            continue;
        const bool joined = (on_floor && cell.z == box->min[2]) || follows_floor(collapse, cell);
        if (!joined && !is_supported(collapse, cell))
            return true;
        while (cell.z < end && collapse_is_solid(collapse, cell))
            cell.z++;
    }
    return false;
}

void collapse_start(struct collapse *collapse, const thorp_world *world, const thorp_box *edited)
{
    collapse->world = world;
    collapse->edited = *edited;
    collapse->hole = NO_HOLE;
    collapse->rock = NULL;
    collapse->found = false;
    collapse->x = edited->min[0] - 1;
    collapse->y = edited->min[1] - 1;
}

bool collapse_next(struct collapse *collapse)
{
    const thorp_box *box = &collapse->edited;
    cell_set_start(&collapse->runs, collapse->memory, collapse->room);
    for (; collapse->x <= box->end[0]; collapse->x++, collapse->y = box->min[1] - 1) {
        for (; collapse->y <= box->end[1]; collapse->y++) {
            if (find_in_column(collapse)) {
                collapse->found = true;
                collapse->drop = find_drop(collapse);
                return true;
            }
        }
    }
    return false;
}

bool collapse_threatens(struct collapse *collapse, const thorp_world *world, struct cell cell,
                        const struct rock *rock)
{
    thorp_box box = rock == NULL ? box_of_cell(cell) : rock_bounds(rock);
    const thorp_box own = box_of_cell(cell);
    box_include(&box, &own);
    collapse_start(collapse, world, &box);
    collapse->hole = cell;
    collapse->rock = rock;
    return collapse_next(collapse) || spans_find(collapse) > 0;
}
