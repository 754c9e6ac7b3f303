/* The fonts, and a sheet of the letters that have been needed so far. Sizes are in pixels. */
#ifndef VIEWER_UI_GLYPHS_H
#define VIEWER_UI_GLYPHS_H

#include "ui/rect.h"
#include "ui/theme.h"

enum {
    SHEET_SIDE = 1024,
    PHASES = 3 /* a letter is drawn at so many places between two pixels, for even spacing */
};

struct glyph {
    uint32_t key;
    struct rect in_sheet;
    v2 offset; /* of its top left from the pen, which is on the baseline */
    float advance;
};

struct glyphs;

struct glyphs *glyphs_create(void);
void glyphs_destroy(struct glyphs *glyphs);

/* Starts afresh if the scale has changed or the sheet has filled up. */
void glyphs_begin(struct glyphs *glyphs, float scale);
const struct glyph *glyphs_find(struct glyphs *glyphs, enum type type, int32_t character,
                                int phase);

/* The height of a capital, and from one line to the next. */
float glyphs_capital(const struct glyphs *glyphs, enum type type);
float glyphs_leading(const struct glyphs *glyphs, enum type type);

/* The sheet's coverage if it has changed since this was last asked; else NULL. */
const uint8_t *glyphs_fresh_sheet(struct glyphs *glyphs);

#endif
