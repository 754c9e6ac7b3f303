/* Small things that several parts use. */
#include "screens/hud/parts.h"

bool named_button(struct ui *ui, struct rect rect, const char *label, const char *name,
                  unsigned look)
{
    const bool clicked = ui_button(ui, rect, label, look);
    ui_name(ui, rect, name);
    ui_tip(ui, rect, name);
    return clicked;
}

void draw_arrow(struct ui *ui, v2 middle, enum arrow arrow, struct colour colour)
{
    const float way = (float)arrow;
    const v2 corners[] = {V2(middle.x - 3 * way, middle.y - 5 * way),
                          V2(middle.x + 4 * way, middle.y),
                          V2(middle.x - 3 * way, middle.y + 5 * way)};
    ui_polygon(ui, corners, COUNT_OF(corners), colour);
}

struct rect draw_plaque(struct ui *ui, struct rect rect, float opacity)
{
    ui_frame(ui, rect, 7, colour_faded(SURFACE, opacity), colour_faded(LINE, opacity));
    return rect_inset(rect, CARD_PADDING, CARD_PADDING);
}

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

unsigned look_of_change(const struct desk *desk)
{
    return look_if(desk->game->replay != NULL, LOOK_DISABLED);
}

void choose_person(struct desk *desk, int32_t id, int clicks)
{
    const struct person *person = people_find(&desk->game->people, id);
    if (person == NULL || clicks == 0)
        return;
    desk->control->selected = id;
    if (clicks > 1)
        control_look_at(desk->control, desk->game, person->at);
}
