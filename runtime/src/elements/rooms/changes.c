/* After edits: flooding the spaces that touch them, and handing on the old rooms' ids and warmth.
 */
#include "elements/rooms/parts.h"

#include <string.h>

/* All the edits of one map. */
struct change {
    struct rooms *rooms;
    int32_t map;
    const thorp_box *box; /* of the edit in hand */
    bool out_of_memory;

    struct list old;     /* the ids of the rooms that touched an edit */
    struct shapes fresh; /* the rooms that touch one now; NULL once it has a row */
    double *temperatures;
};

struct disturbance {
    struct rooms *rooms;
    bool any;
};

static void disturb(void *visitor, size_t row)
{
    struct disturbance *disturbance = visitor;
    disturbance->rooms->disturbed[row] = *disturbance->rooms->any_disturbed = 1;
    disturbance->any = true;
}

bool changes_disturb(struct rooms *rooms, int32_t map, const thorp_box *box)
{
    const int32_t depth = rooms->wall_depth + 1;
    const thorp_box near = box_grown(box, depth, depth, depth);
    struct disturbance disturbance = {rooms, false};
    rooms_visit(rooms, map, &near, disturb, &disturbance);
    return disturbance.any;
}

thorp_status changes_note(struct rooms *rooms, int32_t map, const thorp_box *box,
                          thorp_error *error)
{
    if (!RESERVE(rooms->edits, rooms->edit_room, rooms->edit_count + 1))
        return OUT_OF_MEMORY(error);
    const thorp_box around = box_grown(box, 1, 1, 1);
    rooms->edits[rooms->edit_count++] =
        (struct room_edit){map, box_within(&around, rooms_world(rooms, map)->voxels.size)};
    return THORP_OK;
}

static void note_old(void *visitor, size_t row)
{
    struct change *change = visitor;
    const uint32_t id = (uint32_t)change->rooms->id[row];
    for (size_t i = 0; i < change->old.count; i++) {
        if (change->old.items[i] == id)
            return;
    }
    if (shape_meets(change->rooms->shapes.items[row], change->box))
        change->out_of_memory |= !list_add(&change->old, id);
}

static thorp_status note_fresh(struct change *change, thorp_error *error)
{
    struct shapes *fresh = &change->fresh;
    TRY(shapes_add(fresh, flood_shape(change->rooms->flood), error));
    struct shape *shape = fresh->items[fresh->count - 1];
    bool wanted = shape_has_built_wall(shape, rooms_world(change->rooms, change->map));
    for (size_t i = 0; wanted && i + 1 < fresh->count; i++)
        wanted = fresh->items[i]->runs[0].bottom != shape->runs[0].bottom;
    if (!wanted) {
        fresh->count--;
        free(shape);
    }
    return THORP_OK;
}

static thorp_status search_box(struct change *change, const thorp_box *box, thorp_error *error)
{
    change->box = box;
    rooms_visit(change->rooms, change->map, box, note_old, change);
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            for (int32_t z = box->min[2]; z < box->end[2];) {
                if (flood_from(change->rooms->flood, (struct cell){x, y, z}, &z))
                    TRY(note_fresh(change, error));
            }
        }
    }
    return change->out_of_memory ? OUT_OF_MEMORY(error) : THORP_OK;
}

static size_t old_row(const struct change *change, size_t place)
{
    return (size_t)rooms_row_of_id(change->rooms, (int32_t)change->old.items[place]);
}

/* The largest first; among equals, the oldest. */
static void rank_old(struct change *change)
{
    struct shape *const *shapes = change->rooms->shapes.items;
    uint32_t *ids = change->old.items;
    for (size_t sorted = 1; sorted < change->old.count; sorted++) {
        for (size_t i = sorted; i > 0; i--) {
            const size_t own = shapes[old_row(change, i)]->volume;
            const size_t ahead = shapes[old_row(change, i - 1)]->volume;
            if (own < ahead || (own == ahead && ids[i] > ids[i - 1]))
                break;
            const uint32_t id = ids[i];
            ids[i] = ids[i - 1];
            ids[i - 1] = id;
        }
    }
}

/* Each cell brings the temperature that it had. */
static double mix(const struct change *change, const struct shape *shape)
{
    const struct rooms *rooms = change->rooms;
    size_t unhoused = shape->volume;
    double sum = 0;
    for (size_t i = 0; i < change->old.count; i++) {
        const size_t row = old_row(change, i);
        const size_t shared = shape_overlap(shape, rooms->shapes.items[row]);
        sum += (double)shared * rooms->temperature[row];
        unhoused -= shared;
    }
    const double outside = air_at(&rooms->air, change->map, cell_unpack(shape->runs[0].bottom));
    return (sum + (double)unhoused * outside) / (double)shape->volume;
}

/* The fresh room that has most of an old one, or -1. Among equals, the first found. */
static ptrdiff_t heir_of(const struct change *change, const struct shape *old)
{
    ptrdiff_t heir = -1;
    size_t most = 0;
    for (size_t i = 0; i < change->fresh.count; i++) {
        const struct shape *shape = change->fresh.items[i];
        const size_t shared = shape == NULL ? 0 : shape_overlap(shape, old);
        if (shared > most) {
            most = shared;
            heir = (ptrdiff_t)i;
        }
    }
    return heir;
}

/* The row's shape is already that fresh one. */
static thorp_status move_in(struct change *change, size_t row, size_t fresh, thorp_error *error)
{
    struct rooms *rooms = change->rooms;
    const struct shape *shape = rooms->shapes.items[row];
    rooms->cell[row] = cell_unpack(shape->runs[0].bottom);
    rooms->temperature[row] = change->temperatures[fresh];
    TRY(index_enter(rooms, row, error));
    changes_disturb(rooms, change->map, &shape->bounds);
    return THORP_OK;
}

static thorp_status bequeath(struct change *change, size_t row, thorp_error *error)
{
    struct rooms *rooms = change->rooms;
    struct shape **slot = &rooms->shapes.items[row];
    const ptrdiff_t heir = heir_of(change, *slot);
    TRY(table_reserve(rooms->table, 0, error));
    changes_disturb(rooms, change->map, &(*slot)->bounds);
    index_withdraw(rooms, row);
    free(*slot);
    if (heir >= 0) {
        *slot = change->fresh.items[heir];
        change->fresh.items[heir] = NULL;
        return move_in(change, row, (size_t)heir, error);
    }
    memmove(slot, slot + 1, (--rooms->shapes.count - row) * sizeof(void *));
    table_remove(rooms->table, row);
    return THORP_OK;
}

static thorp_status add_room(struct change *change, size_t fresh, thorp_error *error)
{
    struct rooms *rooms = change->rooms;
    const size_t row = rooms->table->rows;
    struct shape *shape = change->fresh.items[fresh];
    change->fresh.items[fresh] = NULL;
    TRY(shapes_add(&rooms->shapes, shape, error));
    TRY(table_grow(rooms->table, 1, error));
    rooms->id[row] = ++*rooms->last_id;
    rooms->map[row] = change->map;
    return move_in(change, row, fresh, error);
}

static thorp_status apply(struct change *change, thorp_error *error)
{
    struct rooms *rooms = change->rooms;
    flood_begin(rooms->flood, rooms_world(rooms, change->map), THROUGH_OPEN_CELLS);
    for (size_t i = 0; i < rooms->edit_count; i++) {
        if (rooms->edits[i].map == change->map)
            TRY(search_box(change, &rooms->edits[i].box, error));
    }
    rank_old(change);
    change->temperatures = calloc(change->fresh.count + 1, sizeof(double));
    if (change->temperatures == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < change->fresh.count; i++)
        change->temperatures[i] = mix(change, change->fresh.items[i]);
    for (size_t i = 0; i < change->old.count; i++)
        TRY(bequeath(change, old_row(change, i), error));
    for (size_t i = 0; i < change->fresh.count; i++) {
        if (change->fresh.items[i] != NULL)
            TRY(add_room(change, i, error));
    }
    return THORP_OK;
}

thorp_status changes_apply(struct rooms *rooms, thorp_error *error)
{
    if (rooms->edit_count == 0)
        return THORP_OK;
    thorp_status status = index_need_flood(rooms, error);
    for (size_t map = 0; status == THORP_OK && map < rooms->maps->count; map++) {
        struct change change = {.rooms = rooms, .map = (int32_t)map};
        status = apply(&change, error);
        free(change.old.items);
        shapes_clear(&change.fresh);
        free(change.temperatures);
    }
    rooms->edit_count = 0;
    return status;
}
