#include "draw/land/relief.h"

#include <sys/param.h>

enum {
    SMOOTHINGS = 4,
    BLUR_REACH = 2,
    WIDE_REACH = 5 /* of a gentle slope's normal */
};

static const int CREASE_REACHES[] = {2, 4, 7};
static const float DEEPEST = 16; /* fluid that the maps tell apart */

struct heights {
    float at[AREA_SIDE][AREA_SIDE];
};

struct texels {
    uint16_t heights[SIDE][SIDE][4];
    struct colour ground[SIDE][SIDE], pools[SIDE][SIDE], kinds[SIDE][SIDE];
};

void relief_init(struct relief *relief, const struct game *game, int32_t span)
{
    const int32_t width = roundup(MIN(game->size[0], span), SIDE);
    const int32_t height = roundup(MIN(game->size[1], span), SIDE);
    *relief = (struct relief){.size = {width, height},
                              .heights = texture_create(UNIT_HEIGHTS, GL_RGBA16, width, height),
                              .ground = texture_create(UNIT_GROUND, GL_RGBA8, width, height),
                              .pools = texture_create(UNIT_POOLS, GL_RGBA8, width, height),
                              .kinds = texture_create(UNIT_KINDS, GL_RGBA8, width, height)};
}

void relief_release(struct relief *relief)
{
    texture_release(&relief->heights);
    texture_release(&relief->ground);
    texture_release(&relief->pools);
    texture_release(&relief->kinds);
}

void relief_bind(const struct relief *relief)
{
    texture_bind(relief->heights);
    texture_bind(relief->ground);
    texture_bind(relief->pools);
    texture_bind(relief->kinds);
}

/* Blurs, but keeps each height between its limits. */
static void smooth_once(struct heights *heights, const struct heights *low,
                        const struct heights *high)
{
    struct heights rows;
    for (int y = 0; y < AREA_SIDE; y++) {
        const float *row = heights->at[y];
        for (int x = BLUR_REACH; x < AREA_SIDE - BLUR_REACH; x++)
            rows.at[y][x] = row[x - 2] + row[x - 1] + row[x] + row[x + 1] + row[x + 2];
    }
    for (int y = BLUR_REACH; y < AREA_SIDE - BLUR_REACH; y++) {
        for (int x = BLUR_REACH; x < AREA_SIDE - BLUR_REACH; x++) {
            const float sum = rows.at[y - 2][x] + rows.at[y - 1][x] + rows.at[y][x] +
                              rows.at[y + 1][x] + rows.at[y + 2][x];
            heights->at[y][x] = glm_clamp(sum * (1.0F / 25), low->at[y][x], high->at[y][x]);
        }
    }
}

/* Within half a voxel of the ground, a flight of steps becomes a slope and a cliff stays a cliff.
 */
static void smooth(struct heights *heights, const struct area *area)
{
    struct heights low;
    struct heights high;
    for (int y = 0; y < AREA_SIDE; y++) {
        for (int x = 0; x < AREA_SIDE; x++) {
            const struct column *column = &area->columns[y][x];
            const float slack = column->cut ? 0 : 0.5F;
            heights->at[y][x] = column->ground;
            low.at[y][x] = (float)column->ground - slack;
            high.at[y][x] = (float)column->ground + slack;
        }
    }
    for (int i = 0; i < SMOOTHINGS; i++)
        smooth_once(heights, &low, &high);
}

static v3 normal_over(const struct heights *heights, int x, int y, int reach)
{
    return v3_unit(V3(heights->at[y][x - reach] - heights->at[y][x + reach],
                      heights->at[y - reach][x] - heights->at[y + reach][x], (float)(2 * reach)));
}

/* Broad terraces are still ripples after smoothing, unless their slope is taken over a longer way.
 */
static v3 normal_at(const struct heights *heights, int x, int y)
{
    const v3 close = normal_over(heights, x, y, 1);
    const v3 wide = normal_over(heights, x, y, WIDE_REACH);
    const float unlike = v3_length(v3_sub(close, wide));
    return v3_unit(v3_mix(wide, close, glm_smoothstep(0.06F, 0.25F, unlike)));
}

/* Opposite sides are taken together, so that an even slope is as open as a plain. */
static float openness_at(const struct heights *heights, int x, int y)
{
    static const int WAYS[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    float hidden = 0;
    for (size_t i = 0; i < COUNT_OF(CREASE_REACHES); i++) {
        const int reach = CREASE_REACHES[i];
        for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
            const int dx = WAYS[way][0] * reach;
            const int dy = WAYS[way][1] * reach;
            const float rise =
                heights->at[y + dy][x + dx] + heights->at[y - dy][x - dx] - 2 * heights->at[y][x];
            hidden += glm_clamp_zo(rise * (0.9F / (float)reach) - 0.06F);
        }
    }
    const size_t looks = COUNT_OF(CREASE_REACHES) * COUNT_OF(WAYS);
    return 1 - hidden / (float)looks;
}

/* A town's walls shade the ground at their feet. */
static float openness_by_walls(const struct area *area, int x, int y)
{
    enum {
        REACH = 3
    };
    float walls = 0;
    for (int dy = -REACH; dy <= REACH; dy++) {
        for (int dx = -REACH; dx <= REACH; dx++) {
            const struct column *column = &area->columns[y + dy][x + dx];
            if (column->walled > column->ground + REACH)
                walls += 1 / (float)(4 + dx * dx + dy * dy);
        }
    }
    return fmaxf(1 - 0.4F * walls, 0.4F);
}

/* How the ground goes on from a column in one direction. */
enum outlook {
    OUTLOOK_OPEN,
    OUTLOOK_STEP, /* level as far as a rise of one voxel */
    OUTLOOK_WALL
};

static enum outlook outlook_from(const struct area *area, int x, int y, int dx, int dy)
{
    const int floor = area->columns[y][x].ground;
    bool level = true;
    for (int i = 1; i < SIDE; i++) {
        const int rise = area->columns[y + i * dy][x + i * dx].ground - floor;
        if (rise > 1)
            return OUTLOOK_WALL;
        if (rise > 0)
            return level ? OUTLOOK_STEP : OUTLOOK_OPEN;
        level = level && rise == 0;
    }
    return OUTLOOK_OPEN;
}

/* A map does not say what was dug, so a pit is known by its shape. */
static bool is_in_a_pit(const struct area *area, int x, int y)
{
    static const int WAYS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int counts[OUTLOOK_WALL + 1] = {0};
    for (size_t way = 0; way < COUNT_OF(WAYS) && counts[OUTLOOK_OPEN] < 2; way++)
        counts[outlook_from(area, x, y, WAYS[way][0], WAYS[way][1])]++;
    return counts[OUTLOOK_OPEN] == 0 || counts[OUTLOOK_WALL] == 3;
}

static uint16_t to_short(float share)
{
    return (uint16_t)(glm_clamp_zo(share) * UINT16_MAX);
}

static void paint_cover(struct texels *texels, int x, int y, const struct materials *materials,
                        const struct column *column, float ground_height, float topness, bool bare)
{
    const struct material *top = &materials->rows[column->top];
    const struct material *side = bare ? top : &materials->rows[column->under];
    const struct material *fluid = &materials->rows[column->fluid];
    topness = bare ? 0 : topness;
    const float depth =
        fluid->fluid ? glm_max((float)column->level - materials->fluid_inset - ground_height, 0)
                     : 0;
    struct colour ground = fluid->lava ? fluid->top : colour_mix(side->side, top->top, topness);
    ground.a = byte_mix(0, UINT8_MAX, fluid->lava ? 0 : 0.5F + glm_min(depth / DEEPEST, 1) / 2);
    texels->ground[y][x] = ground;
    texels->pools[y][x] = (struct colour){0};
    if (fluid->fluid && !fluid->lava)
        texels->pools[y][x] = fluid->top;
    texels->kinds[y][x] = (struct colour){.r = topness > 0.5F ? top->top_layer : side->side_layer,
                                          .g = (uint8_t)(fluid->fluid ? column->level - 1 : 0),
                                          .b = fluid->fluid ? UINT8_MAX : 0,
                                          .a = bare ? UINT8_MAX : 0};
}

void relief_paint(const struct relief *relief, const struct materials *materials, int32_t x,
                  int32_t y, const struct area *area)
{
    struct heights heights;
    struct texels texels;
    smooth(&heights, area);
    const float fade = glm_max(materials->top_normal_z - materials->side_normal_z, 1e-6F);
    for (int j = 0; j < SIDE; j++) {
        for (int i = 0; i < SIDE; i++) {
            const struct column *column = &area->columns[SIDE + j][SIDE + i];
            const v3 normal = column->cut ? V3(0, 0, 1) : normal_at(&heights, SIDE + i, SIDE + j);
            uint16_t *parts = texels.heights[j][i];
            parts[0] = to_short((normal.x + 1) / 2);
            parts[1] = to_short((normal.y + 1) / 2);
            parts[2] = to_short(heights.at[SIDE + j][SIDE + i] / THORP_MAX_WORLD_HEIGHT);
            const float by_walls =
                materials->masonry != NULL ? openness_by_walls(area, SIDE + i, SIDE + j) : 1;
            parts[3] = to_short(by_walls * openness_at(&heights, SIDE + i, SIDE + j));
            const float topness = glm_clamp_zo((normal.z - materials->side_normal_z) / fade);
            const bool bare = column->cut || is_in_a_pit(area, SIDE + i, SIDE + j);
            paint_cover(&texels, i, j, materials, column, heights.at[SIDE + j][SIDE + i], topness,
                        bare);
        }
    }
    const int left = x * SIDE % relief->size[0];
    const int top = y * SIDE % relief->size[1];
    texture_write(relief->heights, left, top, SIDE, SIDE, GL_UNSIGNED_SHORT, texels.heights);
    texture_write(relief->ground, left, top, SIDE, SIDE, GL_UNSIGNED_BYTE, texels.ground);
    texture_write(relief->pools, left, top, SIDE, SIDE, GL_UNSIGNED_BYTE, texels.pools);
    texture_write(relief->kinds, left, top, SIDE, SIDE, GL_UNSIGNED_BYTE, texels.kinds);
}
