/* What is worn over clothes. */
#include "draw/figures/parts.h"

static const struct stripe SHAWL[] = {
    {0, 1.2F, DYE_COAT, RANGE_FAR},        {1.3F, 1.08F, DYE_COAT, RANGE_FAR},
    {1.3F, 1.26F, DYE_TRIM, RANGE_MIDDLE}, {1.2F, 1.8F, DYE_COAT, RANGE_FAR},
    {0.8F, 2.16F, DYE_COAT, RANGE_NEAR},   {0, 2.42F, DYE_COAT, RANGE_FAR},
};

static const struct stripe CAPE[] = {
    {0, -1.1F, DYE_COAT, RANGE_FAR},     {1.42F, -1.35F, DYE_COAT, RANGE_FAR},
    {1.4F, -1.2F, DYE_TRIM, RANGE_NEAR}, {1.24F, 0.4F, DYE_COAT, RANGE_MIDDLE},
    {1.02F, 1.7F, DYE_COAT, RANGE_FAR},  {0, 2.1F, DYE_COAT, RANGE_FAR},
};

static const struct stripe LONG_COAT[] = {
    {0, -0.7F, DYE_COAT, RANGE_FAR},           {1.3F, -1, DYE_COAT, RANGE_FAR},
    {1.27F, -0.78F, DYE_TRIM, RANGE_MIDDLE},   {1.02F, 0.4F, DYE_COAT, RANGE_MIDDLE},
    {1.02F, 0.68F, DYE_LEATHER, RANGE_MIDDLE}, {1.03F, 1.2F, DYE_COAT, RANGE_NEAR},
    {0.95F, 1.76F, DYE_COAT, RANGE_FAR},       {1, 1.96F, DYE_TRIM, RANGE_NEAR},
    {0.8F, 2.26F, DYE_TRIM, RANGE_MIDDLE},     {0, 2.42F, DYE_TRIM, RANGE_FAR},
};

static const struct stripe CUIRASS[] = {
    {0, -0.1F, DYE_COAT, RANGE_FAR},        {1.2F, -0.25F, DYE_COAT, RANGE_FAR},
    {1.02F, 0.38F, DYE_COAT, RANGE_MIDDLE}, {1.02F, 0.64F, DYE_LEATHER, RANGE_MIDDLE},
    {1.16F, 1.25F, DYE_COAT, RANGE_MIDDLE}, {1.02F, 1.78F, DYE_COAT, RANGE_FAR},
    {0.9F, 2.12F, DYE_COAT, RANGE_NEAR},    {0, 2.42F, DYE_COAT, RANGE_FAR},
};

static void add_pauldrons(struct bench bench)
{
    for (int side = LEFT; side <= RIGHT && bench.range > RANGE_FAR; side++)
        shape_ball(bench, DYE_COAT, 10,
                   (struct placing){.at = V3(0, 0.98F * side_sign(side), 1.74F),
                                    .size = V3(0.52F, 0.54F, 0.36F),
                                    .turn = V3(-0.5F * side_sign(side), 0, 0)});
}

void add_coat(struct bench bench, enum overcoat coat)
{
    static const struct placing ROUND = {.size = {{0.86F, 1, 1}}};
    static const struct placing BEHIND = {
        .at = {{-0.66F, 0, 0}}, .size = {{0.48F, 1, 1}}, .turn = {{0, 0.1F, 0}}};
    bench.bone = BONE_TRUNK;
    if (coat == OVERCOAT_SHAWL || coat == OVERCOAT_CLOAK)
        shape_turned(bench, SHAWL, COUNT_OF(SHAWL), 16, ROUND);
    if (coat == OVERCOAT_CLOAK)
        shape_turned(bench, CAPE, COUNT_OF(CAPE), 16, BEHIND);
    if (coat == OVERCOAT_LONG)
        shape_turned(bench, LONG_COAT, COUNT_OF(LONG_COAT), 16, ROUND);
    if (coat == OVERCOAT_ARMOUR) {
        shape_turned(bench, CUIRASS, COUNT_OF(CUIRASS), 16, ROUND);
        add_pauldrons(bench);
    }
}
