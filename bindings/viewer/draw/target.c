#include "draw/target.h"

#include "common/memory.h"

#include <math.h>

void target_measure(const struct detail *detail, int width, int height, int size[2])
{
    const double scale = fmin(1, sqrt(detail->most_pixels / fmax((double)width * height, 1)));
    size[0] = (int)fmax(1, round(width * scale));
    size[1] = (int)fmax(1, round(height * scale));
}

static void attach(const struct target *target, size_t store, GLenum place, GLenum format,
                   int samples)
{
    glBindRenderbuffer(GL_RENDERBUFFER, target->stores[store]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, target->stores[store]);
}

static void make(struct target *target, int samples)
{
    glGenRenderbuffers(COUNT_OF(target->stores), target->stores);
    glGenFramebuffers(1, &target->drawn);
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn);
    attach(target, 0, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    attach(target, 1, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
    if (samples == 0)
        return;
    /* Samples resolve only into their own size and format, which the window need not have. */
    glGenFramebuffers(1, &target->resolved);
    glBindFramebuffer(GL_FRAMEBUFFER, target->resolved);
    attach(target, 2, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
}

void target_begin(struct target *target, const struct detail *detail, int width, int height)
{
    int size[2];
    target_measure(detail, width, height, size);
    if (size[0] != target->width || size[1] != target->height) {
        target_release(target);
        *target = (struct target){.width = size[0], .height = size[1]};
        make(target, detail->samples);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn);
    glViewport(0, 0, target->width, target->height);
}

static void copy(const struct target *target, GLuint from, GLuint to, int width, int height)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      width == target->width ? GL_NEAREST : GL_LINEAR);
}

void target_show(const struct target *target, GLuint window, int width, int height)
{
    if (target->resolved != 0)
        copy(target, target->drawn, target->resolved, target->width, target->height);
    copy(target, target->resolved != 0 ? target->resolved : target->drawn, window, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, window);
    glViewport(0, 0, width, height);
}

void target_release(struct target *target)
{
    glDeleteFramebuffers(1, &target->drawn);
    glDeleteFramebuffers(1, &target->resolved);
    glDeleteRenderbuffers(COUNT_OF(target->stores), target->stores);
}
