/* Windows, the piers between them, and corner posts. Each goes only where nothing else is. */
#include "town/layout/parts.h"

static void try_window(struct layout *layout, const struct stretch *window)
{
    struct stretch framed = *window;
    framed.low--;
    framed.height++;
    if (!is_all(layout, stretch_box(&framed, 0, 1), ANY_WALL) ||
        !is_all(layout, stretch_box(window, 1, 2), ONLY(FABRIC_AIR)) ||
        !is_all(layout, stretch_box(window, -2, 0), ONLY(FABRIC_NONE)))
        return;
    lay(layout, stretch_box(&framed, 0, 1), FABRIC_TRIM);
    lay(layout, stretch_box(window, 0, 1), FABRIC_GLASS);
}

static void raise_pier(struct layout *layout, struct stretch pier)
{
    if (layout->style.piers == PIER_POST) {
        lay_over(layout, stretch_box(&pier, 0, 1), FABRIC_TRIM, ONLY(FABRIC_UPPER_WALL));
        return;
    }
    pier.height += pier.low;
    pier.low = 0;
    const int32_t depth = 2 * layout->scale;
    const uint32_t free = ONLY(FABRIC_NONE) | ONLY(FABRIC_ROOF) | ONLY(FABRIC_ROOF_TRIM);
    if (layout->style.piers == PIER_NONE || !is_all(layout, stretch_box(&pier, -depth, 0), free))
        return;
    for (int32_t out = 1; out <= depth; out++) {
        lay_over(layout, stretch_box(&pier, -out, 1 - out), FABRIC_TRIM, ONLY(FABRIC_NONE));
        pier.height = pier.height * 3 / 5;
    }
}

static void dress_wall(const struct builder *builder, const struct plan_section *section,
                       int32_t side)
{
    struct layout *layout = builder->layout;
    const struct style *style = &layout->style;
    const thorp_box *walls = &section->box;
    const int along = axis_along(side);
    const int32_t length = extent(walls, along) - 1;
    const int32_t bays = MAX(length / (style->window_spacing * layout->scale), 1);
    for (int32_t bay = 0; bay < bays; bay++) {
        const int32_t start = walls->min[along] + bay * length / bays;
        const int32_t end = walls->min[along] + (bay + 1) * length / bays;
        struct stretch window = {*walls, side, .width = style->window_width * layout->scale};
        window.start = (start + end + 1 - window.width) / 2;
        for (int32_t floor = 0; floor < section->floors; floor++) {
            window.low = level_of(builder, section, floor) + 1 + style->window_sill * layout->scale;
            window.height = style->window_height * layout->scale;
            try_window(layout, &window);
        }
        if (bay > 0)
            raise_pier(layout, (struct stretch){*walls, side, start, layout->scale, walls->min[2],
                                                extent(walls, 2) - 1});
    }
    for (int end = 0; end < 2; end++) {
        const struct stretch corner = {*walls, side,          walls->min[along] + end * length,
                                       1,      walls->min[2], extent(walls, 2)};
        lay_over(layout, stretch_box(&corner, 0, 1), FABRIC_TRIM, ANY_WALL);
    }
}

thorp_status dress_facades(struct builder *builder, thorp_error *error)
{
    (void)error;
    for (size_t i = 0; i < builder->section_count; i++) {
        for (int32_t side = 0; !builder->sections[i].open && side < SIDES_OF_CELL; side++)
            dress_wall(builder, &builder->sections[i], side);
    }
    return THORP_OK;
}
