/* A piece with what goes with it: seats round it, things on it and a light over it. */
#include "town/furnishing/parts.h"

/* The middle of the `index`th of `count` equal parts of a box's length. */
static int32_t part_of(const thorp_box *box, int axis, size_t index, size_t count)
{
    return box->min[axis] + (int32_t)(2 * index + 1) * extent(box, axis) / (int32_t)(2 * count);
}

static void seat_side(struct furnisher *furnisher, struct choices seats, const thorp_box *table,
                      int32_t side)
{
    const int along = axis_along(side);
    const int32_t length = extent(table, along);
    for (size_t choice = 0; choice < seats.count; choice++) {
        const struct piece *seat = piece_for(furnisher, seats.items[choice].index);
        if (seat->kind.width > length || seat->kind.mount != MOUNT_FLOOR)
            continue;
        const int32_t pitch = MAX(seat->kind.width + 1, furnisher->builder->way);
        const size_t count = (size_t)MAX((length + 1) / pitch, 1);
        struct stretch edge = {*table, side, 0, seat->kind.width, table->min[2], 1};
        for (size_t i = 0; i < count; i++) {
            edge.start = part_of(table, along, i, count) - edge.width / 2;
            piece_put(furnisher, seat, spot_before(&edge, seat, -1 - seat->kind.length));
        }
        return;
    }
}

static void add_extras(struct furnisher *furnisher, struct choices extras, const thorp_box *table,
                       struct spot middle)
{
    const int along = axis_along(middle.facing);
    for (size_t i = 0; i < extras.count; i++) {
        const struct piece *extra = piece_for(furnisher, extras.items[i].index);
        struct spot spot = middle;
        *(along == 0 ? &spot.cell.x : &spot.cell.y) = part_of(table, along, i, extras.count);
        const bool hangs = extra->kind.mount == MOUNT_CEILING;
        spot.cell.z = hangs ? furnisher->floor.box.end[2] - extra->kind.height : table->end[2];
        const thorp_box box = furniture_kind_box(&extra->kind, spot.cell, spot.facing);
        const thorp_box under = furniture_support(MOUNT_LOOSE, box, spot.facing);
        const thorp_box held = box_overlap(&under, table);
        if (hangs || (extra->kind.mount == MOUNT_LOOSE && box_volume(&held) == box_volume(&under)))
            piece_put(furnisher, extra, spot);
    }
}

/* A counter has seats only before it. */
static bool put_with_seats(struct furnisher *furnisher, struct choices seats,
                           const struct piece *piece, struct spot spot)
{
    struct layout *layout = furnisher->layout;
    const struct floor_use before = furnisher->floor.use;
    const size_t fittings = layout->fitting_count;
    if (!piece_put(furnisher, piece, spot))
        return false;
    const thorp_box box = layout->fittings[fittings].box;
    for (int32_t turn = 0; turn < (piece->kind.use == USE_COUNTER ? 1 : SIDES_OF_CELL); turn++)
        seat_side(furnisher, seats, &box, spot.facing ^ turn);
    if (layout->fitting_count > fittings + 1 || piece->kind.use != USE_TABLE)
        return true;
    layout->fitting_count = fittings;
    furnisher->floor.use = before;
    return false;
}

bool setting_put(struct furnisher *furnisher, const struct room_slot *slot,
                 const struct piece *piece, struct spot spot)
{
    if (slot->seats.count > 0 ? !put_with_seats(furnisher, slot->seats, piece, spot)
                              : !piece_put(furnisher, piece, spot))
        return false;
    const thorp_box box = furniture_kind_box(&piece->kind, spot.cell, spot.facing);
    add_extras(furnisher, slot->extras, &box, spot);
    return true;
}
