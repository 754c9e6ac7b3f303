/* Fishing from the shore. Each square of the map has a stock of its own, and gets one job. */
#include "work/trades/gathering/parts.h"

enum {
    SOUNDING = 4 /* columns between the places where water is looked for */
};

/* The row of Catches.csv for a column's open water, or -1. `top` becomes its highest cell. Water
 * under ice or any other lid is below the surface, and so is not found. */
static int32_t water_in(const struct gathering *gathering, const struct voxels *voxels,
                        struct cell *top)
{
    if (!voxels_contain(voxels, top->x, top->y, 0))
        return -1;
    int32_t row = -1;
    for (int32_t z = voxels_surface(voxels, top->x, top->y); z < voxels->size[2]; z++) {
        const int32_t own = gathering->catch_of[voxels_get(voxels, top->x, top->y, z)];
        if (own < 0)
            break;
        row = own;
        top->z = z;
    }
    return row;
}

static bool is_large_enough(const struct gathering *gathering, const struct voxels *voxels,
                            struct cell spot)
{
    const thorp_box own = box_of_cell(spot);
    const thorp_box around = box_grown(&own, gathering->rules.water_radius, 0, 0);
    int32_t lacking = gathering->rules.least_water;
    FOR_CELLS (column, &around) {
        struct cell top = column;
        if (water_in(gathering, voxels, &top) >= 0 && --lacking <= 0)
            return true;
    }
    return false;
}

/* The row of Catches.csv for a spot that can be fished, or -1. */
static int32_t catch_at(const struct gathering *gathering, int32_t map, struct cell spot)
{
    const struct voxels *voxels = &gathering_map(gathering, map)->world->voxels;
    const int32_t row = water_in(gathering, voxels, &spot);
    return row >= 0 && is_large_enough(gathering, voxels, spot) ? row : -1;
}

static uint64_t ground_of(int32_t map, struct cell spot)
{
    return place_of(map, (struct cell){spot.x / SQUARE, spot.y / SQUARE, 0});
}

double fishing_stock(const struct gathering *gathering, int32_t map, struct cell spot)
{
    const int64_t left =
        recovery_left(&gathering->fished, ground_of(map, spot), gathering_now(gathering));
    return MAX(1 - (double)left / (double)gathering->rules.restock_ticks, 0);
}

/* Dry footing in a straight line from a spot. Unless `from` is NULL, the nearest that it reaches.
 */
static bool find_shore(const struct map *map, const struct cell *from, struct cell spot,
                       int32_t reach, struct cell *out)
{
    const struct voxels *voxels = &map->world->voxels;
    int32_t least = INT32_MAX;
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        struct cell feet = cell_beside(spot, side);
        for (int32_t step = 0; step < reach && voxels_contain(voxels, feet.x, feet.y, 0);
             step++, feet = cell_beside(feet, side)) {
            feet.z = voxels_surface(voxels, feet.x, feet.y);
            if (feet.z >= voxels->size[2] || voxels_get(voxels, feet.x, feet.y, feet.z) != AIR ||
                !nav_standable(map->nav, feet) || !reach_touches(map, feet, spot, reach) ||
                (from != NULL && !nav_reaches(map->nav, *from, feet)))
                continue;
            const int32_t square = from == NULL ? 0 : cell_square(feet, *from);
            if (square < least)
                *out = feet;
            least = MIN(least, square);
            break;
        }
    }
    return least < INT32_MAX;
}

static bool has_shore(const struct search *search, struct cell spot)
{
    const struct gathering *gathering = search->gathering;
    struct cell stand;
    return find_shore(gathering_map(gathering, search->order.map),
                      search->standing ? &search->from : NULL, spot,
                      gathering->board->kinds.list[search->kind].radius, &stand);
}

/* A district's survey sounds here and there, and an order everywhere. */
static void look_for_fish(struct search *search, const thorp_box *box)
{
    const struct gathering *gathering = search->gathering;
    const int32_t map = search->order.map;
    const struct voxels *voxels = &gathering_map(gathering, map)->world->voxels;
    const double stock = fishing_stock(gathering, map, box_corner(box));
    if (stock < (search->standing ? gathering->rules.fish_above : gathering->rules.rest_below)) {
        search->hint = "the water there has been fished out; let it recover";
        return;
    }
    const int32_t step = search->standing ? SOUNDING : 1;
    for (int32_t x = box->min[0]; x < box->end[0]; x += step) {
        for (int32_t y = box->min[1]; y < box->end[1]; y += step) {
            struct cell spot = {x, y, 0};
            if (water_in(gathering, voxels, &spot) < 0 || !search_covers(search, spot))
                continue;
            if (has_shore(search, spot) && is_large_enough(gathering, voxels, spot)) {
                search_offer(search, (struct quarry){.cell = spot});
                return;
            }
            if (search->hint == NULL)
                search->hint = "the water there is too small, or too far from a shore to stand on; "
                               "choose the edge of a larger one";
        }
    }
}

static bool still_has_fish(const struct gathering *gathering, int32_t map, size_t job)
{
    const struct cell spot = gathering->board->jobs.target[job];
    return fishing_stock(gathering, map, spot) >= gathering->rules.rest_below &&
           catch_at(gathering, map, spot) >= 0;
}

static enum obstacle approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    const struct gathering *gathering = self;
    struct whereabouts spot;
    (void)board_locate(gathering->board, job, &spot);
    return find_shore(gathering_map(gathering, gathering->bodies->map[person]), &from, spot.cell,
                      spot.reach, stand)
               ? OBSTACLE_NONE
               : OBSTACLE_NO_ROUTE;
}

static thorp_status cast(void *self, struct context *context, size_t person, struct cell target,
                         struct outcome *outcome, thorp_error *error)
{
    struct gathering *gathering = self;
    const struct gathering_rules *rules = &gathering->rules;
    const int32_t map = gathering->bodies->map[person];
    const int32_t row = catch_at(gathering, map, target);
    const double stock = fishing_stock(gathering, map, target);
    if (row < 0)
        return THORP_OK;
    const double knack =
        gathering_by_skill(gathering, person, rules->novice_catch, rules->master_catch);
    const struct drop drop = {map, gathering->bodies->cell[person], CAUSE_FISHED};
    TRY(yields_drop_row(gathering, gathering->catches, (size_t)row, stock * knack, drop, error));
    const double taken = MIN(rules->cast_share, stock);
    outcome->again = stock - taken >= rules->rest_below;
    return recovery_set_back(&gathering->fished, ground_of(map, target),
                             (int64_t)(taken * (double)rules->restock_ticks), *context->tick,
                             error);
}

const struct pursuit FISHING = {
    .effect = JOB_FISH,
    .trade = &(const struct trade){.approach = approach, .finish = cast, .any_order = true},
    .nothing = "there is no open water with fish in it there; choose another area",
    .look = look_for_fish,
    .by_squares = true,
    .is_reachable = has_shore,
    .is_worthwhile = still_has_fish,
};
