/* What a click or a drag on the ground does. */
#ifndef VIEWER_CONTROL_TOOLS_H
#define VIEWER_CONTROL_TOOLS_H

#include "common/input.h"
#include "control/preview.h"
#include "game/game.h"

enum tool {
    TOOL_SELECT,
    /* Dragged over an area. */
    TOOL_MINE,
    TOOL_PIT,
    TOOL_UNMINE,
    /* The dev panel's brushes. */
    TOOL_PAINT,
    TOOL_DIG,
    TOOL_RAISE,
    TOOL_PLANT,
    TOOL_CLEAR_PLANTS,
    TOOL_IGNITE,
    TOOL_EXTINGUISH,
    /* And its clicks. */
    TOOL_SPAWN,
    TOOL_SPAWN_ANIMAL,
    TOOL_TELEPORT,
    TOOLS
};

/* The ground under the pointer, which sees through water. */
struct pointed {
    bool found;
    int32_t cell[3]; /* solid, or part of a rock */
    int32_t open[3]; /* the cell in front of it */
    v3 point;
};

/* Starts as zeros but for `depth`. */
struct tools {
    enum tool tool;
    int32_t depth;                 /* of mining */
    int32_t radius;                /* of a brush, in columns */
    size_t terrain, plant, animal; /* rows of their files */
    bool has_area;                 /* there is something to show: */
    int32_t low[3], high[3];       /* the cells that the tool would touch, corners included */
    struct preview preview;

    bool stroking;
    int32_t stroke_start[3], stroke_end[3];
    int32_t inwards[3];    /* the way that the depth goes: down, or into a cliff */
    int32_t crest;         /* the top of the ground between the two ends */
    LIST(int32_t) brushed; /* the columns of this stroke */
};

/* `pointed` is not found while the pointer is over a panel. */
void tools_update(struct tools *tools, struct game *game, const struct input *input,
                  const struct pointed *pointed, int32_t selected, int32_t cutaway);

/* Drops a stroke that is under way. */
void tools_choose(struct tools *tools, enum tool tool);
void tools_release(struct tools *tools);

#endif
