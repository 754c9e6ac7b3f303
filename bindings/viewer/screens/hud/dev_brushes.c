/* The dev panel's brushes, and the pickers of what they put down. */
#include "screens/hud/parts.h"

#include "common/sheet.h"

enum {
    WIDEST_RADIUS = 8,
    PICKER_COLUMNS = 3
};

/* The rows of a file from `first` on. They take their colours from a column or from `breeds`. */
struct choices {
    struct sheet sheet;
    size_t first;
    const char *name_column, *colour_column;
    const struct breed *breeds;
};

static void show_choice(struct ui *ui, struct rect rect, struct choices choices, size_t row,
                        size_t *chosen)
{
    if (choosable_row(ui, rect, row == *chosen).clicks > 0)
        *chosen = row;
    struct rect inside = rect_inset(rect, GAP, 0);
    struct colour colour = choices.breeds != NULL
                               ? choices.breeds[row].colour
                               : sheet_colour(choices.sheet, row, choices.colour_column);
    colour.a = UINT8_MAX;
    ui_frame(ui, rect_centred(cut_column(&inside, 12), 12, 12), 3, colour, LINE);
    ui_text(ui, inside, TYPE_SMALL, ALIGN_LEFT, row == *chosen ? INK : INK_SOFT,
            sheet_name(choices.sheet, row, choices.name_column));
}

static void show_picker(struct scroll *scroll, struct ui *ui, struct rect room,
                        struct choices choices, size_t *chosen)
{
    const size_t first = choices.first, rows = choices.sheet.rows;
    *chosen = *chosen < first ? first : *chosen;
    struct rect rest = ui_scroll_begin(ui, scroll, room);
    const size_t lines = (rows - first + PICKER_COLUMNS - 1) / PICKER_COLUMNS;
    struct seen_rows seen = cut_seen_rows(scroll, &rest, lines, KEY_ROW);
    for (size_t line = seen.first; line < seen.end; line++) {
        for (size_t column = 0; column < PICKER_COLUMNS; column++) {
            const size_t row = first + line * PICKER_COLUMNS + column;
            if (row < rows)
                show_choice(ui, rect_column(seen.rect, column, PICKER_COLUMNS), choices, row,
                            chosen);
        }
        seen.rect.y += KEY_ROW;
    }
    ui_scroll_end(ui, scroll, rest);
}

void dev_brushes_show(struct scroll *scroll, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct tools *tools = &desk->control->tools;
    struct rect row = cut_row(&room, ROW);
    tool_button(desk, rect_column(row, 0, 3), "Paint", TOOL_PAINT);
    tool_button(desk, rect_column(row, 1, 3), "Dig", TOOL_DIG);
    tool_button(desk, rect_column(row, 2, 3), "Raise", TOOL_RAISE);
    row = cut_row(&room, ROW);
    tool_button(desk, rect_column(row, 0, 3), "Place plant", TOOL_PLANT);
    tool_button(desk, rect_column(row, 1, 3), "Remove plants", TOOL_CLEAR_PLANTS);
    tool_button(desk, rect_column(row, 2, 3), "Spawn animal", TOOL_SPAWN_ANIMAL);
    row = cut_row(&room, ROW);
    tool_button(desk, rect_column(row, 0, 2), "Ignite", TOOL_IGNITE);
    tool_button(desk, rect_column(row, 1, 2), "Extinguish", TOOL_EXTINGUISH);
    row = cut_row(&room, ROW);
    ui_text(ui, rect_column(row, 0, 2), TYPE_BODY, ALIGN_LEFT, INK_SOFT,
            "Columns around the pointer");
    ui_stepper(ui, rect_column(row, 1, 2), "Radius", 0, WIDEST_RADIUS, &tools->radius);

    const thorp_rules *rules = desk->game->rules;
    if (tools->tool == TOOL_PLANT || tools->tool == TOOL_CLEAR_PLANTS) {
        ui_section(ui, &room, "Plant");
        show_picker(scroll, ui, room,
                    (struct choices){sheet_open(rules, "Plants"), 0, "DisplayName", "Color"},
                    &tools->plant);
    } else if (tools->tool == TOOL_SPAWN_ANIMAL) {
        ui_section(ui, &room, "Animal");
        show_picker(scroll, ui, room,
                    (struct choices){sheet_open(rules, "Fauna"), 0, "Label",
                                     .breeds = desk->game->animals.breeds},
                    &tools->animal);
    } else {
        ui_section(ui, &room, "Terrain");
        /* The first is air, and the Dig brush is for that. */
        show_picker(scroll, ui, room,
                    (struct choices){sheet_open(rules, "Terrains"), 1, "DisplayName", "TopColor"},
                    &tools->terrain);
    }
}
