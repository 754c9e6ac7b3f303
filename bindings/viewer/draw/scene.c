#include "draw/scene.h"

#include "draw/gl.h"
#include "draw/layer.h"

static const struct layer *const LAYERS[] = {&LAND_LAYER, &SKY_LAYER, &PROPS_LAYER, &FIGURES_LAYER,
                                             &MARKS_LAYER};

/* As frame.glsl declares it. */
struct frame_block {
    mat4 world_to_clip, world_to_sun;
    vec4 eye, to_sun, screen, times;
};

struct scene {
    void *layers[COUNT_OF(LAYERS)];
    GLuint block;
    struct tally tally;
};

struct scene *scene_create(const struct view *view)
{
    struct scene *scene = NEW(struct scene);
    glGenBuffers(1, &scene->block);
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++)
        scene->layers[i] = LAYERS[i]->create(view);
    return scene;
}

void scene_destroy(struct scene *scene)
{
    if (scene == NULL)
        return;
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++)
        LAYERS[i]->destroy(scene->layers[i]);
    glDeleteBuffers(1, &scene->block);
    free(scene);
}

float scene_update(struct scene *scene, const struct view *view, double deadline)
{
    const struct lens *lens = &view->control->camera.lens;
    const struct sight sight = {
        .camera = frustum_of(lens->world_to_clip),
        .pixels_per_voxel = (float)view->height / (2 * tanf(lens->field_of_view / 2)),
    };
    float done = 1;
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++)
        done = fminf(done, LAYERS[i]->update(scene->layers[i], view, &sight, deadline, &scene->tally));
    return done;
}

void scene_draw(struct scene *scene, const struct view *view)
{
    const struct lens *lens = &view->control->camera.lens;
    struct frame_block block = {
        .eye = {lens->eye.x, lens->eye.y, lens->eye.z, (float)view->control->cutaway},
        .to_sun = {0.5F, 0.4F, 0.77F},
        .screen = {(float)view->width, (float)view->height},
        .times = {view->seconds, (float)fmod(view->game->seconds, 3600)}};
    glm_mat4_copy((vec4 *)lens->world_to_clip, block.world_to_clip);
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK, scene->block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    scene->tally = (struct tally){.chunks_meshed = scene->tally.chunks_meshed};
    glViewport(0, 0, view->width, view->height);
    glDepthMask(GL_TRUE);
    glClearColor(0.55F, 0.7F, 0.85F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    for (int pass = PASS_SOLID; pass < PASSES; pass++) {
        for (size_t i = 0; i < COUNT_OF(LAYERS); i++) {
            if (LAYERS[i]->draw[pass] == NULL)
                continue;
            glEnable(GL_DEPTH_TEST);
            glDepthFunc(GL_LEQUAL);
            glEnable(GL_CULL_FACE);
            glFrontFace(GL_CW);
            glDepthMask(pass == PASS_SOLID);
            gl_switch(GL_BLEND, pass >= PASS_TRANSLUCENT);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            LAYERS[i]->draw[pass](scene->layers[i], view, &scene->tally);
        }
    }
}

struct tally scene_tally(const struct scene *scene)
{
    return scene->tally;
}
