/* Asking about animals and herds. */
#include "life/animals/parts.h"
#include "nav/listings.h"
#include "rules/keys.h"

enum {
    LAYER_REACH = 4 /* columns */
};

static float length_of(const struct animals *animals, size_t row)
{
    return animals->tuning.kinds[animals->kind[row]].length * animal_size(animals, row);
}

static int32_t map_of_animal(const void *animals, size_t row)
{
    return animals_map(animals, row);
}

/* The columns that both queries about animals start with. */
static thorp_status list_identities(const struct animals *animals, struct table *out,
                                    thorp_error *error)
{
    TRY(table_grow(out, animals->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *kind = column_values(keys_add_column(out, "kind", animals->tuning.fauna));
    int32_t *state = TABLE_LABELLED_VALUES(out, "state", ANIMAL_STATE_NAMES);
    float *growth = TABLE_VALUES(out, "growth", float);
    float *length = TABLE_VALUES(out, "length", float);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        id[row] = animals->id[row];
        kind[row] = animals->kind[row];
        state[row] = (int32_t)leg_state(animals, row);
        growth[row] = animal_growth(animals, row);
        length[row] = length_of(animals, row);
    }
    return THORP_OK;
}

static thorp_status list_animals(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    const struct animals *animals = self;
    TRY(list_identities(animals, out, error));
    int32_t *herd = TABLE_VALUES(out, "herd", int32_t);
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    double *age = TABLE_VALUES(out, "age", double);
    float *fed = TABLE_VALUES(out, "fed", float);
    uint8_t *tame = TABLE_VALUES(out, "tame", uint8_t);
    int32_t *district = TABLE_VALUES(out, "district", int32_t);
    int32_t *pasture = TABLE_VALUES(out, "pasture", int32_t);
    TRY(table_check_complete(out, error));
    const double year = (double)animals->tuning.days_a_year * TICKS_PER_DAY;
    for (size_t row = 0; row < out->rows; row++) {
        const struct cell cell = animals_cell(animals, row);
        herd[row] = animals->herd[row];
        x[row] = cell.x;
        y[row] = cell.y;
        z[row] = cell.z;
        age[row] = (double)(*context->tick - animals->born[row]) / year;
        fed[row] = animals->fed[row];
        const struct custody custody = animals_custody(animals, row);
        tame[row] = custody.keeper != 0;
        district[row] = custody.keeper - 1;
        pasture[row] = custody.pasture;
    }
    return listing_keep_map(context, &arguments[0], map_of_animal, animals, out, error);
}

const struct request ANIMALS_QUERY = {
    .name = "animals",
    .description = "Each animal's kind, state, growth, length in voxels, herd, cell, age in years "
                   "and how well it is fed; and if it is tame, its district and its pasture's id.",
    .answer = list_animals,
    .parameters = {MAP_PARAMETER},
};

static thorp_status list_poses(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    const struct animals *animals = self;
    TRY(list_identities(animals, out, error));
    float(*position)[3] = table_vector_values(out, "position", THORP_FLOAT32, 3);
    float(*move)[3] = table_vector_values(out, "move", THORP_FLOAT32, 3);
    uint8_t *tame = TABLE_VALUES(out, "tame", uint8_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        tame[row] = animals_custody(animals, row).keeper != 0;
        leg_position(animals, row, *context->tick, position[row]);
        leg_position(animals, row, *context->tick + 1, move[row]);
        for (int axis = 0; axis < 3; axis++)
            move[row][axis] -= position[row][axis];
    }
    return listing_keep_map(context, &arguments[0], map_of_animal, animals, out, error);
}

const struct request ANIMAL_POSES_QUERY = {
    .name = "animal_poses",
    .description = "Exactly where each animal is and how it will move in the next tick, for "
                   "drawing it.",
    .answer = list_poses,
    .parameters = {MAP_PARAMETER},
};

static thorp_status list_herds(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    const struct animals *animals = self;
    const struct herds *herds = &animals->herds;
    TRY(table_grow(out, herds->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *kind = column_values(keys_add_column(out, "kind", animals->tuning.fauna));
    int32_t *members = TABLE_VALUES(out, "members", int32_t);
    int32_t *young = TABLE_VALUES(out, "young", int32_t);
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t herd = 0; herd < out->rows; herd++) {
        id[herd] = herds->id[herd];
        kind[herd] = herds->kind[herd];
        x[herd] = herds->middle[herd].x;
        y[herd] = herds->middle[herd].y;
        z[herd] = herds->middle[herd].z;
    }
    for (size_t row = 0; row < animals->table->rows; row++) {
        const ptrdiff_t herd = herds_row_of_id(herds, animals->herd[row]);
        members[herd]++;
        young[herd] += animal_growth(animals, row) < 1;
    }
    return listing_keep_map(context, &arguments[0], map_in_array, herds->map, out, error);
}

const struct request HERDS_QUERY = {
    .name = "herds",
    .description = "Each herd's kind, its members, the young among them, and the cell that they "
                   "keep near.",
    .answer = list_herds,
    .parameters = {MAP_PARAMETER},
};

static thorp_status fill_layer(const void *self, const struct context *context,
                               const struct layer_kind *kind, int32_t map, const thorp_box *box,
                               float *out, thorp_error *error)
{
    (void)context, (void)kind, (void)error;
    const struct animals *animals = self;
    for (size_t row = 0; row < animals->table->rows; row++) {
        if (animals_map(animals, row) != map)
            continue;
        const struct cell cell = animals_cell(animals, row);
        const thorp_box own = box_of_cell((struct cell){cell.x, cell.y, 0});
        const thorp_box around = box_grown(&own, LAYER_REACH, 0, 0);
        const thorp_box part = box_overlap(&around, box);
        FOR_CELLS (at, &part) {
            if (cell_flat_square(at, cell) <= LAYER_REACH * LAYER_REACH)
                out[layer_index(box, at.x, at.y)]++;
        }
    }
    return THORP_OK;
}

const struct layer_kind ANIMAL_LAYERS[] = {
    {.name = "animals",
     .unit = "animals",
     .description = "How many are within a metre.",
     .fill = fill_layer},
    {0},
};
