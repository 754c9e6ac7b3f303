/* The mods' meshes on a creature. Each slot bends its mesh to the body and ties it to the bones. */
#include "draw/creatures/parts.h"
#include "draw/mod_model.h"

/* By thorp_part_paint. */
static const enum tint TINTS[] = {TINT_PLAIN, TINT_MARK, TINT_BEAK, TINT_HORN, TINT_DARK};

/* From the tip of the tail at -0.5 to the nape at 0.5, and as wide as the body at 0.5. */
static struct hoop on_torso(const struct anatomy *anatomy, v3 point, size_t leg)
{
    (void)leg;
    const float along = glm_clamp(point.x, -0.5F, 0.5F);
    struct hoop hoop = spine_at(anatomy, (along + 0.5F) * (float)(anatomy->joints - 1));
    hoop.at =
        v3_add(hoop.at, V3(point.x - along, 2 * point.y * hoop.width, 2 * point.z * hoop.height));
    return hoop;
}

/* From the hip at 0 through the knee to the foot at -1. A left leg is a right one mirrored. */
static struct hoop on_leg(const struct anatomy *anatomy, v3 point, size_t leg)
{
    const v3 hip = anatomy->rest.legs[leg].hip, knee = anatomy->rest.legs[leg].knee;
    const float down = -2 * point.z;
    const v3 axis =
        down < 1 ? v3_mix(hip, knee, down) : v3_mix(knee, anatomy->rest.legs[leg].foot, down - 1);
    const v3 out = sided(V3(point.x, point.y, 0), hip.y < 0 ? -1 : 1);
    return (struct hoop){.at = v3_along(axis, out, anatomy->leg[leg].length),
                         .paint = hide_on(FIRST_LEG_BONE + BONES_A_LEG * leg,
                                          glm_smoothstep(0.8F, 1.2F, down), TINT_PLAIN)};
}

static struct hoop on_skull(const struct anatomy *anatomy, v3 point, size_t leg)
{
    (void)leg;
    return (struct hoop){.at = on_head(anatomy, point), .paint = hide_on(HEAD_BONE, 0, TINT_PLAIN)};
}

static struct hoop on_back(const struct anatomy *anatomy, v3 point, size_t leg)
{
    (void)leg;
    const struct hoop middle = back_at(anatomy, 0.5F);
    const float length = back_at(anatomy, 1).at.x - back_at(anatomy, 0).at.x;
    struct hoop hoop = back_at(anatomy, glm_clamp_zo(0.5F + point.x / length));
    hoop.at = v3_add(v3_add(middle.at, V3(0, 0, middle.height)), point);
    return hoop;
}

static struct hoop on_tail(const struct anatomy *anatomy, v3 point, size_t leg)
{
    (void)leg;
    struct hoop tip = spine_at(anatomy, 0);
    tip.at = v3_add(tip.at, point);
    return tip;
}

static void turn_inside_out(struct model *model, size_t first_corner)
{
    for (size_t i = first_corner; i < model->corners.count; i += 3) {
        const uint32_t held = model->corners.items[i];
        model->corners.items[i] = model->corners.items[i + 1];
        model->corners.items[i + 1] = held;
    }
}

bool add_graft(struct easel easel, enum creature_graft slot, size_t leg)
{
    static struct hoop (*const placers[CREATURE_GRAFTS])(const struct anatomy *, v3, size_t) = {
        on_torso, on_leg, on_skull, on_skull, on_back, on_tail};
    static const int grains[FINENESSES] = {8, 20, 0};
    const struct mod_part part = easel.anatomy->breed.grafts[slot];
    if (part.mesh == NULL)
        return false;
    const size_t first_corner = easel.model->corners.count;
    const size_t first = model_add_mod_part(easel.model, part, grains[easel.fineness]);
    for (size_t i = first; i < easel.model->vertices.count; i++) {
        struct model_vertex *vertex = &easel.model->vertices.items[i];
        const struct hoop placed = placers[slot](easel.anatomy, vertex->position, leg);
        const enum tint tint = TINTS[vertex->paint.parts[0]];
        const bool has_markings = slot == GRAFT_TORSO && tint == TINT_PLAIN;
        vertex->position = placed.at;
        vertex->paint = retinted(placed.paint, has_markings ? TINT_COAT : tint);
    }
    if (slot == GRAFT_LEG && easel.anatomy->rest.legs[leg].hip.y < 0)
        turn_inside_out(easel.model, first_corner);
    model_smooth(easel.model, first);
    return true;
}
