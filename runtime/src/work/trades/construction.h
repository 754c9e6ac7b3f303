/* Building and taking down. A plan becomes a blueprint, which is one task with the same id. It has
 * a job for each of its pieces, and a store to which its materials are brought. */
#ifndef THORP_WORK_TRADES_CONSTRUCTION_H
#define THORP_WORK_TRADES_CONSTRUCTION_H

#include "items/catalogue.h"
#include "work/board.h"

struct construction;

extern const struct system CONSTRUCTION_SYSTEM;

/* The first six are the choices of Structures.csv's Category, in order. */
enum plan_kind {
    PLAN_FLOOR,
    PLAN_DOOR,
    PLAN_FIXTURE,
    PLAN_STAIRS,
    PLAN_WALL,
    PLAN_ROOF,
    PLAN_FURNITURE,
    PLAN_DESIGN,
    PLAN_DECONSTRUCT,
    PLAN_KINDS
};

struct building_plan {
    enum plan_kind kind;
    int32_t map;
    int32_t row; /* of Structures, Furniture or Designs.csv; -1 for the first that fits */

    /* Floors, walls, roofs and what is taken down lie between these corners, and a wall goes round
     * them. The others have their middle at `at`, and stairs their first step. Its z is the level,
     * where feet will be; -1 takes that from the ground, or takes down all that is in the columns.
     */
    struct cell at, to;
    int32_t facing;                /* a side, as for cell_beside; -1 for the best */
    int32_t width, length, height; /* 0 for the usual; the first two are along x and y */
    /* Furniture that stands is not taken down, and a design does without any that it is in the way
     * of. */
    bool keeps_furniture;

    const thorp_box *avoided; /* by construction_find_site, as if they were blueprints */
    size_t avoided_count;
};

/* What a plan comes to. */
struct estimate {
    thorp_box box; /* without its groundwork */
    int32_t level, facing;
    size_t pieces, beds;
    double seconds;
    struct wants cost;
};

/* Refuses with `refusal` and the reason alone, and changes nothing. One thread at a time may ask.
 * `out` may be NULL. */
thorp_status construction_check(const struct construction *construction,
                                const struct building_plan *plan, thorp_status refusal,
                                struct estimate *out, thorp_error *error);

/* Refuses as that does, with THORP_ERR_ACTION. Of `crew` it reads the people, `forced`,
 * `automatic` and `max_workers`. */
thorp_status construction_post(struct construction *construction, struct context *context,
                               const struct building_plan *plan, const struct posting *crew,
                               int32_t *id, thorp_error *error);

/* Withdraws the pieces that meet a box, and the whole of a design that does. */
thorp_status construction_cancel(struct construction *construction, struct context *context,
                                 int32_t map, const thorp_box *box, thorp_error *error);

/* Moves the plan of a design or of furniture to a good site within `radius` columns of its `at`:
 * near, level, dry, on the land of the nearest home, reachable from that, and clear of it, of
 * zones, furniture, buildings and blueprints. It looks at up to (radius / 2)² sites, so do not ask
 * at every survey.
 */
thorp_status construction_find_site(const struct construction *construction,
                                    struct building_plan *plan, int32_t radius, bool *found,
                                    thorp_error *error);

/* The same for a square of open ground on which nothing is to be built. `out` is its columns. */
bool construction_find_yard(const struct construction *construction, int32_t map, struct cell near,
                            int32_t side, int32_t radius, thorp_box *out);

/* The columns of a design or of furniture whose row is set. */
thorp_box plan_columns(const struct construction *construction, const struct building_plan *plan);

/* The usual height of the walls of a row of Designs.csv. */
int32_t construction_wall_height(const struct construction *construction, int32_t design);

/* How many things that could be of a good have still to be brought to a district's blueprints. */
int64_t construction_lack(const struct construction *construction, size_t home, int32_t good);

/* How many of a row of Furniture.csv a district's blueprints have still to put up. */
size_t construction_count_furniture(const struct construction *construction, size_t home,
                                    int32_t kind);

/* Whether a blueprint has a piece left in a box. */
bool construction_claims(const struct construction *construction, int32_t map,
                         const thorp_box *box);

#endif
