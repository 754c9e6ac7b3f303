#include "draw/land/meshes.h"

#include "common/columns.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

static const struct attribute ATTRIBUTES[] = {
    {0, 3, GL_FLOAT, offsetof(struct land_vertex, position), false},
    {1, 4, GL_BYTE, offsetof(struct land_vertex, normal), true},
    {2, 4, GL_UNSIGNED_BYTE, offsetof(struct land_vertex, colour), true},
    {3, 4, GL_UNSIGNED_BYTE, offsetof(struct land_vertex, layers), true},
    {4, 4, GL_UNSIGNED_BYTE, offsetof(struct land_vertex, layers) + 4, true},
};

void meshes_init(struct meshes *meshes)
{
    *meshes = (struct meshes){.vertices.unit = sizeof(struct land_vertex),
                              .corners.unit = sizeof(uint32_t)};
    glGenVertexArrays(1, &meshes->array);
}

void meshes_release(struct meshes *meshes)
{
    arena_release(&meshes->vertices);
    arena_release(&meshes->corners);
    glDeleteVertexArrays(1, &meshes->array);
    free(meshes->packed.items);
}

/* Water and lava share a mesh but never blend, so the nearest fluid's colour tells them apart. */
static bool is_lava(const struct materials *materials, struct colour colour)
{
    int nearest = INT_MAX;
    bool lava = false;
    for (const struct material *row = materials->rows; row < materials->rows + materials->count;
         row++) {
        if (!row->fluid)
            continue;
        const int distance = abs(row->top.r - colour.r) + abs(row->top.g - colour.g) +
                             abs(row->top.b - colour.b) + abs(row->top.a - colour.a);
        if (distance < nearest) {
            nearest = distance;
            lava = row->lava;
        }
    }
    return lava;
}

static void mark_lava(struct land_vertex *vertices, size_t count, const struct materials *materials)
{
    for (size_t i = 0; i < count; i++) {
        if (i > 0 &&
            memcmp(&vertices[i].colour, &vertices[i - 1].colour, sizeof(struct colour)) == 0)
            vertices[i].kind = vertices[i - 1].kind;
        else
            vertices[i].kind = is_lava(materials, vertices[i].colour) ? INT8_MAX : 0;
    }
}

/* Returns the lowest z. */
static float pack(struct land_vertex *out, const thorp_frame *vertices, bool textured)
{
    const float *positions = column_floats(vertices, "position");
    const float *normals = column_floats(vertices, "normal");
    const uint8_t *colours = column_bytes(vertices, "color");
    const float *layers = textured ? column_floats(vertices, "layers") : NULL;
    const size_t count = thorp_frame_rows(vertices);
    float lowest = THORP_MAX_WORLD_HEIGHT;
    for (size_t i = 0; i < count; i++) {
        out[i] = (struct land_vertex){0};
        memcpy(out[i].position, positions + 3 * i, sizeof out[i].position);
        memcpy(&out[i].colour, colours + 4 * i, sizeof out[i].colour);
        for (size_t axis = 0; axis < 3; axis++)
            out[i].normal[axis] = (int8_t)(normals[3 * i + axis] * INT8_MAX);
        for (size_t layer = 0; textured && layer < TERRAIN_LAYERS; layer++)
            out[i].layers[layer] = (uint8_t)(layers[TERRAIN_LAYERS * i + layer] * UINT8_MAX);
        lowest = glm_min(lowest, out[i].position[2]);
    }
    return lowest;
}

void meshes_store(struct meshes *meshes, struct piece *piece, const struct land_vertex *vertices,
                  size_t count, const void *corners, size_t triangles)
{
    piece->triangles = triangles;
    piece->vertices = arena_store(&meshes->vertices, vertices, count * sizeof *vertices);
    piece->corners = arena_store(&meshes->corners, corners, 3 * triangles * sizeof(uint32_t));
}

void meshes_build(struct meshes *meshes, struct piece *piece, thorp_world *world,
                  const struct materials *materials, const thorp_mesh_def *def,
                  thorp_surface surface, const int32_t chunk[2])
{
    thorp_mesh_def wanted = *def;
    wanted.textured = surface == THORP_SURFACE_LAND;
    thorp_mesh mesh;
    MUST(thorp_world_mesh_chunk, world, &wanted, surface, chunk[0], chunk[1], &mesh);
    meshes_drop(meshes, piece);
    const size_t triangles = thorp_frame_rows(mesh.triangles);
    if (triangles > 0) {
        const size_t count = thorp_frame_rows(mesh.vertices);
        meshes->packed.count = 0;
        struct land_vertex *packed = LIST_EXTEND(meshes->packed, count);
        piece->lowest = pack(packed, mesh.vertices, wanted.textured);
        if (surface == THORP_SURFACE_WATER)
            mark_lava(packed, count, materials);
        meshes_store(meshes, piece, packed, count, column_integers(mesh.triangles, "corners"),
                     triangles);
    }
    thorp_frame_release(mesh.vertices);
    thorp_frame_release(mesh.triangles);
}

void meshes_drop(struct meshes *meshes, struct piece *piece)
{
    arena_free(&meshes->vertices, piece->vertices);
    arena_free(&meshes->corners, piece->corners);
    *piece = (struct piece){0};
}

void meshes_draw(const struct meshes *meshes, const struct batch *batch, struct tally *tally)
{
    if (batch->triangles == 0)
        return;
    glBindVertexArray(meshes->array);
    glBindBuffer(GL_ARRAY_BUFFER, meshes->vertices.buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes->corners.buffer);
    gl_attributes(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(struct land_vertex), 0, false);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, batch->counts.items, GL_UNSIGNED_INT,
                                  batch->starts.items, (GLsizei)batch->counts.count,
                                  batch->bases.items);
    tally->triangles += batch->triangles;
    tally->calls++;
}

void batch_clear(struct batch *batch)
{
    batch->counts.count = batch->starts.count = batch->bases.count = batch->triangles = 0;
}

void batch_add(struct batch *batch, const struct piece *piece)
{
    if (piece->triangles == 0)
        return;
    *LIST_ADD(batch->counts) = (GLsizei)(3 * piece->triangles);
    *LIST_ADD(batch->starts) = gl_offset(piece->corners.start * sizeof(uint32_t));
    *LIST_ADD(batch->bases) = (GLint)piece->vertices.start;
    batch->triangles += piece->triangles;
}

void batch_release(struct batch *batch)
{
    free(batch->counts.items);
    free(batch->starts.items);
    free(batch->bases.items);
}
