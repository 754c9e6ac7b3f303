#include "draw/props/growths.h"

#include "common/columns.h"

static int32_t last_from(int32_t first, int32_t size)
{
    return (first + THORP_CHUNK_SIDE < size ? first + THORP_CHUNK_SIDE : size) - 1;
}

struct growths growths_read(const struct game *game, int32_t chunk_x, int32_t chunk_y)
{
    const int32_t min[2] = {chunk_x * THORP_CHUNK_SIDE, chunk_y * THORP_CHUNK_SIDE};
    const int32_t max[2] = {last_from(min[0], game->size[0]), last_from(min[1], game->size[1])};
    char *json = arguments_to_json(
        ARGUMENTS(TEXT("name", "plant_growth"), COLUMN("min", min), COLUMN("max", max)));
    thorp_frame *layer = NULL; /* and it stays so if the colony has halted */
    thorp_sim_query(game->colony, "layer", json, &layer, NULL);
    free(json);

    struct growths growths = {0};
    const float *values = column_floats(layer, "value");
    for (int32_t x = 0; x <= max[0] - min[0]; x++) {
        for (int32_t y = 0; y <= max[1] - min[1]; y++)
            growths.of[x][y] = values == NULL ? 1 : fminf(*values++, 1); /* NaN gives 1 */
    }
    thorp_frame_release(layer);
    return growths;
}
