#include "control/preview.h"

#include "common/columns.h"

#include <string.h>

void preview_clear(struct preview *preview)
{
    preview->refused = false;
    preview->columns.count = 0;
    preview->ghosts.count = 0;
}

void preview_release(struct preview *preview)
{
    free(preview->columns.items);
    free(preview->ghosts.items);
}

void preview_add_cells(struct preview *preview, const thorp_frame *cells)
{
    const size_t rows = thorp_frame_rows(cells);
    if (rows > 0)
        memcpy(LIST_EXTEND(preview->columns, rows), column_integers(cells, "cell"),
               rows * sizeof(struct preview_column));
}

void preview_add_pieces(struct preview *preview, const thorp_frame *pieces)
{
    const size_t rows = thorp_frame_rows(pieces);
    if (rows == 0)
        return;
    const int32_t *stages = column_integers(pieces, "stage");
    const int32_t *furniture = column_integers(pieces, "furniture");
    const int32_t *facings = column_integers(pieces, "facing");
    const int32_t *lows = column_integers(pieces, "min");
    const int32_t *highs = column_integers(pieces, "max");
    const int32_t clear = column_label(pieces, "stage", "clear");
    const int32_t fill = column_label(pieces, "stage", "fill");
    const int32_t strip = column_label(pieces, "stage", "strip");
    const int32_t lift = column_label(pieces, "stage", "lift");
    const int32_t dismantle = column_label(pieces, "stage", "dismantle");
    for (size_t row = 0; row < rows; row++) {
        if (stages[row] == clear || stages[row] == fill)
            continue;
        struct ghost *ghost = LIST_ADD(preview->ghosts);
        *ghost = (struct ghost){.furniture = furniture[row],
                                .facing = facings[row],
                                .doomed = stages[row] == strip || stages[row] == lift ||
                                          stages[row] == dismantle};
        memcpy(ghost->low, &lows[3 * row], sizeof ghost->low);
        memcpy(ghost->high, &highs[3 * row], sizeof ghost->high);
    }
}
