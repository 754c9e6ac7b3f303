/* The rows of lists and forms. */
#include "screens/kit/kit.h"

struct touch choosable_row(struct ui *ui, struct rect rect, bool chosen)
{
    const struct touch touch = ui_touch(ui, rect);
    if (chosen) {
        ui_fill(ui, rect, colour_faded(ui_accent(ui), 0.16F));
        ui_fill(ui, RECT(rect.x, rect.y, 2, rect.height), ui_accent(ui));
    }
    if (touch.shine > 0)
        ui_fill(ui, rect, colour_faded(INK, 0.07F * touch.shine));
    return touch;
}

struct seen_rows cut_seen_rows(const struct scroll *scroll, struct rect *from, size_t count,
                               float height)
{
    const float hidden = fmaxf(scroll->window.y - from->y, 0);
    const float rows = (float)count;
    const float first = fminf(floorf(hidden / height), rows);
    const float end = fminf(ceilf((hidden + scroll->window.height) / height), rows);
    const struct rect rect = RECT(from->x, from->y + first * height, from->width, height);
    from->y += rows * height;
    return (struct seen_rows){(size_t)first, (size_t)end, rect};
}

void text_row(struct ui *ui, struct rect *from, struct colour colour, const char *text)
{
    ui_text(ui, cut_top(from, TEXT_ROW), TYPE_BODY, ALIGN_LEFT, colour, text);
}

void fact_row(struct ui *ui, struct rect *from, const char *label, const char *value)
{
    struct rect row = cut_top(from, FACT_ROW);
    const float width = fminf(ui_text_width(ui, TYPE_BODY, value) + GAP, row.width * 0.8F);
    ui_text(ui, cut_right(&row, width), TYPE_BODY, ALIGN_RIGHT, INK, value);
    ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, INK_SOFT, label);
}

struct rect labelled(struct ui *ui, struct rect row, float width, const char *label)
{
    ui_text(ui, cut_left(&row, width), TYPE_BODY, ALIGN_LEFT, INK_SOFT, label);
    return row;
}

bool inked_list_row(struct ui *ui, struct rect rect, struct colour ink, const char *label,
                    const char *remark, bool chosen)
{
    const bool clicked = choosable_row(ui, rect, chosen).clicks > 0;
    struct rect inside = rect_inset(rect, GAP, 0);
    const float width = fminf(ui_text_width(ui, TYPE_BODY, label) + 2, inside.width);
    ui_text(ui, cut_column(&inside, width), TYPE_BODY, ALIGN_LEFT, ink, label);
    if (remark[0] != '\0' && inside.width > inside.height)
        ui_text(ui, inside, TYPE_SMALL, ALIGN_RIGHT, INK_FAINT, remark);
    return clicked;
}

bool list_row(struct ui *ui, struct rect rect, const char *label, const char *remark, bool chosen)
{
    return inked_list_row(ui, rect, INK, label, remark, chosen);
}

struct touch file_row(struct ui *ui, struct rect row)
{
    const struct touch touch = ui_touch(ui, row);
    ui_fill(ui, row, colour_mix(RAISED, ui_accent(ui), 0.16F * touch.shine));
    ui_fill(ui, RECT(row.x, row.y, 2, row.height), colour_faded(ui_accent(ui), touch.shine));
    return touch;
}
