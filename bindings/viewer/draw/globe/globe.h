/* The picture of a planet. It is a true sphere, found for each pixel, under cube maps that sample
 * thorp_planet_surface; so nothing of the grid of tiles can show. */
#ifndef VIEWER_DRAW_GLOBE_GLOBE_H
#define VIEWER_DRAW_GLOBE_GLOBE_H

#include "control/satellite.h"
#include "draw/view.h"
#include "game/atlas.h"

struct globe;

struct globe *globe_create(const thorp_engine *engine);
void globe_destroy(struct globe *globe);

/* Fills the window's framebuffer. A new planet is first shown coarsely, and its fine picture is
 * worked on until `deadline` in each frame. The view needs no game. */
void globe_draw(struct globe *globe, const struct atlas *atlas, const struct satellite *satellite,
                const struct view *view, double deadline);

#endif
