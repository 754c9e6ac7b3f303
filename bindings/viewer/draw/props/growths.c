#include "draw/props/growths.h"

#include "common/columns.h"

#include <sys/param.h>

struct growths growths_read(const struct game *game, int32_t chunk_x, int32_t chunk_y)
{
    thorp_frame *layer = game_ask_chunk(game, "layer", "plant_growth", chunk_x, chunk_y);
    const int32_t width = MIN(game->size[0] - chunk_x * THORP_CHUNK_SIDE, THORP_CHUNK_SIDE);
    const int32_t depth = MIN(game->size[1] - chunk_y * THORP_CHUNK_SIDE, THORP_CHUNK_SIDE);
    struct growths growths = {0};
    const float *values = column_floats(layer, "value");
    for (int32_t x = 0; x < width; x++) {
        for (int32_t y = 0; y < depth; y++)
            growths.of[x][y] = values == NULL ? 1 : fminf(*values++, 1); /* NaN gives 1 */
    }
    thorp_frame_release(layer);
    return growths;
}
