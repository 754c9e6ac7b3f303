/* A creature's head: its snout or beak, its ears and its eyes. */
#include "draw/creatures/parts.h"

enum {
    MOST_EYES = 8
};

v3 on_head(const struct anatomy *anatomy, v3 point)
{
    return v3_along(anatomy->rest.head, point, anatomy->head_radius);
}

static void add_lump(struct easel easel, v3 at, v3 size, size_t sides, enum tint tint)
{
    const struct placing placing = {.at = on_head(easel.anatomy, at),
                                    .size = v3_scale(size, easel.anatomy->head_radius)};
    form_ball(easel, placing, sides, hide_on(HEAD_BONE, 0, tint));
}

static void add_snout(struct easel easel)
{
    const struct anatomy *anatomy = easel.anatomy;
    const float snout = anatomy->snout;
    if (snout == 0) {
        add_lump(easel, V3(0.88F, 0, -0.32F), V3(0.12F, 0.24F, 0.09F), 6, TINT_DARK);
    } else if (anatomy->breed.covering == COVERING_FEATHERED) {
        form_horn(easel, on_head(anatomy, V3(0.6F, 0, -0.2F)),
                  on_head(anatomy, V3(1.1F + snout * 0.6F, 0, -0.1F)),
                  on_head(anatomy, V3(1.3F + snout, 0, -0.45F)), anatomy->head_radius * 0.42F,
                  hide_on(HEAD_BONE, 0, TINT_BEAK));
    } else if (anatomy->breed.covering <= COVERING_SHAGGY) {
        add_lump(easel, V3(0.75F, 0, -0.3F), V3(snout, 0.54F, 0.47F), 10, TINT_PALE);
        add_lump(easel, V3(0.67F + snout, 0, -0.14F), V3(0.16F, 0.21F, 0.15F), 6, TINT_DARK);
    } else {
        add_lump(easel, V3(0.6F, 0, -0.22F), V3(snout + 0.1F, 0.72F, 0.46F), 10, TINT_PLAIN);
        add_lump(easel, V3(0.55F, 0, -0.42F), V3(snout + 0.08F, 0.68F, 0.36F), 8, TINT_PALE);
    }
}

/* Long, pointed, drooping or round. */
static void add_ears(struct easel easel)
{
    static const struct {
        v3 tip;
        float radius;
    } ears[] = {{{{-0.5F, 0.85F, 2.4F}}, 0.34F},
                {{{-0.2F, 0.95F, 1.55F}}, 0.42F},
                {{{-0.25F, 1.75F, 0.1F}}, 0.34F},
                {{{-0.2F, 1.05F, 1.25F}}, 0.5F}};
    const struct anatomy *anatomy = easel.anatomy;
    const int kind = trait_choice(&anatomy->breed, TRAIT_EARS, COUNT_OF(ears));
    for (int side = -1; side <= 1; side += 2) {
        const v3 root = on_head(anatomy, sided(V3(-0.15F, 0.5F, 0.55F), side));
        const v3 tip = on_head(anatomy, sided(ears[kind].tip, side));
        const float radius = ears[kind].radius * anatomy->head_radius;
        const v3 front = V3(radius * 0.2F, 0, 0);
        form_leaf(easel, root, tip, radius, true, hide_on(HEAD_BONE, 0, TINT_PLAIN));
        if (easel.fineness == FINENESS_NEAR)
            form_leaf(easel, v3_add(root, front), v3_add(v3_mix(root, tip, 0.85F), front),
                      radius * 0.62F, true, hide_on(HEAD_BONE, 0, TINT_MARK));
    }
}

static void add_eye(struct easel easel, v3 way, float radius)
{
    const struct anatomy *anatomy = easel.anatomy;
    v3 at = v3_scale(v3_unit(way), 0.98F - radius * 0.5F);
    if (anatomy->snout == 0 && anatomy->legs > 0) {
        const v3 top = v3_add(at, V3(0, at.y * 0.3F, 0.95F));
        form_horn(easel, on_head(anatomy, v3_scale(at, 0.8F)), on_head(anatomy, at),
                  on_head(anatomy, top), anatomy->head_radius * 0.22F,
                  hide_on(HEAD_BONE, 0, TINT_PLAIN));
        at = top;
        radius *= 1.15F;
    }
    const v3 gaze = v3_unit(v3_add(v3_unit(way), V3(0.45F, 0, -0.1F)));
    add_lump(easel, at, V3(radius, radius, radius), 10, TINT_EYE);
    add_lump(easel, v3_along(at, gaze, radius * 0.38F), v3_scale(V3(1, 1, 1), radius * 0.74F), 10,
             TINT_PUPIL);
}

/* In pairs, each smaller than the last, with an odd one in the middle. */
static void add_eyes(struct easel easel)
{
    static const v3 ways[MOST_EYES / 2] = {{{0.72F, 0.6F, 0.3F}},
                                           {{0.62F, 0.3F, 0.75F}},
                                           {{0.25F, 0.78F, 0.6F}},
                                           {{0.2F, 0.3F, 0.95F}}};
    const int eyes = easel.anatomy->breed.eyes;
    if (eyes % 2 == 1)
        add_eye(easel, V3(0.8F, 0, eyes == 1 ? 0.5F : 0.75F), eyes == 1 ? 0.48F : 0.26F);
    for (size_t pair = 0; pair < (size_t)eyes / 2 && pair < COUNT_OF(ways); pair++) {
        for (int side = -1; side <= 1; side += 2)
            add_eye(easel, sided(ways[pair], side), pair == 0 ? 0.32F : 0.2F);
    }
}

void add_face(struct easel easel)
{
    add_lump(easel, V3(0, 0, 0), V3(1.02F, 1, 0.94F), 14, TINT_PLAIN);
    if (easel.fineness == FINENESS_FAR)
        return;
    add_snout(easel);
    if (easel.anatomy->breed.covering <= COVERING_SHAGGY)
        add_ears(easel);
    add_eyes(easel);
}
