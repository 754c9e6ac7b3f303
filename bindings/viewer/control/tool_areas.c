/* The box that a mining tool drags out. */
#include "control/tool_parts.h"

/* A lower face is a step in a slope, and counts as ground. */
static const int32_t LOWEST_CLIFF = 3;

/* Whether a level ray from in front of the face meets it, `rise` voxels higher. */
static bool face_goes_on(const struct game *game, const struct pointed *pointed, int32_t rise)
{
    const int32_t *open = pointed->open;
    const v3 from =
        V3((float)open[0] + 0.5F, (float)open[1] + 0.5F, (float)(open[2] + rise) + 0.5F);
    const v3 way = V3((float)(pointed->cell[0] - open[0]), (float)(pointed->cell[1] - open[1]), 0);
    const thorp_hit hit = game_cast(game, from, way, 1, THORP_MAX_WORLD_HEIGHT, false);
    return hit.found && hit.distance > 0;
}

static bool is_cliff(const struct game *game, const struct pointed *pointed)
{
    if (pointed->open[0] == pointed->cell[0] && pointed->open[1] == pointed->cell[1])
        return false;
    int32_t height = 1;
    for (int32_t way = -1; way <= 1; way += 2) {
        for (int32_t rise = way; height < LOWEST_CLIFF && face_goes_on(game, pointed, rise);
             rise += way)
            height++;
    }
    return height >= LOWEST_CLIFF;
}

void area_start(struct tools *tools, const struct game *game, const struct pointed *pointed)
{
    const bool cliff = tools->tool != TOOL_PIT && is_cliff(game, pointed);
    for (size_t axis = 0; axis < 3; axis++) {
        tools->stroke_start[axis] = tools->stroke_end[axis] = pointed->cell[axis];
        tools->inwards[axis] = cliff ? pointed->cell[axis] - pointed->open[axis] : -(axis == 2);
    }
    tools->crest = pointed->cell[2];
}

static thorp_box box_between_ends(const struct tools *tools)
{
    thorp_box box;
    for (size_t axis = 0; axis < 3; axis++) {
        box.min[axis] = SDL_min(tools->stroke_start[axis], tools->stroke_end[axis]);
        box.end[axis] = SDL_max(tools->stroke_start[axis], tools->stroke_end[axis]) + 1;
    }
    return box;
}

static bool layer_is_air(const struct game *game, thorp_box box, int32_t z)
{
    box.min[2] = z;
    box.end[2] = z + 1;
    const size_t count = (size_t)(box.end[0] - box.min[0]) * (size_t)(box.end[1] - box.min[1]);
    uint8_t *voxels = allocate(count, sizeof *voxels);
    MUST(thorp_world_voxels, game->world, &box, voxels);
    size_t air = 0;
    while (air < count && voxels[air] == 0)
        air++;
    free(voxels);
    return air == count;
}

/* In the open, a hump between the corners is taken too, and not undermined. In a cave that would
 * take the walls up to the sky. */
void area_stretch(struct tools *tools, const struct game *game, int32_t cutaway)
{
    const int32_t *start = tools->stroke_start;
    const v3 over = V3((float)start[0] + 0.5F, (float)start[1] + 0.5F, (float)start[2] + 2.5F);
    const bool roofed =
        game_cast(game, over, V3(0, 0, 1), (float)game->size[2], cutaway, false).found;
    const thorp_box box = box_between_ends(tools);
    const int32_t ceiling = SDL_min(cutaway, game->size[2]);
    tools->crest = box.end[2] - 1;
    while (tools->inwards[2] != 0 && !roofed && tools->crest + 1 < ceiling &&
           !layer_is_air(game, box, tools->crest + 1))
        tools->crest++;
}

/* As the pit plan counts it. */
static void find_middle(const struct tools *tools, int32_t column[2])
{
    for (size_t axis = 0; axis < 2; axis++)
        column[axis] = (tools->low[axis] + tools->high[axis] + 1) / 2;
}

void area_outline(struct tools *tools, const struct game *game, int32_t cutaway)
{
    const thorp_box box = box_between_ends(tools);
    const int32_t extra = tools->depth - 1;
    for (size_t axis = 0; axis < 3; axis++) {
        const int32_t way = tools->inwards[axis];
        const int32_t high = axis == 2 ? tools->crest : box.end[axis] - 1;
        tools->low[axis] = SDL_max(box.min[axis] - (way < 0 ? extra : 0), 0);
        tools->high[axis] = SDL_min(high + (way > 0 ? extra : 0), game->size[axis] - 1);
    }
    tools->high[2] = SDL_max(SDL_min(tools->high[2], cutaway - 1), tools->low[2]);
}

static void submit_pit(const struct tools *tools, struct game *game)
{
    int32_t middle[2];
    find_middle(tools, middle);
    const int32_t width = tools->high[0] - tools->low[0] + 1;
    const int32_t length = tools->high[1] - tools->low[1] + 1;
    const bool dragged = width > 1 || length > 1;
    game_submit(game, "Tasks.DigPit",
                ARGUMENTS(COLUMN("column", middle), ONLY_IF(dragged, NUMBER("width", width)),
                          ONLY_IF(dragged, NUMBER("length", length)),
                          NUMBER("depth", tools->depth)));
}

void area_submit(const struct tools *tools, struct game *game, int32_t cutaway)
{
    if (tools->tool == TOOL_PIT) {
        submit_pit(tools, game);
    } else if (tools->tool == TOOL_MINE) {
        game_submit(game, "Tasks.Mine",
                    ARGUMENTS(CELL("min", tools->low), CELL("max", tools->high)));
    } else {
        const int32_t low[3] = {tools->low[0], tools->low[1], 0};
        const int32_t high[3] = {tools->high[0], tools->high[1],
                                 SDL_min(cutaway, game->size[2]) - 1};
        game_submit(game, "Tasks.Unmine", ARGUMENTS(CELL("min", low), CELL("max", high)));
    }
}
