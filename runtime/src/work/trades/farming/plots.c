/* A field's plots and patches, and what each of them needs. */
#include "work/trades/construction.h"
#include "work/trades/farming/parts.h"

#include <math.h>

/* The row of the plant in a column, or -1. */
static ptrdiff_t plant_in(const struct farming *farming, int32_t map, struct cell cell)
{
    const struct standing *plants = farm_plants(farming, map);
    const struct row_range rows = standing_find(plants, 1, cell.x, cell.y, cell.y);
    return rows.first < rows.end && *standing_flag(plants, rows.first) ? (ptrdiff_t)rows.first : -1;
}

static const struct crop_kind *kind_of(const struct farming *farming, int32_t map, ptrdiff_t plant)
{
    return &farming->rules.kinds[standing_kind(farm_plants(farming, map), (size_t)plant)];
}

ptrdiff_t crop_in(const struct farming *farming, int32_t map, struct cell cell)
{
    const ptrdiff_t plant = plant_in(farming, map, cell);
    return plant >= 0 && kind_of(farming, map, plant)->is_crop ? plant : -1;
}

bool has_weed(const struct farming *farming, int32_t map, struct cell cell)
{
    const ptrdiff_t plant = plant_in(farming, map, cell);
    return plant >= 0 && kind_of(farming, map, plant)->is_weed;
}

float days_on(const struct farming *farming, int32_t crop, uint8_t ground)
{
    const struct crop_kind *kind = &farming->rules.kinds[crop];
    if (flora_fertility(farming->flora, ground) < kind->min_fertility)
        return INFINITY;
    return kind->grow_days / flora_pace(farming->flora, ground);
}

float days_in(const struct farming *farming, int32_t map, int32_t crop, struct cell cell)
{
    const struct voxels *voxels = &farm_map(farming, map)->world->voxels;
    return days_on(farming, crop, voxels_get(voxels, cell.x, cell.y, MAX(cell.z - 1, 0)));
}

/* Whether a crop could stand in a cell once its weed is gone. */
static bool has_room(const struct farming *farming, int32_t map, int32_t crop, struct cell cell)
{
    const thorp_world *world = farm_map(farming, map)->world;
    const thorp_box own = box_of_cell(cell);
    const bool is_open = has_weed(farming, map, cell)
                             ? plants_fit_level(&world->voxels, cell, 0)
                             : plants_check_site(world, crop, cell, NULL) == THORP_OK;
    return is_open && furniture_at(farming->furniture, map, cell) < 0 &&
           !construction_claims(farming->construction, map, &own);
}

enum plot_state plot_state(const struct farming *farming, size_t field, size_t plot)
{
    const int32_t map = farming->zones->map[field];
    const struct cell cell = farming->zones->columns.cell[plot];
    if (farming->seeded[plot])
        return PLOT_SEEDED;
    if (crop_in(farming, map, cell) >= 0)
        return PLOT_PLANTED;
    if (isinf(days_in(farming, map, farming->crop[field], cell)))
        return PLOT_POOR;
    return has_room(farming, map, farming->crop[field], cell) ? PLOT_FREE : PLOT_BLOCKED;
}

struct field_day field_today(const struct farming *farming, size_t field)
{
    struct field_day day = {.field = field,
                            .map = farming->zones->map[field],
                            .crop = farming->crop[field],
                            .judged = -1};
    const float enough = farming->rules.kinds[day.crop].most_days + 1;
    if (farming->sowing[field] && season_bar(farming, day.map, day.crop) == BAR_NONE)
        day.days_left = season_days_left(farming, day.map, day.crop, enough);
    return day;
}

bool plot_wants_seed(const struct farming *farming, const struct field_day *day, size_t plot)
{
    return day->days_left > 0 && plot_state(farming, day->field, plot) == PLOT_FREE &&
           days_in(farming, day->map, day->crop, farming->zones->columns.cell[plot]) <=
               day->days_left;
}

/* What stands may be another crop than the field's, with a season of its own. */
bool plot_is_ripe(const struct farming *farming, struct field_day *day, size_t plot)
{
    const struct farming_rules *rules = &farming->rules;
    const ptrdiff_t plant = crop_in(farming, day->map, farming->zones->columns.cell[plot]);
    if (plant >= 0 &&
        flora_is_too_young(farming->flora, day->map, (size_t)plant, rules->rescue_above))
        return false;
    const float growth = plant < 0 ? 0 : flora_growth(farming->flora, day->map, (size_t)plant);
    if (growth == 1 || growth < rules->rescue_above)
        return growth == 1;
    const int32_t kind = standing_kind(farm_plants(farming, day->map), (size_t)plant);
    if (day->judged != kind) {
        day->judged = kind;
        day->is_ending =
            season_days_left(farming, day->map, kind, rules->rescue_days + 1) <= rules->rescue_days;
    }
    return day->is_ending;
}

bool patch_find(const struct farming *farming, size_t field, struct cell cell, bool only_first,
                struct patch *out)
{
    const struct zones *zones = farming->zones;
    const int32_t side = farming->rules.patch_columns;
    const struct cell corner = {cell.x / side * side, cell.y / side * side, 0};
    out->square = (thorp_box){{corner.x, corner.y, 0}, {corner.x + side, corner.y + side, 1}};
    out->count = 0;
    for (int32_t x = corner.x; x < corner.x + side; x += farming->rules.spacing) {
        for (int32_t y = corner.y; y < corner.y + side; y += farming->rules.spacing) {
            const ptrdiff_t plot = zones_column_at(zones, zones->map[field], x, y);
            if (plot < 0 || zones->columns.zone[plot] != zones->id[field])
                continue;
            if (only_first && out->count == 0 && (x != cell.x || y != cell.y))
                return false;
            out->plots[out->count++] = (size_t)plot;
        }
    }
    return out->count > 0;
}

size_t field_home(const struct farming *farming, size_t field)
{
    return homes_owner(farming->board->homes, farming->zones->map[field],
                       zones_cells(farming->zones, field)[0]);
}
