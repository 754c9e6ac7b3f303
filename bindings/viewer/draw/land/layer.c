/* The land and its water: meshes nearby, grids further off, and a wall round the map. */
#include "draw/layer.h"

#include "common/columns.h"
#include "draw/land/chunks.h"
#include "draw/land/grids.h"

static const float FINE_SHADOW_REACH = 150; /* from the eye */

/* Reading the marks costs software GL a third of the land's time, so chunks that have none are
 * drawn by programs that leave it out. */
enum marking {
    UNMARKED,
    MARKED,
    MARKINGS
};

struct ground {
    GLuint near_program, far_program;
    struct batch near;
    struct grid_batch far;
};

struct land {
    struct chunks chunks;
    struct grids grids;
    struct ground grounds[MARKINGS];
    GLuint rim_program, water_program, shadow_program;
    chunk_list near;
    struct batch water;
    struct grid_batch casters;
    size_t shown;
};

static void *create(const struct view *view)
{
    const int quality = view->options->quality;
    struct land *land = NEW(struct land);
    chunks_init(&land->chunks, view);
    grids_init(&land->grids);
    for (int marking = 0; marking < MARKINGS; marking++) {
        const char *defines = marking == MARKED ? "MARKED" : "";
        land->grounds[marking].near_program = gl_program("near_land", quality, defines);
        land->grounds[marking].far_program = gl_program("far_land", quality, defines);
    }
    land->rim_program = gl_program("rim", quality, "");
    land->water_program = gl_program("water", quality, "");
    land->shadow_program = gl_program("land_shadow", quality, "SHADOW");
    return land;
}

static void destroy(void *self)
{
    struct land *land = self;
    for (struct ground *ground = land->grounds; ground < land->grounds + MARKINGS; ground++) {
        glDeleteProgram(ground->near_program);
        glDeleteProgram(ground->far_program);
        batch_release(&ground->near);
        grid_batch_release(&ground->far);
    }
    glDeleteProgram(land->rim_program);
    glDeleteProgram(land->water_program);
    glDeleteProgram(land->shadow_program);
    chunks_release(&land->chunks);
    grids_release(&land->grids);
    batch_release(&land->water);
    grid_batch_release(&land->casters);
    free(land->near.items);
    free(land);
}

/* A mark's edge runs a little beyond its columns. */
static void mark_between(const struct chunks *chunks, const int32_t low[2], const int32_t high[2])
{
    for (int32_t x = (low[0] - 2) / SIDE; x <= (high[0] + 2) / SIDE; x++) {
        for (int32_t y = (low[1] - 2) / SIDE; y <= (high[1] + 2) / SIDE; y++) {
            struct chunk *chunk = chunks_find(chunks, x, y);
            if (chunk != NULL)
                chunk->marked = true;
        }
    }
}

static void find_marks(const struct chunks *chunks, const struct view *view)
{
    /* A real GPU would rather have fewer programs. */
    const bool everywhere = view->options->quality != QUALITY_LOW;
    for (size_t i = 0; i < chunks->kept.count; i++)
        chunks->kept.items[i]->marked = everywhere;
    if (everywhere)
        return;
    const struct tools *tools = &view->control->tools;
    if (tools->has_area)
        mark_between(chunks, tools->low, tools->high);
    for (size_t i = 0; i < tools->preview.columns.count; i++)
        mark_between(chunks, tools->preview.columns.items[i].cell,
                     tools->preview.columns.items[i].cell);
    const thorp_frame *zones = game_ask(view->game, "zones", NULL);
    const int32_t *lows = column_integers(zones, "min");
    const int32_t *highs = column_integers(zones, "max");
    for (size_t row = 0; row < thorp_frame_rows(zones); row++)
        mark_between(chunks, &lows[3 * row], &highs[3 * row]);
    const thorp_frame *work = game_ask(view->game, "designations", NULL);
    const int32_t *xs = column_integers(work, "x");
    const int32_t *ys = column_integers(work, "y");
    for (size_t row = 0, rows = thorp_frame_rows(work); row < rows; row++) {
        const int32_t column[] = {xs[row], ys[row]};
        mark_between(chunks, column, column);
    }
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
        chunk_list_add(&land->near, chunk);
    else
        grid_batch_add(&land->grounds[chunk->marked].far, chunk->at, level,
                       needs_skirt(&land->chunks, chunk));
}

/* Land goes nearest first, so that what it hides is never shaded, and water the other way. */
static void batch_near(struct land *land)
{
    const size_t count = land->near.count;
    chunk_list_sort(&land->near);
    for (size_t i = 0; i < count; i++) {
        const struct chunk *chunk = land->near.items[i];
        batch_add(&land->grounds[chunk->marked].near, &chunk->land);
        batch_add(&land->water, &land->near.items[count - 1 - i]->water);
    }
}

static void clear_batches(struct land *land)
{
    for (int marking = 0; marking < MARKINGS; marking++) {
        batch_clear(&land->grounds[marking].near);
        grid_batch_clear(&land->grounds[marking].far);
    }
    batch_clear(&land->water);
    grid_batch_clear(&land->casters);
    land->shown = land->near.count = land->chunks.rim.walls.count = 0;
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    struct land *land = self;
    struct chunks *chunks = &land->chunks;
    const float done = chunks_update(chunks, view, sight, deadline, tally);
    find_marks(chunks, view);
    clear_batches(land);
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
    glUseProgram(land->shadow_program);
    grids_draw(&land->grids, &land->casters, tally);
}

static void draw_solid(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct land *land = self;
    relief_bind(&land->chunks.relief);
    for (int marking = 0; marking < MARKINGS; marking++) {
        glUseProgram(land->grounds[marking].near_program);
        meshes_draw(&land->chunks.meshes, &land->grounds[marking].near, tally);
    }
    for (int marking = 0; marking < MARKINGS; marking++) {
        glUseProgram(land->grounds[marking].far_program);
        grids_draw(&land->grids, &land->grounds[marking].far, tally);
    }
    glUseProgram(land->rim_program);
    rim_draw(&land->chunks.rim, tally);
    tally->chunks += land->shown;
}

static void draw_water(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct land *land = self;
    glUseProgram(land->water_program);
    meshes_draw(&land->chunks.meshes, &land->water, tally);
}

const struct layer LAND_LAYER = {
    .create = create,
    .destroy = destroy,
    .update = update,
    .draw = {
        [PASS_SHADOW] = draw_shadow, [PASS_SOLID] = draw_solid, [PASS_TRANSLUCENT] = draw_water}};
