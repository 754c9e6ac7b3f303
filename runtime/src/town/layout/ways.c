/* The way in from the street, and the ways from section to section. */
#include "town/layout/parts.h"

/* A walk that leads straight out from a stretch of wall, up or down. */
struct walk {
    struct stretch from;
    int32_t length;
    int32_t climb;   /* from its first floor to its last */
    int32_t landing; /* the level columns before the first step */
    bool roofed;
};

static int32_t feet_at(const struct builder *builder, const struct walk *walk, int32_t column)
{
    const int32_t steps =
        column < walk->landing ? 0 : (column - walk->landing) / builder->tread + 1;
    const int32_t climbed = MIN(steps, abs(walk->climb));
    return walk->from.low + (walk->climb < 0 ? -climbed : climbed);
}

static void build_walk(const struct builder *builder, const struct walk *walk)
{
    struct layout *layout = builder->layout;
    struct stretch edged = walk->from;
    edged.start--;
    edged.width += 2;
    const int32_t headroom = builder->door_height + 1;
    for (int32_t column = 0; column < walk->length; column++) {
        const thorp_box path = stretch_box(&walk->from, -column - 1, -column);
        const thorp_box whole = stretch_box(&edged, -column - 1, -column);
        const int32_t feet = feet_at(builder, walk, column);
        const bool post = column % (POST_SPACING - 2) == 0 || column + 1 == walk->length;
        const bool solid = !walk->roofed && layout->style.stilts == 0;
        if (post || solid)
            lay(layout, between_heights(whole, 0, feet), solid ? FABRIC_FOOTING : FABRIC_TRIM);
        lay(layout, between_heights(whole, feet - 2, feet + (feet > 1 ? RAIL_HEIGHT : 0)),
            solid ? FABRIC_FOOTING : FABRIC_TRIM);
        if (walk->roofed) {
            lay(layout, between_heights(whole, feet, feet + (post ? headroom : 0)), FABRIC_TRIM);
            lay(layout, between_heights(whole, feet + headroom, feet + headroom + 2), FABRIC_ROOF);
            lay(layout, between_heights(path, feet + headroom, feet + headroom + 3), FABRIC_ROOF);
        }
        lay(layout, between_heights(path, feet - 1, feet), solid ? FABRIC_FOOTING : FABRIC_FLOOR);
        lay(layout, between_heights(path, feet, feet + headroom), FABRIC_AIR);
    }
}

static bool has_room(const struct builder *builder, const struct stretch *stretch,
                     const void *detail)
{
    (void)detail;
    return stretch_has_room(builder, stretch);
}

static struct cell middle_of(const thorp_box *box)
{
    return (struct cell){(box->min[0] + box->end[0] - 1) / 2, (box->min[1] + box->end[1] - 1) / 2,
                         box->min[2]};
}

thorp_status open_entrance(struct builder *builder, thorp_error *error)
{
    struct layout *layout = builder->layout;
    const struct plan_section *first = &builder->sections[0];
    const thorp_box *hall = &layout->rooms[0].box;
    struct stretch door = {first->box,       SIDE_FRONT,   0,
                           builder->way + 2, hall->min[2], builder->door_height};
    const int32_t middle = (first->box.min[0] + first->box.end[0] - door.width) / 2;
    if (!stretch_find(builder, &door, hall->min[0], hall->end[0] - door.width, middle, has_room,
                      NULL))
        return refuse_section(builder, first, "has no place for a front door; make it wider",
                              error);
    hang_door(builder, &door, true);
    const struct layout_doorway entrance = layout->doorways[layout->doorway_count - 1];
    layout->doorways[layout->doorway_count - 1] = layout->doorways[0];
    layout->doorways[0] = entrance;

    const struct walk steps = {.from = door,
                               .length = first->box.min[1],
                               .climb = -first->box.min[2],
                               .landing = builder->way};
    build_walk(builder, &steps);
    const thorp_box step = stretch_box(&door, -builder->way, 0);
    const thorp_box foot = stretch_box(&door, -steps.length, 1 - steps.length);
    layout->porch = middle_of(&foot);
    layout->porch.z = 1;
    layout->anchors[layout->anchor_count++] =
        (struct layout_anchor){ANCHOR_DOOR, -1, middle_of(&step), SIDE_BACK};
    keep_clear(layout,
               between_heights(stretch_box(&door, -steps.length, 0), 1, door.low + door.height));
    return THORP_OK;
}

static bool both_have_room(const struct builder *builder, const struct stretch *stretch,
                           const void *detail)
{
    struct stretch other = *(const struct stretch *)detail;
    other.start = stretch->start;
    return stretch_has_room(builder, stretch) && stretch_has_room(builder, &other);
}

/* An open section has a gap between its posts for a door. */
static void pierce(struct builder *builder, const struct plan_section *section,
                   const struct stretch *stretch, bool outer)
{
    if (!section->open) {
        hang_door(builder, stretch, outer);
        return;
    }
    lay(builder->layout, stretch_box(stretch, 0, 1), FABRIC_AIR);
    keep_clear(builder->layout, stretch_box(stretch, 1, 1 + builder->way));
}

static thorp_status link_section(struct builder *builder, const struct plan_section *section,
                                 thorp_error *error)
{
    const struct plan_section *parent = &builder->sections[section->parent];
    const int along = axis_along(section->side);
    struct stretch out = {parent->box,
                          section->side,
                          0,
                          builder->way,
                          level_of(builder, parent, section->from_floor) + 1,
                          builder->door_height};
    struct stretch in = {section->box, opposite(section->side), 0,
                         builder->way, section->box.min[2] + 1, builder->door_height};
    const int32_t least = MAX(parent->box.min[along], section->box.min[along]) + 1;
    const int32_t most = MIN(parent->box.end[along], section->box.end[along]) - 1 - out.width;
    if (!stretch_find(builder, &out, least, most, (least + most) / 2, both_have_room, &in))
        return refuse_section(builder, section,
                              "has no place for a door to the section that it is JoinedTo; make "
                              "one of them larger",
                              error);
    in.start = out.start;
    if (section->gap < 0 && !parent->open) {
        hang_door(builder, &out, section->open);
        keep_clear(builder->layout, stretch_box(&in, 1, 1 + builder->way));
        return THORP_OK;
    }
    pierce(builder, parent, &out, true);
    pierce(builder, section, &in, true);
    const struct walk walk = {
        .from = out,
        .length = section->gap,
        .climb = in.low - out.low,
        .landing = builder->way - 1,
        .roofed = rules_index(builder->section_rules, section->row, "Link") == LINK_GALLERY,
    };
    build_walk(builder, &walk);
    return THORP_OK;
}

thorp_status link_sections(struct builder *builder, thorp_error *error)
{
    for (size_t i = 1; i < builder->section_count; i++)
        TRY(link_section(builder, &builder->sections[i], error));
    return THORP_OK;
}
