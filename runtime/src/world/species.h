/* The catalogue of species: what each row of Plants.csv and of Fauna.csv looks like in this world,
 * and what it is called. It never changes once the world is made. */
#ifndef THORP_WORLD_SPECIES_H
#define THORP_WORLD_SPECIES_H

#include "world/world.h"

/* In sRGB. */
struct rgb {
    uint8_t channels[3];
};

/* What plants and animals both have. A table's rows are those of its file. */
struct species_list {
    struct table *table;
    const struct rules_file *functions;
    struct column *name;
    struct column *description; /* for those who do not know the name */
    float *size;                /* a factor */
    struct rgb *color;
    int32_t *variant; /* 31 bits for a renderer's picks */
};

/* A plant that does not vary is as Plants.csv has it, and known to everyone. */
struct flora_species {
    struct species_list list; /* `color` is the one that it is known by */
    uint8_t *varies;
    int32_t *shape;  /* a row of PlantShapes.csv, or -1 for the Shape in Plants.csv */
    int32_t *accent; /* a choice of Plants.Accent */
    struct rgb *foliage_color, *stem_color, *accent_color;
};

struct fauna_species {
    struct species_list list;
    int32_t *body_plan, *covering, *feature;
    uint8_t *eyes;
    struct rgb *pattern_color;
};

struct species {
    struct flora_species flora;
    struct fauna_species fauna;
};

extern const struct world_part SPECIES_PART;

/* What an animal is shaped like, such as "quadruped". */
const char *fauna_species_form(const struct fauna_species *fauna, size_t row);

/* Like table_add, for a column of `struct rgb`. */
struct column *species_add_colours(struct table *table, const char *name);

/* Fills in a new world's catalogue. */
thorp_status species_invent(thorp_world *world, uint64_t seed, thorp_error *error);

#endif
