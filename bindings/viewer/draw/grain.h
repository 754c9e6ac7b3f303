/* The land's textures, painted stroke by stroke from Strokes.csv.
 *
 * The texture is an array, with four canvases on each page: the eight layers of Terrains.csv, and
 * then four of soft blots for clouds, ripples and patches. A canvas holds only light and dark,
 * about a mean of one half, so that a terrain's own colour is what is seen on average. */
#ifndef VIEWER_DRAW_GRAIN_H
#define VIEWER_DRAW_GRAIN_H

#include "draw/gl.h"

GLuint grain_create(const thorp_rules *rules, int quality);
void grain_bind(GLuint grain);

#endif
