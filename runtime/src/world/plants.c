#include "world/plants.h"

#include "base/error.h"
#include "world/cell.h"

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct plants *plants = self;
    standing_declare(&plants->standing, world, "plants", "plant", "Plants");
    if (plants->standing.at[2] != NULL)
        plants->standing.at[2]->settled = true; /* unlike a rock, a plant never falls */
    struct column *sown = table_add(plants->standing.table, "sown", THORP_FLOAT32);
    column_bind(sown, &plants->sown);
    if (sown != NULL)
        sown->settled = true;
    const struct rules_file *kinds = plants->standing.kinds;
    for (size_t kind = 0; kind < rules_rows(kinds); kind++) {
        const int32_t footprint = (int32_t)rules_number(kinds, kind, "Footprint");
        if (footprint % 2 == 0)
            return FAIL(error, THORP_ERR_RULES,
                        "Plants.%s.Footprint is %d, which has no centre; give 1 or 3",
                        rules_key(kinds, kind), footprint);
        plants->reach[kind] = (uint8_t)(footprint / 2);
        plants->height[kind] = (uint8_t)rules_number(kinds, kind, "Height");
    }
    return THORP_OK;
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct plants *plants = self;
    const struct table *table = plants->standing.table;
    return standing_verify(&plants->standing, world, 1) &&
           column_is_bounded(table_find(table, "sown"), table->rows, -UNDATED);
}

/* Whether a box holds any cell within `reach` columns of `at`, from `low` up to `end` above it. */
static bool touches(const thorp_box *box, const int32_t at[3], int32_t reach, int32_t low,
                    int32_t end)
{
    return box->min[0] <= at[0] + reach && box->end[0] > at[0] - reach &&
           box->min[1] <= at[1] + reach && box->end[1] > at[1] - reach &&
           box->min[2] < at[2] + end && box->end[2] > at[2] + low;
}

static bool claims(const struct plants *plants, size_t row, const thorp_box *box)
{
    const struct cell cell = standing_cell(&plants->standing, row);
    const int32_t at[3] = {cell.x, cell.y, cell.z};
    const int32_t kind = standing_kind(&plants->standing, row);
    return touches(box, at, plants->reach[kind], 0, 1) ||
           touches(box, at, 0, 0, plants->height[kind]);
}

int64_t plants_claiming(const struct plants *plants, const thorp_box *box)
{
    for (int32_t x = box->min[0] - 1; x <= box->end[0]; x++) {
        const struct row_range rows =
            standing_find(&plants->standing, 1, x, box->min[1] - 1, box->end[1]);
        for (size_t row = rows.first; row < rows.end; row++) {
            if (*standing_flag(&plants->standing, row) && claims(plants, row, box))
                return (int64_t)row;
        }
    }
    return -1;
}

static bool is_lost(const struct plants *plants, size_t row, const thorp_world *world,
                    const thorp_box *box)
{
    const struct standing *standing = &plants->standing;
    const int32_t at[3] = {standing_at(standing, row, 0), standing_at(standing, row, 1),
                           standing_at(standing, row, 2)};
    const int32_t kind = standing_kind(standing, row);
    const uint8_t filling = voxels_get(&world->voxels, box->min[0], box->min[1], box->min[2]);
    const bool dug_out =
        !world->terrains.solid[filling] && touches(box, at, plants->reach[kind], -1, 0);
    return dug_out || (filling != AIR && claims(plants, row, box));
}

thorp_box plants_bounds(const struct plants *plants, size_t row, const thorp_world *world)
{
    const int32_t kind = standing_kind(&plants->standing, row);
    const int32_t reach = plants->reach[kind];
    const thorp_box own = box_of_cell(standing_cell(&plants->standing, row));
    const thorp_box bounds = box_grown(&own, reach, 0, plants->height[kind] - 1);
    return box_within(&bounds, world->voxels.size);
}

static thorp_status prepare_edit(void *self, thorp_world *world, const thorp_box *box,
                                 thorp_error *error)
{
    (void)box;
    struct plants *plants = self;
    return standing_index(&plants->standing, world, 1, error);
}

static void edited(void *self, thorp_world *world, const thorp_box *box, thorp_box *changed)
{
    struct plants *plants = self;
    for (int32_t x = box->min[0] - 1; x <= box->end[0]; x++) {
        const struct row_range rows =
            standing_find(&plants->standing, 1, x, box->min[1] - 1, box->end[1]);
        for (size_t row = rows.first; row < rows.end; row++) {
            uint8_t *stands = standing_flag(&plants->standing, row);
            if (!*stands || !is_lost(plants, row, world, box))
                continue;
            *stands = 0;
            const thorp_box bounds = plants_bounds(plants, row, world);
            box_include(changed, &bounds);
        }
    }
}

const struct world_part PLANTS_PART = {
    .size = sizeof(struct plants),
    .declare = declare,
    .verify = verify,
    .prepare_edit = prepare_edit,
    .edited = edited,
    .share = standing_share,
    .release = standing_release,
};
