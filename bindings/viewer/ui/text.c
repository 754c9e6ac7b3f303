/* Lines, paragraphs and tips. */
#include "ui/parts.h"

#include "common/words.h"

#include <string.h>

static const char ELLIPSIS[] = "…";
static const float TIP_DELAY = 0.45F;
static const float TIP_WIDTH = 340;

static float advance_of(struct ui *ui, enum type type, const char **text)
{
    return glyphs_find(ui->glyphs, type, words_next(text), 0)->advance / ui->scale;
}

float ui_span_width(struct ui *ui, enum type type, const char *text, size_t bytes)
{
    float width = 0;
    for (const char *end = text + bytes; text < end;)
        width += advance_of(ui, type, &text);
    return width;
}

float ui_text_width(struct ui *ui, enum type type, const char *text)
{
    return ui_span_width(ui, type, text, strlen(text));
}

static void add_glyph(struct ui *ui, const struct glyph *glyph, v2 pen, struct colour colour)
{
    const struct rect from = glyph->in_sheet;
    struct corner corners[4];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const v2 step = V2(i == 1 || i == 2 ? from.width : 0, i >= 2 ? from.height : 0);
        corners[i] =
            (struct corner){V2(pen.x + glyph->offset.x + step.x, pen.y + glyph->offset.y + step.y),
                            V2(from.x + step.x, from.y + step.y), colour};
    }
    canvas_quad(&ui->canvas, corners);
}

void ui_draw_span(struct ui *ui, struct rect line, enum type type, struct colour colour,
                  const char *text, size_t bytes)
{
    const float middle = rect_middle(line).y * ui->scale;
    const float baseline = roundf(middle + glyphs_capital(ui->glyphs, type) / 2);
    float x = roundf(line.x * ui->scale);
    for (const char *end = text + bytes; text < end;) {
        const int phase = (int)((x - floorf(x)) * PHASES) % PHASES;
        const struct glyph *glyph = glyphs_find(ui->glyphs, type, words_next(&text), phase);
        if (glyph->in_sheet.width > 0)
            add_glyph(ui, glyph, V2(floorf(x), baseline), colour);
        x += glyph->advance;
    }
}

/* How many bytes of a line fit in a width. */
static size_t fitting(struct ui *ui, enum type type, const char *text, float width)
{
    const char *end = text;
    for (const char *next = text; *next != '\0' && *next != '\n'; end = next) {
        width -= advance_of(ui, type, &next);
        if (width < -0.01F)
            break;
    }
    return (size_t)(end - text);
}

void ui_text(struct ui *ui, struct rect rect, enum type type, enum align align,
             struct colour colour, const char *text)
{
    if (!ui_shows(ui, rect) || *text == '\0')
        return;
    size_t bytes = fitting(ui, type, text, rect.width);
    const bool shortened = text[bytes] != '\0';
    const float tail = shortened ? ui_text_width(ui, type, ELLIPSIS) : 0;
    if (shortened) {
        bytes = fitting(ui, type, text, rect.width - tail);
        ui_tip(ui, rect, text);
    }
    const float width = ui_span_width(ui, type, text, bytes) + tail;
    struct rect line =
        RECT(rect.x + (rect.width - width) * (float)align / 2, rect.y, width, rect.height);
    ui_record(ui, line, text, shortened);
    ui_draw_span(ui, line, type, colour, text, bytes);
    if (shortened)
        ui_draw_span(ui, cut_right(&line, tail), type, colour, ELLIPSIS, strlen(ELLIPSIS));
}

/* Moves `*text` past its first line, which ends at a space if it can, and gives that line's bytes.
 */
static size_t take_line(struct ui *ui, enum type type, const char **text, float width)
{
    const char *start = *text;
    size_t bytes = fitting(ui, type, start, width);
    if (strchr(" \n", start[bytes]) == NULL) {
        const char *space = memrchr(start, ' ', bytes);
        bytes = space != NULL ? (size_t)(space - start) : bytes;
        bytes = bytes > 0 ? bytes : words_letter_after(start, 0);
    }
    *text += bytes + (start[bytes] == ' ' || start[bytes] == '\n');
    return bytes;
}

static float leading_of(const struct ui *ui, enum type type)
{
    return roundf(glyphs_leading(ui->glyphs, type)) / ui->scale;
}

float ui_paragraph_height(struct ui *ui, float width, enum type type, const char *text)
{
    float height = 0;
    while (*text != '\0') {
        take_line(ui, type, &text, width);
        height += leading_of(ui, type);
    }
    return height;
}

void ui_paragraph(struct ui *ui, struct rect *from, enum type type, struct colour colour,
                  const char *text)
{
    struct rect whole = *from;
    for (const char *rest = text; *rest != '\0';) {
        const char *start = rest;
        const size_t bytes = take_line(ui, type, &rest, from->width);
        const struct rect line = cut_top(from, leading_of(ui, type));
        if (ui_shows(ui, line))
            ui_draw_span(ui, line, type, colour, start, bytes);
    }
    whole.height = from->y - whole.y;
    if (whole.height > 0 && ui_shows(ui, whole))
        ui_record(ui, rect_overlap(whole, ui->clip), text, false);
}

void ui_tip(struct ui *ui, struct rect rect, const char *text)
{
    if (ui->rested > TIP_DELAY && ui_points_at(ui, rect))
        ui->tip = ui_format(ui, "%s", text);
}

void ui_show_tip(struct ui *ui)
{
    if (ui->tip == NULL)
        return;
    const float width = fminf(ui_text_width(ui, TYPE_SMALL, ui->tip) + 1, TIP_WIDTH);
    const float height = ui_paragraph_height(ui, width, TYPE_SMALL, ui->tip);
    struct rect box =
        RECT(ui->pointer.x + 12, ui->pointer.y + 20, width + 3 * GAP, height + 2 * GAP);
    box.x = fminf(box.x, ui->screen.width - box.width - GAP);
    if (box.y + box.height > ui->screen.height)
        box.y = fmaxf(ui->pointer.y - box.height - 2 * GAP, 0);
    ui->canvas.opacity = 1;
    ui_frame(ui, box, 4, PAPER, LINE);
    box = rect_inset(box, 1.5F * GAP, GAP);
    ui_paragraph(ui, &box, TYPE_SMALL, INK, ui->tip);
}
