/* A town's buildings: a mesh for each chunk that has masonry, as fine as its distance asks. */
#include "draw/layer.h"

#include "common/clock.h"
#include "common/columns.h"
#include "draw/masonry/quads.h"

#include <sys/param.h>

/* How many pixels tall a voxel must look. */
static const float LEAST_PIXELS[QUALITIES][FINENESSES] = {{0, 6, 14}, {0, 3, 10}, {0, 2, 8}};
static const float ROOM_REACH = 48; /* from the eye, within which all is drawn whatever its size */

struct lot {
    int32_t at[2];
    int32_t low, sky;       /* as its block's; `sky` is 0 if it is known to have no masonry */
    bool fresh[FINENESSES]; /* for the world and the cutaway as they are */
    struct piece pieces[FINENESSES];
    enum fineness shown, wanted;
    float distance;
    bool is_seen;
};

struct masonry {
    GLuint program, shadow_program;
    struct meshes meshes;
    struct quads *quads;
    int32_t counts[2];
    struct lot *lots;        /* by x and then y */
    LIST(struct lot *) near; /* those in reach that may have masonry */
    struct batch seen, casters;
    uint64_t version;
    int32_t cutaway;
};

static size_t lot_count(const struct masonry *masonry)
{
    return (size_t)masonry->counts[0] * (size_t)masonry->counts[1];
}

static void *create(const struct view *view)
{
    const struct game *game = view->game;
    struct masonry *masonry = NEW(struct masonry);
    if (game->town == NULL)
        return masonry;
    masonry->program = gl_program("masonry", view->options->quality, "");
    if (view->options->quality > QUALITY_LOW)
        masonry->shadow_program = gl_program("masonry", view->options->quality, "SHADOW");
    meshes_init(&masonry->meshes);
    masonry->quads = NEW(struct quads);
    for (int axis = 0; axis < 2; axis++)
        masonry->counts[axis] = howmany(game->size[axis], SIDE);
    masonry->lots = allocate(lot_count(masonry), sizeof *masonry->lots);
    for (int32_t i = 0; i < (int32_t)lot_count(masonry); i++)
        masonry->lots[i] = (struct lot){.at = {i / masonry->counts[1], i % masonry->counts[1]},
                                        .sky = game->size[2]};
    masonry->cutaway = view->control->cutaway;
    MUST(thorp_world_version, game->world, &masonry->version);
    return masonry;
}

static void destroy(void *self)
{
    struct masonry *masonry = self;
    glDeleteProgram(masonry->program);
    glDeleteProgram(masonry->shadow_program);
    meshes_release(&masonry->meshes);
    if (masonry->quads != NULL) {
        free(masonry->quads->vertices.items);
        free(masonry->quads->corners.items);
    }
    batch_release(&masonry->seen);
    batch_release(&masonry->casters);
    free(masonry->quads);
    free(masonry->lots);
    free(masonry->near.items);
    free(masonry);
}

static void outdate(struct lot *lot)
{
    for (enum fineness fineness = 0; fineness < FINENESSES; fineness++)
        lot->fresh[fineness] = false;
}

static void follow_changes(struct masonry *masonry, const struct view *view)
{
    thorp_frame *dirty = game_edited_chunks(view->game, &masonry->version);
    const int32_t *xs = column_integers(dirty, "x");
    const int32_t *ys = column_integers(dirty, "y");
    for (size_t row = 0; row < thorp_frame_rows(dirty); row++) {
        struct lot *lot = &masonry->lots[xs[row] * masonry->counts[1] + ys[row]];
        outdate(lot);
        lot->low = 0;
        lot->sky = view->game->size[2];
    }
    thorp_frame_release(dirty);
    const int32_t cutaway = view->control->cutaway;
    for (size_t i = 0; cutaway != masonry->cutaway && i < lot_count(masonry); i++) {
        /* A roof's smoothing looks a little above the chunk's own top. */
        if (masonry->lots[i].sky + SIDE > MIN(cutaway, masonry->cutaway))
            outdate(&masonry->lots[i]);
    }
    masonry->cutaway = cutaway;
}

static thorp_box box_of(const struct lot *lot)
{
    return (thorp_box){{lot->at[0] * SIDE - 1, lot->at[1] * SIDE - 1, lot->low - 1},
                       {(lot->at[0] + 1) * SIDE + 1, (lot->at[1] + 1) * SIDE + 1, lot->sky + 3}};
}

static bool is_in(const struct lot *lot, const struct frustum *frustum)
{
    const thorp_box box = box_of(lot);
    return frustum_sees_box(frustum, box_low(&box), box_high(&box));
}

static void place(struct lot *lot, const struct view *view, const struct sight *sight)
{
    const thorp_box box = box_of(lot);
    const float *least = LEAST_PIXELS[view->options->quality];
    lot->distance = box_distance(&box, view->control->camera.lens.eye);
    lot->is_seen = is_in(lot, &sight->camera);
    lot->wanted = FINENESS_WHOLE;
    while (lot->distance > ROOM_REACH &&
           least[lot->wanted] * lot->distance > sight->pixels_per_voxel)
        lot->wanted--;
}

static int by_urgency(const void *first, const void *second)
{
    const struct lot *a = *(struct lot *const *)first;
    const struct lot *b = *(struct lot *const *)second;
    const float later = a->distance - b->distance;
    return a->is_seen != b->is_seen ? b->is_seen - a->is_seen : (later > 0) - (later < 0);
}

static void list_near(struct masonry *masonry, const struct view *view, const struct sight *sight)
{
    masonry->near.count = 0;
    for (struct lot *lot = masonry->lots; lot < masonry->lots + lot_count(masonry); lot++) {
        const thorp_box box = box_of(lot);
        const v3 focus = V3(sight->focus.x, sight->focus.y, (float)lot->low);
        if (lot->sky == 0 || box_distance(&box, focus) > sight->reach)
            continue;
        place(lot, view, sight);
        *LIST_ADD(masonry->near) = lot; // NOLINT(bugprone-sizeof-expression): they are pointers
    }
    if (masonry->near.count > 0)
        qsort(masonry->near.items, masonry->near.count, sizeof(struct lot *), by_urgency);
}

static void mesh(struct masonry *masonry, struct lot *lot, const struct view *view,
                 const struct sight *sight)
{
    struct quads *quads = masonry->quads;
    const bool has_any = block_read(&quads->block, view->game, lot->at, masonry->cutaway);
    lot->low = MIN(quads->block.low, quads->block.sky);
    lot->sky = quads->block.sky;
    place(lot, view, sight);
    quads->fineness = lot->wanted;
    quads->vertices.count = quads->corners.count = 0;
    if (has_any) {
        add_roofs(quads);
        add_faces(quads);
        add_trim(quads);
    }
    struct piece *piece = &lot->pieces[lot->wanted];
    meshes_drop(&masonry->meshes, piece);
    meshes_store(&masonry->meshes, piece, quads->vertices.items, quads->vertices.count,
                 quads->corners.items, quads->corners.count / 3);
    lot->fresh[lot->wanted] = true;
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)tally;
    struct masonry *masonry = self;
    if (view->game->town == NULL)
        return 1;
    follow_changes(masonry, view);
    list_near(masonry, view, sight);
    batch_clear(&masonry->seen);
    batch_clear(&masonry->casters);
    size_t meshed = 0, waiting = 0;
    for (size_t i = 0; i < masonry->near.count; i++) {
        struct lot *lot = masonry->near.items[i];
        if (!lot->fresh[lot->wanted] && (meshed == 0 || clock_now() < deadline)) {
            mesh(masonry, lot, view, sight);
            meshed++;
        }
        waiting += !lot->fresh[lot->wanted];
        lot->shown = lot->fresh[lot->wanted] ? lot->wanted : lot->shown;
        if (lot->is_seen)
            batch_add(&masonry->seen, &lot->pieces[lot->shown]);
        if (sight->shadows && is_in(lot, &sight->sun))
            batch_add(&masonry->casters, &lot->pieces[lot->shown]);
    }
    return waiting == 0 ? 1 : 1 - (float)waiting / (float)masonry->near.count;
}

static void draw_shadow(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct masonry *masonry = self;
    glUseProgram(masonry->shadow_program);
    meshes_draw(&masonry->meshes, &masonry->casters, tally);
}

static void draw_solid(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct masonry *masonry = self;
    glUseProgram(masonry->program);
    meshes_draw(&masonry->meshes, &masonry->seen, tally);
}

const struct layer MASONRY_LAYER = {
    .create = create,
    .destroy = destroy,
    .update = update,
    .draw = {[PASS_SHADOW] = draw_shadow, [PASS_SOLID] = draw_solid},
};
