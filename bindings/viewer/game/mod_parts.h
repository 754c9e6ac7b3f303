/* Which of the mods' meshes a species of plant or animal has. */
#ifndef VIEWER_GAME_MOD_PARTS_H
#define VIEWER_GAME_MOD_PARTS_H

#include "common/sheet.h"

struct mod_part {
    const thorp_part_mesh *mesh; /* the rules', or NULL for none */
    float size;
};

/* A species, as PlantParts.csv or CreatureParts.csv may name it. */
struct wearer {
    const char *kinds, *kind; /* the column that lists kinds, and its own */
    const char *forms, *form; /* the same for its shape or body plan */
    uint32_t seed;
};

/* Fills in a part for each choice of Slot, from the last row that fits. A kind that any row names
 * has only the parts that name it. */
void mod_parts_choose(struct sheet parts, struct wearer wearer, struct mod_part *slots);

#endif
