/* The widget kit. Each frame, a screen calls for its widgets from back to front, and a call both
 * draws one and says what the player did with it. The screen is never less than 1280 by 720 units.
 */
#ifndef VIEWER_UI_UI_H
#define VIEWER_UI_UI_H

#include "common/fatal.h"
#include "common/input.h"
#include "common/options.h"
#include "ui/rect.h"
#include "ui/theme.h"

struct ui;

struct ui *ui_create(void);
void ui_destroy(struct ui *ui);

/* `size` is the window's, in pixels. */
void ui_begin(struct ui *ui, struct input *input, const struct options *options, v2 size,
              float seconds);
void ui_end(struct ui *ui);

/* Draws the last frame over the bound framebuffer. */
void ui_draw(struct ui *ui);

struct rect ui_screen(const struct ui *ui);
float ui_scale(const struct ui *ui); /* pixels in a unit */
struct colour ui_accent(const struct ui *ui);
v2 ui_pointer(const struct ui *ui);
bool ui_pointer_moved(const struct ui *ui); /* in this frame */
float ui_seconds(const struct ui *ui);      /* that this frame took */
double ui_clock(const struct ui *ui);       /* that all its frames took */

/* Whether the last frame's panels lie under the pointer or were pressed, and whether a field or a
 * dialog has the keyboard. */
bool ui_has_pointer(const struct ui *ui);
bool ui_has_keys(const struct ui *ui);

/* Whether any of the last frame's panels lies over some of `rect`. */
bool ui_meets_panel(const struct ui *ui, struct rect rect);

/* Takes a key, unless a field has the keyboard or a dialog that is in front does. */
bool ui_key_pressed(struct ui *ui, SDL_Keycode key);

/* Text that lasts until the next frame. */
const char *ui_format(struct ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* A value that eases towards `goal`, starting from `start` if it was not asked for last frame. */
float ui_ease(struct ui *ui, uint32_t key, float start, float goal);

/* ---- Shapes and text ---- */

void ui_fill(struct ui *ui, struct rect rect, struct colour colour);
void ui_gradient(struct ui *ui, struct rect rect, struct colour top, struct colour bottom);
void ui_line(struct ui *ui, v2 from, v2 to, float width, struct colour colour);
void ui_polygon(struct ui *ui, const v2 *convex, size_t count, struct colour colour);
void ui_disc(struct ui *ui, v2 middle, float radius, struct colour colour);
void ui_picture(struct ui *ui, struct rect rect, unsigned texture);

/* A box with two corners cut off. */
void ui_frame(struct ui *ui, struct rect rect, float chamfer, struct colour fill,
              struct colour edge);

/* One line, in the middle of `rect`'s height. What does not fit ends in an ellipsis, and shows
 * whole under the pointer. */
void ui_text(struct ui *ui, struct rect rect, enum type type, enum align align,
             struct colour colour, const char *text);
float ui_text_width(struct ui *ui, enum type type, const char *text);

/* Text in as many lines as it needs, cut from the top of `from`. */
void ui_paragraph(struct ui *ui, struct rect *from, enum type type, struct colour colour,
                  const char *text);
float ui_paragraph_height(struct ui *ui, float width, enum type type, const char *text);

/* ---- Panels. Each takes the pointer from all behind it, and widgets belong to the latest. ---- */

/* One that is not drawn. */
void ui_panel(struct ui *ui, struct rect rect);

/* These return the room inside. */
struct rect ui_card(struct ui *ui, struct rect rect);

/* It flies in when it is first shown. `closed` is NULL for no close key,
 * and is else set if that is clicked. A title in TYPE_TITLE is in capitals; one in TYPE_STRONG is
 * not. */
struct rect ui_window(struct ui *ui, struct rect rect, enum type type, const char *title,
                      bool *closed);
#define WINDOW_HEAD 38.0F /* and PADDING all round the rest */

/* Dims all that came before, and takes the pointer and the keys from it. */
void ui_dialog(struct ui *ui);

/* ---- Widgets ---- */

enum look {
    LOOK_PLAIN = 0,
    LOOK_ACTIVE = 1,  /* the current one of several */
    LOOK_PRIMARY = 2, /* the main thing to do */
    LOOK_DISABLED = 4,
    LOOK_VERBATIM = 8 /* the label is a user's or the data's, and keeps its case */
};

static inline unsigned look_if(bool condition, unsigned look)
{
    return condition ? look : LOOK_PLAIN;
}

/* What the pointer does with a rectangle, for a widget of a screen's own. */
struct touch {
    bool over, held;
    int clicks;  /* in this frame: 0, 1, or 2 for a double click */
    float shine; /* eases from 0 to 1 while the pointer is over it */
};

struct touch ui_touch(struct ui *ui, struct rect rect);

/* Gives a script a name for a widget that shows no such text. */
void ui_name(struct ui *ui, struct rect rect, const char *name);

/* Shows beside the pointer, while that rests on `rect`. */
void ui_tip(struct ui *ui, struct rect rect, const char *text);

bool ui_button(struct ui *ui, struct rect rect, const char *label, unsigned look);

/* These return whether the player changed the value. */
bool ui_checkbox(struct ui *ui, struct rect rect, const char *label, bool *value);
bool ui_tabs(struct ui *ui, struct rect rect, const char *const *labels, size_t count, int *chosen);
bool ui_slider(struct ui *ui, struct rect rect, const char *name, float low, float high,
               float *value);
bool ui_stepper(struct ui *ui, struct rect rect, const char *name, int32_t low, int32_t high,
                int32_t *value);

/* A heading with a rule, cut from the top of `from`. */
void ui_section(struct ui *ui, struct rect *from, const char *title);

/* A label on the left and its value on the right. */
void ui_readout(struct ui *ui, struct rect rect, const char *label, const char *value);
void ui_bar(struct ui *ui, struct rect rect, float share, struct colour colour);

/* A key's name on a chip, cut from the left of `from`. */
void ui_key_chip(struct ui *ui, struct rect *from, const char *key);

/* Starts as zeros. */
struct scroll {
    float offset, height;
    struct rect window;
};

/* Between these two, cut what is to be scrolled from the top of the rectangle that the first gives,
 * which has no bottom; the second takes what is left of it. They do not nest. */
struct rect ui_scroll_begin(struct ui *ui, struct scroll *scroll, struct rect window);
void ui_scroll_end(struct ui *ui, struct scroll *scroll, struct rect rest);

/* Whether any of it would be seen, so that a long list can skip rows. */
bool ui_shows(const struct ui *ui, struct rect rect);

/* ---- Text entry ---- */

enum {
    FIELD_BYTES = 4096
};

/* One line of UTF-8. Starts as zeros. */
struct field {
    char text[FIELD_BYTES + 1];
    size_t caret, mark; /* bytes; what lies between them is selected */
    float offset;
    bool overflowed; /* the last thing typed or pasted did not fit */
};

enum entry {
    ENTRY_NONE,
    ENTRY_CHANGED,
    ENTRY_SUBMITTED, /* with Enter */
    ENTRY_OLDER,     /* Up and Down, for a history */
    ENTRY_NEWER,
    ENTRY_ESCAPED
};

/* `hint` shows while it is empty, and is its name. Escape or a click elsewhere ends its focus. */
enum entry ui_field(struct ui *ui, struct rect rect, struct field *field, const char *hint);
void field_set(struct field *field, const char *text);

/* NULL for none. A field that is not shown loses it. */
void ui_focus(struct ui *ui, struct field *field);

/* ---- For scripts ---- */

/* A text or a name in the last frame that is not hidden behind a panel or scrolled away. */
struct sighting {
    const char *text;
    struct rect rect;
    bool shortened; /* with an ellipsis */
};

/* NULL past the last. They run from back to front. */
const struct sighting *ui_sighting(const struct ui *ui, size_t index);

#endif
