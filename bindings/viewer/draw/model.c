#include "draw/model.h"

static v3 placed(v3 point, struct placing placing)
{
    glm_vec3_mul(point.raw, placing.size.raw, point.raw);
    glm_vec3_rotate(point.raw, placing.turn.x, GLM_XUP);
    glm_vec3_rotate(point.raw, placing.turn.y, GLM_YUP);
    glm_vec3_rotate(point.raw, placing.turn.z, GLM_ZUP);
    return v3_add(point, placing.at);
}

static size_t vertices_in(struct ring ring, size_t sides)
{
    return ring.radius > 0 ? sides : 1;
}

static void add_triangle(struct model *model, size_t a, size_t b, size_t c)
{
    if (a == b || b == c || c == a)
        return;
    uint32_t *corners = LIST_EXTEND(model->corners, 3);
    corners[0] = (uint32_t)a;
    corners[1] = (uint32_t)b;
    corners[2] = (uint32_t)c;
}

/* Joins the last two rings of vertices, which have so many each. */
static void add_band(struct model *model, size_t below, size_t above, size_t sides)
{
    const size_t top = model->vertices.count - above;
    const size_t bottom = top - below;
    for (size_t side = 0; side < sides; side++) {
        const size_t next = side + 1;
        add_triangle(model, bottom + side % below, bottom + next % below, top + next % above);
        add_triangle(model, bottom + side % below, top + next % above, top + side % above);
    }
}

size_t model_add_turned(struct model *model, const struct ring *outline, size_t rings, size_t sides,
                        struct placing placing, struct paint paint)
{
    const size_t first = model->vertices.count;
    for (size_t i = 0; i < rings; i++) {
        const struct ring ring = outline[i];
        for (size_t side = 0; side < vertices_in(ring, sides); side++) {
            const float angle = TAU * (float)side / (float)sides;
            const v3 point = V3(ring.radius * cosf(angle), ring.radius * sinf(angle), ring.z);
            *LIST_ADD(model->vertices) =
                (struct model_vertex){.position = placed(point, placing), .paint = paint};
        }
        if (i > 0 && (ring.radius != outline[i - 1].radius || ring.z != outline[i - 1].z))
            add_band(model, vertices_in(outline[i - 1], sides), vertices_in(ring, sides), sides);
    }
    model_smooth(model, first);
    return first;
}

size_t model_add_ball(struct model *model, size_t rings, size_t sides, struct placing placing,
                      struct paint paint)
{
    struct ring *outline = allocate(rings + 2, sizeof *outline);
    for (size_t i = 0; i < rings + 2; i++) {
        const float angle = GLM_PIf * (float)i / (float)(rings + 1);
        outline[i] = (struct ring){i == rings + 1 ? 0 : sinf(angle), -cosf(angle)};
    }
    const size_t first = model_add_turned(model, outline, rings + 2, sides, placing, paint);
    free(outline);
    return first;
}

void model_add_block(struct model *model, struct placing placing, struct paint paint)
{
    static const float ROUND[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const size_t first = model->vertices.count;
    for (int face = 0; face < 6; face++) {
        const int axis = face / 2;
        const float way = face % 2 == 0 ? -1.0F : 1.0F;
        const size_t start = model->vertices.count;
        for (size_t i = 0; i < COUNT_OF(ROUND); i++) {
            v3 point;
            point.raw[axis] = way;
            point.raw[(axis + 1) % 3] = ROUND[i][0] * way;
            point.raw[(axis + 2) % 3] = ROUND[i][1];
            *LIST_ADD(model->vertices) =
                (struct model_vertex){.position = placed(point, placing), .paint = paint};
        }
        add_triangle(model, start, start + 1, start + 2);
        add_triangle(model, start, start + 2, start + 3);
    }
    model_smooth(model, first);
}

void model_smooth(struct model *model, size_t first)
{
    struct model_vertex *vertices = model->vertices.items;
    for (size_t i = first; i < model->vertices.count; i++)
        vertices[i].normal = V3(0, 0, 0);
    for (size_t end = model->corners.count; end > 0 && model->corners.items[end - 1] >= first;
         end -= 3) {
        const uint32_t *corners = &model->corners.items[end - 3];
        const v3 origin = vertices[corners[0]].position;
        const v3 face = v3_cross(v3_sub(vertices[corners[1]].position, origin),
                                 v3_sub(vertices[corners[2]].position, origin));
        for (size_t i = 0; i < 3; i++)
            vertices[corners[i]].normal = v3_add(vertices[corners[i]].normal, face);
    }
    for (size_t i = first; i < model->vertices.count; i++)
        vertices[i].normal = v3_unit(vertices[i].normal);
}

void model_release(struct model *model)
{
    free(model->vertices.items);
    free(model->corners.items);
}
