/* The land and its water: meshes nearby, grids further off, and a wall round the map. */
#include "draw/layer.h"

#include "draw/land/chunks.h"
#include "draw/land/grids.h"

enum program {
    NEAR_LAND,
    FAR_LAND,
    RIM,
    WATER,
    CASTER,
    PROGRAMS
};

static const float FINE_SHADOW_REACH = 150; /* from the eye */

struct land {
    struct chunks chunks;
    struct grids grids;
    GLuint programs[PROGRAMS];
    LIST(struct chunk *) near;
    struct batch ground, water;
    struct grid_batch far, casters;
    size_t shown;
};

static void *create(const struct view *view)
{
    const int quality = view->options->quality;
    struct land *land = NEW(struct land);
    chunks_init(&land->chunks, view);
    grids_init(&land->grids);
    land->programs[NEAR_LAND] = gl_program("near_land", quality, "");
    land->programs[FAR_LAND] = gl_program("far_land", quality, "");
    land->programs[RIM] = gl_program("rim", quality, "");
    land->programs[WATER] = gl_program("water", quality, "");
    land->programs[CASTER] = gl_program("land_shadow", quality, "SHADOW");
    return land;
}

static void destroy(void *self)
{
    struct land *land = self;
    for (int program = 0; program < PROGRAMS; program++)
        glDeleteProgram(land->programs[program]);
    chunks_release(&land->chunks);
    grids_release(&land->grids);
    batch_release(&land->ground);
    batch_release(&land->water);
    grid_batch_release(&land->far);
    grid_batch_release(&land->casters);
    free(land->near.items);
    free(land);
}

/* The finest grid stands in for a mesh that is not ready. */
static int level_drawn(const struct chunk *chunk)
{
    return chunk->level == FROM_MESH && chunk->meshing == UNMESHED ? 0 : chunk->level;
}

static bool needs_skirt(const struct chunks *chunks, const struct chunk *chunk)
{
    static const int32_t WAYS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        const struct chunk *next =
            chunks_find(chunks, chunk->at[0] + WAYS[i][0], chunk->at[1] + WAYS[i][1]);
        if (next != NULL && level_drawn(next) < level_drawn(chunk))
            return true;
    }
    return false;
}

static void show(struct land *land, struct chunk *chunk, const struct view *view,
                 const struct sight *sight)
{
    const int level = level_drawn(chunk);
    if (sight->shadows && chunk_is_in(chunk, &sight->sun))
        grid_batch_add(&land->casters, chunk->at, chunk->distance > FINE_SHADOW_REACH, false);
    rim_add(&land->chunks.rim, view, sight, chunk->at, chunk->survey.highest,
            level == FROM_MESH ? 0 : 1 << level);
    if (!chunk->seen)
        return;
    land->shown++;
    if (level == FROM_MESH)
        *LIST_ADD(land->near) = chunk;
    else
        grid_batch_add(&land->far, chunk->at, level, needs_skirt(&land->chunks, chunk));
}

/* Land goes nearest first, so that what it hides is never shaded, and water the other way. */
static void batch_near(struct land *land)
{
    const size_t count = land->near.count;
    batch_clear(&land->ground);
    batch_clear(&land->water);
    if (count == 0)
        return;
    qsort(land->near.items, count, sizeof(struct chunk *), chunks_by_urgency);
    for (size_t i = 0; i < count; i++) {
        batch_add(&land->ground, &land->near.items[i]->land);
        batch_add(&land->water, &land->near.items[count - 1 - i]->water);
    }
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    struct land *land = self;
    struct chunks *chunks = &land->chunks;
    const float done = chunks_update(chunks, view, sight, deadline, tally);
    grid_batch_clear(&land->far);
    grid_batch_clear(&land->casters);
    land->shown = land->near.count = chunks->rim.walls.count = 0;
    for (size_t i = 0; i < chunks->kept.count; i++) {
        struct chunk *chunk = chunks->kept.items[i];
        if (chunk->drawable && chunk->in_reach)
            show(land, chunk, view, sight);
    }
    batch_near(land);
    return done;
}

static void draw_shadow(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct land *land = self;
    relief_bind(&land->chunks.relief);
    glDisable(GL_CULL_FACE); /* a low sun sees the land from under its edge */
    glUseProgram(land->programs[CASTER]);
    grids_draw(&land->grids, &land->casters, tally);
}

static void draw_solid(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct land *land = self;
    relief_bind(&land->chunks.relief);
    glUseProgram(land->programs[NEAR_LAND]);
    meshes_draw(&land->chunks.meshes, &land->ground, tally);
    glUseProgram(land->programs[FAR_LAND]);
    grids_draw(&land->grids, &land->far, tally);
    glUseProgram(land->programs[RIM]);
    rim_draw(&land->chunks.rim, tally);
    tally->chunks += land->shown;
}

static void draw_water(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct land *land = self;
    glUseProgram(land->programs[WATER]);
    meshes_draw(&land->chunks.meshes, &land->water, tally);
}

const struct layer LAND_LAYER = {.create = create,
                                 .destroy = destroy,
                                 .update = update,
                                 .draw = {[PASS_SHADOW] = draw_shadow,
                                          [PASS_SOLID] = draw_solid,
                                          [PASS_TRANSLUCENT] = draw_water}};
