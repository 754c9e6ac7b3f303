/* The plants as a table, as layers and as metrics. */
#include "base/error.h"
#include "elements/flora/parts.h"
#include "rules/keys.h"

#include <math.h>

enum {
    COVER_REACH = 3,
    COVER_COLUMNS = (2 * COVER_REACH + 1) * (2 * COVER_REACH + 1)
};

static size_t count_standing(const struct flora *flora, int32_t map, bool only_trees)
{
    const struct standing *standing = &plants_of(flora, map)->standing;
    size_t count = 0;
    for (size_t row = 0; row < standing->table->rows; row++)
        count += *standing_flag(standing, row) &
                 (!only_trees || flora->rules.kinds[standing_kind(standing, row)].is_tree);
    return count;
}

void flora_end_day(void *self, struct context *context)
{
    const struct flora *flora = self;
    const size_t day = context->metrics->rows - 1;
    for (int32_t map = 0; map < (int32_t)flora->maps->count; map++) {
        flora->plants_by_day[day] += (int64_t)count_standing(flora, map, false);
        flora->trees_by_day[day] += (int64_t)count_standing(flora, map, true);
    }
}

static thorp_status list_plants(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct flora *flora = self;
    const struct standing *standing = &plants_of(flora, 0)->standing;
    TRY(table_grow(out, count_standing(flora, 0, false), error));
    int32_t *kind = column_values(keys_add_column(out, "plant", standing->kinds));
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    float *growth = TABLE_VALUES(out, "growth", float);
    TRY(table_check_complete(out, error));
    for (size_t row = 0, listed = 0; row < standing->table->rows; row++) {
        if (!*standing_flag(standing, row))
            continue;
        kind[listed] = standing_kind(standing, row);
        x[listed] = standing_at(standing, row, 0);
        y[listed] = standing_at(standing, row, 1);
        z[listed] = standing_at(standing, row, 2);
        growth[listed++] = flora_growth(flora, 0, row);
    }
    return THORP_OK;
}

const struct request PLANTS_QUERY = {
    .name = "plants",
    .description = "Each standing plant, the cell of its stem, and its growth from 0 to 1.",
    .answer = list_plants,
};

static void fill_box(const thorp_box *box, const thorp_box *part, float value, bool adds,
                     float *out)
{
    const thorp_box inside = box_overlap(box, part);
    for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
        for (int32_t y = inside.min[1]; y < inside.end[1]; y++) {
            float *column = &out[layer_index(box, x, y)];
            *column = adds ? *column + value : value;
        }
    }
}

enum plant_layer {
    LAYER_GROWTH,
    LAYER_COVER
};

static thorp_status fill_plants(const void *self, const struct context *context,
                                const struct layer_kind *kind, int32_t map, const thorp_box *box,
                                float *out, thorp_error *error)
{
    (void)context;
    (void)error;
    const struct plants *plants = plants_of(self, map);
    const bool covers = kind->which == LAYER_COVER;
    const thorp_box around = box_grown(box, COVER_REACH, 0, 0);
    if (!covers)
        fill_box(box, box, NAN, false, out);
    for (struct plant_walk walk = plants_in(plants, &around); plant_next(&walk);) {
        const int32_t reach = plants->reach[standing_kind(walk.standing, walk.row)];
        const float claimed = (float)((2 * reach + 1) * (2 * reach + 1));
        const float growth = flora_growth(self, map, walk.row);
        const thorp_box stem = box_of_cell(standing_cell(walk.standing, walk.row));
        const thorp_box part = box_grown(&stem, covers ? COVER_REACH : reach, 0, 0);
        fill_box(box, &part, covers ? growth * claimed / COVER_COLUMNS : growth, covers, out);
    }
    return THORP_OK;
}

static thorp_status fill_fertility(const void *self, const struct context *context,
                                   const struct layer_kind *kind, int32_t map, const thorp_box *box,
                                   float *out, thorp_error *error)
{
    (void)context;
    (void)kind;
    (void)error;
    const struct flora *flora = self;
    const struct voxels *voxels = &flora->maps->list[map].world->voxels;
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            const int32_t top = MAX(voxels_surface(voxels, x, y) - 1, 0);
            out[layer_index(box, x, y)] = flora->rules.fertility[voxels_get(voxels, x, y, top)];
        }
    }
    return THORP_OK;
}

const struct layer_kind FLORA_LAYERS[] = {
    {"fertility", "factor", "How well plants grow on the top ground.", .fill = fill_fertility},
    {"plant_cover", "share", "The ground nearby that plants claim, each by its growth.",
     .high = 0.5F, .which = LAYER_COVER, .fill = fill_plants},
    {"plant_growth", "share", "How grown the plant that claims the column is.", .high = 1,
     .which = LAYER_GROWTH, .fill = fill_plants},
    {0},
};
