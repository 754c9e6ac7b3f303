#include "draw/props/kit.h"

enum {
    MAX_LIMB_STEPS = 6
};

struct spot kit_spot(const struct kit *kit, int part, int count)
{
    return (struct spot){GOLDEN_ANGLE * (float)part + 0.35F * kit_luck(kit, part, 90),
                         sqrtf(((float)part + 0.4F) / (float)count)};
}

void kit_vertex(struct kit *kit, struct prop_vertex vertex, struct coat coat)
{
    vertex.dye = (uint8_t)coat.dye;
    vertex.tone += coat.tone;
    vertex.normal = v3_unit(vertex.normal);
    vertex.openness = glm_clamp(0.95F + 0.3F * vertex.tone, 0.6F, 1);
    *LIST_ADD(kit->vertices) = vertex;
}

void kit_triangle(struct kit *kit, enum stuff stuff, size_t a, size_t b, size_t c)
{
    const size_t corners[] = {a, b, c};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        *LIST_ADD(kit->corners[stuff]) = (uint32_t)corners[i];
}

void kit_polygon(struct kit *kit, enum stuff stuff, size_t corners)
{
    const size_t first = kit->vertices.count - corners;
    for (size_t i = first + 2; i < kit->vertices.count; i++)
        kit_triangle(kit, stuff, first, i - 1, i);
}

void kit_yield(struct kit *kit, size_t first, v3 heart, float reach)
{
    for (size_t i = first; i < kit->vertices.count; i++) {
        kit->vertices.items[i].heart = heart;
        kit->vertices.items[i].reach = reach;
    }
}

/* Its strokes run up it. */
size_t kit_take_model(struct kit *kit, struct model *model, const struct coat *coats)
{
    const size_t first = kit->vertices.count;
    for (size_t i = 0; i < model->vertices.count; i++) {
        const v3 at = model->vertices.items[i].position;
        const v3 normal = model->vertices.items[i].normal;
        const float near_ground = 1 - glm_smoothstep(-0.3F, 0.2F * kit->look->height, at.z);
        kit_vertex(kit,
                   (struct prop_vertex){.position = at,
                                        .normal = normal,
                                        .place = V2(0.6F * at.x + 0.4F * at.y, 0.22F * at.z),
                                        .tone = 0.3F * normal.z - 0.35F * near_ground,
                                        .dab = DAB_STROKES},
                   coats[model->vertices.items[i].paint.parts[0]]);
    }
    for (size_t i = 0; i < model->corners.count; i++)
        *LIST_ADD(kit->corners[STUFF_SOLID]) = (uint32_t)first + model->corners.items[i];
    model_release(model);
    return first;
}

size_t kit_turned(struct kit *kit, const struct ring *outline, size_t rings, int sides,
                  struct placing placing, struct coat coat)
{
    struct model model = {0};
    model_add_turned(&model, outline, rings, (size_t)sides, placing, (struct paint){0});
    return kit_take_model(kit, &model, &coat);
}

size_t kit_ball(struct kit *kit, struct placing placing, struct coat coat)
{
    struct model model = {0};
    model_add_ball(&model, (size_t)by_detail(kit, 1, 2, 3, 5), (size_t)by_detail(kit, 4, 5, 8, 12),
                   placing, (struct paint){0});
    return kit_take_model(kit, &model, &coat);
}

void kit_limb(struct kit *kit, struct limb limb)
{
    const bool stout = limb.radius > 0.025F * kit->look->height;
    const int steps = stout ? by_detail(kit, 1, 1, 3, MAX_LIMB_STEPS) : by_detail(kit, 1, 1, 2, 3);
    const int sides = stout ? by_detail(kit, 3, 4, 6, 9) : by_detail(kit, 3, 3, 3, 5);
    struct ring outline[MAX_LIMB_STEPS + 4];
    size_t rings = 0;
    if (limb.flare > 0 && steps > 1) /* roots, for where the ground falls away */
        outline[rings++] = (struct ring){limb.radius * (1.3F + limb.flare),
                                         -2.5F * limb.radius / (limb.to.z - limb.from.z)};
    for (int step = 0; step <= steps; step++) {
        const float share = powf((float)step / (float)steps, limb.flare > 0 ? 1.5F : 1);
        const float flare = steps > 1 ? limb.flare * expf(-9 * share) : limb.flare / 8;
        outline[rings++] =
            (struct ring){glm_lerp(limb.radius, limb.end_radius, share) * (1 + flare), share};
    }
    if (limb.end_radius > limb.radius / 2) {
        const float cap = limb.end_radius / v3_length(v3_sub(limb.to, limb.by)) / 2;
        if (kit->detail > 1)
            outline[rings++] = (struct ring){0.7F * limb.end_radius, 1 + 0.65F * cap};
        outline[rings++] = (struct ring){0, 1 + cap};
    }

    struct model model = {0};
    model_add_turned(&model, outline, rings, (size_t)sides, (struct placing){.size = V3(1, 1, 1)},
                     (struct paint){0});
    const v3 run = v3_sub(limb.to, limb.from);
    const v3 aside = v3_unit(V3(-run.y, run.x + 1e-4F, 0));
    for (size_t i = 0; i < model.vertices.count; i++) {
        v3 *point = &model.vertices.items[i].position;
        const v3 early = v3_mix(limb.from, limb.by, point->z);
        const v3 late = v3_mix(limb.by, limb.to, point->z);
        const v3 across = v3_unit(v3_cross(v3_sub(late, early), aside));
        *point =
            v3_along(v3_along(v3_mix(early, late, point->z), aside, point->x), across, point->y);
    }
    model_smooth(&model, 0);
    kit_take_model(kit, &model, &limb.coat);
}

void kit_puff(struct kit *kit, struct puff puff)
{
    static const v2 CORNERS[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    const size_t first = kit->vertices.count;
    const float roll = 0.6F * kit_luck(kit, (int)(puff.at.x * 97 + puff.at.z * 31), 91);
    struct prop_vertex vertex = {.position = puff.at,
                                 .normal = puff.outwards,
                                 .squash = puff.squash,
                                 .dab = (uint8_t)puff.dab};
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        vertex.facing = v3_scale(V3(CORNERS[i].x, CORNERS[i].y, 0), puff.radius);
        glm_vec3_rotate(vertex.facing.raw, roll, GLM_ZUP);
        vertex.place = V2((CORNERS[i].x + 1) / 2, (CORNERS[i].y + 1) / 2);
        kit_vertex(kit, vertex, puff.coat);
    }
    /* Large ones bulge, so that they pass through each other smoothly as the camera turns. */
    if (kit->detail > 0 && (puff.dab == DAB_PUFF || puff.dab == DAB_NEEDLES)) {
        vertex.facing = V3(0, 0, 0.7F * puff.radius);
        vertex.place = V2(0.5F, 0.5F);
        kit_vertex(kit, vertex, puff.coat);
        for (size_t i = 0; i < 4; i++)
            kit_triangle(kit, STUFF_THIN, first + i, first + (i + 1) % 4, first + 4);
    } else {
        kit_polygon(kit, STUFF_THIN, 4);
    }
    kit_yield(kit, first, puff.at, fmaxf(puff.radius, 0.4F * kit->look->radius));
}

v3 kit_leaf(struct kit *kit, struct leaf leaf)
{
    const bool is_blade = leaf.dab == DAB_PLAIN;
    const int steps = leaf.length > 2 && !is_blade ? by_detail(kit, 1, 2, 3, 5)
                                                   : by_detail(kit, 1, is_blade ? 1 : 2, 2, 4);
    const v3 aside = around(leaf.angle + GLM_PI_2f, leaf.width / 2, 0);
    const size_t first = kit->vertices.count;
    v3 at = leaf.root;
    for (int step = 0; step <= steps; step++) {
        const float share = (float)step / (float)steps;
        struct prop_vertex vertex = {.normal = around(leaf.angle, 0.55F * share, 1),
                                     .squash = 1,
                                     .tone = 0.85F * share - 0.45F,
                                     .dab = (uint8_t)leaf.dab};
        for (int side = -1; side <= 1; side += 2) {
            vertex.position = is_blade ? at : v3_along(at, aside, (float)side);
            vertex.facing.x = is_blade ? (float)side * leaf.width / 2 * (1 - share * share) : 0;
            vertex.place = V2((float)(side + 1) / 2, share);
            kit_vertex(kit, vertex, leaf.coat);
        }
        const size_t last = kit->vertices.count - 1;
        if (step > 0)
            kit_triangle(kit, STUFF_THIN, last - 3, last - 2, last - 1);
        if (step > 0 && !(is_blade && step == steps))
            kit_triangle(kit, STUFF_THIN, last - 2, last, last - 1);
        const float slope = leaf.rise - leaf.droop * ((float)step + 0.5F) / (float)steps;
        if (step < steps)
            at = v3_along(at, around(leaf.angle, cosf(slope), sinf(slope)),
                          leaf.length / (float)steps);
    }
    kit_yield(kit, first, leaf.root, 0.6F * leaf.length);
    return at;
}

void kit_accent(struct kit *kit, v3 at, v3 outwards, float radius)
{
    const enum accent accent = kit->look->accent;
    if (accent == ACCENT_FRUIT)
        kit_puff(kit, (struct puff){at, outwards, 0.65F * radius, 1, DAB_BERRIES, {DYE_ACCENT, 0}});
    if (accent == ACCENT_BLOSSOM)
        kit_puff(kit, (struct puff){at, outwards, radius, 1, DAB_BLOSSOM, {DYE_ACCENT, 0.1F}});
}
