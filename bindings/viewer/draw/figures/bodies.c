/* Clothed trunks and limbs, and what hands hold. */
#include "draw/figures/parts.h"

#define FAR RANGE_FAR
#define MIDDLE RANGE_MIDDLE
#define NEAR RANGE_NEAR

static const struct placing AS_IT_IS = {.size = {{1, 1, 1}}};
static const struct placing TRUNK = {.size = {{0.84F, 1, 1}}};

static const struct stripe TUNIC[] = {
    {0, -0.3F, DYE_LEGS, FAR},           {0.98F, -0.56F, DYE_LEGS, NEAR},
    {1.1F, -0.5F, DYE_LEGS, FAR},        {1.07F, -0.3F, DYE_TRIM, NEAR},
    {0.91F, 0.36F, DYE_CLOTHES, MIDDLE}, {0.94F, 0.4F, DYE_LEATHER, NEAR},
    {0.92F, 0.66F, DYE_LEATHER, MIDDLE}, {0.89F, 0.7F, DYE_LEATHER, NEAR},
    {0.94F, 1.2F, DYE_CLOTHES, NEAR},    {0.86F, 1.72F, DYE_CLOTHES, FAR},
    {0.6F, 2.05F, DYE_CLOTHES, NEAR},    {0, 2.3F, DYE_CLOTHES, FAR},
};

static const struct stripe ROBE[] = {
    {0, -0.9F, DYE_LEGS, FAR},         {1.14F, -1.36F, DYE_LEGS, NEAR},
    {1.28F, -1.3F, DYE_LEGS, FAR},     {1.24F, -1.04F, DYE_TRIM, MIDDLE},
    {1.08F, -0.2F, DYE_CLOTHES, NEAR}, {0.88F, 0.58F, DYE_CLOTHES, MIDDLE},
    {0.89F, 0.84F, DYE_TRIM, MIDDLE},  {0.92F, 1.25F, DYE_CLOTHES, NEAR},
    {0.86F, 1.72F, DYE_CLOTHES, FAR},  {0.6F, 2.05F, DYE_CLOTHES, NEAR},
    {0, 2.3F, DYE_CLOTHES, FAR},
};

static const struct stripe APRON[] = {
    {0, -0.85F, DYE_TRIM, FAR},       {0.8F, -0.8F, DYE_TRIM, FAR}, {0.76F, -0.2F, DYE_TRIM, NEAR},
    {0.62F, 0.55F, DYE_TRIM, MIDDLE}, {0.54F, 1.5F, DYE_TRIM, FAR}, {0, 1.55F, DYE_TRIM, FAR},
};

static const struct stripe COLLAR[] = {
    {0, 1.7F, DYE_TRIM, FAR},     {0.76F, 1.84F, DYE_TRIM, FAR}, {0.76F, 2.04F, DYE_TRIM, NEAR},
    {0.6F, 2.2F, DYE_TRIM, NEAR}, {0, 2.35F, DYE_TRIM, FAR},
};

static const struct stripe ARM[] = {
    {0, -0.3F, DYE_CLOTHES, FAR},       {0.24F, -0.2F, DYE_CLOTHES, NEAR},
    {0.34F, 0.05F, DYE_CLOTHES, FAR},   {0.33F, 0.5F, DYE_CLOTHES, NEAR},
    {0.31F, 0.9F, DYE_CLOTHES, MIDDLE}, {0.31F, 1.25F, DYE_CLOTHES, NEAR},
    {0.33F, 1.56F, DYE_CLOTHES, FAR},   {0.2F, 1.62F, DYE_TRIM, NEAR},
    {0.27F, 1.8F, DYE_SKIN, NEAR},      {0.32F, 2.02F, DYE_SKIN, MIDDLE},
    {0.24F, 2.22F, DYE_SKIN, NEAR},     {0, 2.32F, DYE_SKIN, FAR},
};

static const struct stripe LEG[] = {
    {0, -0.3F, DYE_LEGS, FAR},        {0.42F, 0, DYE_LEGS, FAR},
    {0.41F, 0.5F, DYE_LEGS, NEAR},    {0.37F, 0.9F, DYE_LEGS, NEAR},
    {0.34F, 1.26F, DYE_LEGS, MIDDLE}, {0.39F, 1.32F, DYE_LEATHER, NEAR},
    {0.34F, 1.6F, DYE_LEATHER, NEAR}, {0.32F, 2.05F, DYE_LEATHER, FAR},
    {0, 2.25F, DYE_LEATHER, FAR},
};

static struct bench on(struct bench bench, int bone)
{
    bench.bone = (enum bone)bone;
    return bench;
}

static void add_trunk(struct bench bench, enum garb garb)
{
    if (garb == GARB_ROBE)
        shape_turned(bench, ROBE, COUNT_OF(ROBE), 16, TRUNK);
    else
        shape_turned(bench, TUNIC, COUNT_OF(TUNIC), 16, TRUNK);
    if (bench.range == FAR)
        return;
    shape_turned(bench, COLLAR, COUNT_OF(COLLAR), 12, AS_IT_IS);
    if (garb == GARB_APRON) {
        const struct placing bib = {
            .at = {{0.66F, 0, 0}}, .size = {{0.42F, 1, 1}}, .turn = {{0, -0.03F, 0}}};
        shape_turned(bench, APRON, COUNT_OF(APRON), 12, bib);
    } else if (garb == GARB_TUNIC && bench.range == NEAR) {
        const struct placing buckle = {.at = {{0.78F, 0, 0.53F}}, .size = {{0.08F, 0.2F, 0.19F}}};
        shape_ball(bench, DYE_TRIM, 6, buckle);
    }
}

void add_body(struct bench bench, enum garb garb)
{
    static const struct placing BOOT = {.at = {{0.2F, 0, -0.08F}}, .size = {{0.6F, 0.38F, 0.32F}}};
    add_head(on(bench, BONE_HEAD));
    add_trunk(on(bench, BONE_TRUNK), garb);
    for (int side = 0; side < 2; side++) {
        shape_turned(on(bench, BONE_ARMS + side), ARM, COUNT_OF(ARM), 10, AS_IT_IS);
        shape_turned(on(bench, BONE_LEGS + side), LEG, COUNT_OF(LEG), 8, AS_IT_IS);
        if (bench.range > FAR)
            shape_ball(on(bench, BONE_FEET + side), DYE_LEATHER, 8, BOOT);
    }
}

void add_food(struct bench bench)
{
    const struct placing loaf = {.at = {{0.1F, -0.42F, 0.25F}}, .size = {{0.36F, 0.62F, 0.34F}}};
    shape_ball(on(bench, BONE_HELD), DYE_CRUST, 10, loaf);
}
