/* The last stage of a layout: each room by its role's recipe, and then from its pool. */
#include "base/draw.h"
#include "town/furnishing/parts.h"

enum {
    DRAW_FURNISHING = 0xA10,
    LARGEST_POOL = 64
};

static bool fill_once(struct furnisher *furnisher, const struct room_slot *slot, bool is_alone)
{
    for (size_t choice = 0; choice < slot->furniture.count; choice++) {
        const struct piece *piece = piece_for(furnisher, slot->furniture.items[choice].index);
        for (size_t i = 0; i < slot->where.count; i++) {
            const enum where where = (enum where)slot->where.items[i].index;
            if ((where == WHERE_PORCH) == (furnisher->room < 0) &&
                spots_try(furnisher, slot, piece, where, is_alone))
                return true;
        }
    }
    return false;
}

static void follow_recipe(struct furnisher *furnisher, int32_t role)
{
    const int32_t area =
        furnisher->floor.area / (furnisher->layout->scale * furnisher->layout->scale);
    for (size_t i = 0; i < furnisher->slot_count; i++) {
        const struct room_slot *slot = &furnisher->slots[i];
        if (!choices_have(slot->roles, role))
            continue;
        const int32_t wanted = slot->area == 0
                                   ? slot->count
                                   : CLAMP((area + slot->area / 2) / slot->area, 1, slot->count);
        int32_t filled = 0;
        while (filled < wanted && fill_once(furnisher, slot, wanted == 1))
            filled++;
    }
}

/* One of a pool by its odds, or -1. `misfits` has a bit for each that is left out. */
static int32_t pick(struct choices pool, uint64_t misfits, uint64_t luck)
{
    double total = 0;
    for (size_t i = 0; i < pool.count; i++)
        total += misfits >> i & 1 ? 0 : pool.items[i].number;
    double left = draw_unit(luck) * total;
    for (size_t i = 0; i < pool.count; i++) {
        left -= misfits >> i & 1 ? 0 : pool.items[i].number;
        if (left < 0)
            return (int32_t)i;
    }
    return -1;
}

static void fill_from_pool(struct furnisher *furnisher, int32_t role)
{
    const struct rules_file *roles = rules_file(furnisher->builder->rules, "RoomRoles");
    struct choices pool = choices_of(roles, (size_t)role, "Pool");
    const double target = rules_number(roles, (size_t)role, "Coverage") * furnisher->floor.area;
    const struct room_slot plain = {0};
    pool.count = MIN(pool.count, LARGEST_POOL);
    uint64_t misfits = 0;
    for (uint64_t turn = 0; furnisher->floor.use.covered < target; turn++) {
        const int32_t choice = pick(pool, misfits, draw_within(~furnisher->luck, turn));
        if (choice < 0)
            return;
        const struct piece *piece = piece_for(furnisher, pool.items[choice].index);
        if (!spots_try(furnisher, &plain, piece, WHERE_CORNER, true))
            misfits |= (uint64_t)1 << choice;
    }
}

static thorp_box bay_of(thorp_box room, const int32_t bays[2], int32_t index)
{
    const int32_t place[2] = {index % bays[0], index / bays[0]};
    for (int axis = 0; axis < 2; axis++) {
        const int32_t length = extent(&room, axis);
        room.end[axis] = room.min[axis] + (place[axis] + 1) * length / bays[axis];
        room.min[axis] += place[axis] * length / bays[axis];
    }
    return room;
}

/* It takes no more than its share of the fittings that are left. */
static void furnish_room(struct furnisher *furnisher, size_t index)
{
    const struct layout *layout = furnisher->layout;
    const struct layout_room *room = &layout->rooms[index];
    const int32_t bays[2] = {(extent(&room->box, 0) - 1) / BAY + 1,
                             (extent(&room->box, 1) - 1) / BAY + 1};
    const char *plan =
        rules_key(rules_file(furnisher->builder->rules, "Plans"), (size_t)layout->plan);
    furnisher->room = (int32_t)index;
    furnisher->most_fittings =
        layout->fitting_count +
        (MAX_LAYOUT_FITTINGS - layout->fitting_count) / (layout->room_count - index);
    for (int32_t bay = 0; bay < bays[0] * bays[1]; bay++) {
        furnisher->first_fitting = layout->fitting_count;
        furnisher->luck = draw(draw_address_of(plan), DRAW_FURNISHING, index, (uint64_t)bay);
        floor_survey(&furnisher->floor, furnisher->builder, &room->box,
                     bay_of(room->box, bays, bay));
        follow_recipe(furnisher, room->role);
        fill_from_pool(furnisher, room->role);
    }
}

thorp_status furnish_rooms(struct builder *builder, thorp_error *error)
{
    struct layout *layout = builder->layout;
    struct furnisher furnisher = {
        .builder = builder, .layout = layout, .room = -1, .most_fittings = MAX_LAYOUT_FITTINGS};
    const thorp_status status = read_recipes(&furnisher, error);
    if (status == THORP_OK) {
        follow_recipe(&furnisher, layout->rooms[0].role);
        for (size_t room = 0; room < layout->room_count; room++)
            furnish_room(&furnisher, room);
    }
    free(furnisher.pieces);
    free(furnisher.slots);
    return status;
}
