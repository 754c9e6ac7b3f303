/* Where lava has hardened, and how deep the fluids lie. */
#include "base/error.h"
#include "elements/fluids/parts.h"
#include "nav/listings.h"

#include <math.h>

static thorp_status list_hardenings(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    const struct hardenings *latest = &((const struct fluids *)self)->hardenings;
    TRY(table_grow(out, latest->table->rows, error));
    TRY(table_copy_columns(out, latest->table, error));
    float *ago = TABLE_VALUES(out, "seconds_ago", float);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++)
        ago[row] = (float)(*context->tick - latest->tick[row]) / TICKS_PER_SECOND;
    return listing_keep_map(context, &arguments[0], map_in_array, latest->map, out, error);
}

const struct request HARDENINGS_QUERY = {
    .name = "hardenings",
    .description = "The latest 256 cells in which lava and water made rock, the oldest first.",
    .answer = list_hardenings,
    .parameters = {MAP_PARAMETER},
};

/* What lies on a column's top ground. */
static float depth_of(const struct fluids *fluids, const struct voxels *voxels, int32_t x,
                      int32_t y, int32_t stuff)
{
    int32_t eighths = 0;
    for (struct cell cell = {x, y, voxels_surface(voxels, x, y)};; cell.z++) {
        const struct filling filling = filling_at(fluids, voxels, cell);
        if (filling.stuff != stuff)
            return eighths > 0 ? (float)eighths / FULL : NAN;
        eighths += filling.amount;
    }
}

static thorp_status fill_depths(const void *self, const struct context *context,
                                const struct layer_kind *kind, int32_t map, const thorp_box *box,
                                float *out, thorp_error *error)
{
    (void)context;
    (void)error;
    const struct voxels *voxels = voxels_of(self, map);
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++)
            out[layer_index(box, x, y)] = depth_of(self, voxels, x, y, kind->which);
    }
    return THORP_OK;
}

const struct layer_kind FLUID_LAYERS[] = {
    {"water", "voxels", "The depth of the water on the ground.", .which = STUFF_WATER,
     .fill = fill_depths},
    {"lava", "voxels", "The depth of the lava on the ground.", .which = STUFF_LAVA,
     .fill = fill_depths},
    {0},
};
