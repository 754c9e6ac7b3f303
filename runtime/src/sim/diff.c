/* Where two simulations differ, in their own tables and in their worlds. */
#include "base/error.h"
#include "base/state_diff.h"
#include "nav/maps.h"
#include "rules/rules.h"
#include "sim/sim.h"

#include <stdio.h>
#include <string.h>

enum {
    LABEL_SIZE = 48
};

struct world_pair {
    const thorp_world *of[SIDES];
    char table[LABEL_SIZE];
};

static thorp_status diff_voxel(const struct diff *diff, const struct world_pair *pair,
                               struct cell at, thorp_error *error)
{
    uint8_t ids[SIDES];
    for (int side = LEFT; side < SIDES; side++)
        ids[side] = voxels_get(&pair->of[side]->voxels, at.x, at.y, at.z);
    if (ids[LEFT] == ids[RIGHT])
        return THORP_OK;
    const int32_t *size = pair->of[LEFT]->voxels.size;
    char place[LABEL_SIZE];
    (void)snprintf(place, sizeof place, "(%d, %d, %d)", at.x, at.y, at.z);
    struct text_difference found = {.table = pair->table,
                                    .column = place,
                                    .row = ((int64_t)at.x * size[1] + at.y) * size[2] + at.z};
    for (int side = LEFT; side < SIDES; side++)
        found.texts[side] = rules_key(pair->of[side]->terrains.rules, ids[side]);
    return diff_add(diff, &found, error);
}

static thorp_status diff_section(const struct diff *diff, const struct world_pair *pair,
                                 struct cell section, thorp_error *error)
{
    const struct voxels *left = &pair->of[LEFT]->voxels;
    if (voxels_section_hash(left, section.x, section.y, section.z) ==
        voxels_section_hash(&pair->of[RIGHT]->voxels, section.x, section.y, section.z))
        return THORP_OK;
    for (int32_t i = 0; i < SECTION * SECTION * SECTION && !diff_is_full(diff); i++) {
        const struct cell at = {section.x * SECTION + i / (SECTION * SECTION),
                                section.y * SECTION + i / SECTION % SECTION,
                                section.z * SECTION + i % SECTION};
        if (voxels_contain(left, at.x, at.y, at.z))
            TRY(diff_voxel(diff, pair, at, error));
    }
    return THORP_OK;
}

static thorp_status diff_sizes(const struct diff *diff, const struct world_pair *pair,
                               thorp_error *error)
{
    struct text_difference found = {.table = pair->table, .column = "size"};
    char sizes[SIDES][LABEL_SIZE];
    for (int side = LEFT; side < SIDES; side++) {
        const int32_t *size = pair->of[side]->voxels.size;
        (void)snprintf(sizes[side], LABEL_SIZE, "%d x %d x %d", size[0], size[1], size[2]);
        found.texts[side] = sizes[side];
    }
    return diff_add(diff, &found, error);
}

static thorp_status diff_voxels(const struct diff *diff, const struct world_pair *pair,
                                thorp_error *error)
{
    const struct voxels *left = &pair->of[LEFT]->voxels;
    if (memcmp(left->size, pair->of[RIGHT]->voxels.size, sizeof left->size) != 0)
        return diff_sizes(diff, pair, error);
    for (int32_t x = 0; x < left->sections[0]; x++) {
        for (int32_t y = 0; y < left->sections[1]; y++) {
            for (int32_t z = 0; z < left->sections[2]; z++)
                TRY(diff_section(diff, pair, (struct cell){x, y, z}, error));
        }
    }
    return THORP_OK;
}

static const thorp_world *world_of(const thorp_sim *sim, size_t map)
{
    const struct maps *maps = context_system(&sim->context, &MAPS_SYSTEM);
    return maps != NULL && map < maps->count ? maps->list[map].world : NULL;
}

static thorp_status diff_worlds(const struct diff *diff, const thorp_world *left,
                                const thorp_world *right, size_t map, thorp_error *error)
{
    static const struct state none = {0};
    char prefix[LABEL_SIZE / 2] = "world.";
    if (map > 0)
        (void)snprintf(prefix, sizeof prefix, "world%d.", (int)map);
    TRY(diff_states(diff, left ? &left->state : &none, right ? &right->state : &none, prefix,
                    error));
    struct world_pair pair = {.of = {left, right}};
    (void)snprintf(pair.table, sizeof pair.table, "%svoxels", prefix);
    return left && right ? diff_voxels(diff, &pair, error) : THORP_OK;
}

thorp_status sim_diff(const thorp_sim *left, const thorp_sim *right, size_t limit,
                      struct table *out, thorp_error *error)
{
    struct diff diff;
    TRY(diff_open(&diff, out, limit, error));
    TRY(diff_states(&diff, &left->context.state, &right->context.state, "", error));
    for (size_t map = 0; world_of(left, map) || world_of(right, map); map++)
        TRY(diff_worlds(&diff, world_of(left, map), world_of(right, map), map, error));
    return THORP_OK;
}
