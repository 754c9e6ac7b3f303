#include "draw/globe/parts.h"

#include "common/clock.h"
#include "common/sheet.h"
#include "common/words.h"
#include "draw/target.h"

static const int FINE_SIDES[QUALITIES] = {384, 640, 896};

struct globe {
    const thorp_engine *engine;
    char shown[THORP_HASH_SIZE]; /* the planet's hash, or "" */
    int quality;
    struct skin coarse, fine;
    struct fog fog;
    struct ways ways;
    struct target target;
    GLuint sphere_program, ways_program, no_corners;
};

struct globe *globe_create(const thorp_engine *engine)
{
    struct globe *globe = NEW(struct globe);
    globe->engine = engine;
    globe->quality = -1;
    glGenVertexArrays(1, &globe->no_corners);
    return globe;
}

static void drop_planet(struct globe *globe)
{
    skin_release(&globe->coarse);
    skin_release(&globe->fine);
    fog_release(&globe->fog);
    ways_release(&globe->ways);
    globe->shown[0] = '\0';
}

static void drop_programs(const struct globe *globe)
{
    glDeleteProgram(globe->sphere_program);
    glDeleteProgram(globe->ways_program);
}

void globe_destroy(struct globe *globe)
{
    drop_planet(globe);
    drop_programs(globe);
    target_release(&globe->target);
    glDeleteVertexArrays(1, &globe->no_corners);
    free(globe);
}

static void take_quality(struct globe *globe, int quality)
{
    drop_planet(globe);
    drop_programs(globe);
    globe->quality = quality;
    globe->sphere_program = gl_program("globe", quality, "");
    globe->ways_program = gl_program("globe_ways", quality, "");
}

static void take_planet(struct globe *globe, const struct atlas *atlas)
{
    drop_planet(globe);
    WRITE(globe->shown, "%s", atlas->hash);
    fog_init(&globe->fog, atlas);
    skin_init(&globe->coarse, COARSE_SIDE);
    while (!skin_is_done(&globe->coarse))
        skin_paint(&globe->coarse, atlas, globe->engine, globe->fog.tiles);
    skin_init(&globe->fine, FINE_SIDES[globe->quality]);
    ways_init(&globe->ways, atlas);
}

/* A unit's cube map is apart from its flat one, so the scene's stay bound. */
static void bind_cube(GLuint program, const char *name, GLint unit, GLuint cube)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
    glUniform1i(glGetUniformLocation(program, name), unit);
}

static void use(const struct globe *globe, GLuint program, const struct atlas *atlas,
                const struct satellite *satellite, float seconds)
{
    static const char *const MAPS[SKIN_MAPS] = {"land_cube", "water_cube", "relief_cube"};
    const struct skin *skin = skin_is_done(&globe->fine) ? &globe->fine : &globe->coarse;
    const struct sheet look = sheet_open(atlas->looks, "Globe");
    const v3 axes[] = {satellite->east, satellite->north, satellite->over};
    glUseProgram(program);
    for (GLint map = 0; map < SKIN_MAPS; map++)
        bind_cube(program, MAPS[map], map, skin->maps[map]);
    bind_cube(program, "fog_cube", SKIN_MAPS, globe->fog.map);
    glUniformMatrix3fv(glGetUniformLocation(program, "axes"), 1, GL_FALSE, (const float *)axes);
    glUniform4f(glGetUniformLocation(program, "lens"), (float)globe->target.width,
                (float)globe->target.height, SATELLITE_FOCUS, satellite->perch.distance);
    glUniform3f(glGetUniformLocation(program, "measures"), atlas->spacing, 2 / (float)skin->side,
                seconds);
    gl_set_colour(program, "fog_colour",
                  colour_faded(sheet_colour(look, 0, "FogColor"), sheet_number(look, 0, "Fog")));
    gl_set_colour(program, "river_colour", sheet_colour(look, 0, "RiverColor"));
    gl_set_colour(program, "road_colour", sheet_colour(look, 0, "RoadColor"));
}

void globe_draw(struct globe *globe, const struct atlas *atlas, const struct satellite *satellite,
                const struct view *view, double deadline)
{
    if (globe->quality != view->options->quality)
        take_quality(globe, view->options->quality);
    if (!words_equal(globe->shown, atlas->hash))
        take_planet(globe, atlas);
    while (!skin_is_done(&globe->fine) && clock_now() < deadline)
        skin_paint(&globe->fine, atlas, globe->engine, NULL);
    fog_follow(&globe->fog, atlas);

    GLint window = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &window);
    struct detail detail = DETAILS[globe->quality];
    detail.samples = 0; /* the shaders smooth their own edges */
    target_begin(&globe->target, &detail, view->width, view->height);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    use(globe, globe->sphere_program, atlas, satellite, view->seconds);
    glBindVertexArray(globe->no_corners);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    use(globe, globe->ways_program, atlas, satellite, view->seconds);
    glBindVertexArray(globe->ways.array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, globe->ways.corners);
    target_show(&globe->target, (GLuint)window, view->width, view->height);
}
