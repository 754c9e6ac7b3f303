/* The dev panel's brushes. Each works on the top voxel of a column, once in a stroke. */
#include "control/tool_parts.h"

#include "common/sheet.h"

/* A pointer that leaps further than this has slipped off an edge, and paints no line. */
static const int32_t LONGEST_SWEEP = 32;

void brush_outline(struct tools *tools, const struct game *game, const int32_t cell[3])
{
    for (size_t axis = 0; axis < 3; axis++) {
        const int32_t reach = axis == 2 ? 0 : tools->radius;
        tools->low[axis] = SDL_max(cell[axis] - reach, 0);
        tools->high[axis] = SDL_min(cell[axis] + reach, game->size[axis] - 1);
    }
}

/* Returns false if the stroke has been there before. */
static bool mark_column(struct tools *tools, const struct game *game, int32_t x, int32_t y)
{
    const int32_t column = x * game->size[1] + y;
    for (size_t i = tools->brushed.count; i > 0; i--) {
        if (tools->brushed.items[i - 1] == column)
            return false;
    }
    *LIST_ADD(tools->brushed) = column;
    return true;
}

/* Only digging takes a rock for the top. */
static thorp_hit find_top(const struct tools *tools, const struct game *game, int32_t x, int32_t y,
                          int32_t cutaway)
{
    const struct sheet terrains = sheet_open(game->rules, "Terrains");
    const v3 sky = V3((float)x + 0.5F, (float)y + 0.5F, (float)game->size[2] + 1);
    thorp_hit hit = game_cast(game, sky, V3(0, 0, -1), sky.z, cutaway, false);
    while (hit.found && tools->tool != TOOL_DIG &&
           (!sheet_integer(terrains, hit.terrain, "bSolid") ||
            sheet_integer(terrains, hit.terrain, "bHidden")))
        hit = game_cast(game, sky, V3(0, 0, -1), sky.z, hit.cell[2], false);
    return hit;
}

/* Only the first refusal of a stroke is told: most of a wide brush may not fit a plant. */
static void act(const struct tools *tools, struct game *game, const char *action,
                const struct argument *arguments)
{
    thorp_error error;
    if (tools->brushed.count == 1)
        game_submit(game, action, arguments);
    else
        game_try(game, action, arguments, NULL, &error);
}

static void brush_column(struct tools *tools, struct game *game, int32_t x, int32_t y,
                         int32_t cutaway)
{
    if (!mark_column(tools, game, x, y))
        return;
    thorp_hit top = find_top(tools, game, x, y, cutaway);
    const struct sheet plants = sheet_open(game->rules, "Plants");
    const struct sheet terrains = sheet_open(game->rules, "Terrains");
    if (!top.found)
        return;
    top.cell[2] += tools->tool == TOOL_RAISE;
    if (tools->tool == TOOL_DIG)
        act(tools, game, "World.Dig", ARGUMENTS(CELL("cell", top.cell)));
    else if (tools->tool != TOOL_PLANT)
        act(tools, game, "World.SetTerrain",
            ARGUMENTS(CELL("cell", top.cell),
                      TEXT("terrain", sheet_key(terrains, tools->terrain))));
    else if (tools->plant < plants.rows)
        act(tools, game, "World.PlacePlant",
            ARGUMENTS(COLUMN("column", top.cell), TEXT("plant", sheet_key(plants, tools->plant))));
}

/* For the tools that act on all of their outline at once. */
static void dab_outline(const struct tools *tools, struct game *game, const int32_t cell[3])
{
    if (tools->tool == TOOL_CLEAR_PLANTS)
        act(tools, game, "World.RemovePlants",
            ARGUMENTS(COLUMN("min", tools->low), COLUMN("max", tools->high)));
    else
        act(tools, game, tools->tool == TOOL_IGNITE ? "Fire.Ignite" : "Fire.Extinguish",
            ARGUMENTS(CELL("place", cell), NUMBER("radius", tools->radius)));
}

static void dab(struct tools *tools, struct game *game, const int32_t cell[3], int32_t cutaway)
{
    brush_outline(tools, game, cell);
    if (tools->tool >= TOOL_CLEAR_PLANTS) {
        if (mark_column(tools, game, cell[0], cell[1]))
            dab_outline(tools, game, cell);
        return;
    }
    brush_column(tools, game, cell[0], cell[1], cutaway);
    for (int32_t x = tools->low[0]; x <= tools->high[0]; x++) {
        for (int32_t y = tools->low[1]; y <= tools->high[1]; y++)
            brush_column(tools, game, x, y, cutaway);
    }
}

void brush_sweep(struct tools *tools, struct game *game, const int32_t to[3], int32_t cutaway)
{
    const int32_t *from = tools->stroke_end;
    const int32_t steps = SDL_max(abs(to[0] - from[0]), abs(to[1] - from[1]));
    for (int32_t step = 1; step < steps && steps <= LONGEST_SWEEP; step++) {
        const int32_t between[3] = {from[0] + (to[0] - from[0]) * step / steps,
                                    from[1] + (to[1] - from[1]) * step / steps, to[2]};
        dab(tools, game, between, cutaway);
    }
    dab(tools, game, to, cutaway);
}
