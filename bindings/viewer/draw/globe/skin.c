/* The cube maps of a planet's colours and relief. */
#include "draw/globe/parts.h"

#include "common/columns.h"

#include <string.h>

enum {
    BAND = 16 /* rows; it divides every side */
};

GLuint cube_create(GLenum format, int side)
{
    GLuint cube = 0;
    glGenTextures(1, &cube);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
    for (GLenum face = 0; face < CUBE_FACES; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, (GLint)format, side, side, 0, GL_RED,
                     GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return cube;
}

v3 cube_direction(int side, int column, int row)
{
    const float s = (float)(2 * column + 1) / (float)side - 1;
    const float t = (float)(2 * (row % side) + 1) / (float)side - 1;
    const v3 on_face[CUBE_FACES] = {V3(1, -t, -s), V3(-1, -t, s), V3(s, 1, t),
                                    V3(s, -1, -t), V3(s, -t, 1),  V3(-s, -t, -1)};
    return v3_unit(on_face[row / side]);
}

void skin_init(struct skin *skin, int side)
{
    skin->side = side;
    for (enum skin_map map = 0; map < SKIN_MAPS; map++)
        skin->maps[map] = cube_create(map == SKIN_RELIEF ? GL_RG16F : GL_RGBA8, side);
}

void skin_release(struct skin *skin)
{
    glDeleteTextures(SKIN_MAPS, skin->maps);
    *skin = (struct skin){0};
}

static void write_band(const struct skin *skin, enum skin_map map, const void *texels)
{
    const GLenum face = GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)(skin->rows / skin->side);
    const bool is_relief = map == SKIN_RELIEF;
    glBindTexture(GL_TEXTURE_CUBE_MAP, skin->maps[map]);
    glTexSubImage2D(face, 0, 0, skin->rows % skin->side, skin->side, BAND,
                    is_relief ? GL_RG : GL_RGBA, is_relief ? GL_FLOAT : GL_UNSIGNED_BYTE, texels);
}

static void write_surface(const struct skin *skin, const thorp_frame *surface)
{
    const size_t count = thorp_frame_rows(surface);
    const v3 *colours = (const v3 *)column_floats(surface, "color");
    const float *elevations = column_floats(surface, "elevation");
    const float *shores = column_floats(surface, "shore");
    struct colour *land = allocate(count, sizeof *land);
    struct colour *water = allocate(count, sizeof *water);
    v2 *relief = allocate(count, sizeof *relief);
    for (size_t i = 0; i < count; i++) {
        const v3 bytes = v3_scale(colours[i], UINT8_MAX);
        struct colour *map = shores[i] < 0 ? water : land;
        map[i] = (struct colour){(uint8_t)bytes.x, (uint8_t)bytes.y, (uint8_t)bytes.z, UINT8_MAX};
        relief[i] = V2(shores[i], elevations[i] / 1000);
    }
    write_band(skin, SKIN_LAND, land);
    write_band(skin, SKIN_WATER, water);
    write_band(skin, SKIN_RELIEF, relief);
    free(land);
    free(water);
    free(relief);
}

void skin_paint(struct skin *skin, const struct atlas *atlas, const thorp_engine *engine,
                int32_t *tiles)
{
    const int count = skin->side * BAND;
    v3 *directions = allocate((size_t)count, sizeof *directions);
    for (int i = 0; i < count; i++)
        directions[i] = cube_direction(skin->side, i % skin->side, skin->rows + i / skin->side);
    thorp_frame *surface = NULL;
    MUST(thorp_planet_surface, atlas->planet, (const float *)directions, (size_t)count, engine,
         &surface);
    write_surface(skin, surface);
    if (tiles != NULL)
        memcpy(tiles + (ptrdiff_t)skin->rows * skin->side, column_integers(surface, "tile"),
               (size_t)count * sizeof *tiles);
    thorp_frame_release(surface);
    free(directions);
    skin->rows += BAND;
}
