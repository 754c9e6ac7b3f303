/* Between the world and the window's pixels. */
#include "control/camera.h"

#include <cglm/cglm.h>

void lens_focus(struct lens *lens, v2 size, float far)
{
    lens->size = size;
    lens->far = far;
    mat4 view;
    mat4 projection;
    glm_look(lens->eye.raw, facing(lens->yaw, lens->pitch).raw, GLM_ZUP, view);
    glm_perspective(lens->field_of_view, size.x / size.y, lens->near, far, projection);
    projection[0][0] = -projection[0][0]; /* y runs down a map, which makes the world left-handed */
    glm_mat4_mul(projection, view, lens->world_to_clip);
}

v3 lens_ray(const struct lens *lens, v2 pixel)
{
    const float per_pixel = 2 * tanf(lens->field_of_view / 2) / lens->size.y;
    const v3 up = facing(lens->yaw, lens->pitch - TAU / 4);
    v3 ray = facing(lens->yaw, lens->pitch);
    ray = v3_along(ray, right_of(lens->yaw), (pixel.x - lens->size.x / 2) * per_pixel);
    return v3_unit(v3_along(ray, up, (lens->size.y / 2 - pixel.y) * per_pixel));
}

bool lens_project(const struct lens *lens, v3 point, v2 *pixel)
{
    vec4 clip;
    glm_mat4_mulv((vec4 *)lens->world_to_clip, (vec4){point.x, point.y, point.z, 1}, clip);
    *pixel =
        V2((1 + clip[0] / clip[3]) * lens->size.x / 2, (1 - clip[1] / clip[3]) * lens->size.y / 2);
    return clip[3] > lens->near;
}
