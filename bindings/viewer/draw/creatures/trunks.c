/* A creature's trunk and legs, and what covers them. */
#include "draw/creatures/parts.h"

#include <cglm/cglm.h>

enum {
    MOST_HOOPS_A_JOINT = 3
};

static float rounded_mix(float from, float to, float share)
{
    return sqrtf(glm_lerp(from * from, to * to, glm_lerp(share, eased(share), 0.5F)));
}

struct hoop spine_at(const struct anatomy *anatomy, float place)
{
    const size_t last = anatomy->joints - 1;
    const size_t joint = (size_t)fminf(place, (float)last - 1);
    const float share = place - (float)joint;
    const v3 *joints = anatomy->rest.joints;
    const v3 before = joints[joint > 0 ? joint - 1 : 0], from = joints[joint];
    const v3 to = joints[joint + 1], after = joints[joint + 1 < last ? joint + 2 : last];
    struct hoop hoop = {
        .width = rounded_mix(anatomy->girths[joint].x, anatomy->girths[joint + 1].x, share),
        .height = rounded_mix(anatomy->girths[joint].y, anatomy->girths[joint + 1].y, share),
        .paint = hide_on(FIRST_JOINT_BONE + joint, share, TINT_COAT),
    };
    for (int axis = 0; axis < 3; axis++)
        hoop.at.raw[axis] =
            glm_hermite(share, from.raw[axis], (to.raw[axis] - before.raw[axis]) / 2,
                        (after.raw[axis] - from.raw[axis]) / 2, to.raw[axis]);
    return hoop;
}

struct hoop back_at(const struct anatomy *anatomy, float share)
{
    return spine_at(anatomy, anatomy->legs > 0
                                 ? glm_lerp(JOINT_RUMP + 0.5F, JOINT_CHEST + 0.2F, share)
                                 : glm_lerp(2, MAX_JOINTS - 4, share));
}

static void add_trunk(struct easel easel)
{
    const struct anatomy *anatomy = easel.anatomy;
    const size_t each = anatomy->legs > 0 ? easel.fineness + 1 : easel.fineness / 2 + 1;
    const size_t count = (anatomy->joints - 1) * each + 1;
    struct hoop hoops[MAX_JOINTS * MOST_HOOPS_A_JOINT];
    for (size_t i = 0; i < count; i++) {
        hoops[i] = spine_at(anatomy, (float)i / (float)each);
        if (i * 3 <= each * 2)
            hoops[i].paint = retinted(hoops[i].paint, TINT_MARK);
    }
    form_tube(easel, hoops, count, 14);
}

static void add_foot(struct easel easel, v3 foot, float radius, size_t bone)
{
    const struct breed *breed = &easel.anatomy->breed;
    if (breed->plan == PLAN_BIPED) {
        const v3 heel = v3_add(foot, V3(0, 0, radius * 0.5F));
        for (int toe = -1; toe <= 1; toe++) {
            const v3 tip =
                v3_add(foot, V3(0.14F - 0.03F * fabsf((float)toe), 0.07F * (float)toe, 0));
            form_horn(easel, heel, v3_mix(heel, tip, 0.5F), tip, radius * 0.8F,
                      hide_on(bone, 0, TINT_BEAK));
        }
        return;
    }
    const struct placing paw = {.at = v3_add(foot, V3(radius * 0.25F, 0, radius * 0.55F)),
                                .size = V3(radius * 1.4F, radius * 1.2F, radius * 0.85F)};
    const enum tint tints[] = {TINT_DARK, TINT_MARK, TINT_PALE};
    form_ball(easel, paw, 8, hide_on(bone, 0, tints[trait_choice(breed, TRAIT_SOCKS, 3)]));
}

static void add_leg(struct easel easel, size_t leg)
{
    const struct anatomy *anatomy = easel.anatomy;
    const v3 hip = anatomy->rest.legs[leg].hip, knee = anatomy->rest.legs[leg].knee;
    const v3 foot = anatomy->rest.legs[leg].foot;
    const size_t bone = FIRST_LEG_BONE + BONES_A_LEG * leg;
    const bool sprawls = anatomy->leg[leg].bend.z > 0;
    const bool is_bird = anatomy->breed.plan == PLAN_BIPED;
    const float top = anatomy->leg[leg].radius;
    const float middle = top * (sprawls ? 0.95F : is_bird ? 0.42F : 0.68F);
    const float ankle = top * (sprawls || is_bird ? 0.33F : 0.56F);
    const enum tint shin = is_bird ? TINT_BEAK : TINT_PLAIN;
    const struct hoop hoops[] = {
        {hip, top * 0.9F, top * 1.15F, hide_on(bone, 0, TINT_PLAIN)},
        {v3_mix(hip, knee, 0.5F), top * 0.85F, top, hide_on(bone, 0, TINT_PLAIN)},
        {knee, middle, middle, hide_on(bone, 0.5F, shin)},
        {v3_mix(knee, foot, 0.4F), middle * 0.88F, middle * 0.88F, hide_on(bone + 1, 0, shin)},
        {v3_mix(knee, foot, 0.93F), ankle, ankle, hide_on(bone + 1, 0, sprawls ? TINT_MARK : shin)},
    };
    if (easel.fineness == FINENESS_FAR) {
        form_tube(easel, (struct hoop[]){hoops[0], hoops[2], hoops[4]}, 3, 8);
        return;
    }
    form_tube(easel, hoops, COUNT_OF(hoops), 8);
    if (!sprawls)
        add_foot(easel, foot, ankle, bone + 2);
}

/* Locks that hang from the flanks. */
static void add_fleece(struct easel easel)
{
    const int rows = easel.fineness == FINENESS_FAR ? 0 : 7;
    for (int row = 0; row < rows; row++) {
        const struct hoop back = back_at(easel.anatomy, ((float)row + 0.3F) / (float)rows);
        for (int lock = -2; lock <= 2; lock++) {
            const float turn = 0.62F * (float)lock + (row % 2 == 0 ? 0.14F : -0.14F);
            const v3 out = V3(0, back.width * sinf(turn), back.height * cosf(turn));
            const v3 root = v3_along(back.at, out, 0.72F);
            const v3 tip = v3_add(v3_along(back.at, out, 1.22F),
                                  V3(-0.08F, 0, -back.height * 0.3F * (float)(lock * lock)));
            form_horn(easel, root, v3_along(back.at, out, 1.25F), tip, back.height * 0.42F,
                      retinted(back.paint, row % 3 == 1 ? TINT_PALE : TINT_PLAIN));
        }
    }
}

static void add_plumage(struct easel easel)
{
    const struct hoop wing = back_at(easel.anatomy, 0.85F), tail = spine_at(easel.anatomy, 1);
    for (int side = -1; side <= 1; side += 2) {
        for (int quill = 0; quill < 3; quill++) {
            const float drop = wing.height * (0.35F - 0.25F * (float)quill);
            const v3 root = v3_add(wing.at, sided(V3(0.03F, wing.width * 0.9F, drop), side));
            const v3 tip = v3_add(root, sided(V3(0.06F * (float)quill - 0.38F, 0.06F, 0), side));
            form_leaf(easel, root, tip, wing.height * 0.36F, false,
                      retinted(wing.paint, quill == 1 ? TINT_PLAIN : TINT_MARK));
        }
    }
    for (int quill = -2; quill <= 2; quill++) {
        const float turn = 0.38F * (float)quill;
        const v3 tip = v3_along(tail.at, V3(-cosf(turn), sinf(turn), 0.45F), 0.26F);
        form_leaf(easel, tail.at, tip, 0.05F, true,
                  retinted(tail.paint, quill % 2 == 0 ? TINT_MARK : TINT_PLAIN));
    }
}

/* Bands that overlap from the shoulders back. */
static void add_shell(struct easel easel)
{
    for (int band = 0; band < 4; band++) {
        const struct hoop back = back_at(easel.anatomy, 0.15F + 0.24F * (float)band);
        const struct placing placing = {
            .at = v3_add(back.at, V3(0, 0, back.height * 0.3F)),
            .size = V3(0.15F, back.width * 1.14F, back.height * 1.02F),
            .turn = V3(0, -0.25F, 0),
        };
        form_ball(easel, placing, 12, retinted(back.paint, band % 2 == 0 ? TINT_MARK : TINT_PLAIN));
    }
}

/* Only a tame one shows it. */
static void add_collar(struct easel easel)
{
    const float neck = easel.anatomy->legs > 0 ? JOINT_NECK - 0.25F : MAX_JOINTS - 2.6F;
    struct hoop hoops[2];
    for (size_t i = 0; i < COUNT_OF(hoops); i++) {
        hoops[i] = spine_at(easel.anatomy, neck + 0.45F * (float)i);
        hoops[i].width = hoops[i].width * 1.15F + 0.02F;
        hoops[i].height = hoops[i].height * 1.15F + 0.02F;
        hoops[i].paint = retinted(hoops[i].paint, TINT_COLLAR);
    }
    form_tube(easel, hoops, COUNT_OF(hoops), 14);
}

static void add_covering(struct easel easel)
{
    const struct breed *breed = &easel.anatomy->breed;
    if (breed->covering == COVERING_SHAGGY)
        add_fleece(easel);
    else if (breed->covering == COVERING_FEATHERED && easel.fineness > FINENESS_FAR)
        add_plumage(easel);
    else if (breed->covering == COVERING_SHELLED && breed->plan != PLAN_CRUSTACEAN)
        add_shell(easel);
}

void add_creature(struct easel easel)
{
    const bool has_own_trunk = !add_graft(easel, GRAFT_TORSO, 0);
    if (has_own_trunk)
        add_trunk(easel);
    for (size_t leg = 0; leg < easel.anatomy->legs; leg++) {
        if (!add_graft(easel, GRAFT_LEG, leg))
            add_leg(easel, leg);
    }
    if (has_own_trunk)
        add_covering(easel);
    add_collar(easel);
    if (!add_graft(easel, GRAFT_HEAD, 0))
        add_face(easel);
    if (!add_graft(easel, GRAFT_FEATURE, 0))
        add_feature(easel);
    add_graft(easel, GRAFT_BACK, 0);
    add_graft(easel, GRAFT_TAIL, 0);
}
