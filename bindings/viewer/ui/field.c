/* The widget for one line of text. */
#include "ui/parts.h"

#include "common/words.h"

#include <SDL_keyboard.h>
#include <string.h>

static const float BLINK_SECONDS = 1.1F;

static size_t byte_at(struct ui *ui, const struct field *field, float x)
{
    size_t at = 0;
    while (field->text[at] != '\0') {
        const size_t next = words_letter_after(field->text, at);
        const float width = ui_span_width(ui, TYPE_BODY, field->text + at, next - at);
        if (x < width / 2)
            break;
        x -= width;
        at = next;
    }
    return at;
}

static void heed_pointer(struct ui *ui, struct field *field, struct touch touch, struct rect line)
{
    const struct button *button = &ui->input->buttons[LEFT_BUTTON];
    if (button->pressed && !touch.held && ui->focus == field)
        ui_focus(ui, NULL);
    if (!touch.held)
        return;
    ui_focus(ui, field);
    field->caret = byte_at(ui, field, ui->pointer.x - line.x + field->offset);
    if (button->pressed)
        field->mark = field->caret;
    if (button->clicks > 1) {
        field->mark = 0;
        field->caret = strlen(field->text);
    }
}

static enum entry heed_keys(struct ui *ui, struct field *field)
{
    enum entry entry = ENTRY_NONE;
    for (size_t i = 0; i < ui->input->strokes.count; i++) {
        struct stroke *stroke = &ui->input->strokes.items[i];
        if (stroke->taken)
            continue;
        stroke->taken = true;
        ui->blink = 0;
        const enum entry next = field_edit(field, stroke);
        entry = next > entry ? next : entry;
        if (stroke->key == SDLK_ESCAPE) {
            ui_focus(ui, NULL);
            entry = entry == ENTRY_NONE ? ENTRY_ESCAPED : entry;
        }
    }
    return entry;
}

static void show_text(struct ui *ui, struct field *field, struct rect line)
{
    const bool focused = ui->focus == field;
    const float caret = ui_span_width(ui, TYPE_BODY, field->text, field->caret);
    const float mark = ui_span_width(ui, TYPE_BODY, field->text, field->mark);
    const float spare = fmaxf(ui_text_width(ui, TYPE_BODY, field->text) - line.width, 0);
    field->offset = glm_clamp(glm_clamp(field->offset, caret - line.width, caret), 0, spare);

    const struct rect outer = ui->clip;
    ui_clip(ui, rect_overlap(outer, rect_inset(line, -2, 0)));
    if (field->text[0] != '\0')
        ui_record(ui, line, field->text, false);
    line.x -= field->offset;
    if (focused)
        ui_fill(ui,
                RECT(line.x + fminf(caret, mark), line.y + 3, fabsf(caret - mark), line.height - 6),
                colour_faded(ui->accent, 0.4F));
    ui_draw_span(ui, line, TYPE_BODY, INK, field->text, strlen(field->text));
    if (focused && fmodf(ui->blink, BLINK_SECONDS) < BLINK_SECONDS * 0.6F)
        ui_fill(ui, RECT(line.x + caret, line.y + 4, 1.5F, line.height - 8), ui->accent);
    ui_clip(ui, outer);
}

enum entry ui_field(struct ui *ui, struct rect rect, struct field *field, const char *hint)
{
    const struct rect line = rect_inset(rect, 9, 1);
    const struct touch touch = ui_touch(ui, rect);
    heed_pointer(ui, field, touch, line);
    const enum entry entry = ui->focus == field ? heed_keys(ui, field) : ENTRY_NONE;
    if (ui->focus == field) {
        ui->focus_shown = true;
        SDL_SetTextInputRect(&(SDL_Rect){(int)(rect.x * ui->scale), (int)(rect.y * ui->scale),
                                         (int)(rect.width * ui->scale),
                                         (int)(rect.height * ui->scale)});
    }
    const struct colour edge =
        colour_mix(LINE, ui->accent, ui->focus == field ? 1 : touch.shine / 2);
    ui_frame(ui, rect, 4, BACKDROP, field->overflowed ? BAD : edge);
    if (field->text[0] == '\0')
        ui_text(ui, line, TYPE_BODY, ALIGN_LEFT, INK_FAINT, hint);
    else
        ui_name(ui, rect, hint);
    show_text(ui, field, line);
    return entry;
}
