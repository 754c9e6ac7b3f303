/* The groups of Goods.csv, as the catalogue reads them. */
#ifndef THORP_ITEMS_CATALOGUE_GOODS_H
#define THORP_ITEMS_CATALOGUE_GOODS_H

#include "items/catalogue.h"

/* Follows the reading of items and materials. */
void goods_read(struct catalogue *catalogue);

/* A bit for each choice that a list names. */
uint32_t choices_as_bits(const struct rules_file *file, size_t row, const char *column);

#endif
