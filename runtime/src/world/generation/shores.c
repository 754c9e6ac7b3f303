/* Coasts, lakeshores, islands and lakes: ground that sinks under the water table. */
#include "world/generation/district.h"

/* `share` runs from 0 on untouched land to 1 in the deep. The shore lies near a half. */
static void sink(const struct district *district, struct plot *plot, float share, float depth,
                 enum body body)
{
    const float table = (float)district->water_table;
    const float above = plot->height - table;
    const float shore = blend(above, 1 + above / 4, ramp(share, 0, 0.5F));
    const float floor = MIN(above / 2 - depth, -1.0F);
    plot->height = fit_height(district, table + blend(shore, floor, ramp(share, 0.35F, 1)));
    if (share > 0.3F && body == BODY_SEA)
        plot->body = BODY_SEA;
}

/* Lifts hollows out of the water, so that the land is of one piece. */
static void drain(const struct district *district, struct plot *plot)
{
    const float above = plot->height - (float)district->water_table;
    const float lifted = (above + length_of(above, 4)) / 2 + 1;
    plot->height = fit_height(district, (float)district->water_table + lifted);
}

struct waters {
    bool sea, lake; /* beyond any border */
    float lake_centre[2];
};

/* `at` runs from -1 to 1 across the district, and `wobble` roughens every shore. */
static void shape_plot(const struct district *district, const struct waters *waters,
                       const float at[2], float wobble, struct plot *plot)
{
    const struct district_tuning *tuning = &district->tuning;
    const enum body around = waters->lake && !waters->sea ? BODY_LAKE : BODY_SEA;
    if (district->features[FEATURE_ISLAND]) {
        const float out = length_of(at[0], at[1]) / (2 * tuning->island_radius) + wobble;
        const float rim = (MAX(fabsf(at[0]), fabsf(at[1])) - 0.8F) * 5;
        drain(district, plot);
        sink(district, plot, MAX((out - 0.65F) * 1.4F, rim), tuning->sea_depth, around);
    } else if (district->site.under_water) {
        sink(district, plot, 1, tuning->sea_depth, around);
    } else {
        float seaward = 0;
        float lakeward = 0;
        for (size_t i = 0; i < district->site.border_count; i++) {
            const struct border *border = &district->site.borders[i];
            const float along = at[0] * border->direction[0] + at[1] * border->direction[1];
            const float share = (along + wobble - 0.85F) / tuning->shore_reach + 1;
            seaward = border->sea ? MAX(seaward, share) : seaward;
            lakeward = border->lake ? MAX(lakeward, share) : lakeward;
        }
        if (seaward > 0 || lakeward > 0)
            sink(district, plot, MAX(seaward, lakeward), tuning->sea_depth,
                 seaward > lakeward ? BODY_SEA : BODY_LAKE);
    }
    if (district->features[FEATURE_LAKE] && plot->body != BODY_SEA) {
        const float out = length_of(at[0] - waters->lake_centre[0], at[1] - waters->lake_centre[1]);
        const float share = 1.5F - (out + wobble / 2) / (2 * tuning->lake_radius);
        sink(district, plot, share, tuning->lake_depth, BODY_LAKE);
    }
}

void shape_shores(struct district *district, struct area chunk)
{
    const uint64_t luck = district_draw(district, DRAW_LAKE, 0);
    struct waters waters = {.lake_centre = {roll(luck, 0) - 0.5F, roll(luck, 1) - 0.5F}};
    for (size_t i = 0; i < district->site.border_count; i++) {
        waters.sea |= district->site.borders[i].sea;
        waters.lake |= district->site.borders[i].lake;
    }
    FOR_COLUMNS (x, y, chunk)
        plot_at(district, x, y)->level = (uint8_t)district->water_table;
    if (!waters.sea && !waters.lake && !district->site.under_water &&
        !district->features[FEATURE_ISLAND] && !district->features[FEATURE_LAKE])
        return;

    float wobble[CHUNK_COLUMNS];
    const float side = (float)(district->size[0] + district->size[1]) / 2;
    chunk_noise(district, chunk, district_draw(district, DRAW_SHORE, 0), side / 3, 4, wobble);
    FOR_COLUMNS (x, y, chunk) {
        const float at[2] = {(float)(2 * x + 1) / (float)district->size[0] - 1,
                             (float)(2 * y + 1) / (float)district->size[1] - 1};
        shape_plot(district, &waters, at, 0.7F * wobble[in_chunk(x, y)], plot_at(district, x, y));
    }
}
