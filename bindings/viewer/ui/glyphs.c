#include "ui/glyphs.h"

#include "common/fatal.h"
#include "common/memory.h"

#include <SDL_rwops.h>
#include <stb/stb_truetype.h>
#include <string.h>
#include <utf8proc.h>

enum {
    SLOTS = 8192
};

enum face {
    FACE_SANS,
    FACE_BOLD,
    FACE_MONO,
    FACES
};

static const char *const FONT_FILES[FACES] = {FONT_FOLDER "/DejaVuSans.ttf",
                                              FONT_FOLDER "/DejaVuSans-Bold.ttf",
                                              FONT_FOLDER "/DejaVuSansMono.ttf"};

static const struct {
    enum face face;
    float size, spacing;
    bool capitals;
} STYLES[TYPES] = {
    [TYPE_BODY] = {FACE_SANS, 13.5F},
    [TYPE_SMALL] = {FACE_SANS, 11.5F},
    [TYPE_STRONG] = {FACE_BOLD, 14},
    [TYPE_NUMBER] = {FACE_MONO, 13},
    [TYPE_LABEL] = {FACE_MONO, 11.5F, 1, true},
    [TYPE_TITLE] = {FACE_MONO, 14.5F, 2.2F, true},
    [TYPE_BANNER] = {FACE_MONO, 64, 22, true},
};

static const float CAPITAL_SHARE = 0.73F; /* of a size, in these fonts */
static const float LEADING_SHARE = 1.4F;

struct glyphs {
    void *files[FACES];
    stbtt_fontinfo fonts[FACES];
    float scale;
    struct glyph slots[SLOTS];
    size_t count;
    struct glyph left_out; /* stands in until the next frame, once the sheet is full */
    int x, y, shelf_height;
    bool full, changed;
    uint8_t sheet[SHEET_SIDE][SHEET_SIDE];
};

struct glyphs *glyphs_create(void)
{
    struct glyphs *glyphs = NEW(struct glyphs);
    for (size_t face = 0; face < FACES; face++) {
        glyphs->files[face] = SDL_LoadFile(FONT_FILES[face], NULL);
        if (!glyphs->files[face] || !stbtt_InitFont(&glyphs->fonts[face], glyphs->files[face], 0))
            fatal("the viewer needs the font %s. Install it with: apt install fonts-dejavu-core",
                  FONT_FILES[face]);
    }
    return glyphs;
}

void glyphs_destroy(struct glyphs *glyphs)
{
    for (size_t face = 0; face < FACES; face++)
        SDL_free(glyphs->files[face]);
    free(glyphs);
}

void glyphs_begin(struct glyphs *glyphs, float scale)
{
    if (scale == glyphs->scale && !glyphs->full)
        return;
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    memset(glyphs->sheet, 0, sizeof glyphs->sheet);
    glyphs->scale = scale;
    glyphs->count = 0;
    glyphs->x = glyphs->y = glyphs->shelf_height = 0;
    glyphs->full = false;
}

/* Letters lie side by side on shelves. */
static bool make_room(struct glyphs *glyphs, int width, int height)
{
    if (glyphs->x + width > SHEET_SIDE) {
        glyphs->x = 0;
        glyphs->y += glyphs->shelf_height;
        glyphs->shelf_height = 0;
    }
    if (height > glyphs->shelf_height)
        glyphs->shelf_height = height;
    glyphs->full |= glyphs->y + height > SHEET_SIDE || glyphs->count >= SLOTS / 2;
    return !glyphs->full;
}

static bool draw(struct glyphs *glyphs, enum type type, int32_t character, int phase,
                 struct glyph *out)
{
    const stbtt_fontinfo *font = &glyphs->fonts[STYLES[type].face];
    if (!stbtt_FindGlyphIndex(font, character))
        font = &glyphs->fonts[FACE_SANS]; /* which has the most */
    const float scale = stbtt_ScaleForMappingEmToPixels(font, STYLES[type].size * glyphs->scale);
    const float shift = (float)phase / PHASES;
    int advance = 0;
    int box[4];
    stbtt_GetCodepointHMetrics(font, character, &advance, NULL);
    stbtt_GetCodepointBitmapBoxSubpixel(font, character, scale, scale, shift, 0, &box[0], &box[1],
                                        &box[2], &box[3]);
    const int width = box[2] - box[0];
    const int height = box[3] - box[1];
    *out = (struct glyph){.advance = (float)advance * scale + STYLES[type].spacing * glyphs->scale};
    if (!make_room(glyphs, width, height))
        return false;
    stbtt_MakeCodepointBitmapSubpixel(font, &glyphs->sheet[glyphs->y][glyphs->x], width, height,
                                      SHEET_SIDE, scale, scale, shift, 0, character);
    out->in_sheet = RECT((float)glyphs->x, (float)glyphs->y, (float)width, (float)height);
    out->offset = V2((float)box[0], (float)box[1]);
    glyphs->x += width;
    glyphs->changed = true;
    return true;
}

const struct glyph *glyphs_find(struct glyphs *glyphs, enum type type, int32_t character, int phase)
{
    const uint32_t key = (((uint32_t)character + 1) * TYPES + type) * PHASES + (uint32_t)phase;
    size_t slot = scramble(key) % SLOTS;
    while (glyphs->slots[slot].key != 0 && glyphs->slots[slot].key != key)
        slot = (slot + 1) % SLOTS;
    if (glyphs->slots[slot].key == key)
        return &glyphs->slots[slot];
    if (utf8proc_category(character) == UTF8PROC_CATEGORY_CC)
        character = ' ';
    if (!draw(glyphs, type, STYLES[type].capitals ? utf8proc_toupper(character) : character, phase,
              &glyphs->left_out))
        return &glyphs->left_out;
    glyphs->slots[slot] = glyphs->left_out;
    glyphs->slots[slot].key = key;
    glyphs->count++;
    return &glyphs->slots[slot];
}

float glyphs_capital(const struct glyphs *glyphs, enum type type)
{
    return STYLES[type].size * glyphs->scale * CAPITAL_SHARE;
}

float glyphs_leading(const struct glyphs *glyphs, enum type type)
{
    return STYLES[type].size * glyphs->scale * LEADING_SHARE;
}

const uint8_t *glyphs_fresh_sheet(struct glyphs *glyphs)
{
    const bool changed = glyphs->changed;
    glyphs->changed = false;
    return changed ? glyphs->sheet[0] : NULL;
}
