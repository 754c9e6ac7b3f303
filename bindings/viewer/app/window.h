/* The window and its OpenGL context, or a context alone. */
#ifndef VIEWER_APP_WINDOW_H
#define VIEWER_APP_WINDOW_H

#include "common/fatal.h"
#include "common/maths.h"

#include <SDL_video.h>

enum {
    LEAST_WINDOW_SIDE = 64,
    MOST_WINDOW_SIDE = 4096
};

struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool headless;
    bool software; /* the processor draws */
    bool fullscreen, captured;
};

struct window window_open(int width, int height, bool headless);
void window_close(struct window *window);
bool window_size_is_sound(int64_t width, int64_t height);

/* In pixels; and how many of them make one unit of its events. */
v2 window_size(const struct window *window);
float window_density(const struct window *window);

void window_set_fullscreen(struct window *window, bool on);

/* Hides the pointer and holds it, so that the mouse turns the view without end. */
void window_capture_pointer(struct window *window, bool on);

/* Writes what has been drawn but not yet shown. */
bool window_write_png(const struct window *window, const char *path, thorp_error *error);

#endif
