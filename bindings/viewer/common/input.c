#include "common/input.h"

#include <string.h>

static const float CLICK_SLACK = 5; /* pixels */

static void start_frame(struct input *input)
{
    input->motion = V2(0, 0);
    input->wheel = 0;
    input->strokes.count = 0;
    input->closing = false;
    for (size_t i = 0; i < BUTTONS; i++) {
        input->buttons[i].pressed = false;
        input->buttons[i].released = false;
    }
}

static void move(struct input *input, const SDL_MouseMotionEvent *event, float pixels)
{
    const v2 step = V2((float)event->xrel * pixels, (float)event->yrel * pixels);
    input->pointer = V2((float)event->x * pixels, (float)event->y * pixels);
    input->pointer_inside = true;
    input->motion = V2(input->motion.x + step.x, input->motion.y + step.y);
    for (size_t i = 0; i < BUTTONS; i++)
        input->buttons[i].travel += input->buttons[i].down ? hypotf(step.x, step.y) : 0;
}

static void click(struct input *input, const SDL_MouseButtonEvent *event, float pixels)
{
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_RIGHT)
        return;
    struct button *button = &input->buttons[event->button - SDL_BUTTON_LEFT];
    input->pointer = V2((float)event->x * pixels, (float)event->y * pixels);
    if (event->state == SDL_PRESSED) {
        *button = (struct button){
            .down = true, .pressed = true, .clicks = event->clicks, .pressed_at = input->pointer};
    } else {
        button->released = button->down;
        button->down = false;
    }
}

static void press(struct input *input, const SDL_KeyboardEvent *event)
{
    input->held[event->keysym.scancode] = event->state == SDL_PRESSED;
    if (event->state != SDL_PRESSED)
        return;
    const SDL_Keycode key = event->keysym.sym;
    *LIST_ADD(input->strokes) = (struct stroke){.key = key == SDLK_KP_ENTER ? SDLK_RETURN : key,
                                                .shift = event->keysym.mod & KMOD_SHIFT,
                                                .control = event->keysym.mod & KMOD_CTRL,
                                                .repeat = event->repeat};
}

static void type(struct input *input, const SDL_TextInputEvent *event)
{
    struct stroke *stroke = LIST_ADD(input->strokes);
    *stroke = (struct stroke){.key = SDLK_UNKNOWN};
    memcpy(stroke->text, event->text, sizeof stroke->text);
}

static bool moves_focus(SDL_Keycode key)
{
    return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_ESCAPE || key == SDLK_TAB;
}

/* Returns whether to go on to the next. */
static bool take_event(struct input *input, const SDL_Event *event, float pixels)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move(input, &event->motion, pixels);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        click(input, &event->button, pixels);
        return false;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        press(input, &event->key);
        return event->type == SDL_KEYUP || !moves_focus(event->key.keysym.sym);
    case SDL_TEXTINPUT:
        type(input, &event->text);
        return true;
    case SDL_WINDOWEVENT:
        input->pointer_inside &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        return true;
    default:
        input->closing |= event->type == SDL_QUIT;
        return true;
    }
}

void input_gather(struct input *input, float pixels)
{
    start_frame(input);
    /* Not SDL_PollEvent: after an early stop, its next round ends at the mark of the last. */
    SDL_PumpEvents();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
           take_event(input, &event, pixels))
        continue;
}

void input_release(struct input *input)
{
    free(input->strokes.items);
}

static bool take(struct input *input, SDL_Keycode key, bool repeats)
{
    for (size_t i = 0; i < input->strokes.count; i++) {
        struct stroke *stroke = &input->strokes.items[i];
        if (stroke->key == key && !stroke->taken && (repeats || !stroke->repeat)) {
            stroke->taken = true;
            return true;
        }
    }
    return false;
}

bool input_take(struct input *input, SDL_Keycode key)
{
    return take(input, key, false);
}

bool input_take_repeating(struct input *input, SDL_Keycode key)
{
    return take(input, key, true);
}

bool input_clicked(const struct input *input, enum mouse_button button)
{
    return input->buttons[button].released && input->buttons[button].travel <= CLICK_SLACK;
}

bool input_dragging(const struct input *input, enum mouse_button button)
{
    return input->buttons[button].down && input->buttons[button].travel > CLICK_SLACK;
}
