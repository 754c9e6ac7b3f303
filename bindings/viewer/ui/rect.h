/* Rectangles, and laying them out by cutting. */
#ifndef VIEWER_UI_RECT_H
#define VIEWER_UI_RECT_H

#include "common/maths.h"

/* From the top left, in the interface's units. */
struct rect {
    float x, y, width, height;
};

#define RECT(x, y, width, height) ((struct rect){(x), (y), (width), (height)})

/* Each takes a strip off `from` and returns it. */
struct rect cut_top(struct rect *from, float height);
struct rect cut_bottom(struct rect *from, float height);
struct rect cut_left(struct rect *from, float width);
struct rect cut_right(struct rect *from, float width);

/* The same, leaving a gap after the strip. */
struct rect cut_row(struct rect *from, float height);
struct rect cut_column(struct rect *from, float width);

/* One of `count` equal columns with gaps between them. */
struct rect rect_column(struct rect whole, size_t index, size_t count);
struct rect rect_inset(struct rect rect, float x, float y);
struct rect rect_centred(struct rect within, float width, float height);
struct rect rect_overlap(struct rect a, struct rect b);
v2 rect_middle(struct rect rect);
bool rect_holds(struct rect rect, v2 point);
bool rect_meets_any(struct rect rect, const struct rect *others, size_t count);

#define GAP 6.0F

#endif
