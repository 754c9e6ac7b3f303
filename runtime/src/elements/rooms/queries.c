/* Listing the rooms and the doors. A door is door voxels that are joined by their faces. */
#include "elements/rooms/parts.h"
#include "nav/listings.h"
#include "rules/keys.h"

#include <math.h>

struct door_count {
    struct flood *flood;
    int32_t count;
};

static bool count_door(void *visitor, struct cell wall, size_t face)
{
    (void)face;
    struct door_count *doors = visitor;
    int32_t end = 0;
    doors->count += flood_from(doors->flood, wall, &end);
    return false;
}

static int32_t count_doors(const struct rooms *rooms, size_t row)
{
    const thorp_world *world = rooms_world(rooms, rooms->map[row]);
    struct door_count doors = {rooms->flood, 0};
    flood_begin(rooms->flood, world, THROUGH_DOORS);
    shape_visit_walls(rooms->shapes.items[row], world, count_door, &doors);
    return doors.count;
}

static thorp_status list_rooms(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    const struct rooms *rooms = self;
    TRY(table_grow(out, rooms->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *floor_area = TABLE_VALUES(out, "floor_area", int32_t);
    int32_t *volume = TABLE_VALUES(out, "volume", int32_t);
    int32_t *doors = TABLE_VALUES(out, "doors", int32_t);
    double *temperature = TABLE_VALUES(out, "temperature", double);
    struct cell *min = table_vector_values(out, "min", THORP_INT32, 3);
    struct cell *max = table_vector_values(out, "max", THORP_INT32, 3);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        const struct shape *shape = rooms->shapes.items[row];
        id[row] = rooms->id[row];
        floor_area[row] = (int32_t)shape->run_count;
        volume[row] = (int32_t)shape->volume;
        doors[row] = count_doors(rooms, row);
        temperature[row] = rooms->temperature[row];
        min[row] = box_corner(&shape->bounds);
        max[row] = box_last(&shape->bounds);
    }
    return listing_keep_map(context, &arguments[0], map_in_array, rooms->map, out, error);
}

static thorp_status find_doors_in(struct flood *flood, const thorp_box *box, struct shapes *doors,
                                  thorp_error *error)
{
    FOR_CELLS (cell, box) {
        int32_t end = 0;
        if (flood->passes[terrain_at(flood->voxels, cell)] && flood_from(flood, cell, &end))
            TRY(shapes_add(doors, flood_shape(flood), error));
    }
    return THORP_OK;
}

static thorp_status find_doors(const struct rooms *rooms, int32_t map, struct flood *flood,
                               struct shapes *doors, thorp_error *error)
{
    thorp_box box;
    flood_begin(flood, rooms_world(rooms, map), THROUGH_DOORS);
    for (struct cell section = {0}; rooms_next_section(rooms, map, CONTENT_DOOR, &section, &box);)
        TRY(find_doors_in(flood, &box, doors, error));
    return THORP_OK;
}

/* The least id above `after` of a room against a door, or 0. */
static int32_t room_against(const struct rooms *rooms, int32_t map, const struct shape *door,
                            int32_t after)
{
    int32_t least = 0;
    for (size_t i = 0; i < door->run_count; i++) {
        const thorp_box run = box_of_run(door->runs[i]);
        FOR_CELLS (cell, &run) {
            for (size_t face = 0; face < FACES_OF_CELL; face++) {
                const struct cell next = cell_beside(cell, face);
                const int32_t id =
                    maps_contain(rooms->maps, map, next) ? rooms_id_at(rooms, map, next) : 0;
                least = id > after && (least == 0 || id < least) ? id : least;
            }
        }
    }
    return least;
}

static thorp_status describe_doors(const struct rooms *rooms, int32_t map,
                                   const struct shapes *doors, struct table *out,
                                   thorp_error *error)
{
    const thorp_world *world = rooms_world(rooms, map);
    TRY(table_grow(out, doors->count, error));
    int32_t *terrain = column_values(keys_add_column(out, "terrain", world->terrains.rules));
    int32_t *room = TABLE_VALUES(out, "room", int32_t);
    int32_t *other = TABLE_VALUES(out, "other", int32_t);
    struct cell *min = table_vector_values(out, "min", THORP_INT32, 3);
    struct cell *max = table_vector_values(out, "max", THORP_INT32, 3);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < doors->count; row++) {
        const struct shape *door = doors->items[row];
        terrain[row] = terrain_at(&world->voxels, cell_unpack(door->runs[0].bottom));
        room[row] = room_against(rooms, map, door, 0);
        other[row] = room[row] == 0 ? 0 : room_against(rooms, map, door, room[row]);
        min[row] = box_corner(&door->bounds);
        max[row] = box_last(&door->bounds);
    }
    return THORP_OK;
}

static thorp_status list_doors(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    const struct rooms *rooms = self;
    int32_t map = 0;
    TRY(maps_read(rooms->maps, &arguments[0], "doors", THORP_ERR_ARGUMENT, &map, error));
    struct flood *flood = flood_create(rooms->most_volume);
    struct shapes doors = {0};
    thorp_status status =
        flood == NULL ? OUT_OF_MEMORY(error) : find_doors(rooms, map, flood, &doors, error);
    if (status == THORP_OK)
        status = describe_doors(rooms, map, &doors, out, error);
    shapes_clear(&doors);
    free(flood);
    return status;
}

static const struct request ROOMS_QUERY = {
    .name = "rooms",
    .description = "Each room's size in voxels, its doors, its temperature and its bounds.",
    .answer = list_rooms,
    .parameters = {MAP_PARAMETER},
};

static const struct request DOORS_QUERY = {
    .name = "doors",
    .description = "Each door's bounds, and the first two rooms that it leads to, or 0.",
    .answer = list_doors,
    .parameters = {MAP_PARAMETER},
};

const struct request *const ROOM_REQUESTS[] = {&ROOMS_QUERY, &DOORS_QUERY, NULL};

static thorp_status fill_rooms(const void *self, const struct context *context,
                               const struct layer_kind *kind, int32_t map, const thorp_box *box,
                               float *out, thorp_error *error)
{
    (void)context;
    (void)kind;
    (void)error;
    const struct rooms *rooms = self;
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            const ptrdiff_t row = rooms_highest(rooms, map, x, y);
            out[layer_index(box, x, y)] = row < 0 ? NAN : (float)rooms->id[row];
        }
    }
    return THORP_OK;
}

const struct layer_kind ROOM_LAYERS[] = {
    {.name = "rooms",
     .unit = "id",
     .description = "The highest room in the column.",
     .fill = fill_rooms},
    {0},
};
