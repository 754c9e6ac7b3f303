#include "world/spawn.h"

#include "base/error.h"

struct spawn {
    struct table *table; /* its columns are x, y and z */
};

static int32_t *coordinate(const struct spawn *spawn, int axis)
{
    return spawn->table->columns[axis]->data;
}

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct spawn *spawn = self;
    spawn->table = state_add(&world->state, "spawn", 0);
    table_add(spawn->table, "x", THORP_INT32);
    table_add(spawn->table, "y", THORP_INT32);
    table_add(spawn->table, "z", THORP_INT32);
    return table_check_complete(spawn->table, error);
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct spawn *spawn = self;
    if (spawn->table->rows != 1)
        return spawn->table->rows == 0;
    return voxels_contain(&world->voxels, *coordinate(spawn, 0), *coordinate(spawn, 1),
                          *coordinate(spawn, 2));
}

thorp_status spawn_set(thorp_world *world, const int32_t cell[3], thorp_error *error)
{
    struct spawn *spawn = world_part(world, &SPAWN_PART);
    TRY(table_grow(spawn->table, 1 - spawn->table->rows, error));
    for (int axis = 0; axis < 3; axis++)
        *coordinate(spawn, axis) = cell[axis];
    return THORP_OK;
}

struct cell spawn_of(const thorp_world *world)
{
    const struct spawn *spawn = world_part(world, &SPAWN_PART);
    if (spawn->table->rows == 0)
        return (struct cell){world->voxels.size[0] / 2, world->voxels.size[1] / 2, 0};
    return (struct cell){*coordinate(spawn, 0), *coordinate(spawn, 1), *coordinate(spawn, 2)};
}

const struct world_part SPAWN_PART = {
    .size = sizeof(struct spawn), .declare = declare, .verify = verify};
