#include "world/mesh/style.h"

#include <string.h>

/* Ids are added in rising order. */
static void set_add(struct terrain_set *set, size_t id)
{
    const int last = set->count - 1;
    if (last < 0 || (size_t)set->runs[last].first + set->runs[last].length != id)
        set->runs[set->count++].first = (uint8_t)id;
    set->runs[set->count - 1].length++;
}

static uint8_t to_byte(float share)
{
    return (uint8_t)__builtin_rintf(share * UINT8_MAX);
}

static uint64_t pack(const float *colour)
{
    uint64_t packed = 0;
    for (int channel = 0; channel < 3; channel++)
        packed |= (uint64_t)to_byte(colour[channel]) << (channel * CHANNEL_BITS);
    return packed;
}

static void read_terrain(struct mesh_style *style, const struct terrains *terrains, size_t id,
                         bool left_out)
{
    const struct rules_file *file = terrains->rules;
    const float *top = rules_colour(file, id, "TopColor");
    style->top_layer[id] = (uint8_t)rules_number(file, id, "TopLayer");
    style->side_layer[id] = (uint8_t)rules_number(file, id, "SideLayer");
    style->drawn[id] = terrains->solid[id] && !left_out && rules_number(file, id, "bHidden") == 0;
    if (style->drawn[id]) {
        set_add(&style->drawn_set, id);
        style->land_colours[id] = pack(top) | pack(rules_colour(file, id, "SideColor")) << 32;
    }
    if (terrains->fluid[id])
        style->amount[id] = (uint8_t)rules_number(file, id, "FluidAmount");
    if (style->amount[id] > 0) {
        set_add(&style->fluid_set, id);
        for (int channel = 0; channel < 4; channel++)
            style->fluid_colours[id] |= (uint64_t)to_byte(top[channel]) << (16 * channel);
    }
    if (terrains->solid[id] ||
        (terrains->category[id] == TERRAIN_WATER && style->amount[id] == FULL_FLUID))
        set_add(&style->calm_set, id);
}

void mesh_style_read(struct mesh_style *style, const thorp_rules *rules,
                     const struct terrains *terrains, const bool *left_out)
{
    const struct rules_file *file = rules_file(rules, "Mesh");
    memset(style, 0, sizeof *style);
    style->own_weight = (float)rules_number(file, 0, "OwnWeight");
    style->visible_depth = (int32_t)rules_number(file, 0, "VisibleDepth");
    style->side_normal_z = (float)rules_number(file, 0, "SideNormalZ");
    style->top_normal_z = (float)rules_number(file, 0, "TopNormalZ");
    style->uv_scale = (float)rules_number(file, 0, "UVScale");
    style->fluid_inset = (float)rules_number(file, 0, "FluidInset");
    style->full_fluid_weight = (int32_t)rules_number(file, 0, "FullFluidWeight");
    style->bank_reach = (float)rules_number(file, 0, "BankReach");
    for (size_t id = 0; id < terrains->count; id++)
        read_terrain(style, terrains, id, left_out != NULL && left_out[id]);
}
