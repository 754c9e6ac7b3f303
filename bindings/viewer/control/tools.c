#include "control/tool_parts.h"

#include "common/sheet.h"
#include "game/things.h"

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

static bool is_on_storey(const struct game *game, const struct pointed *pointed)
{
    const int32_t *cell = pointed->cell;
    const v3 over = V3((float)cell[0] + 0.5F, (float)cell[1] + 0.5F, (float)cell[2] + 1.5F);
    const thorp_hit roof =
        game_cast(game, over, V3(0, 0, 1), (float)game->size[2], THORP_MAX_WORLD_HEIGHT, false);
    if (roof.found)
        return roof.distance > 0;
    const thorp_hit ground = game_cast(game, over, V3(0, 0, -1), 1, THORP_MAX_WORLD_HEIGHT, false);
    return ground.found && terrain_is_built(game, ground.terrain, "Floor");
}

struct argument stroke_place(const struct tools *tools, const char *name, const int32_t column[2],
                             int32_t room[3])
{
    room[0] = column[0];
    room[1] = column[1];
    room[2] = tools->stroke_start[2] + 1;
    return INTEGERS(name, room, tools->on_storey ? 3 : 2);
}

int32_t tools_span(const struct tools *tools, size_t axis)
{
    const int32_t reach = abs(tools->stroke_end[axis] - tools->stroke_start[axis]);
    return 1 + reach * (tool_marks_zones(tools->tool) && tools->zone.from_centre ? 2 : 1);
}

static void update_columns(struct tools *tools, struct game *game, const struct button *button,
                           const struct pointed *pointed)
{
    if (pointed->found)
        end_at(tools, pointed);
    if (!tools->stroking && pointed->found) {
        memcpy(tools->stroke_start, pointed->cell, sizeof pointed->cell);
        tools->on_storey = is_on_storey(game, pointed);
        tools->quarry = pointed->animal;
        tools->stroking = button->pressed;
    }
    tools->aimed = tools->stroking || pointed->found;
    const bool plans = tools->tool >= TOOL_BUILD;
    if (tools->stroking && button->released && plans)
        plan_submit(tools, game);
    else if (tools->stroking && button->released)
        marks_submit(tools, game);
    else if (tools->aimed && plans)
        plan_preview(tools, game);
    else if (tools->aimed)
        marks_preview(tools, game);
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

/* A full stack. */
static void spawn_item(const struct tools *tools, struct game *game, const int32_t cell[3])
{
    const struct sheet items = sheet_open(game->rules, "Items");
    if (tools->item < items.rows)
        game_submit(game, "Items.Spawn",
                    ARGUMENTS(TEXT("item", sheet_key(items, tools->item)), CELL("cell", cell),
                              NUMBER("count", sheet_integer(items, tools->item, "StackLimit"))));
}

static void spawn_furniture(const struct tools *tools, struct game *game, struct argument at)
{
    const struct sheet furniture = sheet_open(game->rules, "Furniture");
    if (tools->furniture < furniture.rows)
        game_submit(game, "Furniture.Place",
                    ARGUMENTS(TEXT("kind", sheet_key(furniture, tools->furniture)), at));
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
    else if (tools->tool == TOOL_SPAWN_ZOMBIES)
        game_submit(game, "Combat.SpawnZombies",
                    ARGUMENTS(CELL("near", pointed->open), NUMBER("count", tools->zombies)));
    else if (tools->tool == TOOL_SPAWN_ITEM)
        spawn_item(tools, game, pointed->open);
    else if (tools->tool == TOOL_SPAWN_FURNITURE)
        spawn_furniture(tools, game, at);
    else if (tools->tool == TOOL_FOUND)
        game_submit(game, "Districts.Found",
                    ARGUMENTS(at, ONLY_IF(selected != 0, NUMBER("who", selected))));
    else if (selected != 0)
        game_submit(game, "People.Place", ARGUMENTS(NUMBER("who", selected), at));
    else
        game_notify(game, true, "Select a colonist first");
}

void tools_update(struct tools *tools, struct game *game, const struct input *input,
                  const struct pointed *pointed, int32_t selected, int32_t cutaway)
{
    const struct button *button = &input->buttons[LEFT_BUTTON];
    tools->has_area = tools->aimed = false;
    tools->zone_made = 0;
    preview_clear(&tools->preview);
    if (tools->tool >= TOOL_SPAWN)
        update_click(tools, game, button, pointed, selected);
    else if (tools->tool >= TOOL_PAINT)
        update_brush(tools, game, button, pointed, cutaway);
    else if (tools->tool >= TOOL_CUT)
        update_columns(tools, game, button, pointed);
    else if (tools->tool >= TOOL_MINE)
        update_area(tools, game, button, pointed, cutaway);
    tools->stroking &= button->down;
}

void tools_choose(struct tools *tools, enum tool tool)
{
    tools->tool = tool;
    tools->stroking = false;
    tools->has_area = tools->aimed = false;
}

void tools_release(struct tools *tools)
{
    preview_release(&tools->preview);
    free(tools->brushed.items);
}
