/* Who can meet whom in a society. Each district is a circle of seats, and so is the whole society.
 * A round mirrors a circle about a random seat and pairs each seat with its image, so nobody is
 * in it twice, and a newcomer takes an empty seat without moving anyone else's partners. */
#ifndef THORP_SOCIAL_SEATING_H
#define THORP_SOCIAL_SEATING_H

#include "base/buffer.h"

#include <stdint.h>

/* The arrays go round twice, so that any run of seats is contiguous. */
struct circle {
    size_t members; /* in the first seats */
    size_t seats;   /* odd */
    double rounds;  /* a day; the last one is thinned to the fraction */
    uint64_t luck;  /* today's draw */
    int32_t *row;   /* -1 for an empty seat */
    int32_t *tag;
    float *eagerness; /* the chance of starting a conversation in a round, at most 1/2; below 0 for
                         someone who never talks */
};

struct seating {
    size_t district_count;
    struct circle *circles; /* the districts, then the society */
    size_t *blocks; /* districts `blocks[i]` to `blocks[i + 1]` - 1 hold their rounds together */
    size_t block_count;
    struct buffer *memory[5];
};

static inline size_t circle_pairs(const struct circle *circle)
{
    return circle->seats / 2;
}

static inline size_t circle_whole_rounds(const struct circle *circle)
{
    const size_t whole = (size_t)circle->rounds;
    return whole + ((double)whole < circle->rounds);
}

/* The last in the circle takes the seat of `row`, so nobody else's partners change. The circle
 * stays good for this and for counting, but for nothing else until it is rebuilt. */
static inline void circle_vacate(struct circle *circle, int32_t *seat_of, size_t row)
{
    const int32_t last = circle->row[--circle->members];
    seat_of[last] = seat_of[row];
    circle->row[seat_of[row]] = last;
}

struct social;

/* False if memory ran out. */
bool seating_rebuild(struct seating *seating, const struct social *social);
void seating_release(struct seating *seating);

#endif
