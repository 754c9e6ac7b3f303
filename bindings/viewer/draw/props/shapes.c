#include "draw/props/shapes.h"

#include "common/words.h"

const struct shape *shape_named(const char *name)
{
    const struct shape *const lists[] = {TREE_SHAPES, HERB_SHAPES, OBJECT_SHAPES, NULL};
    for (size_t list = 0; lists[list] != NULL; list++) {
        for (const struct shape *shape = lists[list]; shape->name != NULL; shape++) {
            if (words_equal(shape->name, name))
                return shape;
        }
    }
    fatal("the viewer has no shape %s", name);
}

/* One of so many directions that cover a crown, from its top down. */
static v3 over_crown(const struct kit *kit, const struct crown *crown, int i, int count)
{
    const float z = 1 - (crown->dome ? 1 : 1.75F) * ((float)i + 0.3F) / (float)count;
    return around(kit_spot(kit, i, count).angle + crown->middle.z, sqrtf(1 - z * z), z);
}

static v3 in_crown(const struct crown *crown, v3 way, float share)
{
    const v3 out = V3(way.x * crown->radius, way.y * crown->radius, way.z * crown->half_height);
    return v3_along(crown->middle, out, share);
}

static v3 bent(const struct crown *crown, v3 way)
{
    return v3_add(v3_along(way, crown->side, 0.8F), V3(0, 0, 0.45F));
}

void add_crown(struct kit *kit, struct crown crown)
{
    const float slimness = crown.half_height / crown.radius;
    const float squash = glm_clamp(sqrtf(slimness), 0.6F, 1.25F);
    const float share = fminf(1.25F, 0.16F + 1.45F / sqrtf((float)crown.puffs));
    const float radius = crown.radius * share * fmaxf(1, sqrtf(slimness / squash));
    const float base_tone = 0.25F * crown.side.z - 0.05F;
    const float out = crown.puffs > 1 ? 1.08F - 0.75F * share : 0;
    for (int i = 0; i < crown.puffs; i++) {
        const v3 way = over_crown(kit, &crown, i, crown.puffs);
        const v3 at = in_crown(&crown, way, out * (1 + 0.2F * kit_luck(kit, i, 1)));
        const float tone =
            base_tone + (crown.puffs > 1 ? 0.42F * way.z : 0) + 0.14F * kit_luck(kit, i, 2);
        kit_puff(kit, (struct puff){at,
                                    bent(&crown, way),
                                    radius * (1 + 0.15F * kit_luck(kit, i, 3)),
                                    squash,
                                    crown.dab,
                                    {DYE_BODY, tone}});
    }

    const int sprigs = crown.dab == DAB_PUFF ? by_detail(kit, 0, 0, 0, 2 * crown.puffs) : 0;
    for (int i = 0; i < sprigs; i++) {
        const v3 way = over_crown(kit, &crown, i, sprigs);
        const float tone = base_tone + 0.15F + 0.5F * way.z + 0.2F * kit_luck(kit, i, 4);
        kit_puff(kit, (struct puff){in_crown(&crown, way, 0.95F + 0.1F * kit_luck(kit, i, 5)),
                                    bent(&crown, way),
                                    0.42F * radius,
                                    1,
                                    DAB_SPRIG,
                                    {DYE_BODY, tone}});
    }

    const int accents = 2 * crown.puffs;
    for (int i = 0; i < accents; i++) {
        const v3 way = over_crown(kit, &crown, i, accents);
        kit_accent(kit, in_crown(&crown, way, 1 + 0.08F * kit_luck(kit, i, 6)), bent(&crown, way),
                   sqrtf(crown.radius) * (kit->detail > 1 ? 0.36F : 0.45F));
    }
}

void add_mushroom(struct kit *kit, v3 foot, float height, float radius)
{
    static const struct ring CAP[] = {{0, 0.2F},     {0.9F, 0},      {1, 0.12F}, {0.88F, 0.5F},
                                      {0.6F, 0.82F}, {0.28F, 0.97F}, {0, 1}};
    static const struct ring FAR_CAP[] = {{1, 0}, {0.65F, 0.75F}, {0, 1}};
    const float depth = fminf(0.62F * radius, height / 2);
    const v3 top = V3(1.3F * foot.x + 0.1F * radius, 1.3F * foot.y, height - depth);
    kit_limb(kit, (struct limb){V3(foot.x, foot.y, -0.4F),
                                V3(foot.x, foot.y, height / 2),
                                V3(top.x, top.y, top.z + depth / 2),
                                0.22F * radius,
                                0.11F * radius,
                                0.6F,
                                {DYE_STEM, 0.2F}});
    const bool near = kit->detail > 1;
    const size_t first = kit_turned(
        kit, near ? CAP : FAR_CAP, near ? COUNT_OF(CAP) : COUNT_OF(FAR_CAP),
        by_detail(kit, 4, 6, 9, 16), (struct placing){top, V3(radius, radius, depth), V3(0, 0, 0)},
        (struct coat){DYE_ACCENT, -0.15F});
    const int spots = radius > 1 ? by_detail(kit, 0, 0, 7, 12) : 0;
    for (int i = 0; i < spots; i++) {
        const struct spot spot = kit_spot(kit, i, spots);
        const float out = 0.88F * spot.out;
        const v3 at = around(spot.angle, out * radius, depth * (sqrtf(1 - out * out) + 0.03F));
        const float size = radius * (0.09F + 0.03F * kit_luck(kit, i, 0));
        kit_turned(kit, FAR_CAP, COUNT_OF(FAR_CAP), 6,
                   (struct placing){v3_add(top, at), V3(size, size, size / 4),
                                    V3(0, 0.95F * out * out + 0.1F, spot.angle)},
                   (struct coat){DYE_ACCENT, 1});
    }
    kit_yield(kit, first, top, radius);
}
