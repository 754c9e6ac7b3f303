/* The proportions of each body plan, which a species' variant stretches. */
#include "draw/creatures/anatomy.h"

#include <cglm/cglm.h>

static const float SLACK = 1.07F; /* a leg is this much longer than from its hip to its foot */

static void set_joint(struct anatomy *anatomy, size_t joint, float x, float z, float width,
                      float height)
{
    anatomy->rest.joints[joint] = V3(x, 0, z);
    anatomy->girths[joint] = V2(width, height);
}

/* The right one is described. */
static void add_legs(struct anatomy *anatomy, v3 hip, v3 foot, struct leg leg, float slack)
{
    leg.length = v3_length(v3_sub(foot, hip)) * slack;
    for (int side = 0; side < 2; side++) {
        const size_t index = anatomy->legs++;
        anatomy->leg[index] = leg;
        anatomy->rest.legs[index].hip = hip;
        anatomy->rest.legs[index].foot = foot;
        anatomy->rest.legs[index].knee = knee_between(&leg, hip, foot);
        hip.y = -hip.y, foot.y = -foot.y, leg.bend.y = -leg.bend.y;
        leg.walk_beat += 0.5F;
        leg.run_beat += anatomy->breed.plan == PLAN_QUADRUPED ? 0.12F : 0.5F;
    }
}

/* A stub, a brush, a whip or a thick one, from a rump at this place. */
static void add_tail(struct anatomy *anatomy, float x, float z, float girth)
{
    static const struct {
        float root;
        v3 middle, tip; /* back, up and radius */
    } tails[] = {{0.3F, {{0.04F, 0.04F, 0.055F}}, {{0.1F, 0.09F, 0.03F}}},
                 {0.25F, {{0.15F, 0.08F, 0.095F}}, {{0.27F, 0.27F, 0.045F}}},
                 {0.2F, {{0.14F, -0.06F, 0.022F}}, {{0.3F, 0.03F, 0.035F}}},
                 {0.65F, {{0.2F, -0.05F, 0.065F}}, {{0.46F, -0.06F, 0.012F}}}};
    const struct breed *breed = &anatomy->breed;
    const int kind = breed->covering == COVERING_SCALED ? 3 : trait_choice(breed, TRAIT_TAIL, 3);
    const v3 middle = tails[kind].middle, tip = tails[kind].tip;
    const float root = girth * tails[kind].root;
    set_joint(anatomy, JOINT_RUMP, x, z, root, root);
    set_joint(anatomy, JOINT_TAIL, x - middle.x, z + middle.y, middle.z, middle.z);
    set_joint(anatomy, JOINT_TAIL_TIP, x - tip.x, z + tip.y, tip.z, tip.z);
}

static void build_quadruped(struct anatomy *anatomy)
{
    const struct breed *breed = &anatomy->breed;
    const float clear = trait_between(breed, TRAIT_LEGS, 0.11F, 0.25F + 0.12F * breed->bulk);
    const float girth = trait_between(breed, TRAIT_GIRTH, 0.145F, 0.21F);
    const float neck = trait_between(breed, TRAIT_NECK, 0, 0.1F + 0.25F * breed->bulk);
    const float hump = trait_between(breed, TRAIT_HUMP, 0.86F, 1.16F);
    const float z = clear + girth;
    anatomy->clearance = clear;
    anatomy->stride = 2 * clear + 0.2F;
    add_tail(anatomy, -0.41F, z + 0.04F, girth);
    set_joint(anatomy, JOINT_HIPS, -0.24F, z, girth * 0.92F / hump, girth / hump);
    set_joint(anatomy, JOINT_BELLY, -0.04F, z - 0.01F, girth * 0.95F, girth);
    set_joint(anatomy, JOINT_CHEST, 0.15F, z + 0.015F, girth * 0.9F * hump, girth * hump);
    set_joint(anatomy, JOINT_NECK, 0.29F, z + 0.07F + neck * 0.4F, girth * 0.55F, girth * 0.62F);
    set_joint(anatomy, JOINT_NAPE, 0.35F + neck * 0.2F, z + 0.13F + neck, 0.07F, 0.07F);
    const float radius = girth * (0.36F + 0.1F * breed->bulk), y = girth * 0.56F;
    const float top = z - girth * 0.25F;
    add_legs(anatomy, V3(-0.25F, y, top), V3(-0.26F, y, 0),
             (struct leg){.bend = V3(-1, 0, 0), .radius = radius * 1.1F}, SLACK);
    add_legs(
        anatomy, V3(0.16F, y, top), V3(0.17F, y, 0),
        (struct leg){.bend = V3(1, 0, 0), .radius = radius, .walk_beat = 0.25F, .run_beat = 0.5F},
        SLACK - 0.04F);
}

static void build_hexapod(struct anatomy *anatomy)
{
    const struct breed *breed = &anatomy->breed;
    const float clear = trait_between(breed, TRAIT_LEGS, 0.09F, 0.24F);
    const float girth = trait_between(breed, TRAIT_GIRTH, 0.16F, 0.22F);
    const float waist = trait_between(breed, TRAIT_HUMP, 0.55F, 0.95F) * girth;
    const float neck = trait_between(breed, TRAIT_NECK, 0, 0.14F);
    const float z = clear + girth * 0.8F;
    anatomy->clearance = clear;
    anatomy->stride = 0.42F;
    add_tail(anatomy, -0.5F, z + 0.02F, girth);
    set_joint(anatomy, JOINT_HIPS, -0.28F, z + 0.02F, girth * 1.1F, girth * 0.9F);
    set_joint(anatomy, JOINT_BELLY, -0.02F, z, waist, waist * 0.85F);
    set_joint(anatomy, JOINT_CHEST, 0.15F, z + 0.01F, girth * 0.85F, girth * 0.75F);
    set_joint(anatomy, JOINT_NECK, 0.28F, z + 0.02F + neck * 0.4F, girth * 0.5F, girth * 0.5F);
    set_joint(anatomy, JOINT_NAPE, 0.35F, z + 0.04F + neck, 0.07F, 0.07F);
    for (int pair = 0; pair < 3; pair++) {
        const float x = -0.22F + 0.19F * (float)pair, beat = 0.5F * (float)pair;
        const struct leg leg = {.bend = V3(0, 0.6F, 1),
                                .radius = 0.042F + 0.018F * breed->bulk,
                                .walk_beat = beat,
                                .run_beat = beat};
        add_legs(anatomy, V3(x, waist * 0.6F, z - 0.03F), V3(x * 1.7F, girth + 0.17F, 0), leg,
                 1.3F);
    }
}

static void build_biped(struct anatomy *anatomy)
{
    const struct breed *breed = &anatomy->breed;
    const float clear = trait_between(breed, TRAIT_LEGS, 0.16F, 0.34F + 0.2F * breed->bulk);
    const float girth = trait_between(breed, TRAIT_GIRTH, 0.18F, 0.25F);
    const float neck = trait_between(breed, TRAIT_NECK, 0.03F, 0.16F + 0.3F * breed->bulk);
    const float z = clear + girth;
    anatomy->clearance = clear;
    anatomy->stride = 2 * clear + 0.2F;
    add_tail(anatomy, -0.33F, z + 0.03F, girth);
    set_joint(anatomy, JOINT_HIPS, -0.16F, z - 0.01F, girth * 0.82F, girth * 0.85F);
    set_joint(anatomy, JOINT_BELLY, -0.01F, z, girth * 0.92F, girth);
    set_joint(anatomy, JOINT_CHEST, 0.13F, z + 0.07F, girth * 0.75F, girth * 0.78F);
    set_joint(anatomy, JOINT_NECK, 0.23F, z + 0.19F + neck * 0.4F, girth * 0.38F, girth * 0.38F);
    set_joint(anatomy, JOINT_NAPE, 0.26F, z + 0.27F + neck, 0.06F, 0.06F);
    add_legs(anatomy, V3(-0.04F, girth * 0.58F, z - girth * 0.35F), V3(-0.02F, girth * 0.55F, 0),
             (struct leg){.bend = V3(-1, 0, 0), .radius = girth * 0.38F}, SLACK);
}

static void build_serpent(struct anatomy *anatomy)
{
    const float girth = trait_between(&anatomy->breed, TRAIT_GIRTH, 0.07F, 0.1F);
    const float rearing = trait_between(&anatomy->breed, TRAIT_NECK, 0.14F, 0.27F);
    anatomy->joints = MAX_JOINTS;
    anatomy->stride = 0.9F;
    for (size_t joint = 0; joint < MAX_JOINTS; joint++) {
        const float along = (float)joint / (MAX_JOINTS - 1);
        const float radius = girth * (0.15F + 0.85F * sinf(fminf(along * 2.7F, 2.2F)));
        const float rise = rearing * glm_smoothstep(0.76F, 1.04F, along);
        set_joint(anatomy, joint, along * 1.6F - 0.9F - rise * 0.4F, radius * 0.85F + rise, radius,
                  radius * 0.92F);
    }
}

/* Every other joint is narrower, which rings it. */
static void build_crawler(struct anatomy *anatomy)
{
    const float girth = trait_between(&anatomy->breed, TRAIT_GIRTH, 0.13F, 0.18F);
    anatomy->joints = MAX_JOINTS;
    anatomy->stride = 0.5F;
    for (size_t joint = 0; joint < MAX_JOINTS; joint++) {
        const float along = (float)joint / (MAX_JOINTS - 1);
        const float swell = girth * (0.4F + 0.6F * sinf(fminf(along * 3.2F + 0.2F, 2.3F)));
        const float radius = swell * (joint % 2 == 0 ? 0.8F : 1);
        set_joint(anatomy, joint, along - 0.58F,
                  swell + 0.01F + 0.12F * glm_smoothstep(0.72F, 1.1F, along), radius * 1.08F,
                  radius);
    }
}

static void build_crustacean(struct anatomy *anatomy)
{
    const float clear = trait_between(&anatomy->breed, TRAIT_LEGS, 0.08F, 0.17F);
    const float width = trait_between(&anatomy->breed, TRAIT_GIRTH, 0.27F, 0.38F);
    const float dome = trait_between(&anatomy->breed, TRAIT_HUMP, 0.12F, 0.19F);
    const float z = clear + dome;
    anatomy->clearance = clear;
    anatomy->stride = 0.34F;
    set_joint(anatomy, JOINT_TAIL_TIP, -0.42F, z - 0.07F, 0.09F, 0.02F);
    set_joint(anatomy, JOINT_TAIL, -0.35F, z - 0.04F, 0.08F, 0.035F);
    set_joint(anatomy, JOINT_RUMP, -0.28F, z - 0.02F, 0.12F, 0.05F);
    set_joint(anatomy, JOINT_HIPS, -0.16F, z, width * 0.82F, dome * 0.85F);
    set_joint(anatomy, JOINT_BELLY, -0.02F, z, width, dome);
    set_joint(anatomy, JOINT_CHEST, 0.1F, z, width * 0.9F, dome * 0.88F);
    set_joint(anatomy, JOINT_NECK, 0.19F, z, width * 0.55F, dome * 0.55F);
    set_joint(anatomy, JOINT_NAPE, 0.22F, z, 0.07F, 0.05F);
    for (int pair = 0; pair < 4; pair++) {
        const float x = -0.18F + 0.09F * (float)pair, beat = 0.4F * (float)pair;
        const struct leg leg = {
            .bend = V3(0, 0.6F, 1), .radius = 0.036F, .walk_beat = beat, .run_beat = beat};
        add_legs(anatomy, V3(x, width * 0.68F, z - dome * 0.3F), V3(x * 2.1F, width + 0.18F, 0),
                 leg, 1.35F);
    }
}

struct anatomy anatomy_of(const struct breed *breed)
{
    static void (*const builders[BODY_PLANS])(struct anatomy *) = {
        build_quadruped, build_hexapod, build_biped,
        build_serpent,   build_crawler, build_crustacean};
    struct anatomy anatomy = {.breed = *breed, .joints = LEGGED_JOINTS};
    builders[breed->plan](&anatomy);
    const float head = trait_between(breed, TRAIT_HEAD, 0.155F, 0.185F) - 0.045F * breed->bulk;
    const bool is_slight = breed->plan == PLAN_SERPENT || breed->plan == PLAN_CRUSTACEAN;
    const bool is_blunt = breed->plan == PLAN_CRAWLER || breed->plan == PLAN_CRUSTACEAN;
    anatomy.head_radius = is_slight ? head * 0.8F : head;
    anatomy.snout = is_blunt ? 0 : trait_between(breed, TRAIT_SNOUT, 0.35F, 0.95F);
    anatomy.rest.head = v3_add(anatomy.rest.joints[anatomy.joints - 1], V3(0.03F, 0, 0.02F));
    anatomy.rest.head_scale = 1;
    bones_of(&anatomy, &anatomy.rest, anatomy.unposing);
    for (size_t bone = 0; bone < anatomy_bones(&anatomy); bone++)
        glm_mat4_inv(anatomy.unposing[bone], anatomy.unposing[bone]);
    return anatomy;
}
