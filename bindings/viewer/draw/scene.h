/* The 3D picture of a game. */
#ifndef VIEWER_DRAW_SCENE_H
#define VIEWER_DRAW_SCENE_H

#include "draw/view.h"

struct scene;

/* For the view's game and quality. */
struct scene *scene_create(const struct view *view);
void scene_destroy(struct scene *scene);

/* As a layer's `update`, for all of them. */
float scene_update(struct scene *scene, const struct view *view, double deadline);

/* Fills the window's framebuffer, and leaves it bound. */
void scene_draw(struct scene *scene, const struct view *view);

struct tally scene_tally(const struct scene *scene);

#endif
