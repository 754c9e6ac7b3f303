/* The dev panel's brushes, and the pickers of what they put down. */
#include "screens/hud/parts.h"

#include "common/sheet.h"

enum {
    WIDEST_RADIUS = 8,
    PICKER_COLUMNS = 3
};

/* The rows of a file from `first` on: terrains, or else species. */
struct choices {
    struct sheet sheet;
    size_t first;
    const char *name_column;
    bool are_species;
    size_t first_species;
};

static void show_choice(struct desk *desk, struct rect rect, struct choices choices, size_t row,
                        size_t *chosen)
{
    struct ui *ui = desk->ui;
    if (choosable_row(ui, rect, row == *chosen).clicks > 0)
        *chosen = row;
    const size_t species = choices.first_species + row;
    const char *name = sheet_name(choices.sheet, row, choices.name_column);
    if (choices.are_species) {
        ui_name(ui, rect, name);
        ui_tip(ui, rect, name);
        name = species_name(desk->game, species);
    }
    struct rect inside = rect_inset(rect, GAP, 0);
    draw_swatch(ui, &inside,
                choices.are_species ? species_colour(desk->game, species)
                                    : sheet_colour(choices.sheet, row, "TopColor"));
    ui_text(ui, inside, TYPE_SMALL, ALIGN_LEFT, row == *chosen ? INK : INK_SOFT, name);
}

static void show_picker(struct scroll *scroll, struct desk *desk, struct rect room,
                        struct choices choices, size_t *chosen)
{
    const size_t first = choices.first, rows = choices.sheet.rows;
    const size_t columns = choices.are_species ? 1 : PICKER_COLUMNS;
    *chosen = *chosen < first ? first : *chosen;
    struct rect rest = ui_scroll_begin(desk->ui, scroll, room);
    const size_t lines = (rows - first + columns - 1) / columns;
    struct seen_rows seen = cut_seen_rows(scroll, &rest, lines, KEY_ROW);
    for (size_t line = seen.first; line < seen.end; line++) {
        for (size_t column = 0; column < columns; column++) {
            const size_t row = first + line * columns + column;
            if (row < rows)
                show_choice(desk, rect_column(seen.rect, column, columns), choices, row, chosen);
        }
        seen.rect.y += KEY_ROW;
    }
    ui_scroll_end(desk->ui, scroll, rest);
}

static void show_horde(struct desk *desk, struct rect room)
{
    static const int32_t COUNTS[] = {1, 5, 20, 100, 500};
    struct ui *ui = desk->ui;
    struct tools *tools = &desk->control->tools;
    ui_section(ui, &room, "Zombies for each click");
    const struct rect row = cut_row(&room, ROW);
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        if (named_button(ui, rect_column(row, i, COUNT_OF(COUNTS)), ui_format(ui, "%d", COUNTS[i]),
                         ui_format(ui, "Band of %d", COUNTS[i]),
                         look_if(tools->zombies == COUNTS[i], LOOK_ACTIVE)))
            tools->zombies = COUNTS[i];
    }
    fact_row(ui, &room, "On the map", ui_format(ui, "%zu", desk->game->horde.zombies.count));
    cut_top(&room, GAP);
    if (ui_button(ui, cut_row(&room, ROW), "Kill all zombies", look_of_change(desk)))
        game_submit(desk->game, "Combat.KillZombies", NULL);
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
    tool_button(desk, rect_column(row, 0, 3), "Ignite", TOOL_IGNITE);
    tool_button(desk, rect_column(row, 1, 3), "Extinguish", TOOL_EXTINGUISH);
    tool_button(desk, rect_column(row, 2, 3), "Zombies", TOOL_SPAWN_ZOMBIES);
    if (tools->tool == TOOL_SPAWN_ZOMBIES) {
        show_horde(desk, room);
        return;
    }
    row = cut_row(&room, ROW);
    ui_text(ui, rect_column(row, 0, 2), TYPE_BODY, ALIGN_LEFT, INK_SOFT,
            "Columns around the pointer");
    ui_stepper(ui, rect_column(row, 1, 2), "Radius", 0, WIDEST_RADIUS, &tools->radius);

    const thorp_rules *rules = desk->game->rules;
    if (tools->tool == TOOL_PLANT || tools->tool == TOOL_CLEAR_PLANTS) {
        ui_section(ui, &room, "Plant");
        show_picker(
            scroll, desk, room,
            (struct choices){sheet_open(rules, "Plants"), 0, "DisplayName", .are_species = true},
            &tools->plant);
    } else if (tools->tool == TOOL_SPAWN_ANIMAL) {
        ui_section(ui, &room, "Animal");
        show_picker(scroll, desk, room,
                    (struct choices){sheet_open(rules, "Fauna"), 0, "Label", true,
                                     species_of_animal(desk->game, 0)},
                    &tools->animal);
    } else {
        ui_section(ui, &room, "Terrain");
        /* The first is air, and the Dig brush is for that. */
        show_picker(
            scroll, desk, room,
            (struct choices){sheet_open(rules, "Terrains"), 1, .name_column = "DisplayName"},
            &tools->terrain);
    }
}
