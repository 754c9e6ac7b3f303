#include "draw/fire/glow.h"

#include "common/columns.h"

#include <string.h>

enum {
    LEAST_TEXEL = 5, /* columns */
    MOST_TEXELS = 256,
    REACH = 4 /* texels */
};

static size_t texel_count(const struct glow *glow)
{
    return (size_t)glow->side[0] * (size_t)glow->side[1];
}

static void send(const struct glow *glow)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_FIRE);
    glBindTexture(GL_TEXTURE_2D, glow->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, glow->side[0], glow->side[1], 0, GL_RG, GL_FLOAT,
                 glow->texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glActiveTexture(GL_TEXTURE0);
}

void glow_init(struct glow *glow, const struct game *game)
{
    for (int axis = 0; axis < 2; axis++)
        glow->side[axis] = SDL_clamp(game->size[axis] / LEAST_TEXEL, 1, MOST_TEXELS);
    glow->sources = allocate(texel_count(glow), sizeof *glow->sources);
    glow->texels = allocate(texel_count(glow), sizeof *glow->texels);
    glGenTextures(1, &glow->texture);
    send(glow);
}

void glow_release(struct glow *glow)
{
    glDeleteTextures(1, &glow->texture);
    free(glow->sources);
    free(glow->texels);
}

static void shine(struct glow *glow, int x, int y, v2 source)
{
    for (int j = SDL_max(y - REACH, 0); j <= SDL_min(y + REACH, glow->side[1] - 1); j++) {
        for (int i = SDL_max(x - REACH, 0); i <= SDL_min(x + REACH, glow->side[0] - 1); i++) {
            const float square = (float)((i - x) * (i - x) + (j - y) * (j - y));
            const float near = fmaxf(1 - square / (REACH * (REACH + 1)), 0);
            const float share = near * near / (1 + 0.3F * square);
            v2 *texel = &glow->texels[j * glow->side[0] + i];
            *texel = V2(texel->x + share * source.x, texel->y + share * source.y);
        }
    }
}

void glow_make(struct glow *glow, const struct game *game, const thorp_frame *flames)
{
    const int32_t *cells = column_integers(flames, "cell");
    const uint8_t *heights = column_bytes(flames, "height");
    memset(glow->sources, 0, texel_count(glow) * sizeof *glow->sources);
    memset(glow->texels, 0, texel_count(glow) * sizeof *glow->texels);
    for (size_t row = 0; row < thorp_frame_rows(flames); row++) {
        const int32_t *cell = cells + 3 * row;
        const int x = cell[0] * glow->side[0] / game->size[0];
        const int y = cell[1] * glow->side[1] / game->size[1];
        const float brightness = 1 + (float)heights[row];
        v2 *source = &glow->sources[y * glow->side[0] + x];
        *source = V2(source->x + brightness, source->y + brightness * (float)cell[2]);
    }
    for (int y = 0; y < glow->side[1]; y++) {
        for (int x = 0; x < glow->side[0]; x++) {
            if (glow->sources[y * glow->side[0] + x].x > 0)
                shine(glow, x, y, glow->sources[y * glow->side[0] + x]);
        }
    }
    send(glow);
}
