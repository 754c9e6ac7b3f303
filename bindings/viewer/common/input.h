/* One frame's mouse and keyboard, built from SDL's events alone, so that a script's count too. */
#ifndef VIEWER_COMMON_INPUT_H
#define VIEWER_COMMON_INPUT_H

#include "common/maths.h"
#include "common/memory.h"

#include <SDL_events.h>

enum mouse_button {
    LEFT_BUTTON,
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    BUTTONS
};

struct button {
    bool down;
    bool pressed, released; /* in this frame, which may see both */
    int clicks;             /* 2 in a double click */
    v2 pressed_at;
    float travel; /* of the pointer since then */
};

/* A key that went down or repeated, or else text that was typed. */
struct stroke {
    SDL_Keycode key; /* SDLK_UNKNOWN for text */
    bool shift, control, repeat;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    bool taken;
};

/* Positions are in pixels from the top left. */
struct input {
    v2 pointer, motion;
    bool pointer_inside;
    float wheel; /* steps away from the player */
    struct button buttons[BUTTONS];
    bool held[SDL_NUM_SCANCODES];
    LIST(struct stroke) strokes;
    bool closing; /* the window was asked to close */
};

/* Takes waiting events, but none after a click or a key that may move the focus: what follows then
 * meets the screen as that left it, however slow the frames. `pixels` is how many make one unit of
 * the window's coordinates. */
void input_gather(struct input *input, float pixels);
void input_release(struct input *input);

/* Whether a key was pressed and is not yet taken; if so, it now is. The second counts repeats. */
bool input_take(struct input *input, SDL_Keycode key);
bool input_take_repeating(struct input *input, SDL_Keycode key);

/* Whether a button came up where it went down. */
bool input_clicked(const struct input *input, enum mouse_button button);
bool input_dragging(const struct input *input, enum mouse_button button);

#endif
