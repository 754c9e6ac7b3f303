/* The page of options, which has a row for each of OPTION_FIELDS. */
#include "screens/menus/parts.h"

#include "common/words.h"

#include <string.h>

static const float LABEL_WIDTH = 150;
static const float FACTOR_STEP = 0.05F;
static const char RIGHT_HALF_STARTS[] = "Camera"; /* with this group */

static const struct swatch {
    const char *name;
    uint32_t hex;
} SWATCHES[] = {
    {"Gold", 0xC9A45C},   {"Ember", 0xE58A4E}, {"Signal", 0xE8605A}, {"Rose", 0xE28BAE},
    {"Violet", 0xA792EE}, {"Cyan", 0x5FC3D9},  {"Jade", 0x63C79B},   {"Silver", 0xC3C8D0},
};

static void draw_hexagon(struct ui *ui, v2 middle, float radius, struct colour colour)
{
    v2 corners[6];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const float angle = TAU * (float)i / 6;
        corners[i] = V2(middle.x + radius * sinf(angle), middle.y - radius * cosf(angle));
    }
    ui_polygon(ui, corners, COUNT_OF(corners), colour);
}

static void show_swatches(struct ui *ui, struct rect row, struct colour *value)
{
    for (size_t i = 0; i < COUNT_OF(SWATCHES); i++) {
        struct rect cell = rect_column(row, i, COUNT_OF(SWATCHES));
        const struct colour colour = RGB(SWATCHES[i].hex);
        const struct touch touch = ui_touch(ui, cell);
        if (touch.clicks > 0)
            *value = colour;
        const bool chosen = memcmp(value, &colour, sizeof colour) == 0;
        ui_text(ui, cut_bottom(&cell, TEXT_ROW), TYPE_SMALL, ALIGN_CENTRE, chosen ? INK : INK_FAINT,
                SWATCHES[i].name);
        if (chosen) {
            draw_hexagon(ui, rect_middle(cell), 16, INK);
            draw_hexagon(ui, rect_middle(cell), 14.5F, BACKDROP);
        }
        draw_hexagon(ui, rect_middle(cell), 11 + touch.shine, colour);
    }
}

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
    struct rect row = cut_row(room, field->kind == OPTION_COLOUR ? 2 * ROW : ROW);
    ui_text(ui, cut_left(&row, LABEL_WIDTH), TYPE_BODY, ALIGN_LEFT, INK_SOFT, field->label);
    if (field->kind == OPTION_QUALITY)
        ui_tabs(ui, row, QUALITY_NAMES, QUALITIES, value);
    else if (field->kind == OPTION_COLOUR)
        show_swatches(ui, row, value);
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
    struct rect room = page_begin(desk->ui, "Options", 1200, 460, &open);
    struct rect foot = page_foot(&room);
    show_fields(page, desk, room);
    if (foot_button(desk->ui, &foot, "Back", LOOK_PLAIN))
        open = false;
    if (foot_button(desk->ui, &foot, "Defaults", LOOK_PLAIN)) {
        const int quality = desk->options->quality; /* whose default depends on the machine */
        *desk->options = options_defaults(false);
        desk->options->quality = quality;
    }
    ui_text(desk->ui, foot, TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            "Changes are kept as you make them.");
    return open;
}
