/* What a tool would do, which the scene shows: tinted columns, and ghosts of what would be built.
 * A tool fills `tools.preview`, and it shows until it is cleared. */
#ifndef VIEWER_CONTROL_PREVIEW_H
#define VIEWER_CONTROL_PREVIEW_H

#include "common/memory.h"

#include <thorp/thorp.h>

/* A box of voxels, or the piece of furniture that fills it. */
struct ghost {
    int32_t low[3], high[3]; /* corners included */
    int32_t furniture;       /* a row of Furniture.csv, or -1 */
    int32_t facing;          /* as Furniture.Place counts it */
    bool doomed;             /* it stands, and is to be taken down */
};

struct preview_column {
    int32_t cell[3]; /* the open one on the ground */
};

/* Starts as zeros. */
struct preview {
    bool refused; /* all of it is then in Marks.RefusedColor, and otherwise in ValidColor */
    LIST(struct preview_column) columns;
    LIST(struct ghost) ghosts;
};

void preview_clear(struct preview *preview);
void preview_release(struct preview *preview);

/* Adds the answer of `zone_shape`, or any with a column `cell`. */
void preview_add_cells(struct preview *preview, const thorp_frame *cells);

/* Adds the answer of `plan_pieces` or `blueprint_pieces`, without its groundwork. */
void preview_add_pieces(struct preview *preview, const thorp_frame *pieces);

#endif
