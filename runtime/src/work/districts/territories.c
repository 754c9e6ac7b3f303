/* Which district each part of a map belongs to. */
#include "base/error.h"
#include "work/districts/homes.h"

enum {
    PLOT = 16 /* columns a side, all of one district */
};

static size_t plots_along(const struct map *map, int axis)
{
    return (size_t)(map->world->voxels.size[axis] + PLOT - 1) / PLOT;
}

static thorp_status divide_map(struct homes *homes, int32_t map, thorp_error *error)
{
    const struct map *about = &homes->bodies->maps->list[map];
    const size_t along_y = plots_along(about, 1);
    const size_t plots = plots_along(about, 0) * along_y;
    int32_t *owners = buffer_renew(&homes->owners[map], plots * sizeof *owners);
    thorp_box *territories = homes->territories->data;
    if (owners == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t plot = 0; plot < plots; plot++) {
        const struct cell corner = {(int32_t)(plot / along_y) * PLOT,
                                    (int32_t)(plot % along_y) * PLOT, 0};
        const thorp_box whole = {{corner.x, corner.y, 0},
                                 {corner.x + PLOT, corner.y + PLOT, THORP_MAX_WORLD_HEIGHT}};
        const thorp_box box = box_within(&whole, about->world->voxels.size);
        const size_t home =
            homes_nearest(homes, map, (struct cell){corner.x + PLOT / 2, corner.y + PLOT / 2, 0});
        owners[plot] = (int32_t)home;
        if (homes->map[home] != map)
            continue;
        if (box_volume(&territories[home]) == 0)
            territories[home] = box;
        box_include(&territories[home], &box);
    }
    return THORP_OK;
}

thorp_status homes_divide(struct homes *homes, thorp_error *error)
{
    if (homes->divided == homes->table->generation + 1)
        return THORP_OK;
    if (buffer_renew(&homes->territories, homes->table->rows * sizeof(thorp_box)) == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t map = 0; map < homes->bodies->maps->count; map++)
        TRY(divide_map(homes, (int32_t)map, error));
    homes->divided = homes->table->generation + 1;
    return THORP_OK;
}

size_t homes_owner(const struct homes *homes, int32_t map, struct cell cell)
{
    const int32_t *owners = homes->owners[map]->data;
    const size_t along_y = plots_along(&homes->bodies->maps->list[map], 1);
    return (size_t)owners[(size_t)(cell.x / PLOT) * along_y + (size_t)(cell.y / PLOT)];
}

const thorp_box *homes_territory(const struct homes *homes, size_t home)
{
    return (const thorp_box *)homes->territories->data + home;
}

bool homes_owns_box(const struct homes *homes, size_t home, const thorp_box *box)
{
    const int32_t map = homes->map[home];
    for (int corner = 0; corner < 4; corner++) {
        const struct cell cell = {corner / 2 ? box->end[0] - 1 : box->min[0],
                                  corner % 2 ? box->end[1] - 1 : box->min[1], 0};
        if (!maps_contain(homes->bodies->maps, map, cell) || homes_owner(homes, map, cell) != home)
            return false;
    }
    return true;
}
