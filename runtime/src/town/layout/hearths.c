/* A hearth in an outer wall of each room that wants one, and its chimney outside. */
#include "town/layout/parts.h"

enum {
    HEARTH_HEIGHT = 2,
    STACK_DEPTH = 2
};

/* From the ground to the top of the layout. */
static thorp_box stack_of(const struct builder *builder, const struct stretch *stretch)
{
    return between_heights(stretch_box(stretch, -STACK_DEPTH, 0), 0, builder->layout->size[2]);
}

static bool fits(const struct builder *builder, const struct stretch *stretch, const void *detail)
{
    (void)detail;
    const struct layout *layout = builder->layout;
    const thorp_box before = stretch_box(stretch, 1, 1 + builder->way);
    for (size_t i = 0; i < layout->clearance_count; i++) {
        if (box_meets(&before, &layout->clearances[i]))
            return false;
    }
    const uint32_t outdoors = ONLY(FABRIC_NONE) | ONLY(FABRIC_ROOF) | ONLY(FABRIC_ROOF_TRIM);
    return stretch_has_room(builder, stretch) &&
           is_all(layout, stretch_box(stretch, 0, 1), ANY_WALL) &&
           is_all(layout, stack_of(builder, stretch), outdoors);
}

/* The z above the roof, where the stack meets it. */
static int32_t roof_beside(const struct layout *layout, const struct stretch *stretch)
{
    const thorp_box near = stretch_box(stretch, -STACK_DEPTH, 4);
    int32_t top = layout->size[2] - 4;
    while (top > 1 && is_all(layout, between_heights(near, top - 1, top), ONLY(FABRIC_NONE)))
        top--;
    return top;
}

static void build_hearth(struct builder *builder, size_t room, const struct stretch *stretch)
{
    struct layout *layout = builder->layout;
    const int32_t top = roof_beside(layout, stretch) + 3;
    const thorp_box stack = between_heights(stack_of(builder, stretch), 0, top);
    const thorp_box fire = stretch_box(stretch, 0, 1);
    lay(layout, stack, FABRIC_FOOTING);
    lay(layout, between_heights(stack, top - 1, top), FABRIC_TRIM);
    lay(layout, between_heights(fire, fire.min[2], fire.end[2] + 3), FABRIC_FOOTING);
    lay(layout, fire, FABRIC_HEARTH);
    keep_clear(layout, stretch_box(stretch, 1, 1 + builder->way));
    layout->hearths[layout->hearth_count++] = (struct layout_hearth){
        .room = (int32_t)room,
        .facing = opposite(stretch->side),
        .box = fire,
        .chimney = {(stack.min[0] + stack.end[0]) / 2, (stack.min[1] + stack.end[1]) / 2, top},
    };
}

/* A room with no free outer wall does without. */
static void try_room(struct builder *builder, size_t room)
{
    static const int32_t sides[] = {SIDE_BACK, SIDE_RIGHT, SIDE_LEFT, SIDE_FRONT};
    const thorp_box *air = &builder->layout->rooms[room].box;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const int along = axis_along(sides[i]);
        struct stretch stretch = {box_grown(air, 1, 0, 0),
                                  sides[i],
                                  0,
                                  builder->way,
                                  air->min[2],
                                  HEARTH_HEIGHT * builder->layout->scale};
        const int32_t least = air->min[along] + 1;
        const int32_t most = air->end[along] - 1 - stretch.width;
        if (stretch_find(builder, &stretch, least, most, (least + most) / 2, fits, NULL)) {
            build_hearth(builder, room, &stretch);
            return;
        }
    }
}

thorp_status build_hearths(struct builder *builder, thorp_error *error)
{
    (void)error;
    const struct layout *layout = builder->layout;
    const struct rules_file *roles = rules_file(builder->rules, "RoomRoles");
    for (size_t room = 0; room < layout->room_count; room++) {
        if (layout->hearth_count < MAX_LAYOUT_HEARTHS && !layout->rooms[room].open &&
            rules_number(roles, (size_t)layout->rooms[room].role, "bHearth") != 0)
            try_room(builder, room);
    }
    return THORP_OK;
}
