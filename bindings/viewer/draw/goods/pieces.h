/* The colony's furniture as it is drawn. */
#ifndef VIEWER_DRAW_GOODS_PIECES_H
#define VIEWER_DRAW_GOODS_PIECES_H

#include "draw/goods/styles.h"

struct furnishing {
    enum form form;
    struct article article;
    int32_t store;
    bool is_bed, is_seat, is_chest;
    bool is_alight; /* whether or not anyone works at it */
};

/* In the order of their ids, and so of their stores. */
struct furnishings {
    LIST(struct furnishing) list;
};

void furnishings_read(struct furnishings *furnishings, struct game *game,
                      const struct styles *styles);

/* Whether a point is in its box. */
bool furnishing_holds(const struct furnishing *piece, v3 point);

/* The middle of where things lie on it, or people. */
v3 furnishing_top(const struct furnishing *piece);

#endif
