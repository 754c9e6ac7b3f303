#include "draw/shadows.h"

#include <cglm/cglm.h>

static const float RADIUS_STEP = 1.2F;
static const float CASTER_REACH = 160; /* beyond the radius, towards the sun */

void shadows_init(struct shadows *shadows, int side)
{
    *shadows = (struct shadows){
        .side = side, .map = texture_create(UNIT_SHADOWS, GL_DEPTH_COMPONENT16, side, side)};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, &shadows->framebuffer);
}

void shadows_release(struct shadows *shadows)
{
    glDeleteFramebuffers(1, &shadows->framebuffer);
    texture_release(&shadows->map);
}

static void set_row(mat4 matrix, int row, v3 axis, v3 origin, float half_length)
{
    for (int column = 0; column < 3; column++)
        matrix[column][row] = axis.raw[column] / half_length;
    matrix[3][row] = -v3_dot(axis, origin) / half_length;
}

/* The map grows in steps and moves by whole texels, so that edges do not crawl with the camera. */
void shadows_aim(struct shadows *shadows, v3 to_sun, v3 middle, float radius)
{
    radius = powf(RADIUS_STEP, ceilf(logf(radius) / logf(RADIUS_STEP)));
    const v3 ahead = v3_scale(to_sun, -1);
    const v3 right = v3_unit(v3_cross(V3(0, 0, 1), ahead));
    const v3 up = v3_cross(ahead, right);
    const float texel = 2 * radius / (float)shadows->side;
    const v3 move = v3_sub(middle, shadows->middle);
    middle = v3_along(shadows->middle, ahead, v3_dot(move, ahead));
    middle = v3_along(middle, right, roundf(v3_dot(move, right) / texel) * texel);
    middle = v3_along(middle, up, roundf(v3_dot(move, up) / texel) * texel);
    shadows->middle = middle;
    shadows->radius = radius;

    glm_mat4_identity(shadows->world_to_sun);
    set_row(shadows->world_to_sun, 0, right, middle, radius);
    set_row(shadows->world_to_sun, 1, up, middle, radius);
    set_row(shadows->world_to_sun, 2, ahead, v3_along(middle, to_sun, CASTER_REACH / 2),
            1.5F * radius + CASTER_REACH / 2);
}

void shadows_begin(const struct shadows *shadows)
{
    texture_bind((struct texture){.unit = UNIT_SHADOWS});
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadows->map.name,
                           0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, shadows->side, shadows->side);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5F, 4);
}

void shadows_end(const struct shadows *shadows)
{
    glDisable(GL_POLYGON_OFFSET_FILL);
    texture_bind(shadows->map);
}
