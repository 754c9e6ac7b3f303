/* What the files of the kit share. */
#ifndef VIEWER_UI_PARTS_H
#define VIEWER_UI_PARTS_H

#include "ui/canvas.h"
#include "ui/ui.h"

struct easing {
    uint32_t key;
    float value;
    bool used;
};

struct seen {
    struct sighting sighting;
    size_t panels; /* that there were before it */
};

struct panels {
    LIST(struct rect) rects; /* from back to front */
    size_t dialogs;
};

struct ui {
    struct canvas canvas;
    struct glyphs *glyphs;
    struct input *input;
    struct colour accent;
    float scale, seconds;
    struct rect screen, clip;
    v2 pointer, pressed_at;

    /* What lies in front is known only from the last frame. */
    struct panels panels, last_panels;
    bool pressed_on_panel;

    struct field *focus;
    bool focus_shown;
    double clock;
    float blink;

    const char *tip;
    float rested; /* seconds for which the pointer has not moved */

    LIST(struct easing) easings;
    LIST(char *) texts;
    LIST(struct seen) seen;
};

uint32_t key_of_rect(struct rect rect);
void ui_clip(struct ui *ui, struct rect clip);

/* Whether the pointer is on `rect`, and no panel lies between. */
bool ui_points_at(const struct ui *ui, struct rect rect);
void ui_record(struct ui *ui, struct rect rect, const char *text, bool shortened);

/* Of the first `bytes` of a text. */
float ui_span_width(struct ui *ui, enum type type, const char *text, size_t bytes);
void ui_draw_span(struct ui *ui, struct rect line, enum type type, struct colour colour,
                  const char *text, size_t bytes);
void ui_show_tip(struct ui *ui);

/* Applies one stroke to a field. */
enum entry field_edit(struct field *field, const struct stroke *stroke);

#endif
