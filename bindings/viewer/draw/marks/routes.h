/* Path lines: where people are going, laid on the ground. */
#ifndef VIEWER_DRAW_MARKS_ROUTES_H
#define VIEWER_DRAW_MARKS_ROUTES_H

#include "draw/marks/ribbons.h"
#include "draw/marks/signs.h"

struct route {
    int32_t who;
    size_t next, end; /* of the points */
};

struct routes {
    LIST(struct route) list;
    LIST(v3) points;
    size_t most;
    float length, width;
    struct colour colour, selected_colour;
};

void routes_init(struct routes *routes, const thorp_rules *rules);
void routes_release(struct routes *routes);

/* Asks the colony again, about the selected person and those in sight. */
void routes_read(struct routes *routes, const struct view *view, const struct sight *sight);

/* Adds what is left of each. */
void routes_show(struct routes *routes, const struct view *view, struct ribbons *ribbons,
                 struct signs *goals);

#endif
