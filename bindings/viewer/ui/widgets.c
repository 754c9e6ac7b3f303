/* Buttons, choices and readouts. */
#include "ui/parts.h"

static const float CHAMFER = 6;
static const float SEGMENT = 9; /* of a bar, with its gap */

bool ui_button(struct ui *ui, struct rect rect, const char *label, unsigned look)
{
    const struct touch touch = look & LOOK_DISABLED ? (struct touch){0} : ui_touch(ui, rect);
    const float lit = look & LOOK_ACTIVE ? 1 : touch.shine;
    struct colour fill = colour_mix(RAISED, ui->accent, lit * (touch.held ? 0.3F : 0.14F));
    struct colour edge = colour_mix(LINE, ui->accent, lit);
    struct colour ink = look & LOOK_ACTIVE ? colour_mix(ui->accent, INK, 0.25F) : INK;
    if (look & LOOK_DISABLED) {
        edge = colour_faded(edge, 0.5F);
        ink = colour_faded(INK_FAINT, 0.75F);
    } else if (look & LOOK_PRIMARY) {
        fill = edge = colour_mix(ui->accent, INK, touch.shine * 0.3F);
        ink = BACKDROP;
    }
    ui_frame(ui, rect, fminf(CHAMFER, rect.height / 4), fill, edge);
    ui_text(ui, rect_inset(rect, 3, 0), look & LOOK_VERBATIM ? TYPE_BODY : TYPE_LABEL, ALIGN_CENTRE,
            ink, label);
    return touch.clicks > 0;
}

bool ui_checkbox(struct ui *ui, struct rect rect, const char *label, bool *value)
{
    const struct touch touch = ui_touch(ui, rect);
    *value ^= touch.clicks > 0;
    const struct rect box = rect_centred(cut_left(&rect, 16), 16, 16);
    ui_frame(ui, box, 3, RAISED, colour_mix(*value ? ui->accent : INK_FAINT, INK, touch.shine / 2));
    if (*value)
        ui_frame(ui, rect_inset(box, 4, 4), 2, ui->accent, ui->accent);
    cut_left(&rect, 9);
    ui_text(ui, rect, TYPE_BODY, ALIGN_LEFT, colour_mix(INK_SOFT, INK, touch.shine), label);
    return touch.clicks > 0;
}

bool ui_tabs(struct ui *ui, struct rect rect, const char *const *labels, size_t count, int *chosen)
{
    const int before = *chosen;
    for (size_t tab = 0; tab < count; tab++) {
        if (ui_button(ui, rect_column(rect, tab, count), labels[tab],
                      look_if((int)tab == before, LOOK_ACTIVE)))
            *chosen = (int)tab;
    }
    return *chosen != before;
}

bool ui_slider(struct ui *ui, struct rect rect, const char *name, float low, float high,
               float *value)
{
    const float before = *value;
    const struct touch touch = ui_touch(ui, rect);
    const struct rect track = rect_centred(rect, rect.width - 8, 3);
    if (touch.held || touch.clicks > 0)
        *value = glm_lerpc(low, high, (ui->pointer.x - track.x) / track.width);
    const float filled = high > low ? track.width * glm_percentc(low, high, *value) : 0;
    ui_fill(ui, track, PAPER);
    ui_fill(ui, RECT(track.x, track.y, filled, track.height), ui->accent);
    const struct colour handle = colour_mix(INK, ui->accent, touch.held ? 1 : touch.shine);
    ui_frame(ui, RECT(track.x + filled - 4, rect_middle(rect).y - 7, 8, 14), 2, handle, handle);
    ui_name(ui, rect, name);
    return *value != before;
}

static bool step_key(struct ui *ui, struct rect rect, const char *sign, const char *name, bool can)
{
    const bool clicked = ui_button(ui, rect, sign, look_if(!can, LOOK_DISABLED) | LOOK_VERBATIM);
    ui_name(ui, rect, name);
    return clicked;
}

bool ui_stepper(struct ui *ui, struct rect rect, const char *name, int32_t low, int32_t high,
                int32_t *value)
{
    const int32_t before = *value;
    const struct rect less = cut_left(&rect, rect.height);
    const struct rect more = cut_right(&rect, rect.height);
    *value -= step_key(ui, less, "−", ui_format(ui, "Less %s", name), *value > low);
    *value += step_key(ui, more, "+", ui_format(ui, "More %s", name), *value < high);
    ui_text(ui, rect, TYPE_NUMBER, ALIGN_CENTRE, ui->accent, ui_format(ui, "%d", *value));
    return *value != before;
}

void ui_section(struct ui *ui, struct rect *from, const char *title)
{
    struct rect row = cut_row(from, TEXT_ROW);
    ui_text(ui, cut_column(&row, 25), TYPE_LABEL, ALIGN_LEFT, ui->accent, "///");
    const float width = fminf(ui_text_width(ui, TYPE_LABEL, title), row.width);
    ui_text(ui, cut_column(&row, width), TYPE_LABEL, ALIGN_LEFT, INK_SOFT, title);
    ui_fill(ui, rect_centred(row, row.width, 1), LINE);
}

void ui_readout(struct ui *ui, struct rect rect, const char *label, const char *value)
{
    const float width = fminf(ui_text_width(ui, TYPE_LABEL, label), rect.width / 2);
    ui_text(ui, cut_column(&rect, width), TYPE_LABEL, ALIGN_LEFT, INK_FAINT, label);
    ui_text(ui, rect, TYPE_BODY, ALIGN_RIGHT, INK, value);
}

void ui_bar(struct ui *ui, struct rect rect, float share, struct colour colour)
{
    const int segments = (int)fmaxf(roundf(rect.width / SEGMENT), 1);
    const float pitch = (rect.width + 2) / (float)segments;
    for (int i = 0; i < segments; i++) {
        const float filled = glm_clamp_zo(share * (float)segments - (float)i);
        ui_fill(ui, RECT(rect.x + pitch * (float)i, rect.y, pitch - 2, rect.height),
                colour_mix(PAPER, colour, filled));
    }
}

void ui_key_chip(struct ui *ui, struct rect *from, const char *key)
{
    const float width = fmaxf(ui_text_width(ui, TYPE_LABEL, key) + 11, 20);
    const struct rect chip = rect_centred(cut_left(from, width), width, fminf(from->height, 20));
    cut_left(from, 4);
    ui_frame(ui, chip, 3, PAPER, LINE);
    ui_text(ui, chip, TYPE_LABEL, ALIGN_CENTRE, INK, key);
}
