/* What things there can be: Items.csv, Materials.csv, Qualities.csv and the groups of Goods.csv. */
#ifndef THORP_ITEMS_CATALOGUE_H
#define THORP_ITEMS_CATALOGUE_H

#include "rules/rules.h"

enum {
    MAX_ITEM_KINDS = 2048, /* these two repeat the schemas' limits */
    MAX_ITEM_GROUPS = 255,
    MAX_WANTS = 8
};

/* What one thing is. The last two are -1 for an item that has none. */
struct ware {
    int32_t item;     /* a row of Items.csv */
    int32_t material; /* of Materials.csv */
    int32_t quality;  /* of Qualities.csv */
};

struct item_kind {
    int32_t stack_limit;
    int32_t material; /* the row that says what it is like as a material, or -1 */
    float mass;       /* in kilograms */
    float nutrition;  /* of one, as a share of the need */
    bool edible;      /* by people */
};

/* A good is a set of items. Those below `item_count` are one item each, the row of Items.csv of the
 * same number. The rest are the rows of Goods.csv. */
struct catalogue {
    const struct rules_file *items, *materials, *qualities, *groups;
    size_t item_count, good_count;
    struct item_kind *kinds;
};

/* So many items of a good. */
struct want {
    int32_t good;
    int32_t count;
};

struct wants {
    size_t count;
    struct want list[MAX_WANTS];
};

bool catalogue_fits(const struct catalogue *catalogue, int32_t good, int32_t item);

/* The good with this key or label, in any letter case; or -1. An item comes before a group. */
int32_t catalogue_find_good(const struct catalogue *catalogue, const char *name);
const char *catalogue_good_key(const struct catalogue *catalogue, int32_t good);
const char *catalogue_good_label(const struct catalogue *catalogue, int32_t good);

/* Reads a row's cost from two columns, of the types odds:Items and odds:Goods. Refuses a count that
 * is not whole, and more than MAX_WANTS of them. */
thorp_status catalogue_read_wants(const struct catalogue *catalogue, const struct rules_file *file,
                                  size_t row, const char *items_column, const char *goods_column,
                                  struct wants *out, thorp_error *error);

/* In its DefaultStuff and the middle quality, as far as it has those. */
struct ware catalogue_plain(const struct catalogue *catalogue, int32_t item);
bool catalogue_accepts(const struct catalogue *catalogue, int32_t item, int32_t material);

/* A row of Qualities.csv, from a bell curve that `mastery`, from 0 to 1, shifts up. */
int32_t catalogue_roll_quality(const struct catalogue *catalogue, float mastery, uint64_t luck);

/* Of one, unworn, with what its material and quality do. A stat that it lacks is 0. */
float ware_value(const struct catalogue *catalogue, struct ware ware);
float ware_beauty(const struct catalogue *catalogue, struct ware ware);
float ware_hit_points(const struct catalogue *catalogue, struct ware ware);
float ware_stat(const struct catalogue *catalogue, struct ware ware, const char *stat);

#endif
