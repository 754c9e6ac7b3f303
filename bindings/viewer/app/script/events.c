/* A script's input, as the events that SDL would give for it. */
#include "app/script/parts.h"

#include "common/words.h"

#include <SDL_keyboard.h>
#include <string.h>

static void send(struct script *script, SDL_Event event, bool ends_frame)
{
    if (SDL_PushEvent(&event) < 0)
        script_fail(script, "%s", SDL_GetError());
    if (ends_frame)
        script_wait(script, 1.0 / SCRIPT_FRAMES_PER_SECOND);
}

static Sint32 in_window(const struct script *script, float pixels)
{
    return (Sint32)lroundf(pixels / window_density(&script->app->window));
}

void send_move(struct script *script, v2 to, v2 by)
{
    script->pointer = to;
    send(script,
         (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                .x = in_window(script, to.x),
                                .y = in_window(script, to.y),
                                .xrel = in_window(script, by.x),
                                .yrel = in_window(script, by.y)}},
         true);
}

void send_button(struct script *script, enum mouse_button button, bool down, int clicks)
{
    send(script,
         (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)(SDL_BUTTON_LEFT + button),
                                .state = down ? SDL_PRESSED : SDL_RELEASED,
                                .clicks = (Uint8)clicks,
                                .x = in_window(script, script->pointer.x),
                                .y = in_window(script, script->pointer.y)}},
         true);
}

void send_wheel(struct script *script, float steps)
{
    send(script,
         (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = (Sint32)steps, .preciseY = steps}},
         true);
}

static bool take_prefix(const char **name, const char *prefix)
{
    const bool found = strncasecmp(*name, prefix, strlen(prefix)) == 0;
    *name += found ? strlen(prefix) : 0;
    return found;
}

void send_key(struct script *script, const char *name, bool down)
{
    SDL_Keysym key = {.mod = take_prefix(&name, "Ctrl+") ? KMOD_LCTRL : KMOD_NONE};
    key.mod |= take_prefix(&name, "Shift+") ? KMOD_LSHIFT : KMOD_NONE;
    name = strcasecmp(name, "Enter") == 0 ? "Return" : name;
    name = strcasecmp(name, "Esc") == 0 ? "Escape" : name;
    key.sym = SDL_GetKeyFromName(name);
    key.scancode = SDL_GetScancodeFromName(name);
    if (key.sym == SDLK_UNKNOWN)
        script_fail(script, "there is no key \"%s\"; give one like W, Space, Escape or PageDown",
                    name);
    send(script,
         (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                             .keysym = key}},
         true);
}

void send_text(struct script *script, const char *text)
{
    if (!SDL_IsTextInputActive())
        script_fail(script, "no field has the keyboard; click one first");
    while (*text != '\0') {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        const char *start = text;
        words_next(&text);
        memcpy(event.text.text, start, (size_t)(text - start));
        send(script, event, *text == '\0');
    }
}
