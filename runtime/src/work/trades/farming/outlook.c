/* How fields stand, and what they may be expected to give. */
#include "elements/calendar.h"
#include "work/trades/farming/parts.h"

#include <math.h>

/* A field that gives none of the good needs no look at its plots. */
static void add_yield(const struct farming *farming, size_t field, int32_t good,
                      struct field_yield *yield)
{
    const int32_t map = farming->zones->map[field];
    const int32_t crop = farming->crop[field];
    const double each = farming->sowing[field] ? crop_gives(farming, crop, good) : 0;
    if (each == 0)
        return;
    const struct crop_year year = season_year(farming, map, crop);
    double harvests = 0;
    FOR_PLOTS (plot, farming, field) {
        const struct cell cell = farming->zones->columns.cell[plot];
        if (plot_state(farming, field, plot) >= PLOT_FREE)
            harvests += season_harvests(farming, year, days_in(farming, map, crop, cell));
    }
    const int32_t spacing = farming->rules.spacing;
    yield->food_a_year += harvests * each;
    if (harvests * each > 0)
        yield->bearing_land += harvests * spacing * spacing * farming->rules.kinds[crop].grow_days /
                               (double)calendar_days_a_year(farming->calendar);
}

struct field_outlook farming_outlook(const struct farming *farming, size_t field)
{
    const int32_t map = farming->zones->map[field];
    struct field_outlook outlook = {0};
    add_yield(farming, field, -1, &outlook.yield);
    FOR_PLOTS (plot, farming, field) {
        const enum plot_state state = plot_state(farming, field, plot);
        outlook.plots += state >= PLOT_FREE;
        if (state <= PLOT_FREE)
            continue;
        const ptrdiff_t plant = crop_in(farming, map, farming->zones->columns.cell[plot]);
        const bool is_ripe = plant >= 0 && flora_growth(farming->flora, map, (size_t)plant) == 1;
        const int32_t kind = plant < 0 ? farming->crop[field]
                                       : standing_kind(farm_plants(farming, map), (size_t)plant);
        outlook.ripe += is_ripe;
        outlook.growing += !is_ripe;
        outlook.standing_food += crop_gives(farming, kind, -1);
    }
    return outlook;
}

struct field_yield farming_district_yield(const struct farming *farming, size_t home, int32_t good)
{
    struct field_yield yield = {0};
    for (size_t field = 0; field < farming->zones->table->rows; field++) {
        if (farming->zones->kind[field] == ZONE_FIELD && field_home(farming, field) == home)
            add_yield(farming, field, good, &yield);
    }
    return yield;
}

enum sowing_bar farming_bar(const struct farming *farming, size_t field)
{
    const struct field_day day = field_today(farming, field);
    float quickest = INFINITY;
    bool is_poor = false;
    if (!farming->sowing[field])
        return BAR_SWITCHED_OFF;
    FOR_PLOTS (plot, farming, field) {
        const float days = days_in(farming, day.map, day.crop, farming->zones->columns.cell[plot]);
        is_poor |= isinf(days) != 0;
        if (plot_state(farming, field, plot) >= PLOT_FREE)
            quickest = MIN(quickest, days);
    }
    if (isinf(quickest))
        return is_poor ? BAR_POOR_SOIL : BAR_NO_ROOM;
    const enum sowing_bar bar = season_bar(farming, day.map, day.crop);
    return bar == BAR_NONE && quickest > day.days_left ? BAR_TOO_LATE : bar;
}
