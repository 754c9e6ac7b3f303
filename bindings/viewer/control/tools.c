#include "control/tool_parts.h"

#include "common/sheet.h"

#include <string.h>

static bool moves_end(const struct tools *tools, const struct pointed *pointed)
{
    return pointed->found && memcmp(tools->stroke_end, pointed->cell, sizeof pointed->cell) != 0;
}

static void end_at(struct tools *tools, const struct pointed *pointed)
{
    memcpy(tools->stroke_end, pointed->cell, sizeof pointed->cell);
}

static void update_area(struct tools *tools, struct game *game, const struct button *button,
                        const struct pointed *pointed, int32_t cutaway)
{
    if (!tools->stroking && pointed->found) {
        area_start(tools, game, pointed);
        tools->stroking = button->pressed;
    } else if (tools->stroking && moves_end(tools, pointed)) {
        end_at(tools, pointed);
        area_stretch(tools, game, cutaway);
    }
    tools->has_area = tools->stroking || pointed->found;
    if (tools->has_area)
        area_outline(tools, game, cutaway);
    if (tools->stroking && button->released)
        area_submit(tools, game, cutaway);
}

static void update_brush(struct tools *tools, struct game *game, const struct button *button,
                         const struct pointed *pointed, int32_t cutaway)
{
    if (!pointed->found)
        return;
    if (button->pressed) {
        tools->stroking = true;
        tools->brushed.count = 0;
        end_at(tools, pointed);
    }
    if (button->pressed || (tools->stroking && moves_end(tools, pointed))) {
        brush_sweep(tools, game, pointed->cell, cutaway);
        end_at(tools, pointed);
    }
    tools->has_area = true;
    brush_outline(tools, game, pointed->cell);
}

static void spawn_animal(const struct tools *tools, struct game *game, struct argument at)
{
    const struct sheet fauna = sheet_open(game->rules, "Fauna");
    if (tools->animal < fauna.rows)
        game_submit(game, "Animals.Spawn",
                    ARGUMENTS(TEXT("kind", sheet_key(fauna, tools->animal)), at));
}

static void update_click(struct tools *tools, struct game *game, const struct button *button,
                         const struct pointed *pointed, int32_t selected)
{
    tools->has_area = pointed->found;
    memcpy(tools->low, pointed->cell, sizeof tools->low);
    memcpy(tools->high, pointed->cell, sizeof tools->high);
    if (!pointed->found || !button->pressed)
        return;
    const struct argument at = CELL("at", pointed->open);
    if (tools->tool == TOOL_SPAWN)
        game_submit(game, "People.Join", ARGUMENTS(at));
    else if (tools->tool == TOOL_SPAWN_ANIMAL)
        spawn_animal(tools, game, at);
    else if (selected != 0)
        game_submit(game, "People.Place", ARGUMENTS(NUMBER("who", selected), at));
    else
        game_notify(game, true, "Select a colonist first");
}

void tools_update(struct tools *tools, struct game *game, const struct input *input,
                  const struct pointed *pointed, int32_t selected, int32_t cutaway)
{
    const struct button *button = &input->buttons[LEFT_BUTTON];
    tools->has_area = false;
    if (tools->tool >= TOOL_SPAWN)
        update_click(tools, game, button, pointed, selected);
    else if (tools->tool >= TOOL_PAINT)
        update_brush(tools, game, button, pointed, cutaway);
    else if (tools->tool >= TOOL_MINE)
        update_area(tools, game, button, pointed, cutaway);
    tools->stroking &= button->down;
}

void tools_choose(struct tools *tools, enum tool tool)
{
    tools->tool = tool;
    tools->stroking = false;
    tools->has_area = false;
}

void tools_release(struct tools *tools)
{
    preview_release(&tools->preview);
    free(tools->brushed.items);
}
