/* What the files of the modifiers share. */
#ifndef THORP_LIFE_MODIFIERS_PARTS_H
#define THORP_LIFE_MODIFIERS_PARTS_H

#include "life/life.h"

enum {
    MAX_STAT_ROWS = 64, /* these two repeat the schemas' limits */
    MAX_STAGE_ROWS = 32
};

static const float GREATEST_INJURY = 1e6F;

/* The Effects and NeedFactors of one row of any file that has them. */
struct effects {
    const struct rules_item *stats, *needs;
    size_t stat_count, need_count;
};

struct effect_lists {
    uint8_t stat_of_row[MAX_STAT_ROWS];
    struct stats least, most;
    size_t need_count;        /* 0 in a society */
    uint32_t universal_needs; /* a bit for each that everybody has */
    const struct rules_file *items;
    bool item_has_effects[MAX_ITEM_KINDS];

    float personality[MAX_TRAITS][PERSONALITY_STATS];
    struct effects traits[MAX_TRAITS], professions[MAX_PROFESSIONS], stages[MAX_STAGE_ROWS];
    struct effects genes[MAX_GENES], xenotypes[MAX_XENOTYPES];
};

struct effects effects_of_row(const struct effect_lists *lists, const struct rules_file *file,
                              size_t row);

#endif
