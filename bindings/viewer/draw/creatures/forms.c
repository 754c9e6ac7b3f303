/* The few shapes that every part of a creature is made of. */
#include "draw/creatures/parts.h"

static size_t sides_for(struct easel easel, size_t sides)
{
    static const float shares[FINENESSES] = {0.35F, 0.6F, 1};
    return (size_t)fmaxf(roundf((float)sides * shares[easel.fineness] / 2) * 2, 4);
}

static v3 way_at(const struct hoop *hoops, size_t count, size_t i)
{
    return v3_unit(v3_sub(hoops[i + 1 < count ? i + 1 : i].at, hoops[i > 0 ? i - 1 : 0].at));
}

void form_tube(struct easel easel, const struct hoop *hoops, size_t count, size_t sides)
{
    sides = sides_for(easel, sides);
    struct ring *outline = allocate(count + 2, sizeof *outline);
    for (size_t i = 0; i < count + 2; i++)
        outline[i] = (struct ring){i > 0 && i <= count ? 1.0F : 0, (float)i};
    const size_t first = model_add_turned(easel.model, outline, count + 2, sides,
                                          (struct placing){.size = V3(1, 1, 1)}, hoops[0].paint);
    free(outline);

    /* The straight tube is now bent through the hoops, with a low dome at each end. */
    v3 right = fabsf(way_at(hoops, count, 0).y) > 0.95F ? V3(1, 0, 0) : V3(0, 1, 0);
    for (size_t index = first; index < easel.model->vertices.count; index++) {
        struct model_vertex *vertex = &easel.model->vertices.items[index];
        const float ring = roundf(vertex->position.z);
        const size_t i = (size_t)glm_clamp(ring - 1, 0, (float)count - 1);
        const v3 way = way_at(hoops, count, i);
        right = v3_unit(v3_along(right, way, -v3_dot(right, way)));
        const float dome = (ring - 1 - (float)i) * fminf(hoops[i].width, hoops[i].height) * 0.7F;
        v3 at = v3_along(hoops[i].at, way, dome);
        at = v3_along(at, v3_cross(right, way), vertex->position.x * hoops[i].height);
        vertex->position = v3_along(at, right, vertex->position.y * hoops[i].width);
        vertex->paint = hoops[i].paint;
    }
    model_smooth(easel.model, first);
}

void form_ball(struct easel easel, struct placing placing, size_t sides, struct paint paint)
{
    sides = sides_for(easel, sides);
    model_add_ball(easel.model, sides * 2 / 3, sides, placing, paint);
}

static size_t hoops_for(struct easel easel)
{
    return 2 + 2 * (size_t)easel.fineness;
}

void form_horn(struct easel easel, v3 from, v3 over, v3 to, float radius, struct paint paint)
{
    struct hoop hoops[6];
    const size_t count = hoops_for(easel);
    for (size_t i = 0; i < count; i++) {
        const float share = (float)i / (float)(count - 1);
        const float own = radius * (1 - 0.85F * share * sqrtf(share));
        const v3 at = v3_mix(v3_mix(from, over, share), v3_mix(over, to, share), share);
        hoops[i] = (struct hoop){at, own, own, paint};
    }
    form_tube(easel, hoops, count, 6);
}

void form_leaf(struct easel easel, v3 from, v3 to, float radius, bool level, struct paint paint)
{
    struct hoop hoops[6];
    const size_t count = hoops_for(easel);
    for (size_t i = 0; i < count; i++) {
        const float own = radius * sinf(0.55F + 2.35F * (float)i / (float)(count - 1));
        hoops[i] = (struct hoop){v3_mix(from, to, (float)i / (float)(count - 1)),
                                 level ? own : own * 0.3F, level ? own * 0.3F : own, paint};
    }
    form_tube(easel, hoops, count, 6);
}
