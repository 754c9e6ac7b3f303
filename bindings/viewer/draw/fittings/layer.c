/* What a building has that the land's mesh does not show: doors, and the flames on hearths. */
#include "draw/layer.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "draw/fittings/doors.h"
#include "draw/gl.h"
#include "game/town.h"

struct fittings {
    GLuint program, shadow_program, array, buffer;
    struct pieces pieces;
    struct doors doors;
    size_t door_corners; /* which come first, and alone cast shadows */
};

static void *create(const struct view *view)
{
    static const struct attribute ATTRIBUTES[] = {
        {0, 3, GL_FLOAT, offsetof(struct corner, position), false},
        {1, 3, GL_FLOAT, offsetof(struct corner, normal), false},
        {2, 3, GL_FLOAT, offsetof(struct corner, grain), false},
        {3, 4, GL_UNSIGNED_BYTE, offsetof(struct corner, colour), true},
    };
    struct fittings *fittings = NEW(struct fittings);
    fittings->program = gl_program("fittings", view->options->quality, "");
    fittings->shadow_program = gl_program("fittings", view->options->quality, "SHADOW");
    glGenVertexArrays(1, &fittings->array);
    glGenBuffers(1, &fittings->buffer);
    glBindVertexArray(fittings->array);
    glBindBuffer(GL_ARRAY_BUFFER, fittings->buffer);
    gl_attributes(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(struct corner), 0, false);
    return fittings;
}

static void destroy(void *self)
{
    struct fittings *fittings = self;
    glDeleteProgram(fittings->program);
    glDeleteProgram(fittings->shadow_program);
    glDeleteVertexArrays(1, &fittings->array);
    glDeleteBuffers(1, &fittings->buffer);
    free(fittings->pieces.corners.items);
    doors_release(&fittings->doors);
    free(fittings);
}

static void add_hearths(struct pieces *pieces, const struct view *view, const struct sight *sight)
{
    const struct town *town = view->game->town;
    const struct sheet terrains = sheet_open(view->game->rules, "Terrains");
    const thorp_frame *hearths = game_ask(view->game, "hearths", NULL);
    for (size_t row = 0; row < thorp_frame_rows(hearths); row++) {
        const int32_t *cell = &column_integers(hearths, "cell")[3 * row];
        const thorp_box box = box_between(cell, cell);
        if (!fitting_is_seen(view, sight, &box) ||
            (town != NULL && premises_near(&town->hearths, cell_middle(cell), 0.1F) != NULL))
            continue;
        const size_t terrain = (size_t)column_integers(hearths, "terrain")[row];
        pieces_add_hearth(pieces, v3_add(box_foot(&box), V3(0, 0, 1)), view->seconds,
                          sheet_colour(terrains, terrain, "SideColor"));
    }
    for (size_t row = 0; town != NULL && row < town->hearths.count; row++) {
        const struct premises *hearth = &town->hearths.items[row];
        if (fitting_is_seen(view, sight, &hearth->box))
            pieces_add_fireplace(pieces, &hearth->box, hearth->way, hearth->is_lit, view->seconds);
    }
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)deadline, (void)tally;
    struct fittings *fittings = self;
    struct pieces *pieces = &fittings->pieces;
    pieces->corners.count = 0;
    doors_add(&fittings->doors, pieces, view, sight);
    fittings->door_corners = pieces->corners.count;
    add_hearths(pieces, view, sight);
    if (pieces->corners.count > 0)
        gl_fill(GL_ARRAY_BUFFER, fittings->buffer, pieces->corners.items,
                pieces->corners.count * sizeof(struct corner), GL_STREAM_DRAW);
    return 1;
}

static void draw(const struct fittings *fittings, GLuint program, size_t corners,
                 struct tally *tally)
{
    if (corners == 0)
        return;
    glDisable(GL_CULL_FACE); /* a leaf's axes may be of either hand */
    glUseProgram(program);
    glBindVertexArray(fittings->array);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)corners);
    tally->triangles += corners / 3;
    tally->calls++;
}

static void draw_shadows(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct fittings *fittings = self;
    draw(fittings, fittings->shadow_program, fittings->door_corners, tally);
}

static void draw_solid(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct fittings *fittings = self;
    draw(fittings, fittings->program, fittings->pieces.corners.count, tally);
}

const struct layer FITTINGS_LAYER = {
    .create = create,
    .destroy = destroy,
    .update = update,
    .draw = {[PASS_SHADOW] = draw_shadows, [PASS_SOLID] = draw_solid},
};
