/* The small pictures that parts are painted with and cut out by: one array texture. Red is a tone,
 * green marks a flower's heart, and alpha is what is there. */
#ifndef VIEWER_DRAW_PROPS_DABS_H
#define VIEWER_DRAW_PROPS_DABS_H

#include "draw/gl.h"

/* Steps of it round a circle never line up. */
#define GOLDEN_ANGLE 2.399963F

enum dab {
    DAB_PLAIN,
    DAB_STROKES, /* of a brush; it repeats */
    DAB_PUFF,    /* a mass of leaves */
    DAB_NEEDLES, /* and of needles */
    DAB_SPRIG,   /* a few leaves */
    DAB_FROND,   /* this and the next run from the bottom to the top */
    DAB_LEAF,
    DAB_FLOWER,
    DAB_BLOSSOM,
    DAB_BERRIES,
    DABS
};

GLuint dabs_create(int quality);

#endif
