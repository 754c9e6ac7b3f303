#include "draw/props/dabs.h"

#include "common/maths.h"
#include "common/memory.h"

enum {
    SIDE = 128
};

/* It runs from -1 to 1 each way, with y up. */
struct canvas {
    struct colour texels[SIDE][SIDE];
};

/* A leaf or a petal, which starts at its root. */
struct stroke {
    v2 root;
    float angle, length, width;
    float tone, shading; /* from -1 to 1, and how much lighter its tip is than its middle */
    bool round, heart;
};

static uint8_t tone_byte(float tone)
{
    return byte_mix(0, UINT8_MAX, glm_clamp_zo(0.5F + tone / 2));
}

/* Wraps round the edges. */
static void paint(struct canvas *canvas, struct stroke stroke)
{
    const v2 way = V2(cosf(stroke.angle), sinf(stroke.angle));
    const float scale = SIDE / 2.0F;
    const int reach = (int)(hypotf(stroke.length, stroke.width) / 2 * scale) + 2;
    const int middle_x = (int)((stroke.root.x + way.x * stroke.length / 2 + 1) * scale);
    const int middle_y = (int)((stroke.root.y + way.y * stroke.length / 2 + 1) * scale);
    for (int row = middle_y - reach; row <= middle_y + reach; row++) {
        for (int column = middle_x - reach; column <= middle_x + reach; column++) {
            const float x = ((float)column + 0.5F) / scale - 1 - stroke.root.x;
            const float y = ((float)row + 0.5F) / scale - 1 - stroke.root.y;
            const float along = 2 * (x * way.x + y * way.y) / stroke.length - 1;
            const float across = y * way.x - x * way.y;
            const float fullness = 1 - along * along;
            if (fullness <= 0)
                continue;
            const float half = stroke.width / 2 * (stroke.round ? sqrtf(fullness) : fullness);
            const float cover = glm_clamp_zo((half - fabsf(across)) * scale + 0.5F);
            const float fold = stroke.round ? 0 : copysignf(0.06F, across);
            const struct colour ink = {tone_byte(stroke.tone + stroke.shading * along + fold),
                                       stroke.heart ? UINT8_MAX : 0, 0, UINT8_MAX};
            struct colour *texel = &canvas->texels[(row + SIDE) % SIDE][(column + SIDE) % SIDE];
            *texel = colour_mix(*texel, ink, cover);
        }
    }
}

static void paint_disc(struct canvas *canvas, v2 middle, float radius, struct stroke manner)
{
    manner.root = V2(middle.x, middle.y - radius);
    manner.angle = GLM_PI_2f;
    manner.length = manner.width = 2 * radius;
    manner.round = true;
    paint(canvas, manner);
}

static float luck(int i, uint32_t purpose)
{
    return 2 * chance_of((uint32_t)i, purpose) - 1;
}

/* One of so many points that fill a disc evenly, from its rim inwards. */
static v2 in_disc(int i, int count, float radius)
{
    const float out = radius * sqrtf(1 - ((float)i + 0.5F) / (float)count);
    return V2(out * cosf(GOLDEN_ANGLE * (float)i), out * sinf(GOLDEN_ANGLE * (float)i));
}

/* They point outwards and droop, and the upper ones are lighter. */
static void paint_leaves(struct canvas *canvas, int count, float length, float width)
{
    for (int i = 0; i < count; i++) {
        const v2 root = in_disc(i, count, (0.97F - length) * (0.92F + 0.08F * luck(i, 0)));
        paint(canvas, (struct stroke){.root = root,
                                      .angle = atan2f(root.y - 0.25F, root.x) + 0.6F * luck(i, 1),
                                      .length = length,
                                      .width = width,
                                      .tone = 0.3F * root.y + 0.2F * luck(i, 2),
                                      .shading = 0.14F});
    }
}

static void paint_frond(struct canvas *canvas)
{
    enum {
        PAIRS = 9
    };
    for (int pair = 0; pair < PAIRS; pair++) {
        const float share = (float)pair / PAIRS;
        for (int side = -1; side <= 1; side += 2)
            paint(canvas, (struct stroke){.root = V2(0, -0.85F + 1.65F * share),
                                          .angle = GLM_PI_2f + (float)side * (1.3F - 0.3F * share),
                                          .length = sinf(0.7F + 2.3F * share),
                                          .width = 0.145F,
                                          .tone = 0.15F * luck(pair, 0),
                                          .shading = 0.25F});
    }
    paint(canvas, (struct stroke){V2(0, -0.98F), GLM_PI_2f, 1.96F, 0.2F, .round = true});
}

static void paint_flower(struct canvas *canvas, v2 middle, float radius, int petals)
{
    for (int i = 0; i < petals; i++)
        paint(canvas, (struct stroke){middle, TAU * (float)i / (float)petals + middle.x * 9, radius,
                                      radius * 4 / (float)petals, 0, 0.3F, .round = true});
    paint_disc(canvas, middle, radius * (float)petals / 26, (struct stroke){.heart = true});
}

static void paint_dab(struct canvas *canvas, enum dab dab)
{
    switch (dab) {
    case DAB_STROKES:
        for (int i = 0; i < 220; i++)
            paint(canvas, (struct stroke){V2(luck(i, 0), luck(i, 1)), GLM_PI_2f + 0.5F * luck(i, 2),
                                          0.5F, 0.2F, 0.2F * luck(i, 3), 0.06F, .round = true});
        break;
    case DAB_PUFF:
        paint_disc(canvas, V2(0, 0), 0.68F, (struct stroke){.tone = -0.15F, .shading = 0.2F});
        paint_leaves(canvas, 90, 0.32F, 0.2F);
        break;
    case DAB_NEEDLES:
        paint_disc(canvas, V2(0, 0), 0.66F, (struct stroke){.tone = -0.15F, .shading = 0.2F});
        paint_leaves(canvas, 230, 0.38F, 0.075F);
        break;
    case DAB_SPRIG:
        paint_leaves(canvas, 11, 0.58F, 0.36F);
        break;
    case DAB_FROND:
        paint_frond(canvas);
        break;
    case DAB_LEAF:
        paint(canvas, (struct stroke){V2(0, -0.98F), GLM_PI_2f, 1.96F, 1.9F, .shading = 0.1F});
        paint(canvas, (struct stroke){V2(0, -0.98F), GLM_PI_2f, 1.7F, 0.12F, 0.4F, .round = true});
        break;
    case DAB_FLOWER:
        paint_flower(canvas, V2(0, 0), 0.95F, 6);
        break;
    case DAB_BLOSSOM:
        for (int i = 0; i < 7; i++)
            paint_flower(canvas, in_disc(i, 7, 0.6F), 0.38F, 5);
        break;
    case DAB_BERRIES:
        for (int i = 0; i < 3; i++)
            paint_disc(canvas, in_disc(i, 3, 0.68F), 0.36F, (struct stroke){.shading = 0.7F});
        break;
    default:
        break;
    }
}

GLuint dabs_create(int quality)
{
    struct canvas *canvases = allocate(DABS, sizeof *canvases);
    for (int dab = 0; dab < DABS; dab++) {
        const struct colour blank = {tone_byte(0), 0, 0, dab <= DAB_STROKES ? UINT8_MAX : 0};
        for (int i = 0; i < SIDE * SIDE; i++)
            canvases[dab].texels[i / SIDE][i % SIDE] = blank;
        paint_dab(&canvases[dab], (enum dab)dab);
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, SIDE, SIDE, DABS, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 canvases);
    const bool smooth = quality != QUALITY_LOW;
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL,
                    4); /* beyond it, outlines are lost */
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    free(canvases);
    return texture;
}
