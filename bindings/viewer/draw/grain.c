#include "draw/grain.h"

#include "common/maths.h"
#include "common/memory.h"
#include "common/sheet.h"

#include <string.h>

enum {
    LAYERS = 8,
    CANVASES = 12,
    PER_PAGE = 4,
    SPAN = 32 /* voxels across a canvas; ground.glsl has it too */
};

/* A row of Strokes.csv. */
struct brush {
    float cover, length, width, turn, softness, corners, contrast, tone, relief;
};

struct canvas {
    float *shades;
    int side; /* a power of two */
};

static const struct brush BLOTS[] = {
    {.cover = 4, .length = 9, .width = 6, .turn = TAU, .softness = 1, .contrast = 0.62F},
    {.cover = 0.7F, .length = 3.5F, .width = 2.2F, .turn = TAU, .softness = 1, .contrast = 0.28F},
};

static void paint_stroke(struct canvas canvas, const struct brush *brush, uint32_t key)
{
    const float side = (float)canvas.side;
    const float size = glm_lerp(0.6F, 1.4F, chance_of(key, 0)) * side / SPAN / 2;
    const v2 half = V2(brush->length * size, brush->width * size);
    const v2 middle = V2(chance_of(key, 1) * side, chance_of(key, 2) * side);
    const float angle = (chance_of(key, 3) - 0.5F) * brush->turn;
    const v2 way = V2(cosf(angle), sinf(angle));
    const float shade = brush->tone + (2 * chance_of(key, 4) - 1) * brush->contrast;
    const float sharpness = 1 / fmaxf(brush->softness, fminf(1 / half.y, 1));
    const int reach_x = (int)hypotf(half.x * way.x, half.y * way.y) + 1;
    const int reach_y = (int)hypotf(half.x * way.y, half.y * way.x) + 1;
    const int last = canvas.side - 1;
    for (int y = (int)middle.y - reach_y; y <= (int)middle.y + reach_y; y++) {
        for (int x = (int)middle.x - reach_x; x <= (int)middle.x + reach_x; x++) {
            const v2 from = V2((float)x - middle.x, (float)y - middle.y);
            const float along = fabsf(from.x * way.x + from.y * way.y) / half.x;
            const float across = (from.y * way.x - from.x * way.y) / half.y;
            const float round = along * along + across * across;
            if (round >= 1)
                continue;
            const float angular = glm_max(along + 0.6F * fabsf(across), 1.3F * fabsf(across));
            const float out = glm_lerp(round, glm_max(angular, round), brush->corners);
            float *old = &canvas.shades[(y & last) * canvas.side + (x & last)];
            *old = glm_lerp(*old, shade + brush->relief * across, eased((1 - out) * sharpness));
        }
    }
}

static void paint(struct canvas canvas, const struct brush *brush, uint32_t key)
{
    const float area = brush->length * brush->width * GLM_PI_4f;
    const uint32_t count = (uint32_t)(brush->cover * SPAN * SPAN / area);
    for (uint32_t stroke = 0; stroke < count; stroke++)
        paint_stroke(canvas, brush, scramble(key) + stroke);
}

static void paint_layer(struct canvas canvas, struct sheet strokes, int layer)
{
    for (size_t row = 0; row < strokes.rows; row++) {
        if (sheet_integer(strokes, row, "Layer") != layer)
            continue;
        const struct brush brush = {.cover = sheet_number(strokes, row, "Cover"),
                                    .length = sheet_number(strokes, row, "Length"),
                                    .width = sheet_number(strokes, row, "Width"),
                                    .turn = glm_rad(sheet_number(strokes, row, "Turn")),
                                    .softness = sheet_number(strokes, row, "Softness"),
                                    .corners = sheet_number(strokes, row, "Corners"),
                                    .contrast = sheet_number(strokes, row, "Contrast"),
                                    .tone = sheet_number(strokes, row, "Tone"),
                                    .relief = sheet_number(strokes, row, "Relief")};
        paint(canvas, &brush, (uint32_t)(CANVASES * COUNT_OF(BLOTS) + row));
    }
}

/* Writes every fourth byte. */
static void store(struct canvas canvas, uint8_t *out)
{
    const size_t count = (size_t)canvas.side * (size_t)canvas.side;
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += canvas.shades[i];
    const float middle = 0.5F - (float)(sum / (double)count);
    for (size_t i = 0; i < count; i++)
        out[i * PER_PAGE] = byte_mix(0, UINT8_MAX, glm_clamp_zo(canvas.shades[i] + middle));
}

GLuint grain_create(const thorp_rules *rules, int quality)
{
    const int side = quality == QUALITY_LOW ? 256 : 512;
    const size_t count = (size_t)side * (size_t)side;
    const struct canvas canvas = {allocate(count, sizeof *canvas.shades), side};
    uint8_t *texels = allocate(count, CANVASES);
    for (int layer = 0; layer < CANVASES; layer++) {
        memset(canvas.shades, 0, count * sizeof *canvas.shades);
        if (layer < LAYERS)
            paint_layer(canvas, sheet_open(rules, "Strokes"), layer);
        for (size_t i = 0; layer >= LAYERS && i < COUNT_OF(BLOTS); i++)
            paint(canvas, &BLOTS[i], (uint32_t)((size_t)layer * COUNT_OF(BLOTS) + i));
        store(canvas, texels + (size_t)(layer / PER_PAGE * PER_PAGE) * count + layer % PER_PAGE);
    }
    GLuint grain = 0;
    glGenTextures(1, &grain);
    glBindTexture(GL_TEXTURE_2D_ARRAY, grain);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, CANVASES / PER_PAGE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    quality == QUALITY_LOW ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    free(texels);
    free(canvas.shades);
    return grain;
}

void grain_bind(GLuint grain)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_GRAIN);
    glBindTexture(GL_TEXTURE_2D_ARRAY, grain);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
}
