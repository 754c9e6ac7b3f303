/* The kit's frame, and who gets the pointer and the keys. */
#include "ui/parts.h"

#include "common/words.h"

#include <SDL_keyboard.h>

static const v2 LEAST_SCREEN = {{1280, 720}};
static const float GROWTH = 0.6F; /* a larger window gives both larger panels and more room */
static const float EASING_RATE = 18;

struct ui *ui_create(void)
{
    struct ui *ui = NEW(struct ui);
    ui->glyphs = glyphs_create();
    canvas_init(&ui->canvas);
    return ui;
}

static void drop_texts(struct ui *ui)
{
    for (size_t i = 0; i < ui->texts.count; i++)
        free(ui->texts.items[i]);
    ui->texts.count = 0;
}

void ui_destroy(struct ui *ui)
{
    drop_texts(ui);
    free(ui->texts.items);
    free(ui->seen.items);
    free(ui->easings.items);
    free(ui->panels.rects.items);
    free(ui->last_panels.rects.items);
    canvas_release(&ui->canvas);
    glyphs_destroy(ui->glyphs);
    free(ui);
}

static bool is_covered(const struct panels *panels, size_t first, v2 point)
{
    for (size_t i = first; i < panels->rects.count; i++) {
        if (rect_holds(panels->rects.items[i], point))
            return true;
    }
    return false;
}

static void follow_pointer(struct ui *ui)
{
    const struct input *input = ui->input;
    const v2 pressed_at = input->buttons[LEFT_BUTTON].pressed_at;
    ui->pointer = V2(input->pointer.x / ui->scale, input->pointer.y / ui->scale);
    ui->pressed_at = V2(pressed_at.x / ui->scale, pressed_at.y / ui->scale);
    ui->rested = ui_pointer_moved(ui) ? 0 : ui->rested + ui->seconds;
    for (size_t i = 0; i < BUTTONS; i++) {
        if (input->buttons[i].pressed) {
            ui->pressed_on_panel = is_covered(&ui->last_panels, 0, ui->pointer);
            ui->rested = 0;
        }
    }
}

void ui_begin(struct ui *ui, struct input *input, const struct options *options, v2 size,
              float seconds)
{
    const float fit = fminf(size.x / LEAST_SCREEN.x, size.y / LEAST_SCREEN.y);
    ui->scale = fminf(fit, fminf(fit, 1 + (fit - 1) * GROWTH) * options->interface_scale);
    ui->screen = ui->clip = RECT(0, 0, size.x / ui->scale, size.y / ui->scale);
    ui->input = input;
    ui->accent = options->accent;
    ui->seconds = seconds;
    ui->clock += seconds;
    ui->blink += seconds;
    ui->tip = NULL;
    ui->focus_shown = false;
    ui->seen.count = 0;
    drop_texts(ui);

    const struct panels emptied = {
        .rects = {.items = ui->last_panels.rects.items, .room = ui->last_panels.rects.room}};
    ui->last_panels = ui->panels;
    ui->panels = emptied;
    follow_pointer(ui);
    glyphs_begin(ui->glyphs, ui->scale);
    canvas_begin(&ui->canvas, size);
}

static void drop_unused_easings(struct ui *ui)
{
    size_t kept = 0;
    for (size_t i = 0; i < ui->easings.count; i++) {
        const struct easing easing = ui->easings.items[i];
        if (easing.used)
            ui->easings.items[kept++] = (struct easing){easing.key, easing.value, false};
    }
    ui->easings.count = kept;
}

static void drop_hidden_sightings(struct ui *ui)
{
    size_t kept = 0;
    for (size_t i = 0; i < ui->seen.count; i++) {
        const struct seen seen = ui->seen.items[i];
        if (!is_covered(&ui->panels, seen.panels, rect_middle(seen.sighting.rect)))
            ui->seen.items[kept++] = seen;
    }
    ui->seen.count = kept;
}

void ui_end(struct ui *ui)
{
    ui_show_tip(ui);
    drop_unused_easings(ui);
    drop_hidden_sightings(ui);
    if (!ui->focus_shown)
        ui_focus(ui, NULL);
}

void ui_draw(struct ui *ui)
{
    canvas_draw(&ui->canvas, ui->glyphs);
}

struct rect ui_screen(const struct ui *ui)
{
    return ui->screen;
}

float ui_scale(const struct ui *ui)
{
    return ui->scale;
}

struct colour ui_accent(const struct ui *ui)
{
    return ui->accent;
}

v2 ui_pointer(const struct ui *ui)
{
    return ui->pointer;
}

bool ui_pointer_moved(const struct ui *ui)
{
    return ui->input->motion.x != 0 || ui->input->motion.y != 0;
}

double ui_clock(const struct ui *ui)
{
    return ui->clock;
}

float ui_seconds(const struct ui *ui)
{
    return ui->seconds;
}

bool ui_has_pointer(const struct ui *ui)
{
    for (size_t i = 0; i < BUTTONS; i++) {
        if (ui->input->buttons[i].down || ui->input->buttons[i].released)
            return ui->pressed_on_panel;
    }
    return is_covered(&ui->last_panels, 0, ui->pointer);
}

bool ui_meets_panel(const struct ui *ui, struct rect rect)
{
    return rect_meets_any(rect, ui->last_panels.rects.items, ui->last_panels.rects.count);
}

bool ui_has_keys(const struct ui *ui)
{
    return ui->focus != NULL || ui->last_panels.dialogs > 0;
}

bool ui_key_pressed(struct ui *ui, SDL_Keycode key)
{
    return ui->focus == NULL && ui->panels.dialogs >= ui->last_panels.dialogs &&
           input_take(ui->input, key);
}

void ui_focus(struct ui *ui, struct field *field)
{
    /* Outside a field, an input method would swallow the game's keys. */
    if (field != NULL && ui->focus == NULL)
        SDL_StartTextInput();
    if (field == NULL && ui->focus != NULL)
        SDL_StopTextInput();
    ui->focus = field;
    ui->focus_shown = field != NULL;
    ui->blink = 0;
}

const char *ui_format(struct ui *ui, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = words_make_list(format, values);
    va_end(values);
    *LIST_ADD(ui->texts) = text;
    return text;
}

float ui_ease(struct ui *ui, uint32_t key, float start, float goal)
{
    size_t i = 0;
    while (i < ui->easings.count && ui->easings.items[i].key != key)
        i++;
    if (i == ui->easings.count)
        *LIST_ADD(ui->easings) = (struct easing){.key = key, .value = start};
    struct easing *easing = &ui->easings.items[i];
    easing->used = true;
    easing->value = glm_lerp(easing->value, goal, catching_up(EASING_RATE, ui->seconds));
    if (fabsf(easing->value - goal) < 0.01F)
        easing->value = goal;
    return easing->value;
}

uint32_t key_of_rect(struct rect rect)
{
    return scramble(scramble((uint32_t)(int32_t)rect.x) + (uint32_t)(int32_t)rect.y) +
           (uint32_t)(int32_t)rect.width;
}

void ui_panel(struct ui *ui, struct rect rect)
{
    *LIST_ADD(ui->panels.rects) = rect;
    ui->canvas.opacity = 1;
}

bool ui_points_at(const struct ui *ui, struct rect rect)
{
    return ui->input->pointer_inside && rect_holds(rect_overlap(rect, ui->clip), ui->pointer) &&
           !is_covered(&ui->last_panels, ui->panels.rects.count, ui->pointer);
}

struct touch ui_touch(struct ui *ui, struct rect rect)
{
    const struct button *button = &ui->input->buttons[LEFT_BUTTON];
    const bool began_here = rect_holds(rect_overlap(rect, ui->clip), ui->pressed_at) &&
                            !is_covered(&ui->last_panels, ui->panels.rects.count, ui->pressed_at);
    struct touch touch = {.over = ui_points_at(ui, rect) && (!button->down || began_here),
                          .held = began_here && button->down};
    if (touch.over && began_here && button->released)
        touch.clicks = button->clicks > 1 ? 2 : 1;
    touch.shine = ui_ease(ui, key_of_rect(rect), 0, touch.over);
    return touch;
}

void ui_record(struct ui *ui, struct rect rect, const char *text, bool shortened)
{
    if (rect_holds(ui->clip, rect_middle(rect)))
        *LIST_ADD(ui->seen) =
            (struct seen){{ui_format(ui, "%s", text), rect, shortened}, ui->panels.rects.count};
}

void ui_name(struct ui *ui, struct rect rect, const char *name)
{
    ui_record(ui, rect, name, false);
}

const struct sighting *ui_sighting(const struct ui *ui, size_t index)
{
    return index < ui->seen.count ? &ui->seen.items[index].sighting : NULL;
}
