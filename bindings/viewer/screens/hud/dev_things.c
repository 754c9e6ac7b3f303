/* The dev panel's tab that makes items and furniture out of nothing. */
#include "screens/hud/parts.h"

#include "common/sheet.h"

#include <string.h>

enum {
    PICKER_COLUMNS = 2
};

void dev_things_show(struct dev_panel *panel, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct tools *tools = &desk->control->tools;
    struct rect row = cut_row(&room, ROW);
    tool_button(desk, rect_column(row, 0, 2), "Spawn a stack", TOOL_SPAWN_ITEM);
    tool_button(desk, rect_column(row, 1, 2), "Place furniture", TOOL_SPAWN_FURNITURE);
    if (ui_field(ui, cut_row(&room, ROW), &panel->search, "Search") == ENTRY_SUBMITTED)
        ui_focus(ui, NULL);

    const bool furnishes = tools->tool == TOOL_SPAWN_FURNITURE;
    const char *file = furnishes ? "Furniture" : "Items";
    const struct sheet sheet = sheet_open(desk->game->rules, file);
    size_t *chosen = furnishes ? &tools->furniture : &tools->item;
    struct rect rest = ui_scroll_begin(ui, &panel->scroll, room);
    for (size_t i = 0, shown = 0; i < sheet.rows; i++) {
        if (strcasestr(sheet_name(sheet, i, "Label"), panel->search.text) == NULL)
            continue;
        if (shown % PICKER_COLUMNS == 0)
            row = cut_top(&rest, KEY_ROW);
        const struct rect rect = rect_column(row, shown++ % PICKER_COLUMNS, PICKER_COLUMNS);
        if (!ui_shows(ui, rect) || !list_row(ui, rect, row_label(desk, file, i), "", i == *chosen))
            continue;
        *chosen = i;
        if (!furnishes && desk->game->replay == NULL)
            tools_choose(tools, TOOL_SPAWN_ITEM);
    }
    ui_scroll_end(ui, &panel->scroll, rest);
}
