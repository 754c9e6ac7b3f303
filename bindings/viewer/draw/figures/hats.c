/* Hats. They are worn well back, so that a camera above still sees the face. A brim has three rings
 * at every range, so that its edge faces outwards and takes the ink. */
#include "draw/figures/parts.h"

static const struct stripe BRIMMED[] = {
    {0, 0.5F, DYE_TRIM, RANGE_FAR},         {1.47F, 0.45F, DYE_TRIM, RANGE_FAR},
    {1.56F, 0.52F, DYE_TRIM, RANGE_FAR},    {1.47F, 0.59F, DYE_TRIM, RANGE_FAR},
    {1.02F, 0.68F, DYE_TRIM, RANGE_MIDDLE}, {0.96F, 0.9F, DYE_CLOTHES, RANGE_MIDDLE},
    {0.84F, 1.16F, DYE_TRIM, RANGE_FAR},    {0.52F, 1.32F, DYE_TRIM, RANGE_NEAR},
    {0, 1.38F, DYE_TRIM, RANGE_FAR},
};

static const struct stripe CAP[] = {
    {0, 0.5F, DYE_LEATHER, RANGE_FAR},       {1.08F, 0.46F, DYE_LEATHER, RANGE_MIDDLE},
    {1.08F, 0.64F, DYE_LEATHER, RANGE_NEAR}, {1.24F, 0.78F, DYE_CLOTHES, RANGE_FAR},
    {1.14F, 1, DYE_CLOTHES, RANGE_NEAR},     {0.72F, 1.2F, DYE_CLOTHES, RANGE_FAR},
    {0, 1.3F, DYE_CLOTHES, RANGE_FAR},
};

static const struct stripe WOOLLY[] = {
    {0, 0.4F, DYE_CLOTHES, RANGE_FAR},       {1.14F, 0.3F, DYE_CLOTHES, RANGE_FAR},
    {1.21F, 0.46F, DYE_CLOTHES, RANGE_NEAR}, {1.13F, 0.66F, DYE_CLOTHES, RANGE_MIDDLE},
    {1.04F, 0.7F, DYE_TRIM, RANGE_NEAR},     {0.86F, 1.06F, DYE_TRIM, RANGE_FAR},
    {0.5F, 1.32F, DYE_TRIM, RANGE_NEAR},     {0, 1.42F, DYE_TRIM, RANGE_FAR},
};

static const struct stripe POINTED[] = {
    {0, 0.5F, DYE_CLOTHES, RANGE_FAR},      {1.42F, 0.49F, DYE_CLOTHES, RANGE_FAR},
    {1.5F, 0.56F, DYE_CLOTHES, RANGE_FAR},  {1.42F, 0.63F, DYE_CLOTHES, RANGE_FAR},
    {1.02F, 0.68F, DYE_CLOTHES, RANGE_FAR}, {0.9F, 0.92F, DYE_TRIM, RANGE_MIDDLE},
    {0.66F, 1.3F, DYE_CLOTHES, RANGE_NEAR}, {0.42F, 1.7F, DYE_CLOTHES, RANGE_MIDDLE},
    {0.2F, 2.1F, DYE_CLOTHES, RANGE_NEAR},  {0, 2.4F, DYE_CLOTHES, RANGE_FAR},
};

static const struct stripe HELMET[] = {
    {0, 0.3F, DYE_HEADGEAR, RANGE_FAR},       {1.24F, 0.16F, DYE_LEATHER, RANGE_FAR},
    {1.2F, 0.38F, DYE_LEATHER, RANGE_MIDDLE}, {1.08F, 0.72F, DYE_HEADGEAR, RANGE_NEAR},
    {0.8F, 1.08F, DYE_HEADGEAR, RANGE_FAR},   {0.36F, 1.32F, DYE_HEADGEAR, RANGE_NEAR},
    {0, 1.56F, DYE_HEADGEAR, RANGE_FAR},
};

void add_hat(struct bench bench, enum hat hat)
{
    static const float ROOM[RANGES] = {1.24F, 1.06F, 1}; /* for flatter faces to clear the hair */
    static const struct placing BOBBLE = {.at = {{-0.62F, -0.12F, 1.4F}},
                                          .size = {{0.26F, 0.26F, 0.26F}}};
    const float size = ROOM[bench.range];
    const struct placing worn = {.size = V3(size, size, size), .turn = V3(0.08F, -0.42F, 0)};
    bench.bone = BONE_HEAD;
    if (hat == HAT_BRIMMED)
        shape_turned(bench, BRIMMED, COUNT_OF(BRIMMED), 24, worn);
    if (hat == HAT_CAP)
        shape_turned(bench, CAP, COUNT_OF(CAP), 20, worn);
    if (hat == HAT_WOOLLY)
        shape_turned(bench, WOOLLY, COUNT_OF(WOOLLY), 20, worn);
    if (hat == HAT_WOOLLY && bench.range > RANGE_FAR)
        shape_ball(bench, DYE_CLOTHES, 8, BOBBLE);
    if (hat == HAT_POINTED)
        shape_turned(bench, POINTED, COUNT_OF(POINTED), 20, worn);
    if (hat == HAT_HELMET)
        shape_turned(bench, HELMET, COUNT_OF(HELMET), 20, worn);
    if (hat == HAT_HOOD)
        add_hood(bench);
}
