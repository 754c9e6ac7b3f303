/* The kinds of tool that make strokes. */
#ifndef VIEWER_CONTROL_TOOL_PARTS_H
#define VIEWER_CONTROL_TOOL_PARTS_H

#include "control/tools.h"

/* For the mining tools: takes the face that is pointed at as the first corner, moves the other to
 * `stroke_end`, sets `low` and `high`, and gives the action. */
void area_start(struct tools *tools, const struct game *game, const struct pointed *pointed);
void area_stretch(struct tools *tools, const struct game *game, int32_t cutaway);
void area_outline(struct tools *tools, const struct game *game, int32_t cutaway);
void area_submit(const struct tools *tools, struct game *game, int32_t cutaway);

/* For the tools that are dragged over columns: each kind fills the preview, and gives the action.
 */
void marks_preview(struct tools *tools, struct game *game);
void marks_submit(struct tools *tools, struct game *game);
void plan_preview(struct tools *tools, struct game *game);
void plan_submit(const struct tools *tools, struct game *game);

/* An end of the stroke, with the height of feet if it started on a storey. `room` holds it. */
struct argument stroke_place(const struct tools *tools, const char *name, const int32_t column[2],
                             int32_t room[3]);

/* For the brushes: sets `low` and `high` around a cell, and works from `stroke_end` to one. */
void brush_outline(struct tools *tools, const struct game *game, const int32_t cell[3]);
void brush_sweep(struct tools *tools, struct game *game, const int32_t to[3], int32_t cutaway);

#endif
