/* Looking for a good place for a building or for furniture. */
#include "base/error.h"
#include "work/trades/construction/draft.h"
#include "world/filter.h"

enum {
    STRIDE = 4,    /* columns between the sites that are looked at */
    SHORTLIST = 8, /* of the best, which are planned in full */
    SLOPE_COST =
        8 /* in columns of distance, for each voxel between its highest and lowest ground */
};

struct site {
    int32_t score;
    struct cell at;
};

struct search {
    const struct construction *construction;
    const struct map *map;
    struct building_plan plan;
    size_t district;
    struct cell near, home;
    size_t count;
    struct site best[SHORTLIST];
};

/* From its lowest ground to its highest, or -1 if that is too much, or it is wet or built on. */
static int32_t find_slope(const struct search *search, const thorp_box *columns, int32_t *lowest)
{
    const thorp_world *world = search->map->world;
    int32_t highest = 0;
    *lowest = MAX_HEIGHT;
    FOR_CELLS (column, columns) {
        const struct cell top = {column.x, column.y,
                                 voxels_surface(&world->voxels, column.x, column.y)};
        *lowest = MIN(*lowest, top.z);
        highest = MAX(highest, top.z);
        if (highest - *lowest > search->construction->rules.max_levelling ||
            terrain_or_air(&world->voxels, top) != AIR ||
            !is_natural(&world->terrains,
                        terrain_or_air(&world->voxels, cell_beside(top, FACE_BOTTOM))))
            return -1;
    }
    return highest - *lowest;
}

static bool is_taken(const struct search *search, const thorp_box *around)
{
    const struct construction *construction = search->construction;
    const struct homes *homes = construction->board->homes;
    const int32_t map = search->plan.map;
    const thorp_box tall = box_layers(around, 0, MAX_HEIGHT);
    if (blueprint_next(construction, map, &tall, 0) >= 0)
        return true;
    for (size_t i = 0; i < search->plan.avoided_count; i++) {
        if (box_meets(&search->plan.avoided[i], &tall))
            return true;
    }
    for (size_t home = 0; home < homes->table->rows; home++) {
        if (homes->map[home] == map && box_holds(&tall, homes->cell[home]))
            return true;
    }
    const thorp_box inside = box_within(around, search->map->world->voxels.size);
    const thorp_world *world = search->map->world;
    FOR_CELLS (column, &inside) {
        const struct cell top = {column.x, column.y,
                                 voxels_surface(&world->voxels, column.x, column.y) - 1};
        if (world->terrains.built[terrain_or_air(&world->voxels, top)] ||
            zones_at(construction->zones, map, column.x, column.y) >= 0)
            return true;
    }
    return ground_is_furnished(construction, map, &tall);
}

static void consider(struct search *search, struct cell at)
{
    const struct construction *construction = search->construction;
    const int32_t worst =
        search->count == SHORTLIST ? search->best[SHORTLIST - 1].score : INT32_MAX;
    search->plan.at = at;
    const thorp_box box = plan_columns(construction, &search->plan);
    const thorp_box columns = box_layers(&box, 0, 1);
    if (check_edge_rule_for(construction->mining, "build", search->plan.map, &columns, "it",
                            THORP_ERR_ACTION, NULL) != THORP_OK ||
        !homes_owns_box(construction->board->homes, search->district, &columns) ||
        cell_columns_apart(at, search->near) >= worst)
        return;
    int32_t lowest = 0;
    const int32_t slope = find_slope(search, &columns, &lowest);
    const int32_t score = cell_columns_apart(at, search->near) + SLOPE_COST * slope;
    const thorp_box around = box_grown(&columns, construction->rules.site_margin, 0, 0);
    if (slope < 0 || score >= worst || is_taken(search, &around) ||
        !can_get_in_reach(construction->rules.reach, search->map->nav, search->home,
                          (struct cell){at.x, at.y, lowest}))
        return;
    size_t place = search->count < SHORTLIST ? search->count++ : SHORTLIST - 1;
    for (; place > 0 && search->best[place - 1].score > score; place--)
        search->best[place] = search->best[place - 1];
    search->best[place] = (struct site){score, at};
}

static void consider_ring(struct search *search, int32_t distance)
{
    const struct cell near = search->near;
    for (int32_t x = -distance; x <= distance; x += STRIDE) {
        const int32_t step = abs(x) == distance ? STRIDE : 2 * distance;
        for (int32_t y = -distance; y <= distance; y += step)
            consider(search, (struct cell){near.x + x, near.y + y, -1});
    }
}

static struct search shortlist(const struct construction *construction,
                               const struct building_plan *plan, int32_t radius)
{
    const struct homes *homes = construction->board->homes;
    struct search search = {.construction = construction,
                            .map = site_map(construction, plan->map),
                            .plan = *plan,
                            .district = homes_nearest(homes, plan->map, plan->at),
                            .near = plan->at};
    if (plan->row < 0 || !homes_footing(homes, search.district, &search.home))
        return search;
    for (int32_t distance = 0; distance <= radius; distance += STRIDE) {
        if (search.count == SHORTLIST && distance >= search.best[0].score)
            break;
        consider_ring(&search, distance);
    }
    return search;
}

bool construction_find_yard(const struct construction *construction, int32_t map, struct cell near,
                            int32_t side, int32_t radius, thorp_box *out)
{
    struct building_plan plan = {PLAN_DESIGN, map, .at = near, .width = side, .length = side};
    const struct search search = shortlist(construction, &plan, radius);
    plan.at = search.best[0].at;
    *out = plan_columns(construction, &plan);
    return search.count > 0;
}

thorp_status construction_find_site(const struct construction *construction,
                                    struct building_plan *plan, int32_t radius, bool *found,
                                    thorp_error *error)
{
    struct search search = shortlist(construction, plan, radius);
    *found = false;
    for (size_t i = 0; i < search.count && !*found; i++) {
        search.plan.at = search.best[i].at;
        const thorp_status status =
            construction_check(construction, &search.plan, THORP_ERR_ACTION, NULL, NULL);
        if (status == THORP_ERR_MEMORY)
            return OUT_OF_MEMORY(error);
        *found = status == THORP_OK;
    }
    plan->at = *found ? search.plan.at : plan->at;
    return THORP_OK;
}
