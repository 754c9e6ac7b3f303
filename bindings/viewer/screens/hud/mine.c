/* The window of the mining tools. control/tools.c does their work. */
#include "screens/hud/parts.h"

#include "common/sheet.h"

struct mining_tool {
    enum tool tool;
    SDL_Keycode key;
    const char *label, *help;
};

static const struct mining_tool MINING_TOOLS[] = {
    {TOOL_MINE, SDLK_m, "Area (M)",
     "Drag over the ground to dig down, or over a cliff face to dig into it. Nothing above the "
     "cutaway is dug."},
    {TOOL_PIT, SDLK_p, "Pit (P)",
     "Drag out a pit, which gets a ramp so that everyone can walk out. A click makes it just large "
     "enough for its depth."},
    {TOOL_UNMINE, SDLK_u, "Unmine (U)",
     "Drag to withdraw the marks there: digging at every depth, cutting, foraging, fishing, "
     "hunting and taming."},
};

static void toggle_tool(struct tools *tools, enum tool tool)
{
    tools_choose(tools, tools->tool == tool ? TOOL_SELECT : tool);
}

void tool_button(struct desk *desk, struct rect rect, const char *label, enum tool tool)
{
    struct tools *tools = &desk->control->tools;
    if (ui_button(desk->ui, rect, label,
                  look_of_change(desk) | look_if(tools->tool == tool, LOOK_ACTIVE)))
        toggle_tool(tools, tool);
}

const char *idle_tool_help(const struct desk *desk)
{
    return desk->game->replay != NULL
               ? "A replay cannot be changed."
               : "Choose a tool. Escape or a right click puts it down again.";
}

bool mine_take_keys(struct desk *desk)
{
    for (size_t i = 0; i < COUNT_OF(MINING_TOOLS); i++) {
        if (!ui_key_pressed(desk->ui, MINING_TOOLS[i].key))
            continue;
        if (desk->game->replay == NULL)
            toggle_tool(&desk->control->tools, MINING_TOOLS[i].tool);
        return true;
    }
    return false;
}

void mine_show(struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct tools *tools = &desk->control->tools;
    const char *help = idle_tool_help(desk);
    const struct rect buttons = cut_row(&room, ROW);
    for (size_t i = 0; i < COUNT_OF(MINING_TOOLS); i++) {
        const struct mining_tool *about = &MINING_TOOLS[i];
        tool_button(desk, rect_column(buttons, i, COUNT_OF(MINING_TOOLS)), about->label,
                    about->tool);
        help = tools->tool == about->tool ? about->help : help;
    }
    struct rect row = cut_row(&room, ROW);
    const int32_t deepest =
        sheet_integer(sheet_open(desk->game->rules, "Mining"), 0, "MaxPitDepth");
    ui_stepper(ui, rect_column(row, 2, 3), "Depth", 1, deepest, &tools->depth);
    ui_text(ui, cut_left(&row, row.width / 2), TYPE_BODY, ALIGN_LEFT, INK_SOFT,
            "Voxels down or inwards");
    ui_paragraph(ui, &room, TYPE_SMALL, INK_FAINT, help);
}
