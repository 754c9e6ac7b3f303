/* The map of what lies on the ground, which weather.glsl reads. */
#ifndef VIEWER_DRAW_WEATHER_COVER_H
#define VIEWER_DRAW_WEATHER_COVER_H

#include "draw/texture.h"
#include "draw/view.h"

/* The texture's first half has the other overlays' colour times their share, and its second half
 * has the snow. */
struct cover {
    struct texture texture;
    size_t width, height; /* of a half, in texels */
    uint8_t (*texels)[4];
    uint8_t *levels; /* of one overlay */
    v3 snow_colour;
    bool any;

    /* When it was last painted. */
    float seconds;
    uint64_t tick, actions;
};

void cover_init(struct cover *cover, const struct game *game);
void cover_release(struct cover *cover);
void cover_follow(struct cover *cover, const struct view *view);

#endif
