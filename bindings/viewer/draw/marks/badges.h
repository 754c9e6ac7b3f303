/* A badge over each plant or animal that the player has marked for some work. */
#ifndef VIEWER_DRAW_MARKS_BADGES_H
#define VIEWER_DRAW_MARKS_BADGES_H

#include "draw/marks/signs.h"
#include "draw/marks/tints.h"

struct badge {
    v3 at;
    enum shape shape;
    enum work work;
    int32_t animal; /* the id of one that it goes with, or 0 */
};

struct badges {
    LIST(struct badge) list;
    struct signs signs;
};

void badges_init(struct badges *badges, const struct view *view);
void badges_release(struct badges *badges);
void badges_read(struct badges *badges, struct game *game);

/* Fills its signs, with the colour of each kind of work. */
void badges_show(struct badges *badges, const struct view *view, const struct sight *sight,
                 const vec4 colours[WORK_KINDS]);

#endif
