/* The page of options, which has a row for each of OPTION_FIELDS. */
#include "screens/menus/parts.h"

#include "common/words.h"

static const float LABEL_WIDTH = 150;
static const float FACTOR_STEP = 0.05F;
static const char RIGHT_HALF_STARTS[] = "Camera"; /* with this group */

static void show_factor(struct ui *ui, struct rect row, const struct option_field *field,
                        float *value)
{
    const struct rect reading = cut_right(&row, 56);
    if (ui_slider(ui, row, field->key, field->low, field->high, value))
        *value = roundf(*value / FACTOR_STEP) * FACTOR_STEP;
    ui_text(ui, reading, TYPE_NUMBER, ALIGN_RIGHT, INK, ui_format(ui, "%.0f%%", *value * 100));
}

/* The scale changes only once its slider is let go, which would else run from the pointer. */
static void show_scale(struct options_page *page, struct ui *ui, struct rect row,
                       const struct option_field *field, float *value)
{
    float shown = page->dragged_scale > 0 ? page->dragged_scale : *value;
    show_factor(ui, row, field, &shown);
    page->dragged_scale = ui_touch(ui, row).held ? shown : 0;
    ui_tip(ui, row, "Panels grow only as far as the window has room for them.");
    if (page->dragged_scale == 0)
        *value = shown;
}

static void show_field(struct options_page *page, struct desk *desk, struct rect *room,
                       const struct option_field *field)
{
    struct ui *ui = desk->ui;
    void *value = option_in(desk->options, field);
    struct rect row = cut_row(room, field->kind == OPTION_COLOUR ? ACCENTS_HEIGHT : ROW);
    row = labelled(ui, row, LABEL_WIDTH, field->label);
    if (field->kind == OPTION_QUALITY)
        ui_tabs(ui, row, QUALITY_NAMES, QUALITIES, value);
    else if (field->kind == OPTION_COLOUR)
        accents_show(desk, row, value);
    else if (value == &desk->options->interface_scale)
        show_scale(page, ui, row, field, value);
    else
        show_factor(ui, row, field, value);
}

/* Flags that follow one another share a row. */
static void show_fields(struct options_page *page, struct desk *desk, struct rect left)
{
    enum {
        FLAGS_ACROSS = 3
    };
    struct rect right = cut_right(&left, left.width / 2 - PADDING);
    cut_right(&left, 2 * PADDING);
    struct rect *room = &left;
    struct rect flags = {0};
    size_t flag_count = 0;
    for (size_t i = 0; i < OPTION_FIELD_COUNT; i++) {
        const struct option_field *field = &OPTION_FIELDS[i];
        if (field->group == PORTRAIT_OPTIONS)
            continue;
        if (i == 0 || !words_equal(field->group, field[-1].group)) {
            if (words_equal(field->group, RIGHT_HALF_STARTS))
                room = &right;
            else if (i > 0)
                cut_top(room, GAP);
            ui_section(desk->ui, room, field->group);
            flag_count = 0;
        }
        if (field->kind != OPTION_FLAG) {
            show_field(page, desk, room, field);
            flag_count = 0;
            continue;
        }
        if (flag_count % FLAGS_ACROSS == 0) {
            flags = cut_row(room, ROW);
            cut_left(&flags, LABEL_WIDTH);
        }
        ui_checkbox(desk->ui, rect_column(flags, flag_count++ % FLAGS_ACROSS, FLAGS_ACROSS),
                    field->label, option_in(desk->options, field));
    }
}

bool options_show(struct options_page *page, struct desk *desk)
{
    bool open = true;
    struct rect room = page_begin(desk->ui, "Options", 1200, 500, &open);
    struct rect foot = page_foot(&room);
    show_fields(page, desk, room);
    if (foot_button(desk->ui, &foot, "Back", LOOK_PLAIN))
        open = false;
    if (foot_button(desk->ui, &foot, "Defaults", LOOK_PLAIN)) {
        const int quality = desk->options->quality; /* whose default depends on the machine */
        *desk->options = options_defaults(desk->rules, false);
        desk->options->quality = quality;
    }
    ui_text(desk->ui, foot, TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            "Changes are kept as you make them.");
    return open;
}
