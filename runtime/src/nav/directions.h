/* The eight ways to step, and masks with a bit for each. */
#ifndef THORP_NAV_DIRECTIONS_H
#define THORP_NAV_DIRECTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Each is next to its opposite. South is the way of greater y. */
enum {
    EAST,
    WEST,
    SOUTH,
    NORTH,
    SOUTH_EAST,
    NORTH_WEST,
    NORTH_EAST,
    SOUTH_WEST,
    DIRECTIONS,
    STRAIGHT_DIRECTIONS = SOUTH_EAST,
    STRAIGHT_WAYS = (1 << STRAIGHT_DIRECTIONS) - 1,
    ALL_DIRECTIONS = (1 << DIRECTIONS) - 1
};

static const int32_t DIRECTION_X[DIRECTIONS] = {1, -1, 0, 0, 1, -1, 1, -1};
static const int32_t DIRECTION_Y[DIRECTIONS] = {0, 0, 1, -1, 1, -1, -1, 1};

/* For each diagonal, the two straight directions that it lies between. */
static const uint8_t SIDES[DIRECTIONS] = {
    [SOUTH_EAST] = 1 << SOUTH | 1 << EAST,
    [NORTH_WEST] = 1 << NORTH | 1 << WEST,
    [NORTH_EAST] = 1 << NORTH | 1 << EAST,
    [SOUTH_WEST] = 1 << SOUTH | 1 << WEST,
};

static inline int opposite(int direction)
{
    return direction ^ 1;
}

/* `dx` and `dy` are from -1 to 1, and not both 0. */
static inline int direction_of(int32_t dx, int32_t dy)
{
    static const uint8_t directions[3][3] = {
        {NORTH_WEST, WEST, SOUTH_WEST}, {NORTH, 0, SOUTH}, {NORTH_EAST, EAST, SOUTH_EAST}};
    return directions[dx + 1][dy + 1];
}

static inline bool has_direction(unsigned ways, int direction)
{
    return (ways >> direction & 1) != 0;
}

/* Runs a statement with `direction` set to each bit of a mask, lowest first. */
#define FOR_DIRECTIONS(direction, mask)            \
    for (int left_ = (int)(mask), (direction) = 0; \
         left_ != 0 && ((direction) = __builtin_ctz((unsigned)left_), true); left_ &= left_ - 1)

#endif
