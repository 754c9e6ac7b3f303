#include "draw/masonry/quads.h"

#include <string.h>

enum {
    CUT_DEPTH = 26 /* under the cutaway, down to which rooms can be seen into: a great hall */
};

static uint8_t shaded(uint8_t part, float shade)
{
    return (uint8_t)fminf((float)part * shade, UINT8_MAX);
}

static struct land_vertex vertex_of(const struct block *block, const struct quad_corner *corner,
                                    struct finish finish)
{
    const struct colour colour = corner->normal.z > 0.3F ? finish.fabric->top : finish.fabric->side;
    struct land_vertex vertex = {
        .position = {corner->at.x + (float)block->corner[0], corner->at.y + (float)block->corner[1],
                     corner->at.z},
        .kind = (int8_t)finish.face,
        .colour = {shaded(colour.r, finish.shade), shaded(colour.g, finish.shade),
                   shaded(colour.b, finish.shade), shaded(UINT8_MAX, corner->openness)}};
    for (int axis = 0; axis < 3; axis++)
        vertex.normal[axis] = (int8_t)(corner->normal.raw[axis] * INT8_MAX);
    memcpy(vertex.layers, finish.fabric->pattern, sizeof vertex.layers);
    return vertex;
}

/* The diagonal runs along a hip or a valley, and else between the lighter corners. */
static bool splits_at_first(const struct quad_corner corners[4])
{
    const float steeper =
        fabsf(corners[0].at.z - corners[2].at.z) - fabsf(corners[1].at.z - corners[3].at.z);
    if (steeper != 0)
        return steeper > 0;
    return corners[0].openness + corners[2].openness >= corners[1].openness + corners[3].openness;
}

void quads_add(struct quads *quads, const struct quad_corner corners[4], struct finish finish)
{
    static const uint32_t ORDER[6] = {0, 1, 2, 0, 2, 3};
    const v3 front =
        v3_cross(v3_sub(corners[2].at, corners[0].at), v3_sub(corners[3].at, corners[1].at));
    const uint32_t step = v3_dot(front, corners[0].normal) >= 0 ? 1 : 3;
    const uint32_t start = splits_at_first(corners) ? 0 : 1;
    for (size_t i = 0; i < COUNT_OF(ORDER); i++)
        *LIST_ADD(quads->corners) = (uint32_t)quads->vertices.count + (start + ORDER[i] * step) % 4;
    for (size_t i = 0; i < 4; i++)
        *LIST_ADD(quads->vertices) = vertex_of(&quads->block, &corners[i], finish);
}

void quads_add_flat(struct quads *quads, const v3 corners[4], v3 normal, struct finish finish)
{
    struct quad_corner whole[4];
    for (size_t i = 0; i < 4; i++)
        whole[i] = (struct quad_corner){corners[i], normal, 1};
    quads_add(quads, whole, finish);
}

void quads_add_box(struct quads *quads, v3 corner, v3 opposite, v3 hidden, struct finish finish)
{
    v3 ends[2];
    glm_vec3_minv(corner.raw, opposite.raw, ends[0].raw);
    glm_vec3_maxv(corner.raw, opposite.raw, ends[1].raw);
    for (int side = 0; side < 6; side++) {
        const int axis = side / 2, first = (axis + 1) % 3, second = (axis + 2) % 3;
        v3 normal = V3(0, 0, 0);
        normal.raw[axis] = side % 2 == 0 ? -1 : 1;
        if (v3_dot(normal, hidden) > 0)
            continue;
        v3 round[4];
        for (int i = 0; i < 4; i++) {
            round[i] = ends[side % 2];
            round[i].raw[first] = ends[i == 1 || i == 2].raw[first];
            round[i].raw[second] = ends[i / 2].raw[second];
        }
        quads_add_flat(quads, round, normal, finish);
    }
}

bool quads_show_indoors(const struct quads *quads, int32_t z)
{
    const struct block *block = &quads->block;
    if (block->cutaway < block->sky)
        return z > block->cutaway - CUT_DEPTH;
    return quads->fineness == FINENESS_WHOLE;
}
