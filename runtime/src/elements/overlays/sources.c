/* Hot things in the open melt the snow around them, and lava fouls the ground. */
#include "base/error.h"
#include "elements/overlays/parts.h"

#include <stdlib.h>

/* What is hot on a column's top or lies on it, or else air. */
static uint8_t source_in(const struct overlays *overlays, const struct voxels *voxels, int32_t x,
                         int32_t y)
{
    const int32_t surface = voxels_surface(voxels, x, y);
    for (int32_t z = MIN(surface, voxels->size[2] - 1); z >= MAX(surface - 1, 0); z--) {
        const uint8_t terrain = voxels_get(voxels, x, y, z);
        if (overlays->is_hot[terrain])
            return terrain;
    }
    return AIR;
}

static thorp_status spread_from(struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                                bool is_lava, thorp_error *error)
{
    const int32_t reach = overlays->heat_reach;
    const thorp_box around = {{x - reach, y - reach}, {x + reach + 1, y + reach + 1}};
    for (int32_t coat = 0; coat < overlays->count; coat++) {
        const struct coat *rules = &overlays->coats[coat];
        const float added = (rules->near_heat + (is_lava ? rules->near_lava : 0)) / STEPS_PER_HOUR;
        if (added > 0 || (added < 0 && overlays->present[map] >> coat & 1))
            TRY(coat_change(overlays, (struct change){map, coat, 1, added}, &around, error));
    }
    return THORP_OK;
}

static thorp_status spread_in_chunk(struct overlays *overlays, int32_t map, int32_t chunk,
                                    thorp_error *error)
{
    const thorp_world *world = overlays->maps->list[map].world;
    const struct voxels *voxels = &world->voxels;
    const struct hot_chunks *chunks = &overlays->hot_chunks[map];
    const int32_t left = chunk / voxels->sections[1] * SECTION;
    const int32_t top = chunk % voxels->sections[1] * SECTION;
    chunks->seen[chunk] = voxels->chunk_versions[chunk] + 1;
    chunks->hot[chunk] = false;
    for (int32_t x = left; x < MIN(left + SECTION, voxels->size[0]); x++) {
        for (int32_t y = top; y < MIN(top + SECTION, voxels->size[1]); y++) {
            const uint8_t source = source_in(overlays, voxels, x, y);
            if (source == AIR)
                continue;
            chunks->hot[chunk] = true;
            TRY(spread_from(overlays, map, x, y, world->terrains.category[source] == TERRAIN_LAVA,
                            error));
        }
    }
    return THORP_OK;
}

thorp_status sources_spread(struct overlays *overlays, int32_t map, thorp_error *error)
{
    const struct voxels *voxels = &overlays->maps->list[map].world->voxels;
    struct hot_chunks *chunks = &overlays->hot_chunks[map];
    const size_t count = voxels_chunk_count(voxels);
    if (chunks->all_cold == voxels->version + 1)
        return THORP_OK;
    if (chunks->seen == NULL) {
        chunks->seen = calloc(count, sizeof *chunks->seen);
        chunks->hot = calloc(count, sizeof *chunks->hot);
    }
    if (chunks->seen == NULL || chunks->hot == NULL)
        return OUT_OF_MEMORY(error);
    bool any = false;
    for (size_t chunk = 0; chunk < count; chunk++) {
        if (chunks->hot[chunk] || chunks->seen[chunk] != voxels->chunk_versions[chunk] + 1)
            TRY(spread_in_chunk(overlays, map, (int32_t)chunk, error));
        any |= chunks->hot[chunk];
    }
    chunks->all_cold = any ? 0 : voxels->version + 1;
    return THORP_OK;
}
