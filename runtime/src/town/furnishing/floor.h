/* The floor of a room as rows of bits, on which furniture counts as solid. It knows what must stay
 * within reach of the door, and refuses a piece that would cut any of it off. */
#ifndef THORP_TOWN_FURNISHING_FLOOR_H
#define THORP_TOWN_FURNISHING_FLOOR_H

#include "town/layout/parts.h"

enum {
    BAY = 64, /* the most columns each way; a larger room is furnished in parts */
    MAX_APPROACHES = 256
};

/* A bit for each x, in a row for each y, from the floor's corner. */
struct columns {
    uint64_t rows[BAY];
};

/* The middle of a body must be able to get into the box, or `slack` straight out from it. */
struct approach {
    thorp_box box;
    int32_t slack;
};

/* What each piece changes. */
struct floor_use {
    struct columns open;     /* floor with nothing on it */
    struct columns walkable; /* where the middle of a body can be */
    int32_t covered;
    size_t approach_count;
};

struct floor {
    thorp_box box; /* its air */
    int32_t half;  /* the columns from the middle of a body to its edge */
    int32_t area;
    struct columns kept;   /* stairs, and what is before them, doors and hearths */
    struct columns glazed; /* before windows */
    struct columns pillars;
    struct columns standable; /* what was walkable while it was bare */
    struct floor_use use;
    struct approach approaches[MAX_APPROACHES]; /* the first is the way in */
};

/* `bay` is all of `room`, or a part of it. */
void floor_survey(struct floor *floor, const struct builder *builder, const thorp_box *room,
                  thorp_box bay);

/* Heights are ignored, and no column beyond the floor is in any set. */
bool floor_has_all(const struct floor *floor, const struct columns *set, const thorp_box *box);
bool floor_has_any(const struct floor *floor, const struct columns *set, const thorp_box *box);

/* Stands a piece on open floor, unless that leaves an approach out of reach, old or new. */
bool floor_cover(struct floor *floor, const thorp_box *box, const struct approach *approaches,
                 size_t count);

#endif
