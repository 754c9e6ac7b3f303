#include "draw/creatures/gait.h"

/* The share of a stride for which a foot is on the ground. */
static const float WALK_DUTY = 0.6F, RUN_DUTY = 0.26F;
static const float RUN_STRIDE = 2.8F;  /* times that of a walk */
static const float SMALL_HURRY = 0.5F; /* what the smallest add to that, or their legs would blur */

struct moment {
    const struct anatomy *anatomy;
    const struct animal *animal;
    float strides, time;
    float stooping; /* grazing, between looks round */
};

float gait_stride(const struct anatomy *anatomy, const struct animal *animal)
{
    const float running = RUN_STRIDE + SMALL_HURRY * (1 - anatomy->breed.bulk);
    return anatomy->stride * glm_lerp(1, running, animal->fleeing);
}

static float wave(float turns)
{
    return sinf(TAU * turns);
}

/* While it is down, it goes back just as fast as the body goes on. */
static v3 foot_of(const struct moment *now, size_t index)
{
    const struct anatomy *anatomy = now->anatomy;
    const struct animal *animal = now->animal;
    const struct leg *leg = &anatomy->leg[index];
    const float duty = glm_lerp(WALK_DUTY, RUN_DUTY, animal->fleeing);
    const float turns = now->strides - glm_lerp(leg->walk_beat, leg->run_beat, animal->fleeing);
    const float phase = turns - floorf(turns);
    const float swing = fmaxf(phase - duty, 0) / (1 - duty);
    const float share = phase < duty ? 0.5F - phase / duty : eased(swing) - 0.5F;
    const float reach = share * duty * gait_stride(anatomy, animal) * animal->moving;
    v3 foot = v3_along(anatomy->rest.legs[index].foot, gait_way(anatomy), reach);
    foot.z += wave(swing / 2) * leg->length * (0.16F + 0.14F * animal->fleeing) * animal->moving;
    foot.x += leg->bend.z == 0 ? leg->length * 0.35F * animal->resting : 0;
    return foot;
}

/* Sinks, bobs and rocks a point of the trunk. */
static v3 carried(const struct moment *now, v3 point)
{
    const struct anatomy *anatomy = now->anatomy;
    const struct animal *animal = now->animal;
    const bool bounds = anatomy->breed.plan == PLAN_QUADRUPED;
    const float bound = bounds ? animal->fleeing * animal->moving : 0;
    const float step = (animal->moving - bound) * anatomy->clearance;
    const float bow = anatomy->breed.plan == PLAN_BIPED ? 0.7F : 0.16F;
    const float pitch = bow * now->stooping + 0.16F * bound * wave(now->strides - 0.4F) +
                        (bow - 0.16F) * 0.5F * animal->fleeing;
    v3 arm = v3_sub(point, anatomy->rest.joints[JOINT_BELLY]);
    glm_vec3_rotate(arm.raw, pitch, GLM_YUP);
    point = v3_add(anatomy->rest.joints[JOINT_BELLY], arm);
    point.z += step * 0.06F * (wave(2 * now->strides) - 1) +
               bound * 0.05F * (0.4F + wave(now->strides - 0.65F)) + 0.004F * wave(now->time / 3) -
               anatomy->clearance * (1.05F * animal->resting + 0.15F * now->stooping);
    return point;
}

static void pose_legged(const struct moment *now, struct posture *posture)
{
    const struct anatomy *anatomy = now->anatomy;
    const struct animal *animal = now->animal;
    v3 *joints = posture->joints;
    for (size_t joint = 0; joint < LEGGED_JOINTS; joint++)
        joints[joint] = carried(now, joints[joint]);
    for (size_t leg = 0; leg < anatomy->legs; leg++) {
        const v3 hip = carried(now, posture->legs[leg].hip), foot = foot_of(now, leg);
        posture->legs[leg].hip = hip;
        posture->legs[leg].foot = foot;
        posture->legs[leg].knee = knee_between(&anatomy->leg[leg], hip, foot);
    }

    const float tail = v3_length(v3_sub(joints[JOINT_TAIL_TIP], joints[JOINT_RUMP]));
    const float wag = tail * 0.3F * (1 - 0.8F * animal->resting);
    joints[JOINT_TAIL].y += wag * 0.35F * wave(now->time * 0.7F);
    joints[JOINT_TAIL_TIP].y +=
        wag * wave(now->time * 0.7F - 0.15F) + tail * 0.6F * animal->resting;
    joints[JOINT_TAIL_TIP].z += tail * 0.3F * animal->fleeing;

    if (anatomy->breed.plan == PLAN_CRUSTACEAN)
        return;
    const float down = fmaxf(now->stooping, 0.8F * animal->resting);
    const v3 chest = joints[JOINT_CHEST];
    const float neck = v3_length(v3_sub(joints[JOINT_NAPE], chest));
    const v3 low = V3(chest.x + 0.1F + neck * 0.55F, 0, anatomy->head_radius * 1.25F);
    const v3 arch = v3_add(v3_mix(chest, low, 0.55F), V3(0.04F, 0, 0.04F));
    joints[JOINT_NECK] = v3_mix(joints[JOINT_NECK], arch, down);
    joints[JOINT_NAPE] = v3_mix(joints[JOINT_NAPE], low, down);
}

/* A wave that stands still on the ground while the body slides through it. At rest it coils. */
static void pose_serpent(const struct moment *now, struct posture *posture)
{
    const v3 *rest = now->anatomy->rest.joints;
    const float resting = now->animal->resting;
    v3 *joints = posture->joints;
    v3 middle = V3(0, 0, 0);
    joints[0].x = 0;
    for (size_t joint = 1; joint < MAX_JOINTS; joint++) {
        const float along = (float)joint / (MAX_JOINTS - 1);
        const float sway = 0.95F * wave(now->strides + rest[joint].x / now->anatomy->stride) *
                           (1 - glm_smoothstep(0.7F, 1, along));
        const float turn =
            glm_lerp(sway, 7.5F * (along * along * 0.4F + along * 0.6F - 1), resting);
        const float link = rest[joint].x - rest[joint - 1].x;
        joints[joint].x = joints[joint - 1].x + link * cosf(turn);
        joints[joint].y = joints[joint - 1].y + link * sinf(turn);
        middle = v3_along(middle, V3(joints[joint].x, joints[joint].y, 0), 1.0F / MAX_JOINTS);
    }
    const float down = fmaxf(now->stooping * 0.8F, resting * 0.5F);
    for (size_t joint = 0; joint < MAX_JOINTS; joint++) {
        joints[joint] = v3_sub(joints[joint], middle);
        joints[joint].z = glm_lerp(joints[joint].z, now->anatomy->girths[joint].y, down);
    }
}

/* Humps run along it from the tail. */
static void pose_crawler(const struct moment *now, struct posture *posture)
{
    const struct animal *animal = now->animal;
    const float down = fmaxf(now->stooping, animal->resting);
    for (size_t joint = 0; joint < MAX_JOINTS; joint++) {
        v3 *at = &posture->joints[joint];
        const float turns = now->strides - at->x * 1.2F;
        at->z = glm_lerp(at->z, fminf(at->z, posture->joints[MAX_JOINTS / 2].z), down);
        at->y += at->x * at->x * (0.8F * animal->resting + 0.12F * wave(now->time / 4));
        at->z += 0.04F * animal->moving * (1 + wave(turns));
        at->x -= 0.04F * animal->moving * wave(turns + 0.25F);
    }
}

static void pose_head(const struct moment *now, struct posture *posture)
{
    const struct anatomy *anatomy = now->anatomy;
    const struct animal *animal = now->animal;
    const size_t nape = anatomy->joints - 1;
    const float idle = fmaxf(1 - animal->moving - now->stooping - animal->resting, 0);
    const float glance = glm_clamp(2 * wave(now->time / 7) * wave(now->time / 4.3F), -1, 1);
    const float freedom = anatomy->breed.plan == PLAN_CRUSTACEAN ? 0.25F : 1;
    const float nod = anatomy->legs > 0 ? 0.75F : 0.3F;
    posture->head =
        v3_add(posture->joints[nape], v3_sub(anatomy->rest.head, anatomy->rest.joints[nape]));
    posture->head_yaw = freedom * (0.55F * glance * idle + 0.4F * animal->resting);
    posture->head_pitch =
        freedom * (now->stooping * (nod + 0.08F * wave(now->time * 2.2F)) + 0.2F * animal->resting +
                   0.05F * animal->moving * wave(2 * now->strides + 0.2F));
    posture->head_scale = 1 + 0.35F * (1 - animal->growth);
}

struct posture gait_posture(const struct anatomy *anatomy, const struct animal *animal,
                            float strides, float seconds)
{
    struct moment now = {anatomy, animal, strides,
                         seconds + 100 * chance_of((uint32_t)animal->id, 2)};
    now.stooping = animal->grazing * glm_smoothstep(-0.85F, -0.55F, wave(now.time / 9));
    struct posture posture = anatomy->rest;
    if (anatomy->legs > 0)
        pose_legged(&now, &posture);
    else if (anatomy->breed.plan == PLAN_SERPENT)
        pose_serpent(&now, &posture);
    else
        pose_crawler(&now, &posture);
    pose_head(&now, &posture);
    return posture;
}
