/* The window of all that can be built. control/tool_plans.c places it. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

static const float HELP_HEIGHT = 2 * SMALL_ROW;
static const int32_t INSIDE_HEIGHT = 5;
static const int32_t SITE_RADIUS = 128;

/* A row is in a category if its `column` is one of `values`, or with `others` if it is not. */
static const struct category {
    const char *label;
    enum plan_kind kind;
    bool others;
    const char *file, *column, *values[3], *help;
} CATEGORIES[] = {
    {"Buildings", PLAN_DESIGN, .file = "Designs", .others = true,
     .help = "Click to place it, or drag out another size. T moves its door to the next side."},
    {"Floors", PLAN_FLOOR, .file = "Structures", .column = "Category", .values = {"Floor"},
     .help = "Drag out a floor. Its ground is levelled."},
    {"Walls", PLAN_WALL, .file = "Structures", .column = "Category", .values = {"Wall", "Fixture"},
     .help = "Drag a line, or a rectangle for four walls."},
    {"Doors", PLAN_DOOR, .file = "Structures", .column = "Category", .values = {"Door"},
     .help = "Click on a wall, built or planned. T turns it."},
    {"Stairs", PLAN_STAIRS, .file = "Structures", .column = "Category", .values = {"Stairs"},
     .help = "Click where the lowest step goes. T turns them."},
    {"Roofs", PLAN_ROOF, .file = "Structures", .column = "Category", .values = {"Roof"},
     .help = "Drag over the ground that is to be roofed, with its walls."},
    {"Furniture", PLAN_FURNITURE, .file = "Furniture", .column = "Use", .values = {"Station"},
     .others = true,
     .help = "Click to place it. T turns it. Use See inside to furnish a room that has its roof."},
    {"Stations", PLAN_FURNITURE, .file = "Furniture", .column = "Use", .values = {"Station"},
     .help = "Click to place it, and T turns it. Once it is built, click it to add bills."},
};

enum {
    CATEGORIES_A_ROW = 4
};

struct design_cost {
    char text[96];
};

static bool is_in(const struct category *category, struct sheet sheet, size_t row)
{
    for (const char *const *value = category->values; *value != NULL; value++) {
        if (words_equal(sheet_text(sheet, row, category->column), *value))
            return !category->others;
    }
    return category->others;
}

/* A piece that stands on the ground, where it is clicked, and is no style's own. */
static bool is_common(struct sheet furniture, size_t row)
{
    return words_equal(sheet_text(furniture, row, "Mount"), "Floor") &&
           sheet_integer(furniture, row, "Replaces") < 0;
}

/* Only a plan has a cost, so each design is planned once, on a site near the camera. */
static void cost_designs(struct build_menu *menu, struct desk *desk)
{
    struct game *game = desk->game;
    const struct sheet designs = sheet_open(game->rules, "Designs");
    const v3 anchor = desk->control->camera.orbit.anchor;
    const int32_t near[2] = {(int32_t)anchor.x, (int32_t)anchor.y};
    const size_t row = menu->design_costs.count;
    if (row == designs.rows)
        return;
    const struct argument design = TEXT("design", sheet_key(designs, row));
    const thorp_frame *site =
        game_ask(game, "building_site",
                 ARGUMENTS(COLUMN("at", near), NUMBER("radius", SITE_RADIUS), design));
    const char *text = ui_format(desk->ui, "%d × %d", sheet_integer(designs, row, "Width"),
                                 sheet_integer(designs, row, "Length"));
    if (thorp_frame_rows(site) > 0) {
        const int32_t at[2] = {column_integers(site, "x")[0], column_integers(site, "y")[0]};
        const thorp_frame *estimate =
            game_ask(game, "plan", ARGUMENTS(TEXT("kind", "design"), COLUMN("at", at), design));
        text = joined(desk->ui, text, cost_text(desk, estimate));
    }
    struct design_cost *cost = LIST_ADD(menu->design_costs);
    WRITE(cost->text, "%s", text);
}

static const char *cost_of(const struct build_menu *menu, const struct desk *desk,
                           enum plan_kind kind, struct sheet sheet, size_t row)
{
    if (kind == PLAN_DESIGN)
        return row < menu->design_costs.count ? menu->design_costs.items[row].text : "";
    if (kind == PLAN_FURNITURE)
        return ingredients_text(desk, "Furniture", row);
    const bool of_item = sheet_integer(sheet, row, "Item") >= 0;
    if (!of_item && sheet_integer(sheet, row, "Good") < 0)
        return "Free";
    return ui_format(desk->ui, "%s a voxel",
                     amount_text(desk, sheet_text(sheet, row, of_item ? "Item" : "Good"),
                                 sheet_number(sheet, row, "Cost")));
}

static void show_choices(struct build_menu *menu, struct desk *desk, struct rect room)
{
    const struct category *category = &CATEGORIES[menu->category];
    const struct sheet sheet = sheet_open(desk->game->rules, category->file);
    struct tools *tools = &desk->control->tools;
    struct rect rest = ui_scroll_begin(desk->ui, &menu->scroll, room);
    for (size_t row = 0; row < sheet.rows; row++) {
        if (!is_in(category, sheet, row) ||
            (category->kind == PLAN_FURNITURE && !is_common(sheet, row)))
            continue;
        const bool held = tools->tool == TOOL_BUILD && tools->plan.row == row;
        if (list_row(desk->ui, cut_top(&rest, KEY_ROW), row_label(desk, category->file, row),
                     cost_of(menu, desk, category->kind, sheet, row), held) &&
            desk->game->replay == NULL) {
            tools_choose(tools, held ? TOOL_SELECT : TOOL_BUILD);
            tools->plan = (struct plan_choice){.kind = category->kind, .row = row};
        }
    }
    ui_scroll_end(desk->ui, &menu->scroll, rest);
}

static const char *help_of(const struct build_menu *menu, const struct desk *desk)
{
    switch (desk->control->tools.tool) {
    case TOOL_BUILD:
        return CATEGORIES[menu->category].help;
    case TOOL_CANCEL:
        return "Drag over blueprints to withdraw them. What is built stays.";
    case TOOL_TAKE_DOWN:
        return "Drag over what is built, with its roof. Half of its cost comes back.";
    default:
        return idle_tool_help(desk);
    }
}

/* A little above the ground that the camera is on, under all that is built there. */
static int32_t inside_height(const struct game *game, v3 anchor)
{
    const v3 sky = V3(anchor.x, anchor.y, (float)game->size[2] + 1);
    thorp_hit hit = game_cast(game, sky, V3(0, 0, -1), sky.z, NO_CUTAWAY, true);
    while (hit.found && terrain_is_built(game, hit.terrain, NULL))
        hit = game_cast(game, sky, V3(0, 0, -1), sky.z, hit.cell[2], true);
    return (hit.found ? hit.cell[2] + 1 : (int32_t)anchor.z) + INSIDE_HEIGHT;
}

static void show_cutaway_key(struct desk *desk, struct rect rect)
{
    struct control *control = desk->control;
    const bool cuts = control->cutaway != NO_CUTAWAY;
    if (ui_button(desk->ui, rect, "See inside", look_if(cuts, LOOK_ACTIVE)))
        control_set_cutaway(control, desk->game,
                            cuts ? NO_CUTAWAY
                                 : inside_height(desk->game, control->camera.orbit.anchor));
}

void build_menu_show(struct build_menu *menu, struct desk *desk, struct rect room)
{
    struct rect row = room;
    for (size_t i = 0; i < COUNT_OF(CATEGORIES); i++) {
        if (i % CATEGORIES_A_ROW == 0)
            row = cut_row(&room, KEY_ROW);
        if (ui_button(desk->ui, rect_column(row, i % CATEGORIES_A_ROW, CATEGORIES_A_ROW),
                      CATEGORIES[i].label, look_if(i == menu->category, LOOK_ACTIVE))) {
            menu->category = i;
            menu->scroll = (struct scroll){0};
            tools_choose(&desk->control->tools, TOOL_SELECT);
        }
    }
    if (CATEGORIES[menu->category].kind == PLAN_DESIGN)
        cost_designs(menu, desk);
    struct rect help = cut_bottom(&room, HELP_HEIGHT);
    cut_bottom(&room, GAP);
    row = cut_bottom(&room, KEY_ROW);
    cut_bottom(&room, GAP);
    show_choices(menu, desk, room);
    tool_button(desk, rect_column(row, 0, 3), "Cancel plans", TOOL_CANCEL);
    tool_button(desk, rect_column(row, 1, 3), "Take down", TOOL_TAKE_DOWN);
    show_cutaway_key(desk, rect_column(row, 2, 3));
    ui_paragraph(desk->ui, &help, TYPE_SMALL, INK_FAINT, help_of(menu, desk));
}
