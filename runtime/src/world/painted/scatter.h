/* What resource nodes and decorations have in common: a place on the ground. */
#ifndef THORP_WORLD_PAINTED_SCATTER_H
#define THORP_WORLD_PAINTED_SCATTER_H

#include "world/painted/map.h"
#include "world/standing.h"

/* Adds the common columns to `table`. */
void scatter_declare(struct scatter *scatter, struct table *table);
bool scatter_verify(const struct scatter *scatter, const thorp_world *world);

/* Stands a row on the surface of a column. */
void scatter_place(const struct scatter *scatter, const thorp_world *world, size_t row, int32_t x,
                   int32_t y);

/* Whether the cell is on its biome's ground, and is open air or, in a wet biome, a fluid. */
bool scatter_fits(const thorp_world *world, int32_t x, int32_t y, int32_t z);

/* The rows in the tiles that hold the columns from (x, first_y) to (x, last_y). */
struct row_range scatter_find(const struct scatter *scatter, const thorp_world *world, int32_t x,
                              int32_t first_y, int32_t last_y);

/* `changed` grows to hold the column of each, from its cell to the sky. */
void scatter_drop_misfits(const struct scatter *scatter, const thorp_world *world,
                          const thorp_box *box, thorp_box *changed);

/* Whether every value of a labelled column has a label. */
bool labels_are_known(const struct column *column, size_t rows);

#endif
