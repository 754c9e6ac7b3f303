/* Where water or lava has lately moved or fire burns, which are the places that people shun. */
#ifndef THORP_ELEMENTS_ALARMS_H
#define THORP_ELEMENTS_ALARMS_H

#include "nav/maps.h"

/* A row for each block of the map and kind, in the order of their keys. */
struct alarms {
    const struct maps *maps;
    int32_t margins[2]; /* from water, and from what burns */
    int32_t clearance;
    int64_t calm_ticks, marooned_ticks;

    struct table *table;
    int32_t *map;
    uint8_t *burns;
    uint8_t *alight;         /* it had flames when last looked at, within a second */
    struct cell *low, *high; /* the corners of what moved in the block */
    int64_t *until;
};

extern const struct system ALARMS_SYSTEM;

struct lookout {
    int32_t further;     /* columns on every side, beyond the margins */
    int32_t taller;      /* cells above and below */
    bool alight;         /* only for flames that still burn */
    int64_t moved_since; /* only for what has moved or burnt in or after this tick */
};

/* Whether someone whose feet are in a cell is within the margins of an alarm. */
bool alarms_search(const struct alarms *alarms, int32_t map, struct cell feet,
                   struct lookout lookout);

static inline bool alarms_near(const struct alarms *alarms, int32_t map, struct cell feet,
                               int32_t further)
{
    return alarms->table->rows > 0 &&
           alarms_search(alarms, map, feet, (struct lookout){.further = further});
}

#endif
