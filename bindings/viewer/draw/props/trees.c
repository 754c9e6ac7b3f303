/* Shapes that stand over people. */
#include "draw/props/shapes.h"

static const struct coat BARK = {DYE_STEM, 0.1F};
static const float ROOT_DEPTH = 0.8F; /* smoothing lowers the ground beside a step */

static float girth(const struct kit *kit)
{
    return (0.012F * kit->look->height + 0.085F * kit->look->radius) *
           kit_quirk(kit, QUIRK_GIRTH, 0.25F);
}

static enum dab foliage(const struct kit *kit)
{
    return kit_dab(kit, QUIRK_LEAF, DAB_PUFF, DAB_NEEDLES);
}

static void add_trunk(struct kit *kit, v3 top, float radius)
{
    const float bend = kit_quirk(kit, QUIRK_BEND, 0.9F);
    const v3 by = around(TAU * kit_luck(kit, 0, 10), 0.05F * bend * bend * top.z, top.z / 2);
    kit_limb(kit,
             (struct limb){V3(0, 0, -ROOT_DEPTH), by, top, radius, 0.45F * radius, 1.3F, BARK});
}

static void add_branch(struct kit *kit, float from_z, v3 to)
{
    const v3 by = V3(0.75F * to.x, 0.75F * to.y, glm_lerp(from_z, to.z, 0.4F));
    const float radius = 0.5F * girth(kit);
    kit_limb(kit, (struct limb){V3(0, 0, from_z), by, to, radius, radius / 3, 0, BARK});
}

/* A trunk that forks into a crown. */
static void add_boughs(struct kit *kit, const struct crown *crown)
{
    const int branches = by_detail(kit, 0, 0, 3, 4);
    add_trunk(kit, crown->middle, 0.85F * girth(kit));
    for (int i = 0; i < branches; i++)
        add_branch(kit, crown->middle.z * (0.45F + 0.07F * (float)i),
                   around(GOLDEN_ANGLE * (float)i, 0.62F * crown->radius, crown->middle.z));
}

/* One lobe on top, and the others on branches round it. */
static void build_round(struct kit *kit)
{
    const int lobes = kit_count(kit, 6, 0.35F);
    const struct look *look = kit->look;
    const float half =
        fminf(0.3F * look->height, 1.7F * look->radius) * kit_quirk(kit, QUIRK_DEPTH, 0.22F);
    const v3 middle = V3(0, 0, look->height - half);
    add_trunk(kit, middle, girth(kit));
    if (kit->detail == 0) {
        add_crown(kit,
                  (struct crown){middle, 0.9F * look->radius, 0.9F * half, 2, .dab = foliage(kit)});
        return;
    }
    for (int i = 0; i < lobes; i++) {
        const float angle = TAU * ((float)i + 0.25F * kit_luck(kit, i, 11)) / (float)(lobes - 1);
        const float level = (i % 2 == 0 ? 0.05F : -0.55F) + 0.15F * kit_luck(kit, i, 12);
        const v3 side = i == 0 ? V3(0, 0, 0.8F) : around(angle, 1, level);
        const v3 at = v3_add(middle, V3(0.58F * look->radius * side.x,
                                        0.58F * look->radius * side.y, 0.62F * half * side.z));
        const float share = i == 0 ? 0.62F : 0.5F + 0.07F * kit_luck(kit, i, 13);
        if (i > 0 && kit->detail > 1)
            add_branch(kit, middle.z * (0.58F + 0.2F * level), at);
        add_crown(kit, (struct crown){at, share * look->radius, 0.95F * share * half,
                                      by_detail(kit, 1, 1, 3, 6), foliage(kit), .side = side});
    }
}

static struct crown flat_crown(const struct kit *kit)
{
    const struct look *look = kit->look;
    return (struct crown){V3(0, 0, 0.84F * look->height),
                          look->radius,
                          0.14F * look->height * kit_quirk(kit, QUIRK_DEPTH, 0.4F),
                          by_detail(kit, 2, 6, 14, 14),
                          foliage(kit),
                          .dome = true};
}

static void build_umbrella(struct kit *kit)
{
    const struct crown crown = flat_crown(kit);
    add_boughs(kit, &crown);
    add_crown(kit, crown);
}

static void build_bottle(struct kit *kit)
{
    static const struct ring TRUNK[] = {{1.1F, -0.1F}, {0.95F, 0.1F}, {1, 0.35F},
                                        {0.8F, 0.7F},  {0.5F, 0.92F}, {0, 1}};
    const struct crown crown = flat_crown(kit);
    const float radius = 0.085F * kit->look->height;
    kit_turned(kit, TRUNK, COUNT_OF(TRUNK), by_detail(kit, 3, 4, 7, 12),
               (struct placing){.size = V3(radius, radius, 0.8F * crown.middle.z)}, BARK);
    for (int i = 0; i < by_detail(kit, 0, 3, 6, 6); i++)
        add_branch(kit, 0.68F * crown.middle.z,
                   around(GOLDEN_ANGLE * (float)i, 0.6F * crown.radius, crown.middle.z));
    add_crown(kit, crown);
}

static void build_weeping(struct kit *kit)
{
    const struct look *look = kit->look;
    const struct crown crown = {V3(0, 0, 0.72F * look->height),
                                0.9F * look->radius,
                                0.26F * look->height,
                                by_detail(kit, 2, 5, 11, 11),
                                DAB_PUFF,
                                .dome = true};
    add_boughs(kit, &crown);
    add_crown(kit, crown);
    const int strands = by_detail(kit, 0, 7, 20, 44);
    for (int i = 0; i < strands; i++) {
        const struct spot spot = kit_spot(kit, i, strands);
        const v3 root = around(spot.angle, look->radius * (0.45F + 0.3F * spot.out),
                               look->height * (0.92F - 0.16F * spot.out));
        kit_leaf(kit, (struct leaf){root,
                                    spot.angle,
                                    -0.9F,
                                    0.9F,
                                    look->height * (0.52F * kit_quirk(kit, QUIRK_DROOP, 0.22F) +
                                                    0.1F * kit_luck(kit, i, 0)),
                                    look->radius * 1.5F / sqrtf((float)strands),
                                    DAB_FROND,
                                    {DYE_BODY, 0.2F * kit_luck(kit, i, 1)}});
    }
}

/* Pads of needles at the ends of level branches. */
static void build_tiered(struct kit *kit)
{
    const struct look *look = kit->look;
    const int pads = kit_count(kit, by_detail(kit, 3, 5, 7, 7), 0.3F);
    add_trunk(kit, V3(0, 0, 0.92F * look->height), 1.1F * girth(kit));
    for (int i = 0; i < pads; i++) {
        const float down = (float)i / (float)pads;
        const v3 middle = around(GOLDEN_ANGLE * (float)i, 0.68F * look->radius * sqrtf(down),
                                 look->height * (0.93F - 0.48F * down));
        const float radius = look->radius * (0.52F + 0.12F * down) * (kit->detail > 1 ? 1 : 1.2F);
        if (i > 0 && kit->detail > 1)
            add_branch(kit, middle.z - 0.08F * look->height, middle);
        add_crown(kit, (struct crown){middle, radius, 0.45F * radius, by_detail(kit, 1, 1, 3, 5),
                                      kit_dab(kit, QUIRK_LEAF, DAB_NEEDLES, DAB_PUFF), true,
                                      V3(0, 0, 1 - down)});
    }
}

/* A cone whose hem hangs in points. */
static void add_skirt(struct kit *kit, int tier, float top, float hem, float radius)
{
    const size_t points = (size_t)by_detail(kit, 4, 6, 12, 16);
    const size_t first = kit->vertices.count;
    const float tone =
        0.35F * hem / kit->look->height - (kit->detail == DETAILS - 1 ? 0.35F : 0.1F);
    kit_vertex(kit,
               (struct prop_vertex){.position = V3(0, 0, top),
                                    .normal = V3(0, 0, 1),
                                    .tone = tier == 0 ? 0.2F : -0.8F,
                                    .dab = DAB_STROKES},
               (struct coat){DYE_BODY, tone});
    for (size_t i = 0; i < points; i++) {
        const float angle = TAU * (float)i / (float)points + GOLDEN_ANGLE * (float)tier;
        const bool notch = kit->detail > 1 && i % 2 == 1;
        const float out = (notch ? 0.7F : 1) + 0.1F * kit_luck(kit, tier * 20 + (int)i, 0);
        const v3 at = around(angle, radius * out, glm_lerp(top, hem, 0.2F + 0.8F * out));
        kit_vertex(kit,
                   (struct prop_vertex){.position = at,
                                        .normal = around(angle, 1, 0.9F),
                                        .place = V2(at.x / 4, at.y / 4),
                                        .tone = notch ? 0 : 0.5F,
                                        .dab = DAB_STROKES},
                   (struct coat){DYE_BODY, tone});
        kit_triangle(kit, STUFF_THIN, first, first + 1 + i, first + 1 + (i + 1) % points);
    }
    kit_yield(kit, first, V3(0, 0, (top + hem) / 2), radius);
}

static void build_spire(struct kit *kit)
{
    const struct look *look = kit->look;
    const int tiers = kit_count(kit, by_detail(kit, 2, 4, 7, 7), 0.24F);
    const float step = 0.72F * kit_quirk(kit, QUIRK_DEPTH, 0.1F) * look->height / (float)tiers;
    add_trunk(kit, V3(0, 0, 0.6F * look->height), girth(kit));
    for (int tier = 0; tier < tiers; tier++) {
        const float hem = look->height - step * ((float)tier + 1.2F);
        const float top = fminf(look->height, hem + 2 * step);
        const float radius = look->radius * ((float)tier + 1.4F) / ((float)tiers + 0.4F);
        const int boughs = by_detail(kit, 0, 0, 0, 6 + tier);
        add_skirt(kit, tier, top, hem + (boughs > 0 ? 0.1F * step : 0),
                  boughs > 0 ? 0.8F * radius : radius);
        for (int i = 0; i < boughs; i++) {
            const float angle = TAU * (float)i / (float)boughs + (float)tier;
            const float luck = kit_luck(kit, tier * 20 + i, 1);
            const v3 root = around(angle, 0.15F * radius, glm_lerp(top, hem, 0.15F));
            const float fall = atan2f(root.z - hem, radius);
            kit_leaf(kit, (struct leaf){root,
                                        angle,
                                        -fall - 0.3F,
                                        -0.7F,
                                        hypotf(root.z - hem, radius) * (1.05F + 0.1F * luck),
                                        0.5F * radius + 0.1F * look->radius,
                                        DAB_FROND,
                                        {DYE_BODY, 0.35F * hem / look->height + 0.1F * luck}});
        }
    }
}

static void build_flame(struct kit *kit)
{
    const struct look *look = kit->look;
    const int puffs = by_detail(kit, 3, 6, 16, 26);
    add_trunk(kit, V3(0, 0, 0.4F * look->height), girth(kit));
    for (int i = 0; i < puffs; i++) {
        const float down = ((float)i + 0.3F) / (float)puffs;
        const float width = look->radius * sinf(0.3F + 2.1F * down);
        const v3 way = around(GOLDEN_ANGLE * (float)i, 1, 0.7F);
        const float out = kit->detail > 1 ? 0.35F * width : 0;
        const v3 at =
            V3(way.x * out, way.y * out, look->height * (0.95F - 0.72F * powf(down, 1.2F)));
        kit_puff(kit, (struct puff){at,
                                    way,
                                    1.25F * width - out,
                                    1.7F,
                                    kit_dab(kit, QUIRK_LEAF, DAB_NEEDLES, DAB_PUFF),
                                    {DYE_BODY, 0.45F - 0.6F * down + 0.1F * kit_luck(kit, i, 0)}});
    }
}

static void build_palm(struct kit *kit)
{
    const struct look *look = kit->look;
    const v3 top =
        V3(0.09F * look->height * kit_quirk(kit, QUIRK_BEND, 1), 0, 0.84F * look->height);
    const float radius = 0.8F * girth(kit);
    kit_limb(kit, (struct limb){V3(0, 0, -ROOT_DEPTH), V3(-0.3F * top.x, 0, top.z / 2), top, radius,
                                0.6F * radius, 0.8F, BARK});
    const int fronds = by_detail(kit, 5, 8, 14, 20);
    for (int i = 0; i < fronds; i++) {
        const struct spot spot = kit_spot(kit, i, fronds);
        const float age = spot.out * spot.out;
        kit_leaf(kit, (struct leaf){top,
                                    spot.angle,
                                    1.35F - 1.2F * age,
                                    1.6F * kit_quirk(kit, QUIRK_DROOP, 0.4F),
                                    1.3F * look->radius,
                                    look->radius * (kit->detail > 1 ? 0.45F : 0.7F),
                                    kit_dab(kit, QUIRK_LEAF, DAB_FROND, DAB_LEAF),
                                    {DYE_BODY, 0.4F - 0.55F * age}});
    }
    for (int i = 0; i < by_detail(kit, 0, 0, 4, 4); i++) {
        const v3 out = around(GOLDEN_ANGLE * (float)i, 1.5F * radius, -1.5F * radius);
        kit_accent(kit, v3_add(top, out), V3(out.x, out.y, radius), 2 * radius);
    }
}

static void build_bamboo(struct kit *kit)
{
    const struct look *look = kit->look;
    const int canes = kit_count(kit, by_detail(kit, 2, 3, 6, 6), 0.3F);
    const int sprigs = by_detail(kit, 1, 3, 5, 8);
    for (int cane = 0; cane < canes; cane++) {
        const struct spot spot = kit_spot(kit, cane, canes);
        const v3 foot = around(spot.angle, 0.5F * spot.out, -ROOT_DEPTH);
        const v3 top =
            around(spot.angle, look->radius * spot.out, look->height * (1 - 0.3F * spot.out));
        const v3 by = V3(foot.x, foot.y, 0.6F * top.z);
        kit_limb(kit, (struct limb){foot, by, top, 0.14F, 0.05F, 0, BARK});
        for (int i = 0; i < sprigs; i++) {
            const float down = (float)i / (float)sprigs;
            const v3 way = around(GOLDEN_ANGLE * (float)(i + cane), 0.4F, 0.4F);
            kit_puff(kit, (struct puff){v3_add(v3_mix(top, by, 1.1F * down), way),
                                        way,
                                        look->height * 0.2F / sqrtf((float)sprigs),
                                        0.8F,
                                        DAB_SPRIG,
                                        {DYE_BODY, 0.25F - 0.6F * down}});
        }
    }
}

/* Balls of leaves, each on a long bare branch. */
static void build_pompom(struct kit *kit)
{
    const struct look *look = kit->look;
    const int balls = kit_count(kit, kit->detail > 0 ? 6 : 4, 0.3F);
    add_trunk(kit, V3(0, 0, 0.85F * look->height), girth(kit));
    for (int i = 0; i < balls; i++) {
        const float down = (float)i / (float)balls;
        const float radius = look->radius * (0.47F - 0.14F * down + 0.05F * kit_luck(kit, i, 0));
        const v3 at =
            around(GOLDEN_ANGLE * (float)i, i > 0 ? look->radius * (0.55F + 0.3F * down) : 0,
                   look->height * (1 - 0.5F * down) - radius);
        if (i > 0 && kit->detail > 0)
            add_branch(kit, 0.55F * at.z, at);
        add_crown(kit, (struct crown){at, radius, 0.92F * radius, by_detail(kit, 1, 1, 3, 6),
                                      foliage(kit), .side = V3(0, 0, 0.8F - down)});
    }
}

/* Flat storeys of leaves, one over another. */
static void build_pagoda(struct kit *kit)
{
    const struct look *look = kit->look;
    const int storeys = kit_count(kit, 3, 0.34F) + (kit->detail > 0);
    const float step = 0.62F * look->height / (float)storeys;
    add_trunk(kit, V3(0, 0, 0.93F * look->height), girth(kit));
    for (int i = 0; i < storeys; i++) {
        const float down = (float)i / (float)(storeys - 1);
        const v3 middle = V3(0, 0, 0.95F * look->height - step * (float)i);
        const int puffs = i == 0 ? by_detail(kit, 1, 1, 3, 4) : by_detail(kit, 1, 3, 6, 9);
        add_crown(kit, (struct crown){middle, look->radius * (0.38F + 0.62F * down), 0.2F * step,
                                      puffs, foliage(kit), true, V3(0, 0, 0.8F - down)});
    }
}

static void build_cactus(struct kit *kit)
{
    const struct look *look = kit->look;
    const struct coat skin = {DYE_BODY, 0.1F};
    const float radius = 0.075F * look->height;
    const v3 top = V3(0, 0, look->height - radius);
    kit_limb(kit, (struct limb){V3(0, 0, -ROOT_DEPTH), v3_scale(top, 0.5F), top, 0.9F * radius,
                                radius, 0, skin});
    kit_accent(kit, V3(0, 0, look->height + 0.1F), V3(0, 0, 1), 0.7F * radius);
    for (int arm = 0; arm < kit_count(kit, by_detail(kit, 0, 2, 3, 3), 0.5F); arm++) {
        const float angle = GOLDEN_ANGLE * (float)arm;
        const float z = look->height * (0.32F + 0.09F * (float)arm);
        kit_limb(kit, (struct limb){V3(0, 0, z), around(angle, 1.1F * look->radius, z - radius / 2),
                                    around(angle, look->radius, z + 0.3F * look->height),
                                    0.62F * radius, 0.7F * radius, 0, skin});
    }
}

static void build_toadstool(struct kit *kit)
{
    const struct look *look = kit->look;
    add_mushroom(kit, V3(0, 0, 0), look->height, look->radius);
    for (int i = 0; i < by_detail(kit, 0, 0, 2, 2); i++) {
        const float share = 0.25F - 0.09F * (float)i;
        add_mushroom(kit, around(GOLDEN_ANGLE * (float)i, 0.3F * look->radius, 0),
                     share * look->height, share * look->radius);
    }
}

const struct shape TREE_SHAPES[] = {
    {"Round", build_round, 1, 0.27F, 0.016F, .is_tree = true},
    {"Umbrella", build_umbrella, 1, 0.42F, 0.012F, .is_tree = true},
    {"Bottle", build_bottle, 1, 0.3F, 0.004F, .is_tree = true},
    {"Weeping", build_weeping, 1.1F, 0.36F, 0.025F, .is_tree = true},
    {"Tiered", build_tiered, 1, 0.2F, 0.014F, .is_tree = true, .is_evergreen = true},
    {"Spire", build_spire, 1.05F, 0.2F, 0.012F, .is_tree = true, .is_evergreen = true},
    {"Flame", build_flame, 1, 0.115F, 0.018F, .is_tree = true, .is_evergreen = true},
    {"Palm", build_palm, 1, 0.3F, 0.03F, .is_tree = true, .is_evergreen = true},
    {"Bamboo", build_bamboo, 1, 0.17F, 0.04F, .is_tree = true, .is_evergreen = true},
    {"Pompom", build_pompom, 1, 0.28F, 0.02F, .is_tree = true},
    {"Pagoda", build_pagoda, 1.05F, 0.24F, 0.012F, .is_tree = true},
    {"Cactus", build_cactus, 0.9F, 0.22F, 0, .is_tree = true, .is_evergreen = true},
    {"Toadstool", build_toadstool, 0.95F, 0.36F, 0.004F, .is_tree = true, .bears = true,
     .is_evergreen = true},
    {0}};
