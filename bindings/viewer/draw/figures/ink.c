#include "draw/figures/ink.h"

#include "common/sheet.h"
#include "draw/figures/stencil.h"

enum {
    HALO_STEPS = 5
};

static const GLint OWN_BITS[ROLES] = {
    [ROLE_HOVERED] = STENCIL_HOVERED, [ROLE_SELECTED] = STENCIL_SELECTED};

void ink_init_glow(struct ink *ink, const struct view *view, const char *defines)
{
    const struct sheet sheet = sheet_open(view->game->rules, "Figures");
    *ink = (struct ink){
        .glow_program = gl_program("ink", view->options->quality, defines),
        .over_others = view->options->quality > QUALITY_LOW,
        .width = sheet_number(sheet, 0, "InkWidth"),
        .full_distance = sheet_number(sheet, 0, "InkDistance"),
        .least_share = sheet_number(sheet, 0, "InkLeastShare"),
        .colour = sheet_colour(sheet, 0, "InkColor"),
        .glow_colour = sheet_colour(sheet, 0, "GlowColor"),
        .glow_widths = {[ROLE_HOVERED] = sheet_number(sheet, 0, "HoveredGlow"),
                        [ROLE_SELECTED] = sheet_number(sheet, 0, "SelectedGlow")},
        .hidden_opacity = sheet_number(sheet, 0, "HiddenOpacity"),
    };
}

void ink_init(struct ink *ink, const struct view *view)
{
    ink_init_glow(ink, view, "GLOW");
    ink->line_program = gl_program("ink", view->options->quality, "");
}

void ink_release(struct ink *ink)
{
    glDeleteProgram(ink->line_program);
    glDeleteProgram(ink->glow_program);
}

void ink_draw_stencilled(struct cast cast, struct tally *tally)
{
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    for (enum role role = 0; role < ROLE_OFFSTAGE; role++) {
        glStencilFunc(GL_ALWAYS, STENCIL_FIGURE | OWN_BITS[role], ~0U);
        cast.draw(cast.self, role, tally);
    }
    glDisable(GL_STENCIL_TEST);
}

static void use_pen(const struct ink *ink, GLuint program, float width, bool behind)
{
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "pen"), width, ink->full_distance, ink->least_share,
                behind);
}

/* `behind` puts the line behind the whole of its own figure. */
static void use_line(const struct ink *ink, bool behind)
{
    use_pen(ink, ink->line_program, ink->width, behind);
    gl_set_colour(ink->line_program, "ink", ink->colour);
}

static void use_glow(const struct ink *ink, float width, float opacity)
{
    use_pen(ink, ink->glow_program, width, false);
    gl_set_colour(ink->glow_program, "ink", colour_faded(ink->glow_colour, opacity));
}

void ink_draw_lines(const struct ink *ink, const struct troupe *troupe, struct tally *tally)
{
    stencil_spare_figures();
    use_line(ink, false);
    troupe_draw(troupe, ROLE_CROWD, tally);
    if (ink->over_others) {
        glStencilFunc(GL_EQUAL, STENCIL_FIGURE, STENCIL_FIGURE);
        use_line(ink, true);
        troupe_draw(troupe, ROLE_CROWD, tally);
    }
    glDisable(GL_STENCIL_TEST);
}

/* A solid line, and then ever wider and fainter ones. Each marks the stencil, so that no pixel is
 * drawn twice. */
static void draw_glow(const struct ink *ink, struct cast cast, enum role role, struct tally *tally)
{
    glStencilFunc(GL_NOTEQUAL, OWN_BITS[role], (GLuint)OWN_BITS[role]);
    glStencilMask((GLuint)OWN_BITS[role]);
    if (role == ROLE_SELECTED) {
        glDepthFunc(GL_GREATER);
        use_glow(ink, 0, ink->hidden_opacity);
        cast.draw(cast.self, role, tally);
        glDepthFunc(GL_LEQUAL);
    }
    for (int step = 0; step <= HALO_STEPS; step++) {
        const float out = (float)step / (HALO_STEPS + 1);
        const float opacity = step == 0 ? 1 : 0.6F * (1 - out) * (1 - out);
        use_glow(ink, ink->glow_widths[role] * (1 + 2 * out), opacity);
        cast.draw(cast.self, role, tally);
    }
}

void ink_draw_glows(const struct ink *ink, struct cast cast, struct tally *tally)
{
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_glow(ink, cast, ROLE_HOVERED, tally);
    draw_glow(ink, cast, ROLE_SELECTED, tally);
    glStencilMask(~0U);
    glDisable(GL_STENCIL_TEST);
}
