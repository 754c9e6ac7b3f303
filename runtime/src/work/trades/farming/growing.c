/* What happens in fields by itself: seeds come up, and frost kills. */
#include "elements/weather.h"
#include "work/trades/farming/parts.h"

/* Takes a field's seeds out of the ground, and lists those that still have room. */
static size_t gather_seeds(const struct farming *farming, size_t field, struct seedling *out)
{
    const thorp_world *world = farm_map(farming, farming->zones->map[field])->world;
    size_t count = 0;
    FOR_PLOTS (plot, farming, field) {
        const struct seedling seed = {farming->zones->columns.cell[plot], farming->crop[field]};
        if (farming->seeded[plot] &&
            plants_check_site(world, seed.kind, seed.cell, NULL) == THORP_OK)
            out[count++] = seed;
        farming->seeded[plot] = false;
    }
    farming->seeds[field] = 0;
    return count;
}

static thorp_status sprout_on(struct farming *farming, struct context *context, int32_t map,
                              thorp_error *error)
{
    const struct zones *zones = farming->zones;
    size_t room = 0;
    for (size_t field = 0; field < zones->table->rows; field++)
        room += zones->map[field] == map ? (size_t)farming->seeds[field] : 0;
    if (room == 0)
        return THORP_OK;
    struct seedling *seedlings = malloc(room * sizeof *seedlings);
    if (seedlings == NULL)
        return OUT_OF_MEMORY(error);
    size_t count = 0;
    for (size_t field = 0; field < zones->table->rows; field++) {
        if (zones->map[field] == map && farming->seeds[field] > 0)
            count += gather_seeds(farming, field, seedlings + count);
    }
    const thorp_status status = flora_sprout(farming->flora, context, map, seedlings, count, error);
    free(seedlings);
    return status;
}

thorp_status seeds_sprout(struct farming *farming, struct context *context, thorp_error *error)
{
    for (int32_t map = 0; map < (int32_t)farming->zones->items->maps->count; map++)
        TRY(sprout_on(farming, context, map, error));
    return THORP_OK;
}

/* What is left takes over the crop's row, so that no other moves. */
static thorp_status wither(const struct farming *farming, struct context *context, int32_t map,
                           size_t plant, thorp_error *error)
{
    thorp_world *world = farm_map(farming, map)->world;
    const struct standing *plants = farm_plants(farming, map);
    const struct cell stem = standing_cell(plants, plant);
    const int32_t remains = farming->rules.kinds[standing_kind(plants, plant)].withers_to;
    const thorp_box own = box_of_cell(stem);
    thorp_box changed = own;
    thorp_box within = own;
    plants_remove(world, &own, &changed);
    if (remains >= 0)
        TRY(plants_place(world, remains, stem, &within, error));
    return flora_announce(farming->flora, context, map, &changed, error);
}

thorp_status field_feel_frost(struct farming *farming, struct context *context, size_t field,
                              thorp_error *error)
{
    const int32_t map = farming->zones->map[field];
    const struct standing *plants = farm_plants(farming, map);
    const float temperature = weather_sky(farming->weather, map).temperature;
    if (temperature >= farming->rules.warmest_frost)
        return THORP_OK;
    FOR_PLOTS (plot, farming, field) {
        const ptrdiff_t plant = crop_in(farming, map, farming->zones->columns.cell[plot]);
        if (plant >= 0 &&
            temperature < farming->rules.kinds[standing_kind(plants, (size_t)plant)].killed_below)
            TRY(wither(farming, context, map, (size_t)plant, error));
    }
    return THORP_OK;
}
