/* The page that lists BINDINGS. */
#include "screens/menus/parts.h"

#include <string.h>

enum {
    COLUMNS = 2
};

static const float KEYS_WIDTH = 200;

static void show_binding(struct ui *ui, struct rect row, const struct binding *binding)
{
    struct rect chips = rect_inset(cut_column(&row, KEYS_WIDTH), 0, 2);
    for (const char *key = binding->keys; *key != '\0'; key += strspn(key, " ")) {
        const int length = (int)strcspn(key, " ");
        ui_key_chip(ui, &chips, ui_format(ui, "%.*s", length, key));
        key += length;
    }
    ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, INK_SOFT, binding->effect);
}

static size_t rows_of(bool possessed)
{
    size_t count = 0;
    for (size_t i = 0; i < BINDING_COUNT; i++)
        count += BINDINGS[i].possessed == possessed;
    return (count + COLUMNS - 1) / COLUMNS;
}

/* Down one column and then the next, so that related keys stay together. */
static void show_group(struct ui *ui, struct rect *from, const char *title, bool possessed)
{
    const size_t rows = rows_of(possessed);
    if (rows == 0)
        return;
    ui_section(ui, from, title);
    const struct rect all = cut_row(from, (float)rows * ROW);
    struct rect column = {0};
    for (size_t i = 0, shown = 0; i < BINDING_COUNT; i++) {
        if (BINDINGS[i].possessed != possessed)
            continue;
        if (shown % rows == 0)
            column = rect_column(all, shown / rows, COLUMNS);
        show_binding(ui, cut_top(&column, ROW), &BINDINGS[i]);
        shown++;
    }
}

bool controls_show(struct scroll *scroll, struct ui *ui)
{
    bool open = true;
    const float list = (float)(rows_of(false) + rows_of(true)) * ROW + 2 * (TEXT_ROW + 2 * GAP);
    const float height = PAGE_MARGINS + list + PADDING + FOOT_ROW;
    struct rect room = page_begin(ui, "Controls", 1140, height, &open);
    struct rect foot = page_foot(&room);
    struct rect rest = ui_scroll_begin(ui, scroll, room);
    show_group(ui, &rest, "Over the colony", false);
    show_group(ui, &rest, "While possessing someone", true);
    ui_scroll_end(ui, scroll, rest);
    return !foot_button(ui, &foot, "Back", LOOK_PLAIN) && open;
}
