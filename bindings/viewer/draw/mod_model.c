#include "draw/mod_model.h"

/* OBJ has y up and z ahead, and so x to the left. */
static v3 position_in(const thorp_part_mesh *mesh, size_t vertex)
{
    const float *at = &mesh->positions[3 * vertex];
    return V3(at[2], -at[0], at[1]);
}

static float longest_side(const thorp_part_mesh *mesh, v3 *low)
{
    v3 high = *low = position_in(mesh, 0);
    for (size_t i = 1; i < mesh->vertex_count; i++) {
        const v3 at = position_in(mesh, i);
        for (int axis = 0; axis < 3; axis++) {
            low->raw[axis] = fminf(low->raw[axis], at.raw[axis]);
            high.raw[axis] = fmaxf(high.raw[axis], at.raw[axis]);
        }
    }
    return fmaxf(fmaxf(high.x - low->x, high.y - low->y), fmaxf(high.z - low->z, 1e-6F));
}

/* For each vertex, the first in its cell. The caller frees it. */
static uint32_t *find_leaders(const thorp_part_mesh *mesh, int grain)
{
    uint32_t *leaders = allocate(mesh->vertex_count, sizeof *leaders);
    const size_t side = (size_t)grain + 1;
    uint32_t *cells = allocate(side * side * side, sizeof *cells); /* counted from 1 */
    v3 low;
    const float scale = (float)grain / longest_side(mesh, &low);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const v3 at = v3_scale(v3_sub(position_in(mesh, i), low), scale);
        uint32_t *cell = &cells[((size_t)at.x * side + (size_t)at.y) * side + (size_t)at.z];
        if (*cell == 0 || grain == 0)
            *cell = i + 1;
        leaders[i] = *cell - 1;
    }
    free(cells);
    return leaders;
}

size_t model_add_mod_part(struct model *model, struct mod_part part, int grain)
{
    const thorp_part_mesh *mesh = part.mesh;
    const size_t first = model->vertices.count;
    uint32_t *leaders = find_leaders(mesh, grain);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        *LIST_ADD(model->vertices) =
            (struct model_vertex){.position = v3_scale(position_in(mesh, leaders[i]), part.size),
                                  .paint = {{mesh->paints[i]}}};
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        const uint32_t *corners = &mesh->corners[3 * triangle];
        const uint32_t a = leaders[corners[0]], b = leaders[corners[1]], c = leaders[corners[2]];
        /* Backwards, since these axes are the mirror image of the file's. */
        for (size_t i = 3; a != b && b != c && c != a && i-- > 0;)
            *LIST_ADD(model->corners) = (uint32_t)first + corners[i];
    }
    free(leaders);
    return first;
}
