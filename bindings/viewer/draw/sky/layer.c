/* The sky is one triangle behind everything. */
#include "draw/layer.h"

#include "draw/gl.h"

struct sky {
    GLuint program, array;
};

static void *create(const struct view *view)
{
    struct sky *sky = NEW(struct sky);
    sky->program = gl_program("sky", view->options->quality, "");
    glGenVertexArrays(1, &sky->array);
    return sky;
}

static void destroy(void *self)
{
    struct sky *sky = self;
    glDeleteProgram(sky->program);
    glDeleteVertexArrays(1, &sky->array);
    free(sky);
}

static void draw(void *self, const struct view *view, struct tally *tally)
{
    const struct sky *sky = self;
    const struct lens *lens = &view->control->camera.lens;
    const v3 ahead = facing(lens->yaw, lens->pitch);
    const float half_height = tanf(lens->field_of_view / 2);
    const v3 axes[] = {v3_scale(right_of(lens->yaw), half_height * lens->size.x / lens->size.y),
                       v3_scale(facing(lens->yaw, lens->pitch - GLM_PI_2f), half_height), ahead};
    glUseProgram(sky->program);
    glUniformMatrix3fv(glGetUniformLocation(sky->program, "screen_to_ray"), 1, GL_FALSE,
                       (const float *)axes);
    glBindVertexArray(sky->array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    tally->triangles++;
    tally->calls++;
}

const struct layer SKY_LAYER = {.create = create, .destroy = destroy, .draw[PASS_SKY] = draw};
