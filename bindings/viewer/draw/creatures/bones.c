/* From where a body's parts are to the axes of its bones. */
#include "draw/creatures/anatomy.h"

#include <cglm/cglm.h>

/* The part of a vector that lies across a direction, of length 1. */
static v3 across(v3 vector, v3 direction)
{
    return v3_unit(v3_along(vector, direction, -v3_dot(vector, direction)));
}

v3 knee_between(const struct leg *leg, v3 hip, v3 foot)
{
    const v3 span = v3_sub(foot, hip);
    const float out = sqrtf(fmaxf(leg->length * leg->length - v3_dot(span, span), 0)) / 2;
    return v3_along(v3_mix(hip, foot, 0.5F), across(leg->bend, v3_unit(span)), out);
}

/* It stretches with `ahead`. */
static void set_axes(mat4 bone, v3 origin, v3 ahead, v3 roughly_right)
{
    const v3 right = across(roughly_right, v3_unit(ahead));
    const v3 columns[] = {ahead, right, v3_cross(v3_unit(ahead), right), origin};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        glm_vec4_copy((vec4){columns[i].x, columns[i].y, columns[i].z, i == 3 ? 1.0F : 0}, bone[i]);
}

void bones_of(const struct anatomy *anatomy, const struct posture *posture, mat4 *out)
{
    v3 head = posture->head;
    glm_translate_make(out[HEAD_BONE], head.raw);
    glm_rotate_z(out[HEAD_BONE], posture->head_yaw, out[HEAD_BONE]);
    glm_rotate_y(out[HEAD_BONE], posture->head_pitch, out[HEAD_BONE]);
    glm_scale_uni(out[HEAD_BONE], posture->head_scale);

    const v3 *joints = posture->joints;
    for (size_t joint = 0; joint < anatomy->joints; joint++) {
        const v3 ahead = v3_unit(v3_sub(joints[joint + 1 < anatomy->joints ? joint + 1 : joint],
                                        joints[joint > 0 ? joint - 1 : 0]));
        const v3 right = anatomy->legs > 0 ? V3(0, 1, 0) : V3(-ahead.y, ahead.x, 0);
        set_axes(out[FIRST_JOINT_BONE + joint], joints[joint], ahead, right);
    }
    for (size_t leg = 0; leg < anatomy->legs; leg++) {
        mat4 *bones = &out[FIRST_LEG_BONE + BONES_A_LEG * leg];
        const v3 hip = posture->legs[leg].hip, knee = posture->legs[leg].knee;
        const v3 foot = posture->legs[leg].foot;
        const v3 hinge = v3_cross(v3_sub(foot, hip), anatomy->leg[leg].bend);
        set_axes(bones[0], hip, v3_sub(knee, hip), hinge);
        set_axes(bones[1], knee, v3_sub(foot, knee), hinge);
        set_axes(bones[2], foot, V3(1, 0, 0), V3(0, 1, 0));
    }
}
