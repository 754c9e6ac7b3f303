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

static const struct stripe DRESS[] = {
    {0, -0.8F, DYE_LEGS, FAR},        {1.3F, -1.16F, DYE_TRIM, NEAR},
    {1.44F, -1.1F, DYE_TRIM, FAR},    {1.4F, -0.88F, DYE_TRIM, MIDDLE},
    {1.2F, -0.1F, DYE_CLOTHES, NEAR}, {0.8F, 0.62F, DYE_CLOTHES, FAR},
    {0.8F, 0.86F, DYE_TRIM, MIDDLE},  {0.9F, 1.3F, DYE_CLOTHES, NEAR},
    {0.84F, 1.72F, DYE_CLOTHES, FAR}, {0.6F, 2.05F, DYE_CLOTHES, NEAR},
    {0, 2.3F, DYE_CLOTHES, FAR},
};

static const struct stripe RAGS[] = {
    {0, -0.2F, DYE_LEGS, FAR},           {1.08F, -0.45F, DYE_LEGS, FAR},
    {0.9F, 0.42F, DYE_CLOTHES, MIDDLE},  {0.9F, 0.54F, DYE_LEGS, NEAR},
    {0.92F, 1.2F, DYE_CLOTHES, NEAR},    {0.86F, 1.72F, DYE_CLOTHES, FAR},
    {0.62F, 2.03F, DYE_CLOTHES, MIDDLE}, {0, 2.3F, DYE_SKIN, FAR},
};

/* Along z, which is laid level. */
static const struct stripe HAUNCH[] = {
    {0, -1.5F, DYE_SKIN, FAR},    {0.62F, -1.25F, DYE_SKIN, NEAR}, {0.92F, -0.7F, DYE_SKIN, FAR},
    {1, -0.5F, DYE_TRIM, MIDDLE}, {1.04F, 0, DYE_CLOTHES, NEAR},   {1, 0.5F, DYE_CLOTHES, MIDDLE},
    {0.92F, 0.7F, DYE_TRIM, FAR}, {0.62F, 1.25F, DYE_SKIN, NEAR},  {0, 1.5F, DYE_SKIN, FAR},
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
    {0, -0.3F, DYE_SLEEVES, FAR},       {0.24F, -0.2F, DYE_SLEEVES, NEAR},
    {0.34F, 0.05F, DYE_SLEEVES, FAR},   {0.33F, 0.5F, DYE_SLEEVES, NEAR},
    {0.31F, 0.9F, DYE_SLEEVES, MIDDLE}, {0.31F, 1.25F, DYE_SLEEVES, NEAR},
    {0.33F, 1.56F, DYE_SLEEVES, FAR},   {0.2F, 1.62F, DYE_CUFFS, NEAR},
    {0.27F, 1.8F, DYE_HANDS, NEAR},     {0.32F, 2.02F, DYE_HANDS, MIDDLE},
    {0.24F, 2.22F, DYE_HANDS, NEAR},    {0, 2.32F, DYE_HANDS, FAR},
};

static const struct stripe LEG[] = {
    {0, -0.3F, DYE_LEGS, FAR},        {0.42F, 0, DYE_LEGS, FAR},
    {0.41F, 0.5F, DYE_LEGS, NEAR},    {0.37F, 0.9F, DYE_LEGS, NEAR},
    {0.34F, 1.26F, DYE_LEGS, MIDDLE}, {0.39F, 1.32F, DYE_BOOTS, NEAR},
    {0.34F, 1.6F, DYE_BOOTS, NEAR},   {0.32F, 2.05F, DYE_BOOTS, FAR},
    {0, 2.25F, DYE_BOOTS, FAR},
};

/* The hem is the ring above the lowest point. */
static void add_rags(struct bench bench)
{
    const size_t first = shape_turned(bench, RAGS, COUNT_OF(RAGS), 16, TRUNK);
    for (size_t side = 0; side < shape_sides(bench, 16); side += 2)
        bench.model->vertices.items[first + 1 + side].position.z -=
            0.25F + 0.45F * chance_of((uint32_t)side, 0);
    model_smooth(bench.model, first);
}

static void add_trimmings(struct bench bench, enum garb garb)
{
    static const struct placing BIB = {
        .at = {{0.66F, 0, 0}}, .size = {{0.42F, 1, 1}}, .turn = {{0, -0.03F, 0}}};
    static const struct placing BUCKLE = {.at = {{0.78F, 0, 0.53F}},
                                          .size = {{0.08F, 0.2F, 0.19F}}};
    shape_turned(bench, COLLAR, COUNT_OF(COLLAR), 12, AS_IT_IS);
    if (garb == GARB_APRON)
        shape_turned(bench, APRON, COUNT_OF(APRON), 12, BIB);
    else if ((garb == GARB_TUNIC || garb == GARB_VEST) && bench.range == NEAR)
        shape_ball(bench, DYE_TRIM, 6, BUCKLE);
}

void add_trunk(struct bench bench, enum garb garb)
{
    bench.bone = BONE_TRUNK;
    if (garb == GARB_RAGS)
        add_rags(bench);
    else if (garb == GARB_ROBE)
        shape_turned(bench, ROBE, COUNT_OF(ROBE), 16, TRUNK);
    else if (garb == GARB_DRESS)
        shape_turned(bench, DRESS, COUNT_OF(DRESS), 16, TRUNK);
    else
        shape_turned(bench, TUNIC, COUNT_OF(TUNIC), 16, TRUNK);
    if (bench.range > FAR && garb != GARB_RAGS)
        add_trimmings(bench, garb);
}

void add_haunch(struct bench bench)
{
    static const struct placing LEVEL = {
        .at = {{0, 0, 0.15F}}, .size = {{0.8F, 0.92F, 0.95F}}, .turn = {{0, GLM_PI_2f, 0}}};
    shape_turned(bench_on(bench, BONE_TRUNK), HAUNCH, COUNT_OF(HAUNCH), 16, LEVEL);
}

void add_limb(struct bench bench, int limb)
{
    static const struct placing BOOT = {.at = {{0.2F, 0, -0.08F}}, .size = {{0.6F, 0.38F, 0.32F}}};
    const int bone = BONE_ARMS + limb;
    if (bone < BONE_LEGS) {
        shape_turned(bench_on(bench, bone), ARM, COUNT_OF(ARM), 10, AS_IT_IS);
        return;
    }
    shape_turned(bench_on(bench, bone), LEG, COUNT_OF(LEG), 8, AS_IT_IS);
    if (bench.range > FAR)
        shape_ball(bench_on(bench, BONE_FEET + bone - BONE_LEGS), DYE_BOOTS, 8, BOOT);
}

/* It is bound in a bandage. */
void add_stump(struct bench bench, int limb, bool is_long)
{
    const bool is_leg = BONE_ARMS + limb >= BONE_LEGS;
    const enum dye dye = is_leg ? DYE_LEGS : DYE_SLEEVES;
    const float radius = is_leg ? 0.42F : 0.34F;
    const float short_end = is_leg ? 0.95F : 0.7F;
    const float end = is_long ? 1.6F : short_end;
    const struct stripe stump[] = {
        {0, -0.3F, dye, FAR},           {radius, 0, dye, FAR},
        {radius, end - 0.3F, dye, FAR}, {radius * 0.8F, end - 0.08F, DYE_IVORY, NEAR},
        {0, end, DYE_IVORY, FAR},
    };
    shape_turned(bench_on(bench, BONE_ARMS + limb), stump, COUNT_OF(stump), 8, AS_IT_IS);
}

/* It runs from within the stump to where the limb would end. */
void add_peg(struct bench bench, int limb)
{
    static const struct stripe PEG[] = {
        {0, 0.5F, DYE_WOOD, FAR},         {0.27F, 0.6F, DYE_WOOD, FAR},
        {0.25F, 1.15F, DYE_WOOD, MIDDLE}, {0.15F, 1.4F, DYE_WOOD, MIDDLE},
        {0.14F, 2.1F, DYE_WOOD, FAR},     {0.2F, 2.3F, DYE_IRON, MIDDLE},
        {0, 2.38F, DYE_IRON, FAR},
    };
    shape_turned(bench_on(bench, BONE_ARMS + limb), PEG, COUNT_OF(PEG), 8, AS_IT_IS);
}

void add_food(struct bench bench)
{
    const struct placing loaf = {.at = {{0.1F, -0.42F, 0.25F}}, .size = {{0.36F, 0.62F, 0.34F}}};
    shape_ball(bench_on(bench, BONE_HELD), DYE_CRUST, 10, loaf);
}
