/* What a building has that the land's mesh does not show: doors, and the flames on hearths. */
#include "draw/layer.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "draw/fittings/pieces.h"
#include "draw/gl.h"

static const float LEAST_PIXELS = 0.6F; /* of a voxel, below which nothing is drawn */

struct fittings {
    GLuint program, shadow_program, array, buffer;
    struct pieces pieces;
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
    free(fittings);
}

static v3 corner_of(const thorp_frame *frame, const char *column, size_t row)
{
    const int32_t *cell = &column_integers(frame, column)[3 * row];
    return V3((float)cell[0], (float)cell[1], (float)cell[2]);
}

static struct colour colour_of(const struct view *view, const thorp_frame *frame, size_t row)
{
    const size_t terrain = (size_t)column_integers(frame, "terrain")[row];
    return sheet_colour(sheet_open(view->game->rules, "Terrains"), terrain, "SideColor");
}

static bool is_seen(const struct view *view, const struct sight *sight, v3 low, v3 high)
{
    const v3 middle = v3_mix(low, high, 0.5F);
    const float distance = v3_length(v3_sub(middle, view->control->camera.lens.eye));
    return low.z < (float)view->control->cutaway &&
           sight->pixels_per_voxel > LEAST_PIXELS * distance &&
           frustum_sees_ball(&sight->camera, middle, v3_length(v3_sub(high, low)) + 1);
}

/* A door opens inwards, which is to the side with the higher roof. */
static float swing_of(const struct view *view, v3 low, v3 high)
{
    const int through = door_way_through(v3_sub(high, low));
    v3 lesser = v3_mix(low, high, 0.5F), greater = lesser;
    lesser.raw[through] = low.raw[through] - 3.5F;
    greater.raw[through] = high.raw[through] + 3.5F;
    const float lesser_roof = game_ground(view->game, lesser.x, lesser.y, NO_CUTAWAY);
    return lesser_roof > game_ground(view->game, greater.x, greater.y, NO_CUTAWAY) ? -1 : 1;
}

static void add_doors(struct pieces *pieces, const struct view *view, const struct sight *sight)
{
    const thorp_frame *doors = game_ask(view->game, "doors", NULL);
    for (size_t row = 0; row < thorp_frame_rows(doors); row++) {
        const v3 low = corner_of(doors, "min", row);
        const v3 high = v3_add(corner_of(doors, "max", row), V3(1, 1, 1));
        if (!is_seen(view, sight, low, high))
            continue;
        pieces_add_door(pieces, view, low, high, swing_of(view, low, high),
                        colour_of(view, doors, row));
    }
}

static void add_hearths(struct pieces *pieces, const struct view *view, const struct sight *sight)
{
    const thorp_frame *hearths = game_ask(view->game, "hearths", NULL);
    for (size_t row = 0; row < thorp_frame_rows(hearths); row++) {
        const v3 top = v3_add(corner_of(hearths, "cell", row), V3(0.5F, 0.5F, 1));
        if (is_seen(view, sight, top, v3_add(top, V3(0, 0, 2))))
            pieces_add_hearth(pieces, top, view->seconds, colour_of(view, hearths, row));
    }
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)deadline, (void)tally;
    struct fittings *fittings = self;
    struct pieces *pieces = &fittings->pieces;
    pieces->corners.count = 0;
    add_doors(pieces, view, sight);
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
