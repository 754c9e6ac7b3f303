/* The windows of the tools that mark work and zones. control/tool_marks.c does their work. */
#include "screens/hud/parts.h"

static const float TILE = 58;
static const float OPTION_WIDTHS[ZONE_SHAPES] = {96, 84, 86, 66};

struct tile {
    enum tool tool;
    enum icon icon;
    const char *label, *help;
};

static const struct tile GATHERING[] = {
    {TOOL_CUT, ICON_CUT, "Cut", "Drag over the feet of trees to have them felled for logs."},
    {TOOL_FORAGE, ICON_FORAGE, "Forage",
     "Drag over wild plants. Those that are identified and bear now are picked."},
    {TOOL_FISH, ICON_FISH, "Fish", "Drag over water and its shore."},
    {TOOL_HUNT, ICON_HUNT, "Hunt", "Click an animal, or drag over several."},
    {TOOL_TAME, ICON_TAME, "Tame",
     "Click an animal, or drag over several. Tame ones are kept in a pasture."},
    {TOOL_HAUL, ICON_HAUL, "Haul",
     "Drag over stacks to have them stored first. There must be a stockpile for them."},
};

static const struct tile ZONING[] = {
    {TOOL_STOCKPILE, ICON_STOCKPILE, "Stockpile",
     "Drag out a stockpile, and loose things are brought to it. Start inside one to add to it."},
    {TOOL_FIELD, ICON_FIELD, "Field",
     "Drag out a field on open soil. It is sown and harvested unasked."},
    {TOOL_PASTURE, ICON_PASTURE, "Pasture", "Drag out a pasture for tame animals."},
    {TOOL_AREA, ICON_AREA, "Area", "Drag out an area, which only has a name for orders to use."},
    {TOOL_FOUND, ICON_DISTRICT, "District",
     "Click to found a district at a totem. The selected colonist moves there, and the Work window "
     "moves others."},
    {TOOL_UNZONE, ICON_REMOVE, "Remove", "Drag over zones to take those columns out of them."},
};

/* Gives the help of the tool in hand. */
static const char *show_tiles(struct desk *desk, struct rect row, const struct tile *tiles,
                              size_t count)
{
    struct tools *tools = &desk->control->tools;
    const char *help = idle_tool_help(desk);
    for (size_t i = 0; i < count; i++) {
        const bool held = tools->tool == tiles[i].tool;
        if (icon_button(desk->ui, rect_column(row, i, count), tiles[i].icon, tiles[i].label,
                        look_of_change(desk) | look_if(held, LOOK_ACTIVE)))
            tools_choose(tools, held ? TOOL_SELECT : tiles[i].tool);
        help = held ? tiles[i].help : help;
    }
    return help;
}

void gather_show(struct desk *desk, struct rect room)
{
    struct tools *tools = &desk->control->tools;
    const char *help = show_tiles(desk, cut_row(&room, TILE), GATHERING, COUNT_OF(GATHERING));
    if (tools->tool == TOOL_CUT)
        ui_checkbox(desk->ui, cut_top(&room, KEY_ROW), "Bushes and undergrowth too",
                    &tools->every_plant);
    ui_paragraph(desk->ui, &room, TYPE_SMALL, INK_FAINT, help);
}

/* Its icons follow `first`. Gives the one that is chosen. */
static size_t show_options(struct ui *ui, struct rect *from, const char *title, enum icon first,
                           const char *const *labels, size_t count, size_t chosen)
{
    size_t clicked = chosen;
    struct rect row = cut_row(from, KEY_ROW);
    ui_text(ui, cut_left(&row, 42), TYPE_SMALL, ALIGN_LEFT, INK_FAINT, title);
    for (size_t i = 0; i < count; i++) {
        if (icon_button(ui, cut_column(&row, OPTION_WIDTHS[i]), (enum icon)(first + i), labels[i],
                        look_if(i == chosen, LOOK_ACTIVE)))
            clicked = i;
    }
    return clicked;
}

void zones_show(struct desk *desk, struct rect room)
{
    static const char *const shapes[ZONE_SHAPES] = {"Rectangle", "Ellipse", "Diamond", "Line"};
    static const char *const starts[] = {"Corner", "Centre"};
    static const char *const fills[] = {"Filled", "Outline"};
    struct ui *ui = desk->ui;
    struct zone_options *options = &desk->control->tools.zone;
    const char *help = show_tiles(desk, cut_row(&room, TILE), ZONING, COUNT_OF(ZONING));
    options->shape = (enum zone_shape)show_options(ui, &room, "Shape", ICON_RECTANGLE, shapes,
                                                   ZONE_SHAPES, options->shape);
    options->from_centre =
        show_options(ui, &room, "From", ICON_CORNER, starts, 2, options->from_centre);
    options->outline = show_options(ui, &room, "Fill", ICON_FILLED, fills, 2, options->outline);
    ui_paragraph(ui, &room, TYPE_SMALL, INK_FAINT, help);
}
