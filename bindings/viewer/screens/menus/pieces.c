/* What several pages have in common. */
#include "screens/menus/parts.h"

#include "common/sheet.h"

#include <inttypes.h>

static const double VOXELS_PER_METRE = 4;

static void move_current(const struct choice *choices, int count, int *current, int step)
{
    for (int tries = 0; tries < count; tries++) {
        *current = (*current + step + count) % count;
        if (!choices[*current].disabled)
            return;
    }
}

static void draw_choice(struct ui *ui, struct rect row, const struct choice *choice, int number,
                        float shine)
{
    const struct colour accent = ui_accent(ui);
    const float opacity = choice->disabled ? 0.4F : 1;
    if (shine > 0.01F)
        ui_frame(ui, rect_inset(row, 0, 2), 8, colour_faded(accent, 0.13F * shine),
                 colour_faded(accent, 0.8F * shine));
    row = rect_inset(row, PADDING, 0);
    ui_text(ui, cut_left(&row, 34 + 6 * shine), TYPE_NUMBER, ALIGN_LEFT,
            colour_faded(accent, opacity), ui_format(ui, "%02d", number));
    const float width = ui_text_width(ui, TYPE_TITLE, choice->label) + PADDING;
    ui_text(ui, cut_left(&row, width), TYPE_TITLE, ALIGN_LEFT,
            colour_faded(colour_mix(INK_SOFT, INK, shine), opacity), choice->label);
    if (choice->detail != NULL)
        ui_text(ui, row, TYPE_SMALL, ALIGN_RIGHT, colour_mix(INK_FAINT, INK_SOFT, shine),
                choice->detail);
}

int choices_show(struct ui *ui, struct rect *from, const struct choice *choices, int count,
                 int *current)
{
    if (choices[*current].disabled || ui_key_pressed(ui, SDLK_DOWN))
        move_current(choices, count, current, 1);
    if (ui_key_pressed(ui, SDLK_UP))
        move_current(choices, count, current, -1);
    int picked = ui_key_pressed(ui, SDLK_RETURN) ? *current : -1;
    for (int i = 0; i < count; i++) {
        const struct rect row = cut_top(from, CHOICE_ROW);
        const struct touch touch = choices[i].disabled ? (struct touch){0} : ui_touch(ui, row);
        /* A pointer that only rests on a row leaves the keys free to choose another. */
        if (touch.clicks > 0 || (touch.over && ui_pointer_moved(ui)))
            *current = i;
        if (touch.clicks > 0)
            picked = i;
        const uint32_t key = scramble((uint32_t)(uintptr_t)choices[i].label);
        const float goal = i == *current ? 1 : 0;
        draw_choice(ui, row, &choices[i], i + 1, ui_ease(ui, key, goal, goal));
    }
    return picked;
}

const char *size_text(struct ui *ui, const int64_t columns[2])
{
    return ui_format(ui, "%" PRId64 " " TIMES " %" PRId64, columns[0], columns[1]);
}

const char *metres_text(struct ui *ui, const int64_t columns[2])
{
    return ui_format(ui, "%.0f " TIMES " %.0f m", round((double)columns[0] / VOXELS_PER_METRE),
                     round((double)columns[1] / VOXELS_PER_METRE));
}

size_t usual_people(const thorp_rules *rules)
{
    return (size_t)sheet_integer(sheet_open(rules, "Play"), 0, "Colonists");
}

const char *land_text(struct ui *ui, const struct start *start)
{
    return start_is_town(start) ? ui_format(ui, "%s %s", start->style, start->town_size)
                                : size_text(ui, start->columns);
}

const char *start_text(struct ui *ui, const struct start *start)
{
    const char *land = start->path[0] != '\0' ? path_name(start->path) : land_text(ui, start);
    return ui_format(ui, "%s  " DOT "  seed %" PRIu64 "  " DOT "  %s",
                     counted(ui, start->people, start_is_town(start) ? "visitor" : "colonist"),
                     start->seed, land);
}
