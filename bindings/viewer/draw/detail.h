/* What each quality spends on a picture. */
#ifndef VIEWER_DRAW_DETAIL_H
#define VIEWER_DRAW_DETAIL_H

#include "common/options.h"

struct detail {
    int most_pixels;   /* the scene is drawn no larger, and stretched over the window */
    int samples;       /* of each pixel */
    int shadow_side;   /* in texels, or 0 for no shadows */
    int lanterns;      /* at most MAX_LANTERNS */
    float reach;       /* how far from the focus the land is drawn */
    float mesh_reach;  /* how far from the eye it may be drawn from the API's meshes */
    float cut_reach;   /* the same under a cutaway, which leaves few plants to draw */
    float cave_reach;  /* how far from the eye deep caves are meshed, when it is in one */
    float cell_pixels; /* how large a cell of the coarser land may look */
};

extern const struct detail DETAILS[QUALITIES];

#endif
