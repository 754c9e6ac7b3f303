#include "draw/land/rim.h"

#include <sys/param.h>

enum {
    FACES = 4,
    WALL_POINTS = 2 * (SIDE + 1)
};

static const float CAVE_DARKNESS = 0.72F;

void rim_init(struct rim *rim, const struct game *game, const struct relief *relief)
{
    *rim = (struct rim){.length = MAX(relief->size[0], relief->size[1])};
    rim->map = texture_create(UNIT_RIM, GL_RGBA8, rim->length, FACES * game->size[2]);
    glGenVertexArrays(1, &rim->array);
    glGenBuffers(1, &rim->buffer);
    glBindVertexArray(rim->array);
    glBindBuffer(GL_ARRAY_BUFFER, rim->buffer);
    gl_attributes(&(struct attribute){0, 4, GL_UNSIGNED_SHORT, 0, false}, 1, sizeof(struct wall), 0,
                  true);
}

void rim_release(struct rim *rim)
{
    texture_release(&rim->map);
    glDeleteVertexArrays(1, &rim->array);
    glDeleteBuffers(1, &rim->buffer);
    free(rim->walls.items);
}

/* Narrows a chunk's box to its cells on one face of the map. False if it has none. */
static bool narrow_to_face(thorp_box *box, const struct game *game, int face)
{
    const int axis = face / 2;
    const int32_t at = face % 2 == 0 ? 0 : game->size[axis] - 1;
    if (at < box->min[axis] || at >= box->end[axis])
        return false;
    box->min[axis] = at;
    box->end[axis] = at + 1;
    return true;
}

/* Opacity is 0 where there is no stone or soil to show the grain of. */
static void paint_column(struct colour (*texels)[SIDE], int32_t along, const uint8_t *cells,
                         int32_t height, const struct materials *materials)
{
    int32_t sky = height;
    while (sky > 1 && cells[sky - 1] == 0)
        sky--;
    struct colour last = RGB(0);
    for (int32_t z = 0; z < height; z++) {
        const struct material *material = &materials->rows[cells[z]];
        if (cells[z] != 0) {
            last = material->side;
            last.a = material->fluid ? 0 : UINT8_MAX;
        }
        texels[z][along] =
            cells[z] == 0 && z < sky ? colour_mix(last, RGB(0), CAVE_DARKNESS) : last;
    }
}

void rim_paint(const struct rim *rim, const struct game *game, const struct materials *materials,
               const int32_t chunk[2])
{
    const int32_t height = game->size[2];
    for (int face = 0; face < FACES; face++) {
        thorp_box box = chunk_box(game, chunk[0], chunk[1]);
        if (!narrow_to_face(&box, game, face))
            continue;
        uint8_t cells[SIDE * THORP_MAX_WORLD_HEIGHT];
        struct colour texels[THORP_MAX_WORLD_HEIGHT][SIDE];
        MUST(thorp_world_voxels, game->world, &box, cells);
        const int runs = 1 - face / 2;
        for (int32_t along = 0; along < SIDE; along++) {
            const ptrdiff_t column = MIN(along, box.end[runs] - box.min[runs] - 1);
            paint_column(texels, along, cells + column * height, height, materials);
        }
        texture_write(rim->map, box.min[runs] % rim->length, face * height, SIDE, height,
                      GL_UNSIGNED_BYTE, texels);
    }
}

void rim_add(struct rim *rim, const struct view *view, const struct sight *sight,
             const int32_t chunk[2], int32_t highest, int step)
{
    const v3 eye = view->control->camera.lens.eye;
    for (int face = 0; face < FACES; face++) {
        const int axis = face / 2;
        if (face % 2 == 0 ? eye.raw[axis] > 0 : eye.raw[axis] < (float)view->game->size[axis])
            continue;
        thorp_box box = chunk_box(view->game, chunk[0], chunk[1]);
        if (narrow_to_face(&box, view->game, face) &&
            frustum_sees_box(&sight->camera, V3((float)box.min[0], (float)box.min[1], 0),
                             V3((float)box.end[0], (float)box.end[1], (float)highest + 1)))
            *LIST_ADD(rim->walls) =
                (struct wall){(uint16_t)(chunk[0] * SIDE), (uint16_t)(chunk[1] * SIDE),
                              (uint16_t)face, (uint16_t)step};
    }
}

void rim_draw(const struct rim *rim, struct tally *tally)
{
    if (rim->walls.count == 0)
        return;
    texture_bind(rim->map);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(rim->array);
    gl_fill(GL_ARRAY_BUFFER, rim->buffer, rim->walls.items, LIST_BYTES(rim->walls), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, WALL_POINTS, (GLsizei)rim->walls.count);
    tally->triangles += rim->walls.count * (WALL_POINTS - 2);
    tally->calls++;
}
