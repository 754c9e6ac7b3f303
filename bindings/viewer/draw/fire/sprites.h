/* The flames of the table as sprites. The shader moves them, so they are made only when it changes.
 */
#ifndef VIEWER_DRAW_FIRE_SPRITES_H
#define VIEWER_DRAW_FIRE_SPRITES_H

#include "draw/gl.h"
#include "draw/view.h"

struct sprite {
    v3 at;
    float size;
    float lit, ends; /* in game seconds from when it was made */
    float luck;      /* from 0 to 1 */
    float height;    /* of a tongue, against its size */
};

/* Starts as zeros. */
struct sprites {
    LIST(struct sprite) tongues;
    LIST(struct sprite) vents; /* each gives off smoke and embers */
    double made_at;            /* in game seconds */
};

static const float SMOKE_SECONDS = 7; /* that a puff lasts */

void sprites_make(struct sprites *sprites, const struct view *view, const thorp_frame *flames);
void sprites_release(struct sprites *sprites);

/* Makes a vertex array read sprites from a buffer. */
void sprites_describe(GLuint array, GLuint buffer);
v2 sprites_wind(struct game *game);

/* Those of the bound array, with a program of fire.glsl, `seconds` after they were made. */
void sprites_draw(GLuint program, v2 wind, float seconds, int quads, size_t count,
                  struct tally *tally);

#endif
