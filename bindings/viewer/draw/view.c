#include "draw/view.h"

#include <cglm/cglm.h>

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
