/* Shapes of undergrowth, flowers and crops. */
#include "draw/props/shapes.h"

static const float ROOT_DEPTH = 0.1F;
static const v3 UP = {{0, 0, 1}};

/* Leaves that spring from one root, the outer ones lower. */
struct rosette {
    int leaves;
    float length, width; /* against the look's height, and against that length */
    float rise, outer_rise, droop;
    float z;
    enum dab dab;
};

static void add_rosette(struct kit *kit, struct rosette rosette)
{
    for (int i = 0; i < rosette.leaves; i++) {
        const struct spot spot = kit_spot(kit, i, rosette.leaves);
        const float length = kit->look->height * rosette.length * (1 + 0.15F * kit_luck(kit, i, 0));
        const float tone = 0.3F - 0.35F * spot.out + 0.15F * kit_luck(kit, i, 1);
        kit_leaf(kit, (struct leaf){V3(0, 0, rosette.z),
                                    spot.angle,
                                    glm_lerp(rosette.rise, rosette.outer_rise, spot.out * spot.out),
                                    rosette.droop * kit_quirk(kit, QUIRK_DROOP, 0.35F),
                                    length,
                                    length * rosette.width * kit_quirk(kit, QUIRK_GIRTH, 0.3F) *
                                        (kit->detail > 1 ? 1 : 1.35F),
                                    rosette.dab,
                                    {DYE_BODY, tone}});
    }
}

/* One of a tuft's blades or stalks. Returns its tip. */
static v3 add_blade(struct kit *kit, int i, int count, float length, float width, float droop)
{
    const struct look *look = kit->look;
    const struct spot spot = kit_spot(kit, i, count);
    const float splay = fminf(1, look->radius / look->height);
    return kit_leaf(kit,
                    (struct leaf){around(spot.angle, 0.55F * look->radius * spot.out, -ROOT_DEPTH),
                                  spot.angle + 0.5F * kit_luck(kit, i, 2),
                                  GLM_PI_2f - 0.55F * splay * spot.out,
                                  droop * spot.out * kit_quirk(kit, QUIRK_DROOP, 0.7F),
                                  look->height * length * (1 + 0.25F * kit_luck(kit, i, 3)),
                                  width,
                                  DAB_PLAIN,
                                  {DYE_BODY, 0.2F + 0.2F * kit_luck(kit, i, 4)}});
}

/* Fewer are wider, to cover as much. */
static void add_tuft(struct kit *kit, int blades, float length, float droop)
{
    for (int i = 0; i < blades; i++)
        add_blade(kit, i, blades, length, 1.3F * kit->look->radius / powf((float)blades, 0.6F),
                  droop);
}

/* Stalks that each end in a dab of the accent's colour. */
static void add_heads(struct kit *kit, int count, enum dab dab, float radius, float stretch)
{
    const float height = kit->look->height;
    radius *= kit_quirk(kit, QUIRK_DEPTH, 0.25F);
    for (int i = 0; i < count; i++) {
        const v3 tip = add_blade(kit, i, count, 0.88F, 0.05F * height, 0.25F);
        kit_puff(kit, (struct puff){tip,
                                    UP,
                                    radius * height * (kit->detail > 0 ? 1 : 1.3F),
                                    stretch,
                                    dab,
                                    {DYE_ACCENT, 0.1F + 0.2F * kit_luck(kit, i, 5)}});
    }
}

static void build_grass(struct kit *kit)
{
    add_tuft(kit, kit_count(kit, by_detail(kit, 4, 9, 16, 25), 0.25F), 1, 0.9F);
}

static void build_reed(struct kit *kit)
{
    add_tuft(kit, by_detail(kit, 3, 8, 14, 20), 0.85F, 0.35F);
    add_heads(kit, by_detail(kit, 0, 2, 4, 4), DAB_LEAF, 0.04F, 3.5F);
}

static void build_grain(struct kit *kit)
{
    add_tuft(kit, by_detail(kit, 2, 4, 8, 12), 0.7F, 0.7F);
    add_heads(kit, by_detail(kit, 2, 6, 12, 16), DAB_FROND, 0.07F, 2.6F);
}

static void add_ground_leaves(struct kit *kit)
{
    add_rosette(kit, (struct rosette){by_detail(kit, 0, 3, 6, 8), 0.55F, 0.36F, 1.1F, 0.7F, 0.8F, 0,
                                      kit_dab(kit, QUIRK_LEAF, DAB_LEAF, DAB_FROND)});
}

static void build_flower(struct kit *kit)
{
    add_ground_leaves(kit);
    add_heads(kit, kit_count(kit, by_detail(kit, 2, 4, 5, 5), 0.4F),
              kit_dab(kit, QUIRK_HEAD, DAB_FLOWER, DAB_BLOSSOM), 0.19F, 0.85F);
}

static void build_spike(struct kit *kit)
{
    add_ground_leaves(kit);
    add_heads(kit, by_detail(kit, 2, 4, 7, 7), kit_dab(kit, QUIRK_HEAD, DAB_BLOSSOM, DAB_NEEDLES),
              0.1F, 2.8F);
}

static void build_plume(struct kit *kit)
{
    add_tuft(kit, by_detail(kit, 1, 4, 9, 14), 0.6F, 0.9F);
    add_heads(kit, by_detail(kit, 2, 4, 6, 6), DAB_NEEDLES, 0.15F, 0.85F);
}

static void build_fern(struct kit *kit)
{
    add_rosette(kit, (struct rosette){by_detail(kit, 3, 6, 10, 13), 1.35F, 0.4F, 1.45F, 0.95F, 1.4F,
                                      -ROOT_DEPTH, DAB_FROND});
}

static void build_succulent(struct kit *kit)
{
    add_rosette(kit, (struct rosette){by_detail(kit, 4, 9, 16, 22), 1.05F, 0.22F, 1.35F, 0.35F,
                                      -0.15F, -ROOT_DEPTH, DAB_LEAF});
}

static void add_accents(struct kit *kit, float z, float radius)
{
    const int count = by_detail(kit, 1, 3, 5, 5);
    for (int i = 0; i < count; i++) {
        const struct spot spot = kit_spot(kit, i + 1, count + 1);
        const v3 at = around(spot.angle, 0.7F * kit->look->radius * spot.out,
                             z * kit->look->height * (1.15F - 0.3F * spot.out));
        kit_accent(kit, at, UP, radius);
    }
}

static void build_leafy(struct kit *kit)
{
    add_rosette(kit, (struct rosette){by_detail(kit, 3, 6, 10, 13), 1.2F, 0.5F, 1.5F, 0.9F, 1.2F,
                                      -ROOT_DEPTH, DAB_LEAF});
    add_accents(kit, 0.9F, 0.25F * kit->look->height);
}

/* Great leaves, each on a stalk. */
static void build_broadleaf(struct kit *kit)
{
    const float height = kit->look->height;
    const int leaves = by_detail(kit, 3, 5, 8, 8);
    for (int i = 0; i < leaves; i++) {
        const struct spot spot = kit_spot(kit, i, leaves);
        const v3 tip = add_blade(kit, i, leaves, 1 - 0.5F * spot.out, 0.05F * height, 0.3F);
        kit_leaf(kit, (struct leaf){v3_add(tip, around(spot.angle, -0.1F * height, 0)),
                                    spot.angle,
                                    0.25F,
                                    1.2F,
                                    0.62F * height,
                                    0.44F * height,
                                    DAB_LEAF,
                                    {DYE_BODY, 0.5F - 0.4F * spot.out}});
    }
}

/* A stem with leaves all the way up. */
static void build_stalk(struct kit *kit)
{
    const struct look *look = kit->look;
    const int leaves = by_detail(kit, 3, 6, 10, 12);
    add_blade(kit, 0, 99, 1, 0.06F * look->height, 0);
    for (int i = 0; i < leaves; i++) {
        const float up = (float)i / (float)leaves;
        const float length = 1.5F * look->radius * (1 - 0.45F * up);
        const v3 root = V3(0, 0, look->height * (0.08F + 0.75F * up));
        kit_leaf(kit, (struct leaf){root,
                                    GOLDEN_ANGLE * (float)i,
                                    1,
                                    1.5F,
                                    length,
                                    0.32F * length,
                                    DAB_LEAF,
                                    {DYE_BODY, 0.5F * up - 0.1F}});
        if (i % 3 == 2)
            kit_accent(kit, v3_add(root, around((float)i, 0.2F, 0.2F)), UP, 0.12F * look->height);
    }
}

static void build_climber(struct kit *kit)
{
    const struct look *look = kit->look;
    const v3 top = V3(0, 0, look->height);
    const int sprigs = by_detail(kit, 2, 5, 12, 16);
    kit_limb(kit,
             (struct limb){
                 V3(0, 0, -0.4F), v3_scale(top, 0.5F), top, 0.08F, 0.06F, 0, {DYE_STEM, 0.4F}});
    for (int i = 0; i < sprigs; i++) {
        const float up = 1 - ((float)i + 0.8F) / (float)sprigs;
        const v3 way = around(GOLDEN_ANGLE * (float)i, look->radius * (0.5F - 0.3F * up), 0.3F);
        const v3 at = v3_along(way, top, 0.88F * up);
        kit_puff(kit, (struct puff){at,
                                    way,
                                    look->radius * (1 - 0.35F * up),
                                    1,
                                    DAB_SPRIG,
                                    {DYE_BODY, 0.5F * up - 0.2F}});
        if (i % 2 == 1)
            kit_accent(kit, v3_add(at, way), way, 0.3F);
    }
}

static void build_shrub(struct kit *kit)
{
    const struct look *look = kit->look;
    add_crown(kit, (struct crown){V3(0, 0, 0.3F * look->height), look->radius, 0.7F * look->height,
                                  by_detail(kit, 1, 4, 8, 10),
                                  kit_dab(kit, QUIRK_LEAF, DAB_PUFF, DAB_SPRIG), .dome = true});
}

static void build_heath(struct kit *kit)
{
    const struct look *look = kit->look;
    add_crown(kit,
              (struct crown){V3(0, 0, 0.25F * look->height), look->radius, 0.75F * look->height,
                             by_detail(kit, 1, 4, 9, 12), DAB_NEEDLES, .dome = true});
}

/* Dabs that lie low over the ground. */
static void add_mat(struct kit *kit, enum dab dab, float tone)
{
    const struct look *look = kit->look;
    const int count = by_detail(kit, 1, 4, 9, 12);
    for (int i = 0; i < count; i++) {
        const struct spot spot = kit_spot(kit, i, count);
        const v3 at = around(spot.angle, 0.7F * look->radius * spot.out,
                             look->height * (0.65F - 0.35F * spot.out));
        kit_puff(kit, (struct puff){at,
                                    around(spot.angle, 0.3F, 1),
                                    look->radius / powf((float)count, 0.33F),
                                    0.6F,
                                    dab,
                                    {DYE_BODY, tone + 0.25F * kit_luck(kit, i, 0)}});
    }
}

static void build_creeper(struct kit *kit)
{
    add_mat(kit, DAB_SPRIG, 0.15F);
    add_accents(kit, 1, 0.25F * kit->look->radius);
}

static void build_cushion(struct kit *kit)
{
    add_mat(kit, DAB_NEEDLES, -0.25F);
    add_accents(kit, 1.3F, 0.3F * kit->look->radius);
}

static void build_head(struct kit *kit)
{
    const float radius = 0.42F * kit->look->height;
    add_rosette(kit, (struct rosette){by_detail(kit, 3, 5, 9, 9), 1, 0.8F, 0.6F, 0.15F, -0.5F, 0,
                                      DAB_LEAF});
    kit_ball(kit, (struct placing){.at = V3(0, 0, radius), .size = V3(radius, radius, radius)},
             (struct coat){DYE_BODY, 0.35F});
}

static void build_gourd(struct kit *kit)
{
    const float radius = 0.5F * kit->look->height;
    const int lobes = by_detail(kit, 1, 1, 6, 7);
    const float out = lobes > 1 ? 0.42F * radius : 0;
    add_rosette(kit, (struct rosette){by_detail(kit, 2, 4, 6, 6), 1.2F, 0.6F, 0.5F, 0.4F, 0.6F, 0,
                                      DAB_LEAF});
    for (int i = 0; i < lobes; i++)
        kit_ball(
            kit,
            (struct placing){.at = around(TAU * (float)i / (float)lobes, out, 0.7F * radius),
                             .size = V3(1.1F * radius - out, 1.1F * radius - out, 0.8F * radius)},
            (struct coat){DYE_ACCENT, 0});
    kit_limb(kit, (struct limb){V3(0, 0, radius),
                                V3(0, 0, 1.8F * radius),
                                V3(0.2F * radius, 0, 1.9F * radius),
                                0.14F * radius,
                                0.1F * radius,
                                0,
                                {DYE_STEM, 0}});
}

static void build_paddles(struct kit *kit)
{
    const float half = 0.22F * kit->look->height;
    for (int i = 0; i < by_detail(kit, 2, 4, 7, 7); i++) {
        /* Each of the first three carries the one that comes three later. */
        const float angle = GOLDEN_ANGLE * (float)(i % 3);
        const float level = floorf((float)i / 3);
        const v3 at = around(angle, half * (0.6F + 0.75F * level), half * (0.7F + 1.5F * level));
        kit_ball(kit,
                 (struct placing){at, V3(0.72F * half, 0.25F * half, half),
                                  V3(0, 0.45F, angle + 0.5F * level)},
                 (struct coat){DYE_BODY, 0.2F * level});
        if (i > 3)
            kit_accent(kit, v3_add(at, around(angle, 0.4F * half, half)), UP, 0.6F * half);
    }
}

static void build_mushrooms(struct kit *kit)
{
    const struct look *look = kit->look;
    for (int i = 0; i < by_detail(kit, 1, 2, 4, 4); i++) {
        const float share = 1 / (1 + 0.45F * (float)i);
        add_mushroom(kit, around(GOLDEN_ANGLE * (float)i, i > 0 ? 0.6F * look->radius : 0, 0),
                     share * look->height, 0.6F * share * look->radius);
    }
}

const struct shape HERB_SHAPES[] = {
    {"Grass", build_grass, 1.35F, 0.62F, 0.16F, .bears = false},
    {"Reed", build_reed, 2.9F, 0.24F, 0.1F, .bears = true},
    {"Grain", build_grain, 2.4F, 0.3F, 0.12F, .bears = true},
    {"Flower", build_flower, 1.5F, 0.55F, 0.12F, .bears = true},
    {"Spike", build_spike, 1.8F, 0.42F, 0.1F, .bears = true},
    {"Plume", build_plume, 1.5F, 0.5F, 0.14F, .bears = true},
    {"Fern", build_fern, 1.5F, 0.9F, 0.1F, .bears = false},
    {"Succulent", build_succulent, 1.5F, 0.9F, 0, .bears = false},
    {"Leafy", build_leafy, 1.1F, 0.8F, 0.08F, .bears = false},
    {"Broadleaf", build_broadleaf, 1.5F, 0.5F, 0.06F, .bears = false},
    {"Stalk", build_stalk, 2.2F, 0.32F, 0.07F, .bears = false},
    {"Climber", build_climber, 2.1F, 0.17F, 0.02F, .bears = false},
    {"Shrub", build_shrub, 1.6F, 0.66F, 0.04F, .bears = false},
    {"Heath", build_heath, 1.3F, 0.8F, 0.04F, .bears = false},
    {"Creeper", build_creeper, 0.55F, 1.8F, 0.04F, .bears = false},
    {"Cushion", build_cushion, 0.35F, 2.4F, 0, .bears = false},
    {"Head", build_head, 0.9F, 0.9F, 0, .bears = false},
    {"Gourd", build_gourd, 1.1F, 1, 0, .bears = true},
    {"Paddles", build_paddles, 2.3F, 0.5F, 0, .bears = false},
    {"Mushrooms", build_mushrooms, 1.2F, 0.7F, 0.02F, .bears = true},
    {0}};
