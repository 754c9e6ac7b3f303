/* The tools that build and take down, and their ghosts. */
#include "control/tool_parts.h"

#include "common/columns.h"
#include "common/sheet.h"

/* A shorter drag with a design is a click that slipped. */
static const int32_t LEAST_DRAG = 4;
static const int32_t REFUSED_HEIGHT = 5; /* of a box, which shows over water and undergrowth */

static const struct {
    const char *name, *action;
    const char *file, *row_argument;
    bool has_corners; /* or else a middle and a facing */
} KINDS[PLAN_KINDS] = {
    [PLAN_DESIGN] = {"design", "Build.Design", "Designs", "design", false},
    [PLAN_FLOOR] = {"floor", "Build.Floor", "Structures", "structure", true},
    [PLAN_WALL] = {"wall", "Build.Wall", "Structures", "structure", true},
    [PLAN_DOOR] = {"door", "Build.Door", "Structures", "structure", false},
    [PLAN_STAIRS] = {"stairs", "Build.Stairs", "Structures", "structure", false},
    [PLAN_ROOF] = {"roof", "Build.Roof", "Structures", "structure", true},
    [PLAN_FURNITURE] = {"furniture", "Build.Furniture", "Furniture", "furniture", false},
    [PLAN_TAKE_DOWN] = {"deconstruct", "Build.Deconstruct", NULL, NULL, true},
};

/* The first argument is the kind, which only the queries take. */
struct plan {
    enum plan_kind kind;
    int32_t first[3], second[3];
    struct argument arguments[7];
};

static void place_middle(const struct tools *tools, struct plan *plan, struct argument *next)
{
    const int32_t width = tools_span(tools, 0);
    const int32_t length = tools_span(tools, 1);
    const bool sized = plan->kind == PLAN_DESIGN && SDL_max(width, length) >= LEAST_DRAG;
    const int32_t *start = tools->stroke_start;
    const int32_t *end = tools->stroke_end;
    const int32_t middle[2] = {(start[0] + end[0] + 1) / 2, (start[1] + end[1] + 1) / 2};
    next[0] = stroke_place(tools, "at", sized ? middle : end, plan->first);
    next[1] = ONLY_IF(tools->plan.turned, NUMBER("facing", tools->plan.facing));
    next[2] = ONLY_IF(sized, NUMBER("width", width));
    next[3] = ONLY_IF(sized, NUMBER("length", length));
}

static void describe(const struct tools *tools, const struct game *game, struct plan *plan)
{
    *plan = (struct plan){.kind = tools->tool == TOOL_BUILD ? tools->plan.kind : PLAN_TAKE_DOWN};
    struct argument *next = plan->arguments;
    *next++ = TEXT("kind", KINDS[plan->kind].name);
    if (plan->kind == PLAN_TAKE_DOWN) {
        next[0] = COLUMN("min", tools->stroke_start);
        next[1] = COLUMN("max", tools->stroke_end);
        return;
    }
    const struct sheet sheet = sheet_open(game->rules, KINDS[plan->kind].file);
    *next++ = TEXT(KINDS[plan->kind].row_argument, sheet_key(sheet, tools->plan.row));
    if (KINDS[plan->kind].has_corners) {
        next[0] = stroke_place(tools, "min", tools->stroke_start, plan->first);
        next[1] = stroke_place(tools, "max", tools->stroke_end, plan->second);
    } else {
        place_middle(tools, plan, next);
    }
}

const thorp_frame *tools_estimate(const struct tools *tools, struct game *game)
{
    if (!tools->aimed || (tools->tool != TOOL_BUILD && tools->tool != TOOL_TAKE_DOWN))
        return NULL;
    struct plan plan;
    describe(tools, game, &plan);
    return game_ask(game, "plan", plan.arguments);
}

/* A refused plan has no pieces, so the ground that it would have taken shows instead. */
static void show_footprint(struct tools *tools, struct game *game, const struct plan *plan)
{
    int32_t sides[2] = {1, 1};
    const bool has_size = plan->kind == PLAN_FURNITURE ||
                          (plan->kind == PLAN_DESIGN && tools_span(tools, 0) < LEAST_DRAG &&
                           tools_span(tools, 1) < LEAST_DRAG);
    if (has_size) {
        const struct sheet sheet = sheet_open(game->rules, KINDS[plan->kind].file);
        const bool along_x =
            plan->kind == PLAN_FURNITURE && tools->plan.turned && tools->plan.facing < 2;
        sides[along_x] = sheet_integer(sheet, tools->plan.row, "Width");
        sides[!along_x] = sheet_integer(sheet, tools->plan.row, "Length");
    }
    int32_t low[2];
    int32_t high[2];
    for (size_t axis = 0; axis < 2; axis++) {
        const int32_t first = tools->stroke_end[axis] - sides[axis] / 2;
        low[axis] = has_size ? SDL_max(first, 0) : tools->stroke_start[axis];
        high[axis] = SDL_min(first + sides[axis], game->size[axis]) - 1;
    }
    preview_add_cells(
        &tools->preview,
        game_ask(game, "zone_shape", ARGUMENTS(COLUMN("min", low), COLUMN("max", high))));
    if (has_size) {
        const int32_t level = tools->stroke_end[2] + 1;
        *LIST_ADD(tools->preview.ghosts) =
            (struct ghost){.low = {low[0], low[1], level},
                           .high = {high[0], high[1], level + REFUSED_HEIGHT - 1},
                           .furniture = -1};
    }
}

void plan_preview(struct tools *tools, struct game *game)
{
    struct plan plan;
    describe(tools, game, &plan);
    preview_add_pieces(&tools->preview, game_ask(game, "plan_pieces", plan.arguments));
    tools->preview.refused = tools->preview.ghosts.count == 0 || plan.kind == PLAN_TAKE_DOWN;
    if (tools->preview.refused)
        show_footprint(tools, game, &plan);
}

void plan_submit(const struct tools *tools, struct game *game)
{
    struct plan plan;
    describe(tools, game, &plan);
    game_submit(game, KINDS[plan.kind].action, plan.arguments + 1);
}

void tools_turn(struct tools *tools, struct game *game)
{
    static const int32_t CLOCKWISE[4] = {2, 3, 1, 0};
    const thorp_frame *estimate = tools_estimate(tools, game);
    if (!tools->plan.turned && estimate != NULL)
        tools->plan.facing = SDL_max(column_integers(estimate, "facing")[0], 0);
    tools->plan.facing = CLOCKWISE[tools->plan.facing];
    tools->plan.turned = true;
}
