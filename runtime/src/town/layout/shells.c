/* Each section's walls, floors and ceilings, and what they stand on. */
#include "town/layout/parts.h"

/* The `index`th of `gaps` + 1 places that are spread evenly from wall to wall. */
static int32_t spread(const thorp_box *box, int axis, int32_t index, int32_t gaps)
{
    return box->min[axis] + index * (extent(box, axis) - 1) / gaps;
}

static int32_t gaps_of(const thorp_box *box, int axis, int32_t longest)
{
    return (extent(box, axis) - 2) / longest + 1;
}

static void raise_post(struct layout *layout, int32_t x, int32_t y, int32_t low, int32_t end)
{
    lay_over(layout, (thorp_box){{x, y, low}, {x + 1, y + 1, end}}, FABRIC_TRIM,
             ONLY(FABRIC_NONE) | ONLY(FABRIC_AIR));
}

static void raise_posts_round(struct layout *layout, const thorp_box *box, int32_t low, int32_t end)
{
    const int32_t gaps[2] = {gaps_of(box, 0, POST_SPACING), gaps_of(box, 1, POST_SPACING)};
    for (int32_t i = 0; i <= gaps[0]; i++) {
        for (int32_t j = 0; j <= gaps[1]; j++) {
            if (i % gaps[0] == 0 || j % gaps[1] == 0)
                raise_post(layout, spread(box, 0, i, gaps[0]), spread(box, 1, j, gaps[1]), low,
                           end);
        }
    }
}

/* The first row is along the edge of any stairs, so that none stands in the way past them. */
static void raise_pillars(const struct builder *builder, const struct plan_section *section)
{
    thorp_box box = section->box;
    const int32_t stairs = floors_stair_width(builder, section);
    const int32_t well = stairs > 0 ? builder->storey * builder->tread : 0;
    if (MAX(MIN(extent(&box, 0), extent(&box, 1)) - 2, well) <= LONGEST_CEILING)
        return;
    box.min[0] += stairs > 0 ? stairs + 1 : 0;
    const int32_t spacing = LONGEST_CEILING / 2 + 2;
    const int32_t gaps[2] = {gaps_of(&box, 0, spacing), gaps_of(&box, 1, spacing)};
    for (int32_t i = 0; i < gaps[0]; i++) {
        for (int32_t j = 1; j < gaps[1] && (i > 0 || stairs > 0); j++)
            raise_post(builder->layout, spread(&box, 0, i, gaps[0]), spread(&box, 1, j, gaps[1]), 0,
                       box.end[2]);
    }
}

/* It flares at the roots and under the floor. */
static void grow_trunk(struct layout *layout, const thorp_box *box)
{
    const struct cell middle = {(box->min[0] + box->end[0]) / 2, (box->min[1] + box->end[1]) / 2,
                                0};
    const int32_t girth = MIN(extent(box, 0), extent(box, 1)) / 5;
    const thorp_box under = between_heights(*box, 0, box->min[2]);
    FOR_CELLS (cell, &under) {
        const int32_t from_end = MIN(cell.z, box->min[2] - 1 - cell.z);
        const int32_t radius = girth + MAX(3 - from_end, 0);
        if (cell_flat_square(cell, middle) <= radius * radius)
            lay(layout, box_of_cell(cell), FABRIC_FOOTING);
    }
}

static void lay_footing(struct layout *layout, const thorp_box *box)
{
    if (layout->style.stilts == 0) {
        lay(layout, between_heights(*box, 0, box->min[2] + 1), FABRIC_FOOTING);
        return;
    }
    grow_trunk(layout, box);
    raise_posts_round(layout, box, 0, box->min[2]);
    lay(layout, between_heights(*box, box->min[2], box->min[2] + 1), FABRIC_TRIM);
}

static void raise_storeys(const struct builder *builder, const struct plan_section *section)
{
    struct layout *layout = builder->layout;
    const thorp_box inside = box_grown(&section->box, -1, 0, 0);
    for (int32_t floor = 0; floor < section->floors; floor++) {
        const int32_t level = level_of(builder, section, floor);
        const int32_t ceiling = level + builder->storey;
        const thorp_box walls = between_heights(section->box, level + 1, ceiling);
        if (!section->open) {
            lay(layout, walls, floor == 0 ? FABRIC_WALL : FABRIC_UPPER_WALL);
        } else if (level > 0) {
            lay_over(layout, between_heights(walls, level + 1, level + 1 + RAIL_HEIGHT),
                     FABRIC_WALL, ONLY(FABRIC_NONE));
        }
        lay(layout, between_heights(section->box, ceiling, ceiling + 1), FABRIC_TRIM);
        lay(layout, between_heights(inside, level, ceiling + 1), FABRIC_FLOOR);
        lay(layout, between_heights(inside, level + 1, ceiling), FABRIC_AIR);
    }
}

thorp_status raise_shells(struct builder *builder, thorp_error *error)
{
    (void)error;
    struct layout *layout = builder->layout;
    for (size_t i = 0; i < builder->section_count; i++) {
        const struct plan_section *section = &builder->sections[i];
        const thorp_box *box = &section->box;
        lay_footing(layout, box);
        raise_storeys(builder, section);
        raise_pillars(builder, section);
        if (section->open) {
            raise_posts_round(layout, box, box->min[2] + 1, box->end[2]);
            lay_over(layout, *box, FABRIC_AIR, ONLY(FABRIC_NONE));
        }
    }
    return THORP_OK;
}
