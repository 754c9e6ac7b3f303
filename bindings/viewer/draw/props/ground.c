#include "draw/props/ground.h"

#include "common/sheet.h"

enum matter {
    MATTER_AIR,
    MATTER_FLUID,
    MATTER_CORE, /* solid, but not in the land's mesh */
    MATTER_LAND
};

/* The share of the way to its neighbours' mean height that smoothing moves a voxel's corner. */
static const float SMOOTHING = 0.6F;

void ground_init(struct ground *ground, const thorp_rules *rules)
{
    const struct sheet terrains = sheet_open(rules, "Terrains");
    for (size_t row = 0; row < terrains.rows; row++) {
        if (sheet_integer(terrains, row, "bSolid"))
            ground->matter[row] =
                sheet_integer(terrains, row, "bHidden") ? MATTER_CORE : MATTER_LAND;
        else if (sheet_number(terrains, row, "FluidAmount") > 0)
            ground->matter[row] = MATTER_FLUID;
    }
}

static int32_t within(int32_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : value;
}

void ground_read(struct ground *ground, const struct game *game, int32_t chunk_x, int32_t chunk_y)
{
    const int32_t chunk[] = {chunk_x, chunk_y};
    ground->box = thorp_world_bounds(game->world);
    for (size_t axis = 0; axis < COUNT_OF(chunk); axis++) {
        const int32_t first = chunk[axis] * THORP_CHUNK_SIDE - GROUND_MARGIN;
        ground->box.min[axis] = within(first, 0, game->size[axis]);
        ground->box.end[axis] = within(first + GROUND_SIDE, 0, game->size[axis]);
    }
    MUST(thorp_world_voxels, game->world, &ground->box, ground->voxels);
}

/* A column outside the box counts as the nearest inside it. */
static enum matter matter_at(const struct ground *ground, int32_t x, int32_t y, int32_t z)
{
    const thorp_box *box = &ground->box;
    if (z < 0 || z >= box->end[2])
        return z < 0 ? MATTER_LAND : MATTER_AIR;
    const int32_t length = box->end[1] - box->min[1];
    const int32_t column = within(x - box->min[0], 0, box->end[0] - box->min[0] - 1) * length +
                           within(y - box->min[1], 0, length - 1);
    return (enum matter)ground->matter[ground->voxels[column * box->end[2] + z]];
}

static float corner_rise(const struct ground *ground, int32_t x, int32_t y, int32_t z)
{
    int steps = 0;
    for (int i = 0; i < 4; i++) {
        if (matter_at(ground, x - i / 2, y - i % 2, z) == MATTER_LAND)
            steps++;
        else if (matter_at(ground, x - i / 2, y - i % 2, z - 1) != MATTER_LAND)
            steps--;
    }
    return SMOOTHING * (float)steps / 4;
}

struct footing ground_footing(const struct ground *ground, v3 point)
{
    const int32_t x = (int32_t)point.x;
    const int32_t y = (int32_t)point.y;
    const v2 share = V2(point.x - (float)x, point.y - (float)y);
    float rises[2][2];
    for (int i = 0; i < 4; i++)
        rises[i / 2][i % 2] = corner_rise(ground, x + i / 2, y + i % 2, (int32_t)point.z);
    const float west = glm_lerp(rises[0][0], rises[0][1], share.y);
    const float east = glm_lerp(rises[1][0], rises[1][1], share.y);
    const float north = glm_lerp(rises[0][0], rises[1][0], share.x);
    const float south = glm_lerp(rises[0][1], rises[1][1], share.x);
    return (struct footing){point.z + glm_lerp(west, east, share.x),
                            V2(east - west, south - north)};
}

float ground_water_level(const struct ground *ground, v3 point)
{
    int32_t z = (int32_t)point.z;
    while (matter_at(ground, (int32_t)point.x, (int32_t)point.y, z) == MATTER_FLUID)
        z++;
    return (float)z;
}

int32_t ground_roof(const struct ground *ground, v3 point)
{
    int32_t roof = 0;
    for (int i = 0; i < 9; i++) {
        const int32_t x = (int32_t)point.x + (i / 3 - 1) * GROUND_MARGIN;
        const int32_t y = (int32_t)point.y + (i % 3 - 1) * GROUND_MARGIN;
        int32_t z = (int32_t)point.z;
        while (z < ground->box.end[2] && matter_at(ground, x, y, z) != MATTER_LAND)
            z++;
        if (z >= ground->box.end[2])
            return UNROOFED;
        roof = z > roof ? z : roof;
    }
    return roof;
}

bool ground_is_hollow(const struct ground *ground, v3 low, v3 high)
{
    for (int32_t x = (int32_t)low.x; x <= (int32_t)high.x; x++) {
        for (int32_t y = (int32_t)low.y; y <= (int32_t)high.y; y++) {
            for (int32_t z = (int32_t)low.z; z <= (int32_t)high.z; z++) {
                if (matter_at(ground, x, y, z) <= MATTER_FLUID)
                    return true;
            }
        }
    }
    return false;
}
