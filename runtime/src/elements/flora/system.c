#include "elements/flora.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self, (void)context, (void)error;
    return THORP_OK;
}

static thorp_status fill_fertility(const void *self, const struct context *context,
                                   const struct layer_kind *kind, int32_t map,
                                   const thorp_box *box, float *out, thorp_error *error)
{
    (void)self, (void)kind, (void)error;
    const struct maps *maps = context_system(context, &MAPS_SYSTEM);
    const thorp_world *world = maps->list[map].world;
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            const int32_t top = MAX(voxels_surface(&world->voxels, x, y) - 1, 0);
            out[layer_index(box, x, y)] = (float)rules_number(
                world->terrains.rules, voxels_get(&world->voxels, x, y, top), "Fertility");
        }
    }
    return THORP_OK;
}

static const struct layer_kind LAYERS[] = {
    {"fertility", "factor", "How well plants grow on the top ground.", .fill = fill_fertility},
    {0},
};

const struct system FLORA_SYSTEM = {
    .size = 1, .colony_only = true, .declare = declare, .layers = LAYERS};

float flora_growth(const struct flora *flora, int32_t map, size_t plant)
{
    (void)flora, (void)map, (void)plant;
    return 1;
}
float flora_graze(struct flora *flora, int32_t map, struct cell at, int32_t reach, float wanted)
{
    (void)flora, (void)map, (void)at, (void)reach;
    return wanted;
}
