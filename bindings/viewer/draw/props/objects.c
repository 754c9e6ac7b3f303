/* Shapes of rocks, stumps and resources. */
#include "draw/props/shapes.h"

static void turn_upside_down(struct kit *kit)
{
    for (size_t i = 0; i < kit->vertices.count; i++) {
        glm_vec3_rotate(kit->vertices.items[i].position.raw, GLM_PIf, GLM_XUP);
        glm_vec3_rotate(kit->vertices.items[i].normal.raw, GLM_PIf, GLM_XUP);
    }
}

/* The hulls are those of docs/generation.md, at a radius and a height of 1. */
static void add_rock(struct kit *kit, struct stone stone)
{
    kit_stone(kit, stone);
    if (kit->look->hold == HOLD_CEILING)
        turn_upside_down(kit);
}

/* Smoothing widens the hollow that a buried rock's core leaves in the land, so it is made larger.
 */
static void build_ellipsoid(struct kit *kit)
{
    const bool buried = kit->look->hold == HOLD_EARTH;
    add_rock(kit, (struct stone){.at = V3(0, 0, kit->look->waist),
                                 .size = v3_scale(V3(1, 1, 0.5F), buried ? 1.1F : 1),
                                 .facets = buried ? 30 : by_detail(kit, 11, 20, 20, 20),
                                 .rooted = !buried});
}

static void build_cone(struct kit *kit)
{
    add_rock(kit, (struct stone){.size = V3(1, 1, 1),
                                 .facets = by_detail(kit, 6, 10, 10, 10),
                                 .pointed = true});
}

/* A stone with smaller ones beside it. */
static void add_stones(struct kit *kit, int count, float share, enum dye dye)
{
    for (int i = 0; i < count; i++) {
        const float size = share * (i == 0 ? 1 : 0.45F - 0.06F * (float)i);
        const float radius = size * kit->look->radius;
        const float half = 0.65F * size * kit->look->height;
        const float out = i == 0 ? 0 : 0.9F * share * kit->look->radius;
        kit_stone(kit, (struct stone){.at = around(GOLDEN_ANGLE * (float)i, out, 0.4F * half),
                                      .size = V3(radius, 0.85F * radius, half),
                                      .facets = i == 0 ? by_detail(kit, 11, 14, 14, 14) : 11,
                                      .rooted = true,
                                      .coat = {dye, 0}});
    }
}

static void build_stones(struct kit *kit)
{
    add_stones(kit, by_detail(kit, 1, 1, 3, 3), 1, DYE_BODY);
}

static void build_heap(struct kit *kit)
{
    add_stones(kit, by_detail(kit, 1, 3, 5, 5), 0.8F, DYE_ACCENT);
}

static void build_ore(struct kit *kit)
{
    static const struct ring CRYSTAL[] = {{0.7F, 0}, {1, 0.75F}, {1, 0.75F}, {0, 1}};
    const float height = kit->look->height;
    const int crystals = by_detail(kit, 2, 4, 7, 7);
    add_stones(kit, by_detail(kit, 1, 1, 3, 3), 0.7F, DYE_BODY);
    for (int i = 0; i < crystals; i++) {
        const struct spot spot = kit_spot(kit, i, crystals);
        const v3 size = V3(0.17F * height, 0.17F * height, height * (1.3F - 0.4F * spot.out));
        kit_turned(kit, CRYSTAL, COUNT_OF(CRYSTAL), 4,
                   (struct placing){V3(0, 0, 0.1F * height), size, V3(0, spot.out, spot.angle)},
                   (struct coat){DYE_ACCENT, 0.2F + 0.3F * kit_luck(kit, i, 0)});
    }
}

/* A cut end of radius 1 at a height of 1, with rings in it from near. */
static void add_cut_end(struct kit *kit, int sides, struct placing placing, enum dye dye)
{
    const int rings = by_detail(kit, 1, 1, 3, 5);
    for (int i = 0; i < rings; i++) {
        const struct ring band[] = {{1 - (float)i / (float)rings, 1},
                                    {1 - (float)(i + 1) / (float)rings, 1}};
        kit_turned(kit, band, COUNT_OF(band), sides, placing,
                   (struct coat){dye, i % 2 == 0 ? 0.1F : -0.25F});
    }
}

static void build_logs(struct kit *kit)
{
    static const struct ring BARK[] = {{1, 0}, {1, 1}};
    static const v2 PILE[] = {{{-1, 0.8F}}, {{1, 0.8F}}, {{0, 2.5F}}};
    const float radius = 0.28F * kit->look->height;
    const int sides = by_detail(kit, 3, 5, 8, 10);
    for (int i = 0; i < 2 * (int)COUNT_OF(PILE); i++) {
        const struct placing half = {
            V3(0, PILE[i / 2].x * radius, PILE[i / 2].y * radius),
            V3(radius, radius, kit->look->radius * (1 + 0.2F * kit_luck(kit, i, 0))),
            V3(0, i % 2 == 0 ? GLM_PI_2f : -GLM_PI_2f, 0)};
        kit_turned(kit, BARK, COUNT_OF(BARK), sides, half, (struct coat){DYE_STEM, 0});
        add_cut_end(kit, sides, half, DYE_ACCENT);
    }
}

/* They swim about the origin, with their backs out of the water, which may be too dark to see into.
 */
static void build_fish(struct kit *kit)
{
    static const struct ring BODY[] = {{0, -1},       {0.7F, -1},    {0.15F, -0.55F},
                                       {0.9F, 0.15F}, {0.75F, 0.6F}, {0, 1}};
    const int fishes = by_detail(kit, 1, 3, 4, 4);
    for (int i = 0; i < fishes; i++) {
        const float angle = GOLDEN_ANGLE * (float)i;
        const float half = kit->look->height * (0.5F + 0.1F * kit_luck(kit, i, 0));
        const v3 at = around(angle, kit->look->radius * (1 - 0.14F * (float)i), -0.15F);
        kit_turned(
            kit, BODY, COUNT_OF(BODY), by_detail(kit, 3, 4, 6, 8),
            (struct placing){at, V3(0.3F * half, 0.25F * half, half), V3(-GLM_PI_2f, 0, angle)},
            (struct coat){DYE_ACCENT, 0.4F});
    }
}

static void build_stump(struct kit *kit)
{
    static const struct ring BARK[] = {{1.9F, -0.5F}, {1.35F, 0.08F}, {1.08F, 0.45F}, {1, 1}};
    const struct look *look = kit->look;
    const int sides = by_detail(kit, 4, 6, 9, 12);
    const struct placing placing = {.size = V3(look->radius, look->radius, look->height),
                                    .turn = V3(0.08F, 0, 0)};
    kit_turned(kit, BARK, COUNT_OF(BARK), sides, placing, (struct coat){DYE_STEM, 0.1F});
    add_cut_end(kit, sides, placing, DYE_BODY);
}

static void build_snag(struct kit *kit)
{
    static const struct ring SPLINTER[] = {{1, 0}, {0.8F, 0.4F}, {0, 1}};
    const struct look *look = kit->look;
    const int splinters = by_detail(kit, 1, 3, 7, 7);
    build_stump(kit);
    for (int i = 0; i < splinters; i++) {
        const struct spot spot = kit_spot(kit, i, splinters);
        const v3 size = V3(0.36F * look->radius, 0.36F * look->radius,
                           look->height * (0.8F + 0.5F * kit_luck(kit, i, 0)));
        const v3 at = around(spot.angle, 0.68F * look->radius * spot.out, 0.9F * look->height);
        kit_turned(kit, SPLINTER, COUNT_OF(SPLINTER), 4, (struct placing){.at = at, .size = size},
                   (struct coat){DYE_BODY, 0.3F * kit_luck(kit, i, 1)});
    }
}

static void build_pod(struct kit *kit)
{
    static const struct ring POD[] = {{0.3F, -0.1F},  {0.85F, 0.15F}, {1, 0.38F},
                                      {0.75F, 0.66F}, {0.25F, 0.88F}, {0, 1}};
    const struct look *look = kit->look;
    kit_turned(kit, POD, COUNT_OF(POD), by_detail(kit, 4, 5, 9, 14),
               (struct placing){.size = V3(look->radius, look->radius, look->height)},
               (struct coat){DYE_ACCENT, 0});
    for (int i = 0; i < by_detail(kit, 0, 4, 7, 7); i++)
        kit_leaf(kit, (struct leaf){V3(0, 0, 0),
                                    GOLDEN_ANGLE * (float)i,
                                    0.2F,
                                    -1.1F,
                                    0.7F * look->height,
                                    look->radius,
                                    DAB_LEAF,
                                    {DYE_BODY, 0.1F}});
}

const struct shape OBJECT_SHAPES[] = {{"Ellipsoid", build_ellipsoid, 1, 1, .sway = 0},
                                      {"Cone", build_cone, 1, 1, .sway = 0},
                                      {"Stones", build_stones, 1, 0.65F, .sway = 0},
                                      {"Heap", build_heap, 1, 0.8F, .sway = 0},
                                      {"Ore", build_ore, 1, 0.9F, .sway = 0},
                                      {"Logs", build_logs, 1, 0.9F, .sway = 0},
                                      {"Fish", build_fish, 1, 1.1F, .sway = 0},
                                      {"Stump", build_stump, 1, 0.55F, .sway = 0},
                                      {"Snag", build_snag, 1, 0.55F, .sway = 0},
                                      {"Pod", build_pod, 2.2F, 0.3F, 0.02F, .bears = true},
                                      {0}};
