/* Which wild plants grow where, and how thickly: for the generator, and for all that seeds later.
 * The `habitat` table has one row if the world was generated, and none if it was made by hand. */
#ifndef THORP_WORLD_HABITAT_H
#define THORP_WORLD_HABITAT_H

#include "world/plants.h"

/* Plants crowd only those of their own storey. */
enum storey {
    STOREY_WIDE, /* all that claim three by three columns */
    STOREY_TREES,
    STOREY_UNDERGROWTH,
    STOREYS
};

struct habitat {
    float lushness; /* multiplies each WildDensity */
    float grove_contrast;
    float grove_size,
        patch_size; /* in columns; trees gather in the one, undergrowth in the other */
};

/* The kinds of one storey that like the climate, the least demanding first. So those that grow on
 * any one terrain are the first few. Chances are for one column. */
struct wild_kinds {
    size_t count;
    uint8_t kind[MAX_PLANT_KINDS];
    float chance_before[MAX_PLANT_KINDS + 1];
    float chance_on[TERRAIN_IDS];
};

extern const struct world_part HABITAT_PART;

/* For a world that has none yet. */
thorp_status habitat_set(thorp_world *world, const struct habitat *habitat, thorp_error *error);

/* False for a world that was made by hand, which counts as even. */
bool habitat_of(const thorp_world *world, struct habitat *out);

/* Of a row of Plants.csv. */
bool plant_kind_is_tree(const struct rules_file *kinds, size_t kind);
enum storey storey_of(const struct rules_file *kinds, size_t kind);

/* `out` starts as zeros. */
void wild_kinds_read(const thorp_world *world, const struct habitat *habitat, enum storey storey,
                     struct wild_kinds *out);

/* generation/flora.c: how much thicker than on average a storey grows around a column. */
float habitat_gathering(const thorp_world *world, const struct habitat *habitat, enum storey storey,
                        struct cell column, uint32_t lanes);

#endif
