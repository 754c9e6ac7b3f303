/* The tools that mark columns: for work, or as a zone. */
#include "control/tool_parts.h"

#include "common/columns.h"
#include "common/words.h"
#include "game/things.h"

static const char *const ACTIONS[TOOLS] = {
    [TOOL_CUT] = "Tasks.Cut",       [TOOL_FORAGE] = "Tasks.Forage",
    [TOOL_FISH] = "Tasks.Fish",     [TOOL_HUNT] = "Tasks.Hunt",
    [TOOL_TAME] = "Tasks.Tame",     [TOOL_HAUL] = "Tasks.Haul",
    [TOOL_CANCEL] = "Build.Cancel", [TOOL_STOCKPILE] = "Zones.Stockpile",
    [TOOL_FIELD] = "Zones.Field",   [TOOL_PASTURE] = "Zones.Pasture",
    [TOOL_AREA] = "Zones.Area",     [TOOL_UNZONE] = "Zones.Remove",
};

static const char *const SHAPE_NAMES[ZONE_SHAPES] = {"rectangle", "ellipse", "diamond", "line"};

enum {
    SHAPE_ARGUMENTS = 5
};

/* With room for a name, and the end of the list. */
struct mark {
    int32_t min[3], max[3];
    struct argument arguments[SHAPE_ARGUMENTS + 2];
};

static void describe(const struct tools *tools, struct mark *mark)
{
    const struct zone_options options =
        tool_marks_zones(tools->tool) ? tools->zone : (struct zone_options){0};
    *mark = (struct mark){0};
    mark->arguments[0] = stroke_place(tools, "min", tools->stroke_start, mark->min);
    mark->arguments[1] = stroke_place(tools, "max", tools->stroke_end, mark->max);
    mark->arguments[2] = TEXT("shape", SHAPE_NAMES[options.shape]);
    mark->arguments[3] = FLAG("from_centre", options.from_centre);
    mark->arguments[4] = FLAG("outline", options.outline);
}

static void span_box(struct tools *tools)
{
    for (size_t axis = 0; axis < 3; axis++) {
        tools->low[axis] = SDL_min(tools->stroke_start[axis], tools->stroke_end[axis]);
        tools->high[axis] = SDL_max(tools->stroke_start[axis], tools->stroke_end[axis]);
    }
}

void marks_preview(struct tools *tools, struct game *game)
{
    struct mark mark;
    describe(tools, &mark);
    const thorp_frame *cells = game_ask(game, "zone_shape", mark.arguments);
    preview_add_cells(&tools->preview, cells);
    tools->preview.refused = tools->tool == TOOL_UNZONE || tools->tool == TOOL_CANCEL;
    span_box(tools);
    tools->has_area = cells == NULL; /* it is larger than a zone may be */
}

/* A drag that starts in a zone of its kind adds to that. */
static const char *zone_to_extend(const struct tools *tools, struct game *game)
{
    const struct frame_record zone = thing_record(game, zone_at(game, tools->stroke_start));
    const char *kind = ACTIONS[tools->tool] + sizeof "Zones";
    if (zone.frame == NULL || !words_equal(cell_text(zone.frame, "kind", zone.row), kind))
        return NULL;
    return cell_text(zone.frame, "name", zone.row);
}

static void submit_zone(struct tools *tools, struct game *game)
{
    struct mark mark;
    describe(tools, &mark);
    const char *name = zone_to_extend(tools, game);
    mark.arguments[SHAPE_ARGUMENTS] = ONLY_IF(name != NULL, TEXT("name", name));
    tools->zone_made = game_make(game, ACTIONS[tools->tool], mark.arguments);
}

/* Each is a task of its own. Only if none can be tamed is a refusal told. */
static void tame_all(const struct tools *tools, struct game *game)
{
    const char *action = ACTIONS[TOOL_TAME];
    int32_t refused = 0;
    bool marked = false;
    for (size_t row = 0; row < game->animals.list.count; row++) {
        const struct animal animal = game->animals.list.items[row];
        const int32_t x = (int32_t)animal.at.x;
        const int32_t y = (int32_t)animal.at.y;
        if (x < tools->low[0] || x > tools->high[0] || y < tools->low[1] || y > tools->high[1])
            continue;
        thorp_error error;
        if (game_try(game, action, ARGUMENTS(NUMBER("animal", animal.id)), NULL, &error))
            marked = true;
        else
            refused = animal.id;
    }
    if (!marked && refused != 0)
        game_submit(game, action, ARGUMENTS(NUMBER("animal", refused)));
    else if (!marked)
        game_notify(game, true, "There is no animal there; click one, or drag over several");
}

void marks_submit(struct tools *tools, struct game *game)
{
    const char *action = ACTIONS[tools->tool];
    const bool dragged = tools_span(tools, 0) > 1 || tools_span(tools, 1) > 1;
    span_box(tools);
    if (tool_marks_zones(tools->tool))
        submit_zone(tools, game);
    else if (tools->quarry != 0 && !dragged)
        game_submit(game, action, ARGUMENTS(NUMBER("animal", tools->quarry)));
    else if (tools->tool == TOOL_TAME)
        tame_all(tools, game);
    else
        game_submit(game, action,
                    ARGUMENTS(COLUMN("min", tools->low), COLUMN("max", tools->high),
                              ONLY_IF(tools->tool == TOOL_CUT && tools->every_plant,
                                      FLAG("every_plant", true))));
}
