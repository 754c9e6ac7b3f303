/* Walking, running and leaving the ground. */
#include "draw/figures/pose.h"

static const float JOG = 11;       /* the speed at which a walk has become a run */
static const float LONGEST = 1.1F; /* that a foot on the ground is ahead of the hips, or behind */

float stride_length(float speed)
{
    return 2.4F + 0.33F * speed;
}

/* While it is down, a foot goes back exactly as fast as the figure goes on. */
static void place_foot(union pose *pose, int side, const struct cue *cue, float run)
{
    const float length = stride_length(cue->speed);
    const float reach = fminf(LONGEST, 0.28F * length);
    const float down = 2 * reach / length;
    const float phase = cycle_of(cue->stride + 0.5F * (float)side + down / 2, 1);
    float ahead = reach - phase * length;
    if (phase > down) {
        const float swing = (phase - down) / (1 - down);
        const float arc = sinf(swing * GLM_PIf);
        ahead = reach * (2 * eased(swing) - 1) - 0.55F * run * sinf(swing * TAU);
        pose->feet[side].z += arc * (0.35F + run * (1.15F - 0.85F * swing));
        pose->toes[side] = arc * (0.4F + run) * (1.2F - 1.7F * swing);
    }
    pose->feet[side].x = cue->way.x * ahead;
    pose->feet[side].y = side_sign(side) * 0.42F + cue->way.y * ahead * 0.7F;
}

void pose_walk(union pose *pose, const struct cue *cue)
{
    const float run = glm_smoothstep(JOG / 3, JOG, cue->speed);
    const float swing = sinf(cue->stride * TAU); /* 1 with the right foot ahead */
    const float aloft = swing * swing;
    const float lean = (0.05F + 0.15F * run) * cue->way.x;
    pose->hips.z += glm_lerp(-0.16F * aloft, 0.34F * aloft - 0.24F, run);
    pose->trunk = V3(0.05F * cosf(cue->stride * TAU), lean, 0.2F * swing);
    pose->head = V3(-pose->trunk.x, -0.2F - lean, -0.16F * swing);
    pose->mouth = 0.25F * run;
    for (int side = LEFT; side <= RIGHT; side++) {
        const float ahead = -side_sign(side) * swing;
        place_foot(pose, side, cue, run);
        pose->hands[side] =
            V3(0.15F + 0.15F * run + ahead * (0.6F + 0.3F * run),
               side_sign(side) * (1.28F - 0.15F * ahead), 0.3F + run * (0.5F + 0.3F * ahead));
    }
}

void pose_rise(union pose *pose, const struct cue *cue)
{
    (void)cue;
    pose->trunk.y = -0.08F;
    pose->head.y = -0.25F;
    pose->hands[LEFT] = V3(-0.7F, -1.7F, 0.9F);
    pose->hands[RIGHT] = V3(0.7F, 1.7F, 3.1F);
    pose->feet[LEFT] = V3(0.7F, -0.45F, 1.4F);
    pose->feet[RIGHT] = V3(-0.6F, 0.45F, 0.5F);
    pose->toes[LEFT] = 0.4F;
    pose->toes[RIGHT] = 1;
    pose->mouth = 0.7F;
    pose->smile = 1;
}

void pose_fall(union pose *pose, const struct cue *cue)
{
    pose->head.y = 0.15F;
    pose->mouth = 0.8F;
    pose->smile = 0;
    pose->frown = -1;
    for (int side = LEFT; side <= RIGHT; side++) {
        const float flail = side_sign(side) * sinf(cue->time * 18);
        pose->hands[side] = V3(0.35F * flail, side_sign(side) * 2.3F, 2.7F);
        pose->feet[side] = V3(-0.4F * flail, side_sign(side) * 0.7F, 0.7F);
        pose->toes[side] = 0.4F;
    }
}
