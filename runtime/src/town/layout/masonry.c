/* Laying and reading the cells of a layout. */
#include "town/layout/parts.h"

#include <string.h>

void lay(struct layout *layout, thorp_box box, enum fabric fabric)
{
    box = box_within(&box, layout->size);
    for (int32_t x = box.min[0]; extent(&box, 2) > 0 && x < box.end[0]; x++) {
        for (int32_t y = box.min[1]; y < box.end[1]; y++)
            memset(layout_column(layout, x, y) + box.min[2], (int)fabric, (size_t)extent(&box, 2));
    }
}

void lay_over(struct layout *layout, thorp_box box, enum fabric fabric, uint32_t mask)
{
    box = box_within(&box, layout->size);
    for (int32_t x = box.min[0]; x < box.end[0]; x++) {
        for (int32_t y = box.min[1]; y < box.end[1]; y++) {
            uint8_t *column = layout_column(layout, x, y);
            for (int32_t z = box.min[2]; z < box.end[2]; z++)
                column[z] = mask >> column[z] & 1 ? (uint8_t)fabric : column[z];
        }
    }
}

bool is_all(const struct layout *layout, thorp_box box, uint32_t mask)
{
    const thorp_box inside = box_within(&box, layout->size);
    uint32_t found = box_volume(&inside) < box_volume(&box) ? ONLY(FABRIC_NONE) : 0;
    for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
        for (int32_t y = inside.min[1]; y < inside.end[1]; y++) {
            const uint8_t *column = layout_column(layout, x, y);
            for (int32_t z = inside.min[2]; z < inside.end[2]; z++)
                found |= ONLY(column[z]);
        }
    }
    return (found & ~mask) == 0;
}

void keep_clear(struct layout *layout, thorp_box box)
{
    layout->clearances[layout->clearance_count++] = box;
}

/* The room that holds a cell, or -1. */
static int32_t room_holding(const struct layout *layout, struct cell cell)
{
    for (size_t room = 0; room < layout->room_count; room++) {
        if (box_holds(&layout->rooms[room].box, cell))
            return (int32_t)room;
    }
    return -1;
}

thorp_box stretch_box(const struct stretch *stretch, int32_t first, int32_t end)
{
    const int along = axis_along(stretch->side);
    const int across = 1 - along;
    const bool at_end = stretch->side == SIDE_RIGHT || stretch->side == SIDE_BACK;
    thorp_box box = {.min[2] = stretch->low, .end[2] = stretch->low + stretch->height};
    box.min[along] = stretch->start;
    box.end[along] = stretch->start + stretch->width;
    box.min[across] =
        at_end ? stretch->walls.end[across] - end : stretch->walls.min[across] + first;
    box.end[across] =
        at_end ? stretch->walls.end[across] - first : stretch->walls.min[across] + end;
    return box;
}

bool stretch_find(const struct builder *builder, struct stretch *stretch, int32_t least,
                  int32_t most, int32_t wish, stretch_test *fits, const void *detail)
{
    wish = CLAMP(wish, least, MAX(least, most));
    for (int32_t turn = 0; turn <= 2 * (most - least); turn++) {
        stretch->start = wish + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
        if (stretch->start >= least && stretch->start <= most && fits(builder, stretch, detail))
            return true;
    }
    return false;
}

bool stretch_has_room(const struct builder *builder, const struct stretch *stretch)
{
    const thorp_box inside = stretch_box(stretch, 1, 1 + builder->way);
    return is_all(builder->layout, inside, ONLY(FABRIC_AIR)) &&
           is_all(builder->layout, between_heights(inside, stretch->low - 1, stretch->low),
                  ANY_SOLID);
}

void hang_door(struct builder *builder, const struct stretch *stretch, bool outer)
{
    struct layout *layout = builder->layout;
    const thorp_box leaf = stretch_box(stretch, 0, 1);
    const thorp_box inside = stretch_box(stretch, 1, 1 + builder->way);
    struct stretch surround = *stretch;
    surround.start--;
    surround.width += 2;
    surround.height++;
    lay_over(layout, stretch_box(&surround, 0, 1), FABRIC_TRIM, ANY_WALL);
    lay(layout, leaf, FABRIC_DOOR);
    lay(layout, between_heights(leaf, stretch->low - 1, stretch->low), FABRIC_FLOOR);
    keep_clear(layout, inside);
    layout->doorways[layout->doorway_count++] = (struct layout_doorway){
        .room = room_holding(layout, box_corner(&inside)),
        .facing = stretch->side,
        .outer = outer,
        .box = leaf,
    };
}

thorp_status refuse_section(const struct builder *builder, const struct plan_section *section,
                            const char *fault, thorp_error *error)
{
    return FAIL(error, THORP_ERR_RULES, "PlanSections.%s, in the style %s, %s",
                rules_key(builder->section_rules, section->row),
                rules_key(rules_file(builder->rules, "Styles"), (size_t)builder->layout->style.row),
                fault);
}
