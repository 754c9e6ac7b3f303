/* What things there can be: Items.csv, Materials.csv, Qualities.csv and the groups of Goods.csv. */
#ifndef THORP_ITEMS_CATALOGUE_H
#define THORP_ITEMS_CATALOGUE_H

#include "base/buffer.h"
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

/* The choices of Items.csv's Slot, in order. */
enum slot {
    SLOT_NONE,
    SLOT_TOOL,
    SLOT_WEAPON,
    SLOT_BODY,
    SLOT_COAT,
    SLOT_HEAD,
    SLOT_FEET,
    SLOT_LEGS,
    SLOT_HANDS,
    SLOT_SHIELD,
    SLOTS
};

struct item_kind {
    int32_t stack_limit;
    int32_t material; /* the row that says what it is like as a material, or -1 */
    float mass;       /* in kilograms */
    float nutrition;  /* of one, as a share of the need */
    float value;      /* before its material and quality, as the next two are */
    float beauty;
    float hit_points;
    float rot_days;   /* 0 if it never rots */
    float weathering; /* in hit points a day */
    int32_t stuff_cost;
    uint8_t stuff_categories; /* a bit for each that it can be made of */
    bool has_quality;
    bool edible; /* by people */
    uint8_t group_count;
    uint8_t *groups; /* the rows of Goods.csv that hold it */
};

struct material_kind {
    int32_t item;
    uint8_t categories;             /* a bit for each */
    float hit_points, beauty, work; /* factors */
};

struct quality_kind {
    float value, stat, beauty; /* factors */
};

/* A good is a set of items. Those below `item_count` are one item each, the row of Items.csv of the
 * same number. The rest are the rows of Goods.csv. */
struct catalogue {
    const struct rules_file *items, *materials, *qualities, *groups;
    size_t item_count, good_count;
    struct item_kind *kinds;

    const struct rules_file *workmanship;
    struct material_kind *material_kinds;
    struct quality_kind *quality_kinds;
    size_t set_words;      /* in a set that has a bit for each item */
    uint64_t *members;     /* such a set for each group */
    uint8_t *memberships;  /* holds each kind's `groups` */
    struct buffer *memory; /* of all the arrays */
};

/* The catalogue lasts no longer than the rules, and needs releasing even if loading failed. */
thorp_status catalogue_load(struct catalogue *catalogue, const thorp_rules *rules,
                            thorp_error *error);
void catalogue_share(struct catalogue *catalogue, const struct catalogue *source);
void catalogue_release(struct catalogue *catalogue);

/* So many items of a good. */
struct want {
    int32_t good;
    int32_t count;
};

struct wants {
    size_t count;
    struct want list[MAX_WANTS];
};

/* The set of a good that is a group. */
static inline uint64_t *catalogue_members(const struct catalogue *catalogue, int32_t good)
{
    return &catalogue->members[((size_t)good - catalogue->item_count) * catalogue->set_words];
}

static inline bool catalogue_is_group(const struct catalogue *catalogue, int32_t good)
{
    return (size_t)good >= catalogue->item_count;
}

static inline bool catalogue_fits(const struct catalogue *catalogue, int32_t good, int32_t item)
{
    if (!catalogue_is_group(catalogue, good))
        return good == item;
    return (catalogue_members(catalogue, good)[item / 64] >> (item % 64) & 1) != 0;
}

/* The good in a column of the type ref:Goods, or -1 if it is empty. */
static inline int32_t catalogue_read_group(const struct catalogue *catalogue,
                                           const struct rules_file *file, size_t row,
                                           const char *column)
{
    const int32_t group = rules_index(file, row, column);
    return group < 0 ? -1 : (int32_t)catalogue->item_count + group;
}

/* A good's first item after `item`, or -1. Start from -1. */
int32_t catalogue_next_member(const struct catalogue *catalogue, int32_t good, int32_t item);

/* An item that is in both goods, or -1. */
int32_t catalogue_shared_item(const struct catalogue *catalogue, int32_t good, int32_t other);

/* The good with this key or label, in any letter case; or -1. An item comes before a group. */
int32_t catalogue_find_good(const struct catalogue *catalogue, const char *name);
const char *catalogue_good_key(const struct catalogue *catalogue, int32_t good);

/* Reads a row's cost from two columns, of the types odds:Items and odds:Goods. Refuses a count that
 * is not whole, more than MAX_WANTS of them, and what catalogue_check_wants does. */
thorp_status catalogue_read_wants(const struct catalogue *catalogue, const struct rules_file *file,
                                  size_t row, const char *items_column, const char *goods_column,
                                  struct wants *out, thorp_error *error);

/* Refuses a row that wants one item under two names, since it would count towards both. */
thorp_status catalogue_check_wants(const struct catalogue *catalogue, const struct wants *wants,
                                   const struct rules_file *file, size_t row, thorp_error *error);

/* Reads a cost from one column, of the type odds:Items. */
thorp_status catalogue_read_items(const struct rules_file *file, size_t row, const char *column,
                                  struct wants *out, thorp_error *error);

/* In its DefaultStuff and the usual quality, as far as it has those. */
struct ware catalogue_plain(const struct catalogue *catalogue, int32_t item);
bool catalogue_accepts(const struct catalogue *catalogue, int32_t item, int32_t material);

/* A row of Qualities.csv, from a bell curve that `mastery`, from 0 to 1, shifts up. */
int32_t catalogue_roll_quality(const struct catalogue *catalogue, float mastery, uint64_t luck);

/* Of one, unworn, with what its material and quality do. A stat that it lacks is 0. */
float ware_value(const struct catalogue *catalogue, struct ware ware);
float ware_beauty(const struct catalogue *catalogue, struct ware ware);
float ware_hit_points(const struct catalogue *catalogue, struct ware ware);
float ware_flammability(const struct catalogue *catalogue, struct ware ware);
float ware_stat(const struct catalogue *catalogue, struct ware ware, const char *stat);

/* What its material multiplies the work of making it by. */
float ware_work_factor(const struct catalogue *catalogue, struct ware ware);

enum {
    DESCRIPTION_SIZE = 320
};

/* Writes "Steel longsword (good)" or "Wood log x25", and returns `out`. */
const char *ware_describe(const struct catalogue *catalogue, struct ware ware, int32_t count,
                          char out[DESCRIPTION_SIZE]);

#endif
