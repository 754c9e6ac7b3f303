#include "draw/land/chunks.h"

#include "common/clock.h"
#include "common/columns.h"
#include "draw/land/grids.h"

#include <sys/param.h>

enum {
    HOLE_DEPTH = 6 /* through a shallower one, nothing is seen that a shallow mesh lacks */
};

/* In voxels. Chunks are made ready a little before they are needed, and kept a while after. */
static const float LEAD = SIDE;
static const float SLACK = 4 * SIDE;

void chunk_list_add(chunk_list *list, struct chunk *chunk)
{
    *LIST_ADD(*list) = chunk; // NOLINT(bugprone-sizeof-expression): its items are pointers
}

static int by_urgency(const void *first, const void *second)
{
    const struct chunk *a = *(struct chunk *const *)first;
    const struct chunk *b = *(struct chunk *const *)second;
    if (a->seen != b->seen)
        return b->seen - a->seen;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

void chunk_list_sort(chunk_list *list)
{
    if (list->count > 0)
        qsort(list->items, list->count, sizeof(struct chunk *), by_urgency);
}

void chunks_init(struct chunks *chunks, const struct view *view)
{
    const struct game *game = view->game;
    *chunks =
        (struct chunks){.detail = &DETAILS[view->options->quality],
                        .counts = {howmany(game->size[0], SIDE), howmany(game->size[1], SIDE)},
                        .cutaway = view->control->cutaway};
    materials_read(&chunks->materials, game);
    relief_init(&chunks->relief, game, 2 * (int32_t)(chunks->detail->reach + SLACK + SIDE));
    rim_init(&chunks->rim, game, &chunks->relief);
    meshes_init(&chunks->meshes);
    chunks->places =
        allocate((size_t)chunks->counts[0] * (size_t)chunks->counts[1], sizeof(struct chunk *));
    MUST(thorp_world_version, game->world, &chunks->version);
}

void chunks_release(struct chunks *chunks)
{
    for (size_t i = 0; i < chunks->kept.count; i++)
        free(chunks->kept.items[i]);
    free(chunks->kept.items);
    free(chunks->waiting.items);
    free(chunks->places);
    meshes_release(&chunks->meshes);
    rim_release(&chunks->rim);
    relief_release(&chunks->relief);
}

struct chunk *chunks_find(const struct chunks *chunks, int32_t x, int32_t y)
{
    if (x < 0 || x >= chunks->counts[0] || y < 0 || y >= chunks->counts[1])
        return NULL;
    return chunks->places[x * chunks->counts[1] + y];
}

static struct chunk *keep(struct chunks *chunks, int32_t x, int32_t y)
{
    struct chunk **place = &chunks->places[x * chunks->counts[1] + y];
    if (*place == NULL) {
        *place = NEW(struct chunk);
        **place = (struct chunk){.at = {x, y}, .survey.highest = THORP_MAX_WORLD_HEIGHT};
        chunk_list_add(&chunks->kept, *place);
    }
    return *place;
}

/* Its neighbours' relief runs on into it. */
static void outdate(struct chunks *chunks, struct chunk *chunk, bool meshes_around)
{
    chunk->surveyed = chunk->mesh_fresh = false;
    for (int i = 0; i < 9; i++) {
        struct chunk *near =
            chunks_find(chunks, chunk->at[0] + i % 3 - 1, chunk->at[1] + i / 3 - 1);
        if (near == NULL)
            continue;
        near->painted = false;
        near->mesh_fresh = near->mesh_fresh && !meshes_around;
    }
}

static void follow_edits(struct chunks *chunks, const struct game *game)
{
    thorp_frame *dirty = game_edited_chunks(game, &chunks->version);
    const int32_t *xs = column_integers(dirty, "x");
    const int32_t *ys = column_integers(dirty, "y");
    for (size_t row = 0; row < thorp_frame_rows(dirty); row++) {
        struct chunk *chunk = chunks_find(chunks, xs[row], ys[row]);
        if (chunk != NULL)
            outdate(chunks, chunk, false);
    }
    thorp_frame_release(dirty);
}

static void follow_cutaway(struct chunks *chunks, int32_t cutaway)
{
    if (cutaway == chunks->cutaway)
        return;
    for (size_t i = 0; i < chunks->kept.count; i++) {
        if (chunks->kept.items[i]->survey.sky > MIN(cutaway, chunks->cutaway))
            outdate(chunks, chunks->kept.items[i], true);
    }
    chunks->cutaway = cutaway;
}

/* Along the ground, to the chunk's nearest column. */
static float distance_to(int32_t x, int32_t y, v3 point)
{
    const float dx = glm_max(fabsf(((float)x + 0.5F) * SIDE - point.x) - 0.5F * SIDE, 0);
    const float dy = glm_max(fabsf(((float)y + 0.5F) * SIDE - point.y) - 0.5F * SIDE, 0);
    return sqrtf(dx * dx + dy * dy);
}

static void keep_in_reach(struct chunks *chunks, const struct sight *sight)
{
    const float reach = sight->reach + LEAD;
    int32_t first[2];
    int32_t last[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = MAX((int32_t)((sight->focus.raw[axis] - reach) / SIDE), 0);
        last[axis] =
            MIN((int32_t)((sight->focus.raw[axis] + reach) / SIDE), chunks->counts[axis] - 1);
    }
    for (int32_t x = first[0]; x <= last[0]; x++) {
        for (int32_t y = first[1]; y <= last[1]; y++) {
            if (distance_to(x, y, sight->focus) < reach)
                keep(chunks, x, y);
        }
    }
}

bool chunk_is_in(const struct chunk *chunk, const struct frustum *frustum)
{
    const v3 corner = V3((float)(chunk->at[0] * SIDE), (float)(chunk->at[1] * SIDE), 0);
    const float lowest = chunk->land.triangles > 0 ? chunk->land.lowest : INFINITY;
    return frustum_sees_box(
        frustum, v3_add(corner, V3(-1, -1, glm_min(lowest, (float)chunk->survey.lowest - SIDE))),
        v3_add(corner, V3(SIDE + 1, SIDE + 1, (float)chunk->survey.highest + SIDE)));
}

static void unmesh(struct chunks *chunks, struct chunk *chunk)
{
    meshes_drop(&chunks->meshes, &chunk->land);
    meshes_drop(&chunks->meshes, &chunk->water);
    chunk->meshing = UNMESHED;
}

/* Every chunk counts as being at the focus's height. Then a coarser one always lies behind a finer
 * one, and only it needs a skirt. */
static void place(struct chunks *chunks, struct chunk *chunk, v3 eye, const struct sight *sight)
{
    const struct detail *detail = chunks->detail;
    const float along = distance_to(chunk->at[0], chunk->at[1], eye);
    const float above = eye.z - sight->focus.z;
    const float per_step = sight->pixels_per_voxel / detail->cell_pixels;
    const float mesh_reach = chunks->cutaway < NO_CUTAWAY
                                 ? detail->cut_reach
                                 : glm_clamp(2 * per_step, detail->cave_reach, detail->mesh_reach);
    chunk->distance = sqrtf(along * along + above * above);
    chunk->seen = chunk_is_in(chunk, &sight->camera);
    chunk->level = chunk->distance < mesh_reach ? FROM_MESH : 1;
    while (chunk->level > 0 && chunk->level + 1 < LEVELS &&
           chunk->distance > (float)(2 << chunk->level) * per_step)
        chunk->level++;
    chunk->wanted = chunk->distance < mesh_reach + LEAD ? MESHED_SHALLOW : UNMESHED;
    if ((sight->underground && along < detail->cave_reach) ||
        (chunk->beside_hole && chunk->distance < 2 * detail->cave_reach))
        chunk->wanted = MESHED_DEEP;
    if (chunk->meshing != UNMESHED && chunk->wanted == UNMESHED &&
        (!chunk->mesh_fresh || chunk->distance > mesh_reach + SLACK))
        unmesh(chunks, chunk);
}

static bool needs_mesh(const struct chunk *chunk)
{
    return chunk->wanted != UNMESHED && (!chunk->mesh_fresh || chunk->meshing != chunk->wanted);
}

/* Forgets what is far off, and lists what waits. Returns how many are in reach. */
static size_t review(struct chunks *chunks, v3 eye, const struct sight *sight)
{
    size_t in_reach = 0;
    size_t kept = 0;
    chunks->waiting.count = 0;
    for (size_t i = 0; i < chunks->kept.count; i++) {
        struct chunk *chunk = chunks->kept.items[i];
        const float beyond = distance_to(chunk->at[0], chunk->at[1], sight->focus) - sight->reach;
        if (beyond > SLACK) {
            unmesh(chunks, chunk);
            chunks->places[chunk->at[0] * chunks->counts[1] + chunk->at[1]] = NULL;
            free(chunk);
            continue;
        }
        chunks->kept.items[kept++] = chunk;
        place(chunks, chunk, eye, sight);
        chunk->in_reach = beyond < 0;
        in_reach += beyond < LEAD;
        if (beyond < LEAD && (!chunk->painted || needs_mesh(chunk)))
            chunk_list_add(&chunks->waiting, chunk);
    }
    chunks->kept.count = kept;
    return in_reach;
}

static const struct survey *survey_of(struct chunks *chunks, const struct game *game, int32_t x,
                                      int32_t y)
{
    struct chunk *chunk = keep(chunks, x, y);
    if (!chunk->surveyed)
        survey_take(&chunk->survey, game, &chunks->materials, x, y, chunks->cutaway);
    chunk->surveyed = true;
    return &chunk->survey;
}

/* Beyond the map, its edge goes on. */
static void paint(struct chunks *chunks, const struct game *game, struct chunk *chunk)
{
    struct area area;
    int32_t lowest = THORP_MAX_WORLD_HEIGHT;
    for (int32_t i = 0; i < AREA_SIDE; i++) {
        const int32_t x = MIN(MAX((chunk->at[0] - 1) * SIDE + i, 0), game->size[0] - 1);
        const struct survey *survey = NULL;
        for (int32_t j = 0; j < AREA_SIDE; j++) {
            const int32_t y = MIN(MAX((chunk->at[1] - 1) * SIDE + j, 0), game->size[1] - 1);
            if (j % SIDE == 0)
                survey = survey_of(chunks, game, x / SIDE, y / SIDE);
            area.columns[j][i] = survey->columns[x % SIDE][y % SIDE];
            lowest = MIN(lowest, survey->lowest);
        }
    }
    relief_paint(&chunks->relief, &chunks->materials, chunk->at[0], chunk->at[1], &area);
    rim_paint(&chunks->rim, game, &chunks->materials, chunk->at);
    chunk->painted = chunk->drawable = true;
    chunk->beside_hole =
        chunk->survey.sky > chunks->cutaway && lowest < chunks->cutaway - HOLE_DEPTH;
}

static void mesh(struct chunks *chunks, thorp_world *world, struct chunk *chunk)
{
    thorp_mesh_def def;
    thorp_mesh_def_init(&def, sizeof def);
    def.visible_only = chunk->wanted == MESHED_SHALLOW;
    def.cutaway = chunks->cutaway;
    def.left_out = chunks->materials.masonry;
    meshes_build(&chunks->meshes, &chunk->land, world, &chunks->materials, &def, THORP_SURFACE_LAND,
                 chunk->at);
    meshes_build(&chunks->meshes, &chunk->water, world, &chunks->materials, &def,
                 THORP_SURFACE_WATER, chunk->at);
    chunk->meshing = chunk->wanted;
    chunk->mesh_fresh = true;
}

float chunks_update(struct chunks *chunks, const struct view *view, const struct sight *sight,
                    double deadline, struct tally *tally)
{
    follow_edits(chunks, view->game);
    follow_cutaway(chunks, view->control->cutaway);
    keep_in_reach(chunks, sight);
    const v3 eye = view->control->camera.lens.eye;
    const size_t in_reach = review(chunks, eye, sight);
    const size_t waiting = chunks->waiting.count;
    if (waiting == 0)
        return 1;
    chunk_list_sort(&chunks->waiting);
    size_t done = 0;
    do {
        struct chunk *chunk = chunks->waiting.items[done++];
        if (!chunk->painted)
            paint(chunks, view->game, chunk);
        place(chunks, chunk, eye, sight);
        if (needs_mesh(chunk)) {
            mesh(chunks, view->game->world, chunk);
            tally->chunks_meshed++;
        }
    } while (done < waiting && clock_now() < deadline);
    return 1 - (float)(waiting - done) / (float)in_reach;
}
