#include "world/painted/scatter.h"

void scatter_declare(struct scatter *scatter, struct table *table)
{
    scatter->table = table;
    scatter->x = table_add(table, "x", THORP_INT32);
    scatter->y = table_add(table, "y", THORP_INT32);
    table_settle(table);
    scatter->z = table_add(table, "z", THORP_INT32);
    scatter->standing = table_add(table, "standing", THORP_UINT8);
}

/* Rises with the order of the tiles. */
static int32_t tile_key(int32_t side, int32_t x, int32_t y)
{
    return x / side * THORP_MAX_WORLD_SIDE + y / side;
}

bool scatter_verify(const struct scatter *scatter, const thorp_world *world)
{
    const int32_t side = *painted_map(world)->tile_side;
    const int32_t *x = scatter->x->data, *y = scatter->y->data, *z = scatter->z->data;
    const uint8_t *standing = scatter->standing->data;
    int32_t last_key = 0;
    for (size_t row = 0; row < scatter->table->rows; row++) {
        if (!voxels_contain(&world->voxels, x[row], y[row], z[row]) || standing[row] > 1)
            return false;
        const int32_t key = tile_key(side, x[row], y[row]);
        if (key < last_key)
            return false;
        last_key = key;
    }
    return true;
}

void scatter_place(const struct scatter *scatter, const thorp_world *world, size_t row, int32_t x,
                   int32_t y)
{
    ((int32_t *)scatter->x->data)[row] = x;
    ((int32_t *)scatter->y->data)[row] = y;
    ((int32_t *)scatter->z->data)[row] = voxels_surface(&world->voxels, x, y);
    ((uint8_t *)scatter->standing->data)[row] = true;
}

bool scatter_fits(const thorp_world *world, int32_t x, int32_t y, int32_t z)
{
    if (z < 1 || z >= world->voxels.size[2])
        return false;
    const struct rules_file *biomes = painted_map(world)->biomes;
    const uint8_t biome = map_biome_at(world, x, y);
    const uint8_t around = voxels_get(&world->voxels, x, y, z);
    const bool wet = rules_number(biomes, biome, "WaterDepth") > 0;
    return voxels_get(&world->voxels, x, y, z - 1) == rules_index(biomes, biome, "Ground") &&
           !world->terrains.solid[around] && world->terrains.fluid[around] == wet;
}

/* The first row whose tile's key is at least `key`. */
static size_t search(const struct scatter *scatter, int32_t side, int32_t key)
{
    const int32_t *x = scatter->x->data, *y = scatter->y->data;
    size_t low = 0, high = scatter->table->rows;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (tile_key(side, x[middle], y[middle]) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct row_range scatter_find(const struct scatter *scatter, const thorp_world *world, int32_t x,
                              int32_t first_y, int32_t last_y)
{
    const int32_t side = *painted_map(world)->tile_side;
    if (side == 0)
        return (struct row_range){0};
    return (struct row_range){search(scatter, side, tile_key(side, x, first_y)),
                              search(scatter, side, tile_key(side, x, last_y) + 1)};
}

void scatter_drop_misfits(const struct scatter *scatter, const thorp_world *world,
                          const thorp_box *box, thorp_box *changed)
{
    const int32_t side = *painted_map(world)->tile_side;
    const int32_t *x = scatter->x->data, *y = scatter->y->data, *z = scatter->z->data;
    uint8_t *standing = scatter->standing->data;
    if (side == 0)
        return;
    for (int32_t line = box->min[0] / side * side; line < box->end[0]; line += side) {
        const struct row_range rows =
            scatter_find(scatter, world, line, box->min[1], box->end[1] - 1);
        for (size_t row = rows.first; row < rows.end; row++) {
            if (!standing[row] || scatter_fits(world, x[row], y[row], z[row]))
                continue;
            standing[row] = false;
            box_include(changed, &(thorp_box){{x[row], y[row], z[row]},
                                              {x[row] + 1, y[row] + 1, world->voxels.size[2]}});
        }
    }
}

bool labels_are_known(const struct column *column, size_t rows)
{
    const uint32_t *values = column->data;
    bool known = true;
    for (size_t row = 0; row < rows; row++)
        known &= values[row] < column->about.label_count;
    return known;
}
