/* The map of what is explored, in which each texel blends the tiles around it. */
#include "draw/globe/parts.h"

#include <string.h>

enum {
    FACE_TEXELS = COARSE_SIDE * COARSE_SIDE
};

static const float REACH = 1.3F; /* of a tile, in steps between neighbours */

void fog_init(struct fog *fog, const struct atlas *atlas)
{
    fog->tiles = allocate((size_t)CUBE_FACES * FACE_TEXELS, sizeof *fog->tiles);
    fog->explored = allocate(atlas->count, sizeof *fog->explored);
}

void fog_release(struct fog *fog)
{
    glDeleteTextures(1, &fog->map);
    free(fog->tiles);
    free(fog->explored);
    *fog = (struct fog){0};
}

static float explored_share(const struct atlas *atlas, int32_t own, v3 point)
{
    const float reach = REACH * atlas->spacing;
    float explored = 0;
    float all = FLT_MIN;
    for (int side = -1; side < THORP_MAX_NEIGHBORS; side++) {
        const int32_t tile = side < 0 ? own : atlas->neighbours[own][side];
        if (tile == NO_TILE)
            continue;
        const v3 gap = v3_sub(point, atlas->centres[tile]);
        const float left = fmaxf(1 - v3_dot(gap, gap) / (reach * reach), 0);
        all += left * left;
        explored += atlas->explored[tile] ? left * left : 0;
    }
    return explored / all;
}

void fog_follow(struct fog *fog, const struct atlas *atlas)
{
    if (fog->map != 0 && memcmp(fog->explored, atlas->explored, atlas->count) == 0)
        return;
    memcpy(fog->explored, atlas->explored, atlas->count);
    glDeleteTextures(1, &fog->map);
    fog->map = cube_create(GL_R8, COARSE_SIDE);
    uint8_t texels[FACE_TEXELS];
    for (int face = 0; face < CUBE_FACES; face++) {
        for (int i = 0; i < FACE_TEXELS; i++) {
            const int texel = face * FACE_TEXELS + i;
            const v3 point = cube_direction(COARSE_SIDE, texel % COARSE_SIDE, texel / COARSE_SIDE);
            texels[i] = byte_mix(0, UINT8_MAX, explored_share(atlas, fog->tiles[texel], point));
        }
        glTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face, 0, 0, 0, COARSE_SIDE,
                        COARSE_SIDE, GL_RED, GL_UNSIGNED_BYTE, texels);
    }
}
