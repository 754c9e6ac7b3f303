/* Fields: zones that their district keeps sown with a crop, and harvests.
 *
 * A crop stands on plots, which are every Spacing-th column of the map along both axes. One job
 * covers a patch, which is those plots of one field that lie in one square of a coarser grid. */
#ifndef THORP_WORK_TRADES_FARMING_H
#define THORP_WORK_TRADES_FARMING_H

#include "items/zones.h"

struct farming;

extern const struct system FARMING_SYSTEM;

/* Why a field is not being sown. */
enum sowing_bar {
    BAR_NONE,
    BAR_SWITCHED_OFF,
    BAR_POOR_SOIL,
    BAR_NO_ROOM,
    BAR_TOO_COLD,
    BAR_TOO_HOT,
    BAR_TOO_LATE,
    SOWING_BARS
};

/* A `crop` is a row of Plants.csv whose Category is Crop, and a `field` is a row of the zones. */

struct field_plan {
    struct zone_mark mark; /* of the kind ZONE_FIELD; no other code may mark one */
    int32_t crop;          /* -1 for that of the field that it adds to, or else the best */
};

/* The first refuses with `refusal` and changes nothing. The second refuses as that does, with
 * THORP_ERR_ACTION. */
thorp_status farming_check(const struct farming *farming, const struct field_plan *plan,
                           thorp_status refusal, thorp_error *error);
thorp_status farming_post(struct farming *farming, struct context *context,
                          const struct field_plan *plan, size_t *field, thorp_error *error);

/* What stands in the field is left to ripen. */
void farming_set_crop(struct farming *farming, size_t field, int32_t crop, bool sowing);
int32_t farming_crop(const struct farming *farming, size_t field);

/* The crop with this key or name, in any letter case; or -1. */
int32_t farming_find_crop(const struct farming *farming, const char *name);

/* The crop that gives most of a good on the top ground of a box's columns: of those that would
 * still ripen, or if none would, over a year. With a `good` of -1 it is the one that feeds people
 * best, and keeps. Gives -1 if there is none that grows there. */
int32_t farming_best_crop(const struct farming *farming, int32_t map, const thorp_box *box,
                          int32_t good);

/* The same for the food crop that ripens soonest, or else most often, whatever it gives. */
int32_t farming_quickest_crop(const struct farming *farming, int32_t map, const thorp_box *box);

/* The best rectangle of that size whose middle is within `radius` of `near`: fertile, open, near,
 * reachable from the nearest home, and clear of that, of zones, furniture and blueprints. It looks
 * at (radius / 2)² sites, so do not ask at every survey. `out` is as high as the map. */
struct site_search {
    int32_t map;
    struct cell near;
    int32_t width, length, radius;
};
bool farming_find_site(const struct farming *farming, const struct site_search *search,
                       thorp_box *out);

/* How fields stand. Food is nutrition for people, raw, as a harvester of middling skill gets it. */
struct field_yield {
    double food_a_year;  /* in usual weather, with enough hands */
    double bearing_land; /* the columns of ordinary soil that, growing all year, would give that */
};

struct field_outlook {
    int32_t plots; /* that are fit for the crop, or have one */
    int32_t growing, ripe;
    double standing_food; /* once all of it is ripe */
    struct field_yield yield;
};

/* These look at every plot. The second is of all of a district's fields; unless its `good` is -1,
 * it counts items of that in place of food. */
struct field_outlook farming_outlook(const struct farming *farming, size_t field);
struct field_yield farming_district_yield(const struct farming *farming, size_t home, int32_t good);
enum sowing_bar farming_bar(const struct farming *farming, size_t field);

#endif
