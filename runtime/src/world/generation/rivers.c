/* Rivers. Each runs from its border to a meeting point and on to the way out. Their valleys are cut
 * down to the water table, so their water is level and stands still. */
#include "world/generation/district.h"

#include <stdlib.h>

/* For each column, the nearest water's edge. */
struct bank {
    float distance; /* negative in the river */
    float depth;    /* of the bed, in the river */
};

struct survey {
    const struct district *district;
    struct bank *banks;
    float hub[2];
};

static float river_radius(const struct district *district, int32_t size)
{
    const float widest = (float)MIN(district->size[0], district->size[1]) / 6;
    return MAX(MIN(district->tuning.river_width * (float)size, widest) / 2, 1.5F);
}

static void mark_pool(struct survey *survey, const float at[2], float radius, int32_t size)
{
    const struct district *district = survey->district;
    const float depth = district->tuning.river_depth * (float)(size + 1) / 2;
    const int32_t reach = (int32_t)(radius + district->tuning.river_bank) + 1;
    const struct area area = area_around(district, (int32_t)at[0], (int32_t)at[1], reach);
    FOR_COLUMNS (x, y, area) {
        struct bank *bank = &survey->banks[column_at(district, x, y)];
        const float distance = length_of((float)x - at[0], (float)y - at[1]) - radius;
        if (distance < bank->distance)
            *bank = (struct bank){distance, 1 + (depth - 1) * ramp(-distance, 0, radius * 0.7F)};
    }
}

/* How far a river has swung aside after `along` voxels. */
static float meander(const struct district *district, uint64_t luck, float along, int32_t size)
{
    const float bend = district->tuning.meander_length * sqrtf((float)size);
    const struct noise noise = {luck, {1 / bend, 1}, 2};
    const float x[MAX_LANES] = {along};
    const float y[MAX_LANES] = {0};
    float swing[MAX_LANES];
    noise_sample(district->lanes, &noise, x, y, NULL, 1, swing);
    const float side = (float)MIN(district->size[0], district->size[1]);
    return swing[0] * MIN(bend * district->tuning.meander_width * 1.5F, side / 2);
}

/* From the hub to where the border's direction leaves the district, and a little beyond. */
static void mark_reach(struct survey *survey, size_t border, int32_t size)
{
    const struct district *district = survey->district;
    const float *direction = district->site.borders[border].direction;
    const float to_edge = 1 / MAX(fabsf(direction[0]), fabsf(direction[1]));
    float span[2];
    for (int axis = 0; axis < 2; axis++)
        span[axis] =
            (1 + direction[axis] * to_edge) * (float)district->size[axis] / 2 - survey->hub[axis];
    const float length = length_of(span[0], span[1]);
    const float radius = river_radius(district, size);
    const uint64_t luck = district_draw(district, DRAW_RIVER, 1 + border);
    for (int32_t step = 0; (float)step < length + 2 * radius; step++) {
        const float along = (float)step;
        const float from_ends = MIN(along, length - along);
        const float aside = meander(district, luck, along, size) *
                            ramp(from_ends, 0, MIN(length / 2, district->tuning.meander_length));
        const float at[2] = {survey->hub[0] + (span[0] * along - span[1] * aside) / length,
                             survey->hub[1] + (span[1] * along + span[0] * aside) / length};
        mark_pool(survey, at, radius, size);
    }
}

static void mark_rivers(struct survey *survey)
{
    const struct site *site = &survey->district->site;
    bool comes_in = false;
    bool leaves = false;
    for (size_t i = 0; i < site->border_count; i++) {
        const struct border *border = &site->borders[i];
        comes_in |= border->river_in > 0;
        leaves |= border->river_out > 0;
        if (border->river_in > 0 || border->river_out > 0)
            mark_reach(survey, i, MAX(border->river_in, border->river_out));
    }
    /* A river ends in a basin, or rises in a spring. */
    const float radius = river_radius(survey->district, site->river);
    if (!leaves || !comes_in)
        mark_pool(survey, survey->hub, radius * (leaves ? 1.8F : 3), site->river);
}

static void cut_valley(const struct district *district, struct bank bank, struct plot *plot)
{
    const float width = district->tuning.river_bank;
    const float table = (float)district->water_table;
    if (bank.distance >= width)
        return;
    float height = table - bank.depth;
    if (bank.distance > 0) {
        const float side = table + 0.2F + bank.distance / 4;
        height = blend(side, plot->height, ramp(bank.distance, 0, width));
    } else if (plot->body == BODY_LAKE && plot->height > table - 1) {
        plot->body = BODY_RIVER;
    }
    plot->height = fit_height(district, MIN(height, plot->height));
}

thorp_status carve_rivers(struct district *district, thorp_error *error)
{
    if (district->site.river == 0 || district->site.under_water)
        return THORP_OK;
    const size_t columns = (size_t)district->size[0] * (size_t)district->size[1];
    struct survey survey = {.district = district, .banks = calloc(columns, sizeof(struct bank))};
    if (survey.banks == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < columns; i++)
        survey.banks[i].distance = INFINITY;
    const uint64_t luck = district_draw(district, DRAW_RIVER, 0);
    for (int axis = 0; axis < 2; axis++)
        survey.hub[axis] =
            (0.35F + 0.3F * roll(luck, (uint64_t)axis)) * (float)district->size[axis];
    mark_rivers(&survey);
    for (size_t i = 0; i < columns; i++)
        cut_valley(district, survey.banks[i], &district->plots[i]);
    free(survey.banks);
    return THORP_OK;
}
