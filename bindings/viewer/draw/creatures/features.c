/* The one feature that marks each species out. */
#include "draw/creatures/parts.h"

/* A pair, given by the right one in radii of the head. */
static void add_pair(struct easel easel, v3 from, v3 over, v3 to, float radius, enum tint tint)
{
    const struct anatomy *anatomy = easel.anatomy;
    for (int side = -1; side <= 1; side += 2)
        form_horn(easel, on_head(anatomy, sided(from, side)), on_head(anatomy, sided(over, side)),
                  on_head(anatomy, sided(to, side)), radius * anatomy->head_radius,
                  hide_on(HEAD_BONE, 0, tint));
}

/* A bull's, a goat's, or antlers. */
static void add_horns(struct easel easel)
{
    const v3 root = V3(0.1F, 0.4F, 0.7F);
    switch (trait_choice(&easel.anatomy->breed, TRAIT_FEATURE, 3)) {
    case 0:
        add_pair(easel, root, V3(0, 2.1F, 0.9F), V3(0.6F, 1.7F, 2), 0.3F, TINT_HORN);
        break;
    case 1:
        add_pair(easel, root, V3(-0.2F, 0.7F, 2.6F), V3(-1.7F, 1, 1.6F), 0.32F, TINT_HORN);
        break;
    default:
        add_pair(easel, root, V3(-0.5F, 1.7F, 1.6F), V3(-0.3F, 1.5F, 3.1F), 0.19F, TINT_HORN);
        add_pair(easel, V3(-0.15F, 0.95F, 1.2F), V3(0.4F, 1, 1.4F), V3(0.7F, 0.9F, 2.1F), 0.14F,
                 TINT_HORN);
        add_pair(easel, V3(-0.35F, 1.42F, 1.95F), V3(-0.6F, 2, 2.1F), V3(-0.7F, 2.3F, 2.7F), 0.13F,
                 TINT_HORN);
        break;
    }
}

static void add_frill(struct easel easel)
{
    const struct anatomy *anatomy = easel.anatomy;
    const v3 root = on_head(anatomy, V3(-0.3F, 0, 0));
    for (int ray = -4; ray <= 4; ray++) {
        const float turn = 0.48F * (float)ray, radius = anatomy->head_radius;
        const struct placing petal = {
            .at = v3_along(root, V3(-0.2F, sinf(turn), cosf(turn)), radius * 1.15F),
            .size = v3_scale(V3(0.11F, 0.42F, ray % 2 == 0 ? 0.95F : 0.8F), radius),
            .turn = V3(-turn, -0.2F, 0),
        };
        form_ball(easel, petal, 8, hide_on(HEAD_BONE, 0, ray % 2 == 0 ? TINT_MARK : TINT_BEAK));
    }
}

static void add_tusks(struct easel easel)
{
    const float x = 0.55F + easel.anatomy->snout * 0.4F;
    const float reach = trait_between(&easel.anatomy->breed, TRAIT_FEATURE, 0.9F, 1.7F);
    add_pair(easel, V3(x, 0.4F, -0.45F), V3(x + reach * 0.8F, 0.95F, -0.9F),
             V3(x + reach, 0.75F, 0.35F), 0.21F, TINT_HORN);
}

static void add_spines(struct easel easel)
{
    const int rows = easel.fineness == FINENESS_FAR ? 4 : 7;
    for (int row = 0; row < rows; row++) {
        const struct hoop back = back_at(easel.anatomy, (float)row / (float)(rows - 1));
        for (int spine = -1; spine <= 1; spine++) {
            const float turn = (float)spine * (row % 2 == 0 ? 0.8F : 0.5F);
            const v3 out = V3(0, back.width * sinf(turn), back.height * cosf(turn));
            const v3 root = v3_along(back.at, out, 0.85F);
            const v3 over = v3_along(root, v3_unit(out), 0.12F);
            const v3 tip = v3_add(v3_along(root, v3_unit(out), 0.2F), V3(-0.08F, 0, 0));
            form_horn(easel, root, over, tip, 0.034F, retinted(back.paint, TINT_HORN));
        }
    }
}

static void add_crest(struct easel easel)
{
    const struct anatomy *anatomy = easel.anatomy;
    const float height = trait_between(&anatomy->breed, TRAIT_FEATURE, 2, 2.7F);
    for (int plume = 0; plume < 5; plume++) {
        const float turn = 0.3F - 0.36F * (float)plume;
        const v3 way = V3(sinf(turn), 0, cosf(turn));
        form_leaf(easel, on_head(anatomy, v3_scale(way, 0.7F)),
                  on_head(anatomy, v3_scale(way, height - 0.16F * fabsf((float)plume - 1.5F))),
                  anatomy->head_radius * 0.34F, false,
                  hide_on(HEAD_BONE, 0, plume % 2 == 0 ? TINT_BEAK : TINT_MARK));
    }
}

static void add_antennae(struct easel easel)
{
    const struct anatomy *anatomy = easel.anatomy;
    const v3 tip = V3(trait_between(&anatomy->breed, TRAIT_FEATURE, -0.6F, 1.3F), 1.2F, 2.6F);
    add_pair(easel, V3(0.1F, 0.25F, 0.8F), V3(0.1F, 0.4F, 2.4F), tip, 0.12F, TINT_DARK);
    for (int side = -1; side <= 1; side += 2) {
        const struct placing bulb = {.at = on_head(anatomy, sided(tip, side)),
                                     .size = v3_scale(V3(1, 1, 1), anatomy->head_radius * 0.27F)};
        form_ball(easel, bulb, 8, hide_on(HEAD_BONE, 0, TINT_BEAK));
    }
}

static void add_pincers(struct easel easel, float size)
{
    const struct hoop chest = back_at(easel.anatomy, 1);
    const struct paint arm = retinted(chest.paint, TINT_PLAIN);
    for (int side = -1; side <= 1; side += 2) {
        const v3 elbow = v3_add(chest.at, sided(V3(0.08F, chest.width + 0.12F, 0), side));
        const v3 hand = v3_add(elbow, sided(V3(0.14F + size * 0.5F, -0.05F, 0.03F), side));
        form_horn(easel, chest.at, elbow, hand, 0.055F, arm);
        form_ball(easel, (struct placing){hand, V3(size * 1.15F, size * 0.7F, size * 0.9F)}, 10,
                  arm);
        for (int jaw = -1; jaw <= 1; jaw += 2) {
            const float up = size * (float)jaw;
            form_horn(easel, v3_add(hand, V3(size * 0.5F, 0, up * 0.35F)),
                      v3_add(hand, V3(size * 1.8F, 0, up * 0.95F)),
                      v3_add(hand, sided(V3(size * 2.5F, -size * 0.4F, up * 0.2F), side)),
                      size * 0.5F, retinted(arm, TINT_MARK));
        }
    }
}

/* Talons on what walks upright, and pincers on the rest. */
static void add_claws(struct easel easel)
{
    const struct anatomy *anatomy = easel.anatomy;
    if (anatomy->breed.plan != PLAN_QUADRUPED && anatomy->breed.plan != PLAN_BIPED) {
        add_pincers(easel, anatomy->breed.plan == PLAN_CRUSTACEAN ? 0.13F : 0.07F);
        return;
    }
    for (size_t leg = 0; leg < anatomy->legs; leg++) {
        const v3 root = v3_add(anatomy->rest.legs[leg].foot, V3(0.02F, 0, 0.045F));
        for (int toe = -1; toe <= 1; toe++) {
            const float y = 0.03F * (float)toe;
            form_horn(easel, v3_add(root, V3(0, y * 0.6F, 0)),
                      v3_add(root, V3(0.11F, y * 1.4F, 0.05F)),
                      v3_add(root, V3(0.17F, y * 1.8F, -0.04F)), 0.022F,
                      hide_on(FIRST_LEG_BONE + BONES_A_LEG * leg + 2, 0, TINT_HORN));
        }
    }
}

static void add_plates(struct easel easel)
{
    for (int plate = 0; plate < 7; plate++) {
        const float share = (float)plate / 6, lean = plate % 2 == 0 ? 0.04F : -0.04F;
        const struct hoop back = back_at(easel.anatomy, share);
        const float height = 0.13F + 0.11F * sinf(share * GLM_PIf);
        const v3 root = v3_add(back.at, V3(0, lean * 0.6F, back.height * 0.8F));
        form_leaf(easel, root, v3_add(root, V3(-0.03F, lean, height)), height * 0.38F, false,
                  retinted(back.paint, plate % 2 == 0 ? TINT_BEAK : TINT_MARK));
    }
}

void add_feature(struct easel easel)
{
    static void (*const adders[ANIMAL_FEATURES])(struct easel) = {
        add_horns, add_frill,    add_tusks, add_spines,
        add_crest, add_antennae, add_claws, add_plates};
    const struct breed *breed = &easel.anatomy->breed;
    adders[breed->feature](easel);
    if (breed->plan == PLAN_CRUSTACEAN && breed->feature != FEATURE_CLAWS)
        add_pincers(easel, 0.075F);
}
