/* Hair, and the hood that is shaped like it. */
#include "draw/figures/parts.h"

/* A shell over the head. It reaches so many radians down from the crown. */
struct cut {
    float fringe, sides, back;
    float volume;  /* its radius */
    float hang;    /* from 0, where it follows the skull, to 1, where it falls straight */
    float parting; /* how much lower the fringe is on one side */
    float ragged;  /* how far every other lock sticks out */
};

static const struct cut CUTS[HAIR_STYLES] = {
    [HAIR_SHORT] = {0.98F, 1.55F, 2.15F, 1.09F, 0, 0.2F, 0.07F},
    [HAIR_TOUSLED] = {1.05F, 1.6F, 2.15F, 1.11F, 0.2F, -0.1F, 0.17F},
    [HAIR_BOB] = {1.14F, 2.15F, 2.25F, 1.14F, 0.85F, 0, 0.04F},
    [HAIR_LONG] = {0.98F, 2.4F, 3.1F, 1.12F, 0.92F, -0.3F, 0.07F},
    [HAIR_BUN] = {0.95F, 1.65F, 2.15F, 1.08F, 0, 0.25F, 0},
    [HAIR_PONYTAIL] = {1.06F, 1.65F, 2.1F, 1.09F, 0, -0.25F, 0.08F},
    [HAIR_BUNCHES] = {1.12F, 1.7F, 2.15F, 1.09F, 0, 0, 0.09F},
    [HAIR_BRAIDS] = {0.92F, 1.8F, 2.15F, 1.09F, 0, 0, 0},
    [HAIR_CURLS] = {0.95F, 1.65F, 2.15F, 1.14F, 0, 0, 0},
};

static v3 on_skull(float around, float down, float radius)
{
    return v3_scale(V3(sinf(down) * cosf(around), sinf(down) * sinf(around), cosf(down)), radius);
}

static float hairline(const struct cut *cut, float around)
{
    const float aside = fabsf(around);
    const float front = cut->fringe + cut->parting * sinf(around);
    const float ahead = glm_lerp(front, cut->sides, glm_smoothstep(0.7F, 1.3F, aside));
    return glm_lerp(ahead, cut->back, glm_smoothstep(1.5F, 2.4F, aside));
}

static v3 on_shell(const struct cut *cut, float around, float down, float radius)
{
    const v3 hugging = on_skull(around, down, radius);
    const float fall = down - TAU / 4;
    if (fall <= 0)
        return hugging;
    return v3_mix(hugging, v3_add(on_skull(around, TAU / 4, radius), V3(0, 0, -fall)), cut->hang);
}

/* A ball's vertices are moved into place. Its lowest ring and pole tuck inside the head. */
static void add_shell(struct bench bench, const struct cut *cut, enum dye dye)
{
    static const size_t RINGS[RANGES] = {2, 4, 8};
    static const float ROOM[RANGES] = {0.16F, 0.04F, 0}; /* for flatter faces to clear the skull */
    const size_t rings = RINGS[bench.range];
    const size_t sides = shape_sides(bench, 24);
    const float radius = cut->volume + ROOM[bench.range];
    const size_t first =
        model_add_ball(bench.model, rings + 1, sides, round_at(V3(0, 0, 0), radius),
                       paint_of(BONE_HEAD, dye, false));
    struct model_vertex *vertices = &bench.model->vertices.items[first];
    vertices[0].position = V3(0, 0, 0);
    for (size_t side = 0; side < sides; side++) {
        const float around = remainderf(TAU * (float)side / (float)sides, TAU);
        const float lock = side % 2 == 0 && bench.range == RANGE_NEAR ? cut->ragged : 0;
        const float edge = hairline(cut, around) + lock;
        vertices[1 + side].position = on_shell(cut, around, edge, 0.8F);
        for (size_t ring = 0; ring < rings; ring++) {
            const float share = 1 - (float)ring / (float)rings;
            vertices[1 + (ring + 1) * sides + side].position =
                on_shell(cut, around, edge * share, radius + lock * share * 0.2F);
        }
    }
    model_smooth(bench.model, first);
}

/* They are swept forwards and to one side, from the crown. */
static void add_tufts(struct bench bench)
{
    static const struct placing TUFTS[] = {
        {{{0.1F, -0.4F, 0.88F}}, {{0.24F, 0.36F, 1.1F}}, {{0, 1.62F, -0.35F}}},
        {{{0.1F, -0.05F, 0.95F}}, {{0.26F, 0.38F, 1.2F}}, {{0, 1.5F, 0.2F}}},
        {{{0, 0.25F, 0.92F}}, {{0.24F, 0.36F, 1.15F}}, {{0, 1.62F, 0.75F}}},
        {{{-0.35F, 0, 0.92F}}, {{0.24F, 0.34F, 0.95F}}, {{0, 1.05F, 0.5F}}},
        {{{-0.5F, 0, 0.85F}}, {{0.16F, 0.22F, 0.62F}}, {{0, 0.75F, 3.6F}}},
    };
    for (size_t tuft = 0; tuft < COUNT_OF(TUFTS); tuft++)
        shape_lock(bench, DYE_HAIR, TUFTS[tuft]);
}

/* On a spiral from the crown, as far as the hairline. */
static void add_curls(struct bench bench)
{
    const int count = bench.range == RANGE_NEAR ? 34 : 16;
    const float radius = bench.range == RANGE_NEAR ? 0.38F : 0.5F;
    for (int curl = 0; curl < count; curl++) {
        const float around = remainderf(2.4F * (float)curl, TAU);
        const float down = acosf(1 - 1.5F * ((float)curl + 0.5F) / (float)count);
        if (down < hairline(&CUTS[HAIR_CURLS], around) - 0.08F)
            shape_ball(bench, DYE_HAIR, 8, round_at(on_skull(around, down, 1), radius));
    }
}

static void add_tail(struct bench bench, float around, float down, float length)
{
    const v3 root = on_skull(around, down, 1.12F);
    shape_lock(bench, DYE_HAIR,
               (struct placing){
                   .at = root, .size = V3(0.36F, 0.36F, length), .turn = V3(0, 2.6F, around)});
    if (bench.range == RANGE_NEAR)
        shape_ball(bench, DYE_TRIM, 8, round_at(root, 0.2F));
}

static void add_braid(struct bench bench, int side)
{
    const int knots = bench.range == RANGE_NEAR ? 5 : 3;
    const v3 root = V3(0.02F, 0.98F * side_sign(side), -0.42F);
    const v3 tip = V3(0.62F, 0.66F * side_sign(side), -1.45F);
    for (int knot = 0; knot < knots; knot++) {
        const float share = (float)knot / (float)(knots - 1);
        const float radius = (0.1F + 0.7F / (float)knots) * (1 - 0.3F * share);
        shape_ball(bench, knot == knots - 1 ? DYE_TRIM : DYE_HAIR, 8,
                   round_at(v3_mix(root, tip, share), radius));
    }
}

/* Spikes from the brow to the nape. */
static void add_crest(struct bench bench)
{
    const int spikes = bench.range == RANGE_FAR ? 2 : 5;
    for (int spike = 0; spike < spikes; spike++) {
        const float forward = 0.7F - 2.2F * (float)spike / (float)spikes;
        shape_lock(bench, DYE_HAIR,
                   (struct placing){.at = on_skull(0, forward, 0.8F),
                                    .size = V3(0.34F, 0.2F, 0.85F),
                                    .turn = V3(0, forward - 0.35F, 0)});
    }
}

void add_hair(struct bench bench, enum hair_style style)
{
    bench.bone = BONE_HEAD;
    if (style == HAIR_BALD) {
        shape_ball(bench, DYE_HAIR, 16,
                   (struct placing){.at = V3(-0.27F, 0, -0.02F), .size = V3(0.88F, 1.1F, 0.56F)});
        return;
    }
    if (style == HAIR_CREST)
        add_crest(bench);
    if (style == HAIR_CREST || style == HAIR_SHAVED)
        return;
    add_shell(bench, &CUTS[style], DYE_HAIR);
    if (bench.range == RANGE_FAR)
        return;
    if (style == HAIR_TOUSLED) {
        add_tufts(bench);
    } else if (style == HAIR_CURLS) {
        add_curls(bench);
    } else if (style == HAIR_BUN) {
        shape_ball(bench, DYE_HAIR, 12, round_at(on_skull(TAU / 2, 0.65F, 1.36F), 0.46F));
    } else if (style == HAIR_PONYTAIL) {
        add_tail(bench, TAU / 2, 1.25F, 1.5F);
    } else if (style == HAIR_BUNCHES) {
        add_tail(bench, 1.85F, 1.5F, 1.1F);
        add_tail(bench, -1.85F, 1.5F, 1.1F);
    } else if (style == HAIR_BRAIDS) {
        add_braid(bench, LEFT);
        add_braid(bench, RIGHT);
    }
}

void add_hood(struct bench bench)
{
    static const struct cut HOOD = {0.8F, 2.5F, 2.7F, 1.22F, 0.45F, 0, 0};
    add_shell(bench, &HOOD, DYE_HEADGEAR);
}
