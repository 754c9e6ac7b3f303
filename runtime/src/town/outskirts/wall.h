/* A town's wall while it is planned: an octagon of stations, each a step from the last, with towers
 * on it. A gatehouse is a tower with a passage through it. wall.c lists the stages in order. */
#ifndef THORP_TOWN_OUTSKIRTS_WALL_H
#define THORP_TOWN_OUTSKIRTS_WALL_H

#include "town/outskirts/parts.h"

enum {
    TOWER = 12,     /* columns on each side of a tower's middle */
    GATEHOUSE = 9,  /* and of the wall's, along a road through it; as many beside the passage */
    BREASTWORK = 3, /* its height over the walk */
    MERLON = 2,     /* and theirs over that */
    ARCH = 17       /* the height of a passage */
};

struct station {
    struct cell cell; /* the feet cell in the middle of the walk */
    int32_t facet;    /* the even ones face along an axis */
    bool indoors;
};

struct tower {
    struct area area;
    bool roofed;
    int32_t floor;

    /* A gatehouse's. */
    struct area passage; /* empty in any other */
    int32_t facing, crown;
};

struct wall {
    struct town *town;
    uint8_t stone, trim, paving;
    int32_t curtain; /* columns on each side of a station */
    int32_t taller;  /* than usual its people are, and so its doors and rooms */
    int32_t tread;
    LIST_OF(struct station) stations;
    LIST_OF(struct tower) towers; /* the gatehouses first */
    size_t gates;
};

typedef thorp_status wall_stage(struct wall *wall, thorp_error *error);

wall_stage trace_ring, find_gates, pave_passages, raise_curtain, raise_towers, hang_portcullises,
    build_stairs;

/* ring.c. The step that leads out through a facet. */
struct cell facet_normal(int32_t facet);

/* masonry.c. Solid stone from the ground up to `top`, but for passages and the arches that let
 * water through. It claims the column. */
thorp_status raise_column(struct wall *wall, int32_t x, int32_t y, int32_t top, thorp_error *error);

bool is_at_tower(const struct wall *wall, struct cell cell, int32_t margin);

/* wall.c */
thorp_status record_wall_part(const struct wall *wall, enum wall_part kind, const thorp_box *box,
                              struct cell landing, thorp_error *error);

#endif
