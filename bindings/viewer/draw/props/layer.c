/* Plants, rocks, decorations and resources: one instanced call for each look, detail and stuff. */
#include "draw/layer.h"

#include "draw/props/gaps.h"
#include "draw/props/picks.h"
#include "draw/props/shapes.h"

#include <stddef.h>

static const struct attribute ATTRIBUTES[] = {
    {VERTEX_ATTRIBUTES, 4, GL_FLOAT, offsetof(struct instance, at), false},
    {VERTEX_ATTRIBUTES + 1, 2, GL_FLOAT, offsetof(struct instance, size), false},
    {VERTEX_ATTRIBUTES + 2, 4, GL_BYTE, offsetof(struct instance, turn), true},
    {VERTEX_ATTRIBUTES + 3, 4, GL_BYTE, offsetof(struct instance, lean), true},
    {VERTEX_ATTRIBUTES + 4, 1, GL_BYTE, offsetof(struct instance, unripe), true}};

static const char *const DEFINES[ONLOOKERS][STUFFS] = {
    [ONLOOKER_CAMERA] = {"", "THIN"}, [ONLOOKER_SUN] = {"SHADOW", "SHADOW THIN"}};

struct program {
    GLuint name;
    GLint dyes, habit, fading, hull, least_size, ahead, gaps, gap_count;
};

struct props {
    struct stock stock;
    struct plots *plots;
    struct picks picks;
    struct gaps gaps;
    struct program programs[ONLOOKERS][STUFFS];
    GLuint instances;
};

static struct program build_program(int quality, const char *defines)
{
    const GLuint name = gl_program("props", quality, defines);
    return (struct program){.name = name,
                            .dyes = glGetUniformLocation(name, "dyes"),
                            .habit = glGetUniformLocation(name, "habit"),
                            .fading = glGetUniformLocation(name, "fading"),
                            .hull = glGetUniformLocation(name, "hull"),
                            .least_size = glGetUniformLocation(name, "least_size"),
                            .ahead = glGetUniformLocation(name, "ahead"),
                            .gaps = glGetUniformLocation(name, "gaps"),
                            .gap_count = glGetUniformLocation(name, "gap_count")};
}

static void *create(const struct view *view)
{
    struct props *props = NEW(struct props);
    props->stock = stock_create(view->game, view->options->quality);
    props->plots = plots_create(view->game);
    props->picks = picks_create(&props->stock);
    for (size_t onlooker = 0; onlooker < ONLOOKERS; onlooker++) {
        for (size_t stuff = 0; stuff < STUFFS; stuff++)
            props->programs[onlooker][stuff] =
                build_program(view->options->quality, DEFINES[onlooker][stuff]);
    }
    glGenBuffers(1, &props->instances);
    return props;
}

static void destroy(void *self)
{
    struct props *props = self;
    for (size_t onlooker = 0; onlooker < ONLOOKERS; onlooker++) {
        for (size_t stuff = 0; stuff < STUFFS; stuff++)
            glDeleteProgram(props->programs[onlooker][stuff].name);
    }
    glDeleteBuffers(1, &props->instances);
    picks_release(&props->picks);
    plots_destroy(props->plots);
    stock_release(&props->stock);
    free(props);
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)tally;
    struct props *props = self;
    const float done = plots_update(props->plots, view->game, &props->stock, deadline);
    picks_update(&props->picks, props->plots, &props->stock, view, sight);
    props->gaps = gaps_find(view);
    gl_fill(GL_ARRAY_BUFFER, props->instances, props->picks.instances.items,
            props->picks.instances.count * sizeof(struct instance), GL_STREAM_DRAW);
    return done;
}

/* Broad leaves turn wholly in autumn, and herbs by half. */
static float fading_of(const struct look *look)
{
    if (look->hold != HOLD_ROOTS || look->shape->is_evergreen)
        return 0;
    return look->shape->is_tree ? 1 : 0.45F;
}

static void use_look(const struct program *program, const struct look *look, int gap_count)
{
    vec4 dyes[DYES];
    for (size_t dye = 0; dye < DYES; dye++)
        colour_to_shares(look->dyes[dye], dyes[dye]);
    const bool swims = look->hold == HOLD_WATER;
    const bool is_rock = look->hold != HOLD_ROOTS && !swims;
    glUniform4fv(program->dyes, DYES, dyes[0]);
    glUniform4f(program->habit, look->height, look->shape->sway, is_rock, swims);
    glUniform1f(program->fading, fading_of(look));
    /* All that a cutaway reaches of a hanging rock is its root, which stays in the land. */
    glUniform2f(program->hull, look->waist, look->hold == HOLD_CEILING ? -0.5F : 0.04F);
    glUniform1i(program->gap_count, look->shape->is_tree ? gap_count : 0);
}

static void draw_stuff(const struct props *props, const struct lens *lens, enum onlooker onlooker,
                       enum stuff stuff, struct tally *tally)
{
    const struct program *program = &props->programs[onlooker][stuff];
    const struct picks *picks = &props->picks;
    glUseProgram(program->name);
    glUniform1f(program->least_size, picks->least_size);
    glUniform3fv(program->ahead, 1, facing(lens->yaw, lens->pitch).raw);
    glUniform4fv(program->gaps, MAX_GAPS, props->gaps.items[0].at.raw);
    for (int detail = DETAILS - 1; detail >= 0; detail--) {
        for (size_t look = 0; look < picks->looks; look++) {
            const struct run batch = picks->batches[batch_of(picks, onlooker, detail, look)];
            const struct run corners = props->stock.models[look].runs[detail][stuff];
            if (batch.count == 0 || corners.count == 0)
                continue;
            use_look(program, &props->stock.looks.list.items[look], props->gaps.count);
            gl_attributes(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(struct instance),
                          batch.first * sizeof(struct instance), true);
            glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)corners.count, GL_UNSIGNED_INT,
                                    gl_offset(corners.first * sizeof(uint32_t)),
                                    (GLsizei)batch.count);
            tally->triangles += batch.count * corners.count / 3;
            tally->calls++;
        }
    }
}

static void draw_for(const struct props *props, const struct view *view, enum onlooker onlooker,
                     struct tally *tally)
{
    glBindVertexArray(props->stock.array);
    glBindBuffer(GL_ARRAY_BUFFER, props->instances);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
    glBindTexture(GL_TEXTURE_2D_ARRAY, props->stock.dabs);
    draw_stuff(props, &view->control->camera.lens, onlooker, STUFF_SOLID, tally);
    glDisable(GL_CULL_FACE);
    draw_stuff(props, &view->control->camera.lens, onlooker, STUFF_THIN, tally);
    glBindVertexArray(0);
}

static void draw_shadows(void *self, const struct view *view, struct tally *tally)
{
    draw_for(self, view, ONLOOKER_SUN, tally);
}

static void draw_solid(void *self, const struct view *view, struct tally *tally)
{
    draw_for(self, view, ONLOOKER_CAMERA, tally);
}

const struct layer PROPS_LAYER = {
    .create = create,
    .destroy = destroy,
    .update = update,
    .draw = {[PASS_SHADOW] = draw_shadows, [PASS_SOLID] = draw_solid}};
