/* Who is near: the members of a crowd, filed by the square of the map that each is in. */
#ifndef THORP_NAV_CROWD_H
#define THORP_NAV_CROWD_H

#include "world/cell.h"

enum {
    CROWD_SQUARE = 8, /* columns a side */
    CROWD_READ = 8    /* squares with members that a walk lists at a time */
};

/* It starts as zeros. Members are numbered from 0, and links hold one more, so that 0 ends a list.
 * A square lists them from the highest down, however they got there. */
struct crowd {
    int32_t squares[2];
    int32_t *first;  /* of each square */
    int32_t *next;   /* after each member */
    int32_t *square; /* one more than each member's, or 0 */
};

/* Empties it, for a map of this size. */
thorp_status crowd_reset(struct crowd *crowd, const int32_t size[3], size_t members,
                         thorp_error *error);
void crowd_release(struct crowd *crowd);
void crowd_refile(struct crowd *crowd, size_t member, int32_t square);
void crowd_remove(struct crowd *crowd, size_t member);

/* Adds or moves a member. The cell is inside the map. */
static inline void crowd_put(struct crowd *crowd, size_t member, struct cell cell)
{
    const int32_t square = cell.x / CROWD_SQUARE * crowd->squares[1] + cell.y / CROWD_SQUARE;
    if (crowd->square[member] != square + 1)
        crowd_refile(crowd, member, square);
}

/* A walk over all who are within some columns of a cell, and some who are further. */
struct crowd_walk {
    const struct crowd *crowd;
    int32_t x, last_x, y, first_y, last_y; /* the squares that are still to be read */
    int32_t links[CROWD_READ];             /* into those that were, and are not empty */
    int32_t at, count;
    size_t member;
};

static inline struct crowd_walk crowd_around(const struct crowd *crowd, struct cell cell,
                                             int32_t columns)
{
    const int32_t first_y = MAX(cell.y - columns, 0) / CROWD_SQUARE;
    return (struct crowd_walk){
        .crowd = crowd,
        .x = MAX(cell.x - columns, 0) / CROWD_SQUARE,
        .last_x = MIN((cell.x + columns) / CROWD_SQUARE, crowd->squares[0] - 1),
        .y = first_y,
        .first_y = first_y,
        .last_y = MIN((cell.y + columns) / CROWD_SQUARE, crowd->squares[1] - 1),
    };
}

/* Several at once and without a branch, since no processor can guess which are empty. */
static inline void crowd_read_squares(struct crowd_walk *walk)
{
    const struct crowd *crowd = walk->crowd;
    int32_t x = walk->x, y = walk->y, count = 0;
    while ((x <= walk->last_x) & (count < CROWD_READ)) {
        const int32_t link = crowd->first[x * crowd->squares[1] + y];
        walk->links[count] = link;
        count += link != 0;
        const int32_t wraps = y == walk->last_y;
        x += wraps;
        y += 1 - wraps * (y + 1 - walk->first_y);
    }
    walk->x = x;
    walk->y = y;
    walk->at = 0;
    walk->count = count;
}

/* Sets `member` to the next one, if there is any. The walk began at a cell inside the map. */
static inline bool crowd_next(struct crowd_walk *walk)
{
    if (walk->at == walk->count) {
        crowd_read_squares(walk);
        if (walk->count == 0)
            return false;
    }
    int32_t *link = &walk->links[walk->at];
    walk->member = (size_t)*link - 1;
    *link = walk->crowd->next[walk->member];
    walk->at += *link == 0;
    return true;
}

#endif
