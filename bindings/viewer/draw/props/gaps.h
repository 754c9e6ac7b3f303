/* What leaves must not hide: the camera's anchor, whoever is selected, and the people near by. */
#ifndef VIEWER_DRAW_PROPS_GAPS_H
#define VIEWER_DRAW_PROPS_GAPS_H

#include "draw/view.h"

enum {
    MAX_GAPS = 16 /* as in props.glsl */
};

struct gap {
    v3 at;
    float strength; /* from 0 to 1 */
};

struct gaps {
    struct gap items[MAX_GAPS];
    int count;
};

struct gaps gaps_find(const struct view *view);

#endif
