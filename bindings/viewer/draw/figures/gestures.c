/* What people do on the spot. Each gesture changes a standing pose. */
#include "draw/figures/rhythm.h"

static const union pose STANDING = {
    .hips = {{0, 0, 2.22F}},
    .head = {{0, -0.2F, 0}},
    .hands = {{{0.12F, -1.32F, 0.2F}}, {{0.12F, 1.32F, 0.2F}}},
    .feet = {{{0, -0.48F, 0.38F}}, {{0, 0.48F, 0.38F}}},
    .eyes = 1,
    .smile = 0.6F,
};

static float wave(const struct cue *cue, float period)
{
    return sinf(cue->time * TAU / period);
}

/* Rests at -1, then at 1, and moves quickly between them. */
static float glance(const struct cue *cue, float period)
{
    return 2 * glm_smoothstep(-0.25F, 0.25F, wave(cue, period)) - 1;
}

/* `right` is mirrored for the left. */
static void set_pair(v3 pair[2], v3 right)
{
    pair[LEFT] = V3(right.x, -right.y, right.z);
    pair[RIGHT] = right;
}

static void stand(union pose *pose, const struct cue *cue)
{
    const float breath = wave(cue, 3.4F);
    const float weight = glance(cue, 13);
    pose->hips.y = 0.1F * weight;
    pose->hips.z += 0.03F * breath;
    pose->trunk = V3(0.035F * weight, -0.02F * breath, 0);
    pose->head.x = -0.06F * weight;
    pose->head.z = 0.22F * (glance(cue, 7.3F) + glance(cue, 11.9F));
    pose->hands[LEFT].y -= 0.04F * breath;
    pose->hands[RIGHT].y += 0.04F * breath;
}

static void lie(union pose *pose, const struct cue *cue)
{
    const float breath = wave(cue, 4.2F);
    const float side = cue->manner < 0.5F ? -1.0F : 1.0F;
    pose->hips = V3(1, 0, 0.72F + 0.04F * breath);
    pose->trunk = V3(0, -1.45F + 0.015F * breath, 0);
    pose->head = V3(0, 0.16F, 0.4F * side);
    pose->hands[LEFT] = V3(0.98F, -0.35F, 0.75F);
    pose->hands[RIGHT] = V3(-0.3F, 1.9F, 0.7F);
    pose->feet[LEFT] = V3(2.85F, -0.6F, 0.45F);
    pose->feet[RIGHT] = V3(2.55F, 0.7F, 0.45F);
    pose->toes[LEFT] = pose->toes[RIGHT] = -1.1F;
    pose->eyes = 0;
    pose->smile = 0.2F;
    pose->mouth = 0.3F + 0.2F * breath;
    pose->frown = -0.3F;
}

static void sit(union pose *pose, const struct cue *cue)
{
    pose->hips = V3(-0.5F, 0, 0.56F);
    pose->trunk.y = -0.26F + 0.02F * wave(cue, 3.8F);
    pose->head = V3(0.1F * wave(cue, 5), 0.05F, 0.3F * glance(cue, 12));
    set_pair(pose->hands, V3(-0.85F, 1.45F, 0.05F));
    set_pair(pose->feet, V3(1.4F, 0.72F, 0.42F));
    pose->toes[LEFT] = -1 + 0.25F * wave(cue, 1.1F);
    pose->toes[RIGHT] = -1 - 0.25F * wave(cue, 1.1F);
    pose->smile = 1;
}

static void eat(union pose *pose, const struct cue *cue)
{
    const float phase = cycle_of(cue->time, gesture_seconds(GESTURE_EAT));
    const float bite = glm_smoothstep(0, 0.16F, phase) - glm_smoothstep(0.3F, 0.5F, phase);
    const float chew = wave(cue, 0.3F);
    sit(pose, cue);
    pose->trunk.y = 0.04F + 0.08F * bite;
    pose->head = V3(0, -0.16F + 0.16F * bite + 0.025F * chew, 0);
    set_pair(pose->hands, v3_mix(V3(1.4F, 0.62F, 1), V3(1.4F, 0.5F, 2.2F), bite));
    pose->food = 1;
    pose->mouth = glm_lerp(0.15F + 0.15F * chew, 0.9F, bite);
    pose->eyes = 1 - bite;
}

static void talk(union pose *pose, const struct cue *cue)
{
    const float speaking = cue->speaking;
    const float beat = wave(cue, 0.8F);
    const v3 hip = V3(0.2F, -1.1F, 0.7F);
    const v3 open = V3(0.9F, -1.65F - 0.2F * beat, 1.3F + 0.3F * wave(cue, 1.3F));
    pose->hips.z += 0.03F * beat * speaking;
    pose->trunk = V3(0.04F * wave(cue, 2.9F), 0.05F * speaking, 0.12F * wave(cue, 3.7F));
    pose->head = V3(0.12F * wave(cue, 3.1F), -0.14F + 0.07F * wave(cue, 0.9F), -pose->trunk.z);
    pose->hands[LEFT] = v3_mix(hip, open, speaking * glm_smoothstep(-0.3F, 0.3F, wave(cue, 3.3F)));
    pose->hands[RIGHT] = v3_mix(V3(hip.x, -hip.y, hip.z),
                                V3(1.15F, 1.35F + 0.3F * beat, 1.6F + 0.35F * beat), speaking);
    pose->mouth = speaking * (0.4F + 0.35F * wave(cue, 0.27F));
    pose->smile = glm_clamp(0.5F + 1.3F * cue->tone, -1, 1);
    pose->frown = cue->tone < 0 ? -cue->tone : -0.4F * speaking;
}

static void gaze(union pose *pose, const struct cue *cue)
{
    const float pointing = glm_smoothstep(0.2F, 0.5F, wave(cue, 9));
    pose->hips.x = 0.15F;
    pose->trunk = V3(0, -0.2F, 0.2F * wave(cue, 14));
    pose->head = V3(0.08F * wave(cue, 6), -0.62F, 0.2F * wave(cue, 11));
    set_pair(pose->hands, V3(-0.95F, 0.4F, 0.45F));
    pose->hands[RIGHT] = v3_mix(pose->hands[RIGHT], V3(1.25F, 1.65F, 2.9F), pointing);
    pose->hands[RIGHT].y += 4 * pointing * (1 - pointing); /* round the trunk */
    pose->mouth = 0.25F + 0.3F * pointing;
    pose->smile = 0.2F;
    pose->frown = -0.6F;
}

static void dance(union pose *pose, const struct cue *cue)
{
    const float sway = wave(cue, 1);
    const float cheering = 0.5F + 0.5F * glance(cue, 8);
    const float turn = 0.5F * wave(cue, 4);
    pose->hips = V3(0, 0.35F * sway, 1.95F + 0.42F * fabsf(sway));
    pose->trunk = V3(0.2F * sway, 0, turn);
    pose->head = V3(-0.32F * sway, -0.2F, 0);
    for (int side = LEFT; side <= RIGHT; side++) {
        const float sign = side_sign(side);
        const float kick = fmaxf(0, -sign * sway);
        const v3 low = V3(0.8F, sign * 1.6F + 0.4F * sway, 1.5F + sign * sway * 0.9F);
        const v3 high = V3(0.4F, sign * 2.05F - 0.3F * sway, 2.9F + sign * sway * 0.3F);
        pose->hands[side] = v3_mix(low, high, cheering);
        pose->feet[side] =
            V3(0.6F * kick - sign * turn * 0.5F, sign * (0.55F + 0.5F * kick), ANKLE_HEIGHT + kick);
        pose->toes[side] = -0.5F * kick;
    }
    pose->eyes = 1 - cheering;
    pose->mouth = 0.7F;
    pose->smile = 1;
    pose->frown = -0.5F;
}

static void brood(union pose *pose, const struct cue *cue)
{
    const float sigh = wave(cue, 5);
    pose->hips = V3(-0.4F, 0, 0.56F);
    pose->trunk.y = 0.2F - 0.04F * sigh;
    pose->head = V3(0.12F, 0.02F - 0.05F * sigh, 0.12F * wave(cue, 8));
    set_pair(pose->hands, V3(1.15F, 0.8F, 2.15F));
    set_pair(pose->feet, V3(0.85F, 0.5F, ANKLE_HEIGHT));
    pose->eyes = 0.65F;
    pose->smile = -1;
    pose->frown = -1;
}

static void sing(union pose *pose, const struct cue *cue)
{
    const float sway = wave(cue, 2.4F);
    const float swell = glm_smoothstep(-0.2F, 0.7F, wave(cue, 6));
    pose->hips = V3(0.05F, 0.22F * sway, 2.16F + 0.06F * wave(cue, 0.6F));
    pose->trunk = V3(0.08F * sway, -0.06F - 0.12F * swell, 0.3F * wave(cue, 7));
    pose->head = V3(-0.12F * sway, -0.22F - 0.2F * swell, 0);
    pose->hands[LEFT] = v3_mix(V3(0.95F, -0.3F, 1.5F), V3(0.6F, -2.1F, 2.4F), swell);
    pose->hands[RIGHT] = V3(0.9F - 0.3F * swell, 1.9F + 0.2F * sway, 1.8F + 0.7F * swell);
    pose->feet[RIGHT].x = 0.4F;
    pose->toes[RIGHT] = -0.25F - 0.25F * wave(cue, 0.6F);
    pose->mouth = glm_lerp(0.55F + 0.3F * wave(cue, 0.45F), 1, swell);
    pose->eyes = 1 - swell;
    pose->smile = 0.8F;
    pose->frown = -0.6F;
}

static void applaud(union pose *pose, const struct cue *cue)
{
    const float beat = wave(cue, 0.6F);
    pose->hips.y = 0.12F * wave(cue, 2.4F);
    pose->hips.z += 0.04F * beat;
    pose->head = V3(0.1F * wave(cue, 2.4F), -0.18F + 0.05F * beat, 0);
    set_pair(pose->hands, V3(1.35F, 0.58F + 0.32F * beat, 1.45F));
    pose->mouth = 0.25F;
    pose->smile = 1;
    pose->frown = -0.4F;
}

/* Stoops over what is near with a hand on the chin, and shades the eyes for what is far. */
static void study(union pose *pose, const struct cue *cue)
{
    const float far = glm_smoothstep(7, 9, hypotf(cue->target.x, cue->target.y));
    const float peering = 0.5F + 0.5F * glance(cue, 6);
    const float lean = glm_lerp(0.3F + 0.2F * peering, 0.15F, far);
    pose->hips = V3(-0.35F, 0, glm_lerp(1.65F, 2, far));
    pose->trunk = V3(0, lean, 0.15F * far * wave(cue, 9));
    pose->head = V3(0.2F * glance(cue, 4.3F), -0.1F - 0.5F * lean, 0.15F * wave(cue, 5));
    pose->hands[LEFT] = v3_mix(V3(1.2F, -0.55F, 2), V3(0.2F, -1.1F, 0.7F), far);
    pose->hands[RIGHT] =
        v3_mix(V3(1.1F + 0.8F * peering, 0.9F, 0.9F + 0.6F * peering), V3(1.4F, 1, 3.3F), far);
    pose->feet[LEFT] = V3(0.5F, -0.62F, ANKLE_HEIGHT);
    pose->feet[RIGHT] = V3(-0.5F, 0.62F, ANKLE_HEIGHT);
    pose->eyes = 1 - 0.3F * peering;
    pose->mouth = 0.3F * (1 - peering);
    pose->smile = 0.2F;
    pose->frown = peering - 0.5F;
}

/* They flap at the flames with both arms, and lean away from the heat. */
static void beat_flames(union pose *pose, const struct cue *cue)
{
    const float phase = cycle_of(cue->time, gesture_seconds(GESTURE_BEAT));
    const float raised = glm_smoothstep(0, 0.65F, phase) - glm_smoothstep(0.75F, 1, phase);
    pose->hips = V3(0.15F - 0.4F * raised, 0, 1.8F + 0.35F * raised);
    pose->trunk = V3(0, glm_lerp(0.62F, -0.15F, raised), 0.12F * wave(cue, 1.1F));
    pose->head = V3(0.1F, -0.7F * pose->trunk.y, 0.3F * raised);
    set_pair(pose->hands, v3_mix(V3(1.55F, 0.75F, 1.1F), V3(0.85F, 1.85F, 3), raised));
    pose->feet[LEFT] = V3(0.85F, -0.7F, ANKLE_HEIGHT + 0.5F * raised);
    pose->feet[RIGHT] = V3(-0.7F, 0.7F, ANKLE_HEIGHT);
    pose->eyes = 0.55F;
    pose->mouth = 0.6F;
    pose->smile = -0.6F;
    pose->frown = 0.9F;
}

static bool is_at_work(const struct cue *cue)
{
    return cue->stance < GESTURES && gesture_is_work((enum gesture)cue->stance);
}

enum implement implement_of(const struct cue *cue)
{
    static const enum implement USED[GESTURES] = {
        [GESTURE_DIG] = IMPLEMENT_PICK,      [GESTURE_CHOP] = IMPLEMENT_AXE,
        [GESTURE_HOE] = IMPLEMENT_HOE,       [GESTURE_REAP] = IMPLEMENT_SICKLE,
        [GESTURE_HAMMER] = IMPLEMENT_HAMMER, [GESTURE_STIR] = IMPLEMENT_SPOON,
        [GESTURE_FISH] = IMPLEMENT_ROD,      [GESTURE_AIM] = IMPLEMENT_BOW,
    };
    if (is_at_work(cue))
        return USED[cue->stance];
    return cue->laden ? IMPLEMENT_NONE : USED[cue->intent];
}

/* On the way to work, a long tool is shouldered. */
static void take_along(union pose *pose, enum implement implement)
{
    if (implement == IMPLEMENT_ROD) {
        pose->hands[RIGHT] = V3(0.95F, 1.5F, 1.2F);
        pose->grip = -ROD_RAISED - pose->trunk.y;
    } else if (implement <= IMPLEMENT_HOE) {
        pose->hands[RIGHT] = V3(0.95F, 1.7F, 1.4F);
        pose->grip = -2.5F;
    }
}

union pose pose_of(const struct cue *cue)
{
    static void (*const POSES[STANCES])(union pose *, const struct cue *) = {
        [GESTURE_STAND] = stand,
        [GESTURE_DIG] = pose_dig,
        [GESTURE_LIE] = lie,
        [GESTURE_EAT] = eat,
        [GESTURE_SIT] = sit,
        [GESTURE_TALK] = talk,
        [GESTURE_GAZE] = gaze,
        [GESTURE_DANCE] = dance,
        [GESTURE_BROOD] = brood,
        [GESTURE_SING] = sing,
        [GESTURE_APPLAUD] = applaud,
        [GESTURE_STUDY] = study,
        [GESTURE_BEAT] = beat_flames,
        [STANCE_WALK] = pose_walk,
        [STANCE_RISE] = pose_rise,
        [STANCE_FALL] = pose_fall,
        [GESTURE_CHOP] = pose_chop,
        [GESTURE_HOE] = pose_hoe,
        [GESTURE_GATHER] = pose_gather,
        [GESTURE_REAP] = pose_reap,
        [GESTURE_HAMMER] = pose_hammer,
        [GESTURE_STIR] = pose_stir,
        [GESTURE_FISH] = pose_fish,
        [GESTURE_AIM] = pose_aim,
    };
    union pose pose = STANDING;
    POSES[cue->stance](&pose, cue);
    const enum implement implement = implement_of(cue);
    pose.tool = implement == IMPLEMENT_NONE ? 0.0F : 1.0F;
    if (cue->laden)
        pose_bear_load(&pose);
    else if (implement != IMPLEMENT_NONE && !is_at_work(cue))
        take_along(&pose, implement);
    const float since_blink = cycle_of(cue->time, 3 + 2 * cue->manner);
    pose.eyes *= glm_smoothstep(0.012F, 0.025F, fabsf(since_blink - 0.5F));
    return pose;
}
