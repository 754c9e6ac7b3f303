#include "app/window.h"

#include "common/files.h"
#include "common/memory.h"
#include "common/words.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stb/stb_image_write.h>

enum {
    LEAST_WIDTH = 854, /* at which the panels can still be read */
    LEAST_HEIGHT = 480
};

static const char OFFSCREEN[] = "offscreen";

bool window_size_is_sound(int64_t width, int64_t height)
{
    return width >= LEAST_WINDOW_SIDE && width <= MOST_WINDOW_SIDE && height >= LEAST_WINDOW_SIDE &&
           height <= MOST_WINDOW_SIDE;
}

static void start_video(bool headless)
{
    if (headless) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, OFFSCREEN, SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* there is no game to keep */
    } else if (SDL_getenv("XDG_RUNTIME_DIR") == NULL && SDL_getenv("WAYLAND_DISPLAY") == NULL) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm"); /* Wayland would print an error */
    }
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started || words_equal(SDL_GetCurrentVideoDriver(), OFFSCREEN) != headless)
        fatal("there is no display to open a window on; --screenshot and --headless need none");
    SDL_StopTextInput();
}

struct window window_open(int width, int height, bool headless)
{
    start_video(headless);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    struct window window = {.headless = headless};
    window.handle =
        SDL_CreateWindow("Thorp", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window.context = window.handle != NULL ? SDL_GL_CreateContext(window.handle) : NULL;
    if (window.context == NULL)
        fatal("the viewer needs OpenGL 3.3 (%s). Without a graphics driver, install Mesa's with: "
              "apt install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri",
              SDL_GetError());
    if (!headless)
        SDL_SetWindowMinimumSize(window.handle, SDL_min(width, LEAST_WIDTH),
                                 SDL_min(height, LEAST_HEIGHT));
    SDL_GL_SetSwapInterval(1);
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    window.software = strstr(renderer, "llvmpipe") != NULL || strstr(renderer, "softpipe") != NULL;
    return window;
}

void window_close(struct window *window)
{
    SDL_GL_DeleteContext(window->context);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

v2 window_size(const struct window *window)
{
    int width = 1;
    int height = 1;
    SDL_GL_GetDrawableSize(window->handle, &width, &height);
    return V2((float)width, (float)height);
}

float window_density(const struct window *window)
{
    int width = 1;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return window_size(window).x / (float)width;
}

void window_set_fullscreen(struct window *window, bool on)
{
    if (on != window->fullscreen && !window->headless)
        SDL_SetWindowFullscreen(window->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = on;
}

void window_capture_pointer(struct window *window, bool on)
{
    if (on != window->captured && !window->headless)
        SDL_SetRelativeMouseMode(on);
    window->captured = on;
}

struct picture_file {
    const char *path;
    thorp_error *error;
    bool written;
};

/* stb hands over the whole PNG in one call. */
static void write_picture(void *context, void *bytes, int size)
{
    struct picture_file *file = context;
    file->written = file_replace_bytes(file->path, bytes, (size_t)size, file->error);
}

bool window_write_png(const struct window *window, const char *path, thorp_error *error)
{
    const int width = (int)window_size(window).x;
    const int height = (int)window_size(window).y;
    uint8_t *pixels = allocate((size_t)width * (size_t)height, 3);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    stbi_flip_vertically_on_write(1);
    struct picture_file file = {path, error, false};
    if (!stbi_write_png_to_func(write_picture, &file, width, height, 3, pixels, 0))
        refuse(error, "there is not enough memory to write %s", path);
    free(pixels);
    return file.written;
}
