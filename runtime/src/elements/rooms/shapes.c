/* The cells of one room. */
#include "elements/rooms/parts.h"

#include <string.h>

bool shape_holds(const struct shape *shape, struct cell cell)
{
    if (!box_holds(&shape->bounds, cell))
        return false;
    const uint32_t packed = cell_pack(cell);
    size_t low = 0;
    for (size_t high = shape->run_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (shape->runs[middle].bottom <= packed)
            low = middle;
        else
            high = middle;
    }
    const thorp_box run = box_of_run(shape->runs[low]);
    return box_holds(&run, cell);
}

bool shape_meets(const struct shape *shape, const thorp_box *box)
{
    if (!box_meets(&shape->bounds, box))
        return false;
    for (size_t i = 0; i < shape->run_count; i++) {
        const thorp_box run = box_of_run(shape->runs[i]);
        if (box_meets(&run, box))
            return true;
    }
    return false;
}

/* One more than the run's last cell, packed. */
static uint64_t packed_end(struct run run)
{
    return (uint64_t)run.bottom + (uint64_t)(run.end - cell_unpack(run.bottom).z);
}

size_t shape_overlap(const struct shape *a, const struct shape *b)
{
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < a->run_count && j < b->run_count;) {
        const uint64_t low = MAX(a->runs[i].bottom, b->runs[j].bottom);
        const uint64_t end = MIN(packed_end(a->runs[i]), packed_end(b->runs[j]));
        shared += end > low ? end - low : 0;
        if (packed_end(a->runs[i]) == end)
            i++;
        else
            j++;
    }
    return shared;
}

static bool visit_side(struct run run, size_t side, const thorp_world *world, wall_visitor *visit,
                       void *visitor)
{
    struct cell cell = cell_beside(cell_unpack(run.bottom), side);
    for (; cell.z < run.end; cell.z++) {
        if (world->terrains.closes[terrain_at(&world->voxels, cell)] && visit(visitor, cell, side))
            return true;
    }
    return false;
}

bool shape_visit_walls(const struct shape *shape, const thorp_world *world, wall_visitor *visit,
                       void *visitor)
{
    for (const struct run *run = shape->runs; run < shape->runs + shape->run_count; run++) {
        const struct cell bottom = cell_unpack(run->bottom);
        if (visit(visitor, (struct cell){bottom.x, bottom.y, run->end}, FACE_TOP) ||
            (bottom.z > 0 && visit(visitor, cell_beside(bottom, FACE_BOTTOM), FACE_BOTTOM)))
            return true;
        for (size_t side = 0; side < SIDES_OF_CELL; side++) {
            if (visit_side(*run, side, world, visit, visitor))
                return true;
        }
    }
    return false;
}

static bool is_built(void *visitor, struct cell wall, size_t face)
{
    (void)face;
    const thorp_world *world = *(const thorp_world **)visitor;
    return world->terrains.built[terrain_at(&world->voxels, wall)];
}

bool shape_has_built_wall(const struct shape *shape, const thorp_world *world)
{
    return shape_visit_walls(shape, world, is_built, &world);
}

thorp_status shapes_add(struct shapes *shapes, struct shape *shape, thorp_error *error)
{
    const bool fits = shapes->count < shapes->room ||
                      array_grow(&shapes->items, &shapes->room, shapes->count + 1, sizeof(void *));
    if (shape == NULL || !fits) {
        free(shape);
        return OUT_OF_MEMORY(error);
    }
    shapes->items[shapes->count++] = shape;
    return THORP_OK;
}

thorp_status shapes_copy(struct shapes *copy, const struct shapes *source, thorp_error *error)
{
    for (size_t i = 0; i < source->count; i++) {
        const struct shape *shape = source->items[i];
        const size_t size = sizeof *shape + shape->run_count * sizeof *shape->runs;
        struct shape *own = malloc(size);
        TRY(shapes_add(copy, own != NULL ? memcpy(own, shape, size) : NULL, error));
    }
    return THORP_OK;
}

void shapes_clear(struct shapes *shapes)
{
    for (size_t i = 0; i < shapes->count; i++)
        free(shapes->items[i]);
    free(shapes->items);
    *shapes = (struct shapes){0};
}
