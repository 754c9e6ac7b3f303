#include "draw/view.h"

#include <cglm/cglm.h>

static const float REREAD_SECONDS = 0.125F; /* half the life of the game's answers */

struct frustum frustum_of(const mat4 world_to_clip)
{
    struct frustum frustum;
    glm_frustum_planes((vec4 *)world_to_clip, frustum.planes);
    return frustum;
}

bool frustum_sees_box(const struct frustum *frustum, v3 low, v3 high)
{
    vec3 box[2] = {{low.x, low.y, low.z}, {high.x, high.y, high.z}};
    return glm_aabb_frustum(box, (vec4 *)frustum->planes);
}

bool frustum_sees_ball(const struct frustum *frustum, v3 middle, float radius)
{
    for (size_t i = 0; i < COUNT_OF(frustum->planes); i++) {
        const float *plane = frustum->planes[i];
        if (v3_dot(V3(plane[0], plane[1], plane[2]), middle) + plane[3] < -radius)
            return false;
    }
    return true;
}

float sight_pixels(const struct sight *sight, const struct view *view, v3 middle, float radius)
{
    const v3 from_focus = v3_sub(middle, sight->focus);
    if (!frustum_sees_ball(&sight->camera, middle, radius) ||
        hypotf(from_focus.x, from_focus.y) > sight->reach + radius)
        return 0;
    const float distance = v3_length(v3_sub(middle, view->control->camera.lens.eye));
    return sight->pixels_per_voxel / fmaxf(distance - radius, 1);
}

bool rereading_is_due(struct rereading *rereading, const struct view *view)
{
    if (rereading->has_read && rereading->actions == view->game->actions &&
        fabsf(view->seconds - rereading->seconds) < REREAD_SECONDS)
        return false;
    *rereading = (struct rereading){true, view->seconds, view->game->actions};
    return true;
}
