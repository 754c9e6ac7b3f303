/* Heads, and what grows on faces. The rest of a face is painted by face.glsl. */
#include "draw/figures/parts.h"

void add_head(struct bench bench)
{
    const size_t first = shape_ball(bench, DYE_SKIN, 20, round_at(V3(0, 0, 0), 1));
    for (size_t i = first; i < bench.model->vertices.count; i++)
        bench.model->vertices.items[i].paint = paint_of(BONE_HEAD, DYE_SKIN, true);
    if (bench.range > RANGE_FAR)
        shape_ball(bench_on(bench, BONE_NOSE), DYE_SKIN, 8, round_at(V3(0, 0, 0), 0.1F));
}

void add_ears(struct bench bench, bool pointed)
{
    static const struct placing ROUND = {.size = {{0.13F, 0.2F, 0.15F}}};
    static const struct placing LEAF = {.size = {{0.1F, 0.19F, 0.9F}}};
    for (int side = LEFT; side <= RIGHT; side++) {
        if (pointed)
            shape_lock(bench_on(bench, BONE_EARS + side), DYE_SKIN, LEAF);
        else if (bench.range == RANGE_NEAR)
            shape_ball(bench_on(bench, BONE_EARS + side), DYE_SKIN, 8, ROUND);
    }
}

void add_tusks(struct bench bench)
{
    for (int side = LEFT; side <= RIGHT && bench.range > RANGE_FAR; side++) {
        const float sign = side_sign(side);
        shape_lock(bench_on(bench, BONE_TUSKS), DYE_IVORY,
                   (struct placing){.at = V3(0, 0.3F * sign, 0),
                                    .size = V3(0.09F, 0.09F, 0.46F),
                                    .turn = V3(-0.22F * sign, 0.62F, 0)});
    }
}

static void add_moustache(struct bench bench, float length)
{
    for (int side = LEFT; side <= RIGHT && bench.range > RANGE_FAR; side++)
        shape_lock(bench, DYE_HAIR,
                   (struct placing){.at = V3(0.98F, 0, -0.21F),
                                    .size = V3(0.085F, 0.09F, length),
                                    .turn = V3(0, 1.95F, 1.72F * side_sign(side))});
}

static void add_whiskers(struct bench bench, float size)
{
    shape_ball(bench, DYE_HAIR, 14,
               (struct placing){.at = V3(0.2F, 0, -0.58F),
                                .size = V3(0.8F * size, 0.93F * size, 0.42F),
                                .turn = V3(0, 0.55F, 0)});
}

void add_beard(struct bench bench, enum beard beard)
{
    static const struct placing CHINS[BEARDS] = {
        [BEARD_GOATEE] = {{{0.72F, 0, -0.58F}}, {{0.17F, 0.22F, 0.6F}}, {{0, 2.7F, 0}}},
        [BEARD_FULL] = {{{0.55F, 0, -0.6F}}, {{0.32F, 0.52F, 0.9F}}, {{0, 2.6F, 0}}},
        [BEARD_LONG] = {{{0.6F, 0, -0.56F}}, {{0.36F, 0.72F, 1.75F}}, {{0, 2.68F, 0}}},
    };
    bench.bone = BONE_HEAD;
    if (beard >= BEARD_SHORT)
        add_whiskers(bench, beard == BEARD_LONG ? 1.08F : 1);
    if (CHINS[beard].size.z > 0 && (bench.range > RANGE_FAR || beard == BEARD_LONG))
        shape_lock(bench, DYE_HAIR, CHINS[beard]);
    if (beard != BEARD_NONE && beard != BEARD_SHORT)
        add_moustache(bench, beard == BEARD_LONG ? 0.62F : 0.45F);
}
