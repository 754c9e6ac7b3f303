/* Keys, cards and the signs on them. */
#include "screens/kit/kit.h"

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

void draw_diamond(struct ui *ui, v2 middle, v2 reach, struct colour colour)
{
    const v2 corners[] = {V2(middle.x, middle.y - reach.y), V2(middle.x + reach.x, middle.y),
                          V2(middle.x, middle.y + reach.y), V2(middle.x - reach.x, middle.y)};
    ui_polygon(ui, corners, COUNT_OF(corners), colour);
}

struct touch choosable_key(struct ui *ui, struct rect rect, bool chosen)
{
    const struct touch touch = ui_touch(ui, rect);
    const float lit = chosen ? 1 : touch.shine;
    const struct colour accent = ui_accent(ui);
    ui_frame(ui, rect, 7, colour_mix(SURFACE, accent, 0.2F * lit), colour_mix(LINE, accent, lit));
    return touch;
}

struct touch choosable_card(struct ui *ui, struct rect rect, struct colour ground, bool chosen)
{
    const struct touch touch = ui_touch(ui, rect);
    const struct colour accent = ui_accent(ui);
    ui_frame(ui, rect, 8, colour_mix(ground, accent, chosen ? 0.2F : 0),
             colour_mix(LINE, accent, chosen ? 1 : touch.shine));
    return touch;
}

struct top_key top_key(struct ui *ui, struct rect *from, const char *label, const char *tip,
                       bool current)
{
    const float width = 64;
    struct rect key = cut_right(from, width);
    cut_right(from, GAP);
    ui_panel(ui, key);
    const struct touch touch = choosable_key(ui, key, current);
    ui_tip(ui, key, tip);
    key = rect_inset(key, 3, 4);
    ui_text(ui, cut_bottom(&key, SMALL_ROW), TYPE_SMALL, ALIGN_CENTRE, INK, label);
    return (struct top_key){touch.clicks > 0, rect_middle(key)};
}

struct rect draw_plaque(struct ui *ui, struct rect rect, float opacity)
{
    ui_frame(ui, rect, 7, colour_faded(SURFACE, opacity), colour_faded(LINE, opacity));
    return rect_inset(rect, CARD_PADDING, CARD_PADDING);
}

bool fitted_tabs(struct ui *ui, struct rect row, const char *const *labels, int first, int end,
                 int *chosen)
{
    const int before = *chosen;
    float spare = row.width + GAP;
    for (int tab = first; tab < end; tab++)
        spare -= ui_text_width(ui, TYPE_LABEL, labels[tab]) + GAP;
    for (int tab = first; tab < end; tab++) {
        const float width =
            ui_text_width(ui, TYPE_LABEL, labels[tab]) + spare / (float)(end - first);
        if (ui_button(ui, cut_column(&row, width), labels[tab],
                      look_if(tab == before, LOOK_ACTIVE)))
            *chosen = tab;
    }
    return *chosen != before;
}

unsigned look_of_change(const struct desk *desk)
{
    return look_if(desk->game->replay != NULL, LOOK_DISABLED);
}
