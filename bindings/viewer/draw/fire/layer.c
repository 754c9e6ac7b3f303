/* Flames, their smoke and embers, and their light. */
#include "draw/layer.h"

#include "draw/fire/glow.h"
#include "draw/fire/sprites.h"

/* Flames are drawn over smoke, which they would shine through. */
enum part {
    SMOKE,
    TONGUES,
    EMBERS,
    PARTS
};

static const float FRESH_SECONDS = 0.2F;
static const int PUFFS[QUALITIES] = {3, 4, 5}; /* of smoke from a vent, and as many embers */

struct fire_layer {
    GLuint programs[PARTS];       /* built when the first flame is seen */
    GLuint arrays[2], buffers[2]; /* of the tongues, and of the vents */
    struct sprites sprites;
    struct glow glow;
    v2 wind;
    /* What the sprites were made from. */
    uint64_t tick, actions;
    int32_t cutaway;
    float seconds;
    bool burns;
};

static void *create(const struct view *view)
{
    struct fire_layer *layer = NEW(struct fire_layer);
    glow_init(&layer->glow, view->game);
    glGenVertexArrays(2, layer->arrays);
    glGenBuffers(2, layer->buffers);
    for (size_t i = 0; i < 2; i++)
        sprites_describe(layer->arrays[i], layer->buffers[i]);
    return layer;
}

static void destroy(void *self)
{
    struct fire_layer *layer = self;
    for (enum part part = SMOKE; part < PARTS; part++)
        glDeleteProgram(layer->programs[part]);
    glDeleteVertexArrays(2, layer->arrays);
    glDeleteBuffers(2, layer->buffers);
    glow_release(&layer->glow);
    sprites_release(&layer->sprites);
    free(layer);
}

static bool is_fresh(const struct fire_layer *layer, const struct view *view)
{
    return layer->burns && layer->actions == view->game->actions &&
           layer->cutaway == view->control->cutaway &&
           (layer->tick == thorp_sim_tick(view->game->colony) ||
            (view->seconds - layer->seconds < FRESH_SECONDS &&
             fabs(view->game->seconds - layer->sprites.made_at) < 1));
}

static void remake(struct fire_layer *layer, const struct view *view)
{
    static const char *const names[PARTS] = {"SMOKE", "TONGUES", "EMBERS"};
    struct game *game = view->game;
    struct sprites *sprites = &layer->sprites;
    for (enum part part = SMOKE; part < PARTS; part++) {
        if (layer->programs[part] == 0)
            layer->programs[part] = gl_program("fire", view->options->quality, names[part]);
    }
    /* A table that was kept from an earlier tick would not match the game's clock. */
    thorp_frame *flames = game_query(game, "flames", NULL, NULL);
    sprites_make(sprites, view, flames);
    glow_make(&layer->glow, game, flames);
    thorp_frame_release(flames);
    gl_fill(GL_ARRAY_BUFFER, layer->buffers[0], sprites->tongues.items,
            sprites->tongues.count * sizeof(struct sprite), GL_STREAM_DRAW);
    gl_fill(GL_ARRAY_BUFFER, layer->buffers[1], sprites->vents.items,
            sprites->vents.count * sizeof(struct sprite), GL_STREAM_DRAW);
    layer->wind = sprites_wind(game);
    layer->tick = thorp_sim_tick(game->colony);
    layer->actions = game->actions;
    layer->cutaway = view->control->cutaway;
    layer->seconds = view->seconds;
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)sight, (void)deadline, (void)tally;
    struct fire_layer *layer = self;
    const bool burns = thorp_frame_rows(game_ask(view->game, "flames", NULL)) > 0 ||
                       layer->sprites.tongues.count + layer->sprites.vents.count > 0;
    if (burns && !is_fresh(layer, view))
        remake(layer, view);
    layer->burns = burns;
    return 1;
}

static void draw_part(const struct fire_layer *layer, const struct view *view, enum part part,
                      struct tally *tally)
{
    const struct sprites *sprites = &layer->sprites;
    const size_t count = part == TONGUES ? sprites->tongues.count : sprites->vents.count;
    const int quads = part == TONGUES ? 1 : PUFFS[view->options->quality];
    if (count == 0)
        return;
    glDepthMask(part == TONGUES);
    glBindVertexArray(layer->arrays[part != TONGUES]);
    sprites_draw(layer->programs[part], layer->wind,
                 (float)(view->game->seconds - sprites->made_at), quads, count, tally);
}

static void draw(void *self, const struct view *view, struct tally *tally)
{
    glDisable(GL_CULL_FACE);
    for (enum part part = SMOKE; part < PARTS; part++)
        draw_part(self, view, part, tally);
}

const struct layer FIRE_LAYER = {
    .create = create, .destroy = destroy, .update = update, .draw = {[PASS_TRANSLUCENT] = draw}};
