/* How people work with their hands. Each gesture changes a standing pose. */
#include "draw/figures/rhythm.h"

static void brace(union pose *pose, float hips)
{
    pose->hips.z = hips;
    pose->feet[LEFT] = V3(0.6F, -0.62F, ANKLE_HEIGHT);
    pose->feet[RIGHT] = V3(-0.6F, 0.62F, ANKLE_HEIGHT);
    pose->smile = 0.3F;
    pose->frown = 0.4F;
}

/* It rises slowly to 1, and drops to 0 as each cycle ends. */
static float wound_up(const struct cue *cue, float period)
{
    const float phase = cycle_of(cue->time, period);
    const float drop = glm_clamp_zo((phase - 0.82F) / 0.18F);
    return glm_smoothstep(0.14F, 0.72F, phase) * (1 - drop * drop);
}

static void hold_with_both(union pose *pose, v3 hand, float grip)
{
    pose->grip = grip;
    pose->hands[RIGHT] = hand;
    pose->hands[LEFT] = v3_along(hand, V3(cosf(grip), 0, -sinf(grip)), -0.5F);
}

/* The blow lands as each cycle starts. */
void pose_dig(union pose *pose, const struct cue *cue)
{
    const float raised = wound_up(cue, DIG_SECONDS);
    const float ahead = hypotf(cue->target.x, cue->target.y);
    const float aim = glm_clamp(atan2f(3.4F - cue->target.z, ahead), -1.2F, 1.15F);
    const float lean = glm_lerp(0.14F + 0.3F * aim, -0.2F, raised);
    const float arms = glm_lerp(aim - lean + 0.25F, -0.8F, raised);
    brace(pose, 1.98F + 0.2F * raised);
    pose->hips.x = 0.1F - 0.3F * raised;
    pose->trunk = V3(0, lean, 0.4F * raised - 0.1F);
    pose->head = V3(0.2F * raised, 0.3F * aim - lean * 0.8F, 0.1F - 0.35F * raised);
    hold_with_both(
        pose,
        V3(1.5F * cosf(arms) - 0.3F * raised, 0.25F + 1.5F * raised, 1.6F - 1.4F * sinf(arms)),
        glm_lerp(aim - lean - 0.25F, -1.9F, raised));
    pose->frown = 0.7F;
    pose->smile = 0.1F;
    pose->mouth = 0.4F * (1 - raised);
}

/* From the side, with the whole trunk. */
void pose_chop(union pose *pose, const struct cue *cue)
{
    const float back = wound_up(cue, gesture_seconds(GESTURE_CHOP));
    brace(pose, 2 + 0.1F * back);
    pose->trunk = V3(0.1F * back, 0.15F - 0.2F * back, 1.35F * back - 0.25F);
    pose->head = V3(0, -0.1F, -0.8F * pose->trunk.z);
    hold_with_both(pose, V3(1.55F - 0.2F * back, 0.3F + 0.6F * back, 1 + 0.9F * back),
                   -0.15F - 0.9F * back);
    pose->mouth = 0.4F * (1 - back);
}

void pose_hoe(union pose *pose, const struct cue *cue)
{
    const float raised = wound_up(cue, gesture_seconds(GESTURE_HOE));
    brace(pose, 1.95F);
    pose->trunk = V3(0, 0.42F - 0.25F * raised, -0.15F);
    pose->head.y = -0.15F;
    hold_with_both(pose, V3(1.25F + 0.35F * raised, 0.45F, 0.9F + 0.5F * raised),
                   0.2F - 0.55F * raised);
}

/* One hand takes, and then the other. */
void pose_gather(union pose *pose, const struct cue *cue)
{
    const float reach = sinf(cue->time * TAU / gesture_seconds(GESTURE_GATHER));
    brace(pose, 1.45F);
    pose->hips.x = -0.45F;
    pose->trunk = V3(0, 0.62F, -0.22F * reach);
    pose->head.y = -0.4F;
    for (int side = LEFT; side <= RIGHT; side++) {
        const float out = 0.5F + 0.5F * side_sign(side) * reach;
        pose->hands[side] = V3(1.1F + 0.9F * out, side_sign(side) * 0.75F, 0.7F + 0.7F * out);
    }
    pose->smile = 0.7F;
    pose->frown = 0;
}

void pose_reap(union pose *pose, const struct cue *cue)
{
    const float back = wound_up(cue, gesture_seconds(GESTURE_REAP));
    pose_gather(pose, cue);
    pose->trunk.z = 0.6F * back - 0.3F;
    pose->hands[LEFT] = V3(1.7F, -0.7F, 1.5F);
    pose->hands[RIGHT] = V3(1.8F - 0.6F * back, 0.3F + 1.4F * back, 1.1F);
    pose->grip = -0.4F;
}

void pose_hammer(union pose *pose, const struct cue *cue)
{
    const float raised = wound_up(cue, gesture_seconds(GESTURE_HAMMER));
    brace(pose, 2.08F);
    pose->trunk = V3(0, 0.2F - 0.1F * raised, 0.2F * raised - 0.15F);
    pose->head.y = -0.05F;
    pose->hands[LEFT] = V3(1.45F, -0.6F, 1.2F);
    pose->hands[RIGHT] = v3_mix(V3(1.5F, 0.7F, 1.3F), V3(1, 1.7F, 2.5F), raised);
    pose->grip = -0.3F - 1.3F * raised;
}

void pose_stir(union pose *pose, const struct cue *cue)
{
    const float turn = cue->time * TAU / gesture_seconds(GESTURE_STIR);
    pose->trunk = V3(0.04F * sinf(turn), 0.2F, -0.15F);
    pose->head.y = 0;
    pose->hands[LEFT] = V3(0.2F, -1.1F, 0.7F);
    pose->hands[RIGHT] = V3(1.55F + 0.3F * cosf(turn), 0.6F + 0.35F * sinf(turn), 1.7F);
    pose->grip = 0.6F;
    pose->smile = 0.9F;
}

void pose_fish(union pose *pose, const struct cue *cue)
{
    const float twitch =
        glm_smoothstep(0.9F, 1, sinf(cue->time * TAU / gesture_seconds(GESTURE_FISH)));
    pose->trunk.y = -0.1F * twitch;
    pose->head.y = -0.05F;
    hold_with_both(pose, V3(1.4F, 0.5F, 1 + 0.2F * twitch), -ROD_RAISED - 0.12F * twitch);
    pose->eyes = 0.7F + 0.3F * twitch;
}

/* Side on, with the bow in the right hand. */
void pose_aim(union pose *pose, const struct cue *cue)
{
    const float drawn = wound_up(cue, gesture_seconds(GESTURE_AIM));
    brace(pose, 2.1F);
    pose->trunk = V3(0, -0.05F, -0.3F);
    pose->head = V3(0.12F, -0.1F, 0.3F);
    pose->hands[RIGHT] = V3(2.1F, 0.9F, 1.9F);
    pose->hands[LEFT] = V3(1.6F - 0.7F * drawn, 0.5F - 0.9F * drawn, 1.9F);
    pose->eyes = 1 - 0.45F * drawn;
    pose->frown = 0.8F;
}

void pose_bear_load(union pose *pose)
{
    pose->trunk.y -= 0.12F;
    pose->trunk.z *= 0.4F;
    pose->head.y += 0.08F;
    pose->hands[LEFT] = V3(1.65F, -0.95F, 0.7F);
    pose->hands[RIGHT] = V3(1.65F, 0.95F, 0.7F);
}
