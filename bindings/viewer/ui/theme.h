/* The look of every screen: graphite panels, white lines and text, and one accent. */
#ifndef VIEWER_UI_THEME_H
#define VIEWER_UI_THEME_H

#include "common/colour.h"

#define BACKDROP RGB(0x0E0F12)
#define SURFACE ((struct colour){0x15, 0x17, 0x1B, 0xF0})
#define RAISED RGB(0x202329)
#define PAPER RGB(0x2E323A)
#define INK RGB(0xF3F1EB)
#define INK_SOFT RGB(0xBDBCB6)
#define INK_FAINT RGB(0x898B8F)
#define LINE ((struct colour){0xF3, 0xF1, 0xEB, 0x3C})
#define GOOD RGB(0x92C47D)
#define BAD RGB(0xE8806A)

#define ROW 28.0F      /* the height of a button or a field */
#define TEXT_ROW 19.0F /* and of a line of body text */
#define PADDING 14.0F

enum type {
    TYPE_BODY,
    TYPE_SMALL,
    TYPE_STRONG,
    TYPE_NUMBER, /* monospaced */
    /* Monospaced, in widely spaced capitals: for our own words, and not for a user's. */
    TYPE_LABEL,
    TYPE_TITLE,
    TYPE_BANNER,
    TYPES
};

enum align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
};

#endif
