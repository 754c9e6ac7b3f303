/* Dijkstra's search from one landmark, which takes every step both ways and only lowers distances.
 */
#ifndef THORP_NAV_MEASURING_H
#define THORP_NAV_MEASURING_H

#include "nav/landmarks.h"

struct measuring {
    struct landmarks *landmarks;
    const struct nav *nav;
    int landmark;
    int32_t least[2]; /* that a straight and a diagonal step can add */
};

struct measuring measuring_start(struct landmarks *landmarks, const struct nav *nav, int landmark);

/* Gives a node this distance and queues it, unless it has a shorter or equal one. */
bool measuring_offer(struct measuring *measuring, uint32_t node, int64_t distance);

/* Goes on from the nodes in the landmarks' queue. */
bool measuring_finish(struct measuring *measuring);

#endif
