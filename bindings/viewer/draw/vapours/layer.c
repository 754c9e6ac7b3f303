/* The glow and sparks of lava, the spray of waterfalls, and steam where lava hardens. Each follows
 * from the time alone, so there are no particles to keep. */
#include "draw/layer.h"

#include "common/clock.h"
#include "common/columns.h"
#include "common/sheet.h"
#include "draw/marks/signs.h"
#include "draw/vapours/spots.h"

#include <sys/param.h>

enum {
    PUFFS = 3,
    REACH = 112,     /* from the focus, in voxels */
    MOST_SIGNS = 400 /* of each kind, for each step of quality */
};

static const float STEAM_SECONDS = 4;
static const float GLOW_RADIUS = 5;

struct vapours {
    struct materials materials;
    uint8_t falling;
    int32_t counts[2];
    struct spots *chunks;
    uint64_t version;
    size_t most;
    struct signs glow, mist;
};

static void *create(const struct view *view)
{
    const struct game *game = view->game;
    struct vapours *vapours = NEW(struct vapours);
    materials_read(&vapours->materials, game);
    vapours->falling =
        (uint8_t)sheet_integer(sheet_open(game->rules, "Water"), 0, "FallingTerrain");
    for (int axis = 0; axis < 2; axis++)
        vapours->counts[axis] = howmany(game->size[axis], SIDE);
    vapours->chunks =
        allocate((size_t)vapours->counts[0] * (size_t)vapours->counts[1], sizeof(struct spots));
    MUST(thorp_world_version, game->world, &vapours->version);
    vapours->most = MOST_SIGNS * ((size_t)view->options->quality + 1);
    signs_init(&vapours->glow, view, false);
    signs_init(&vapours->mist, view, false);
    return vapours;
}

static void destroy(void *self)
{
    struct vapours *vapours = self;
    for (int32_t chunk = 0; chunk < vapours->counts[0] * vapours->counts[1]; chunk++)
        free(vapours->chunks[chunk].list.items);
    free(vapours->chunks);
    signs_release(&vapours->glow);
    signs_release(&vapours->mist);
    free(vapours);
}

static void add_glow(struct signs *signs, const struct spot *spot, float time, float strength)
{
    const float phase = chance_of(spot->key, 0);
    const float pulse = 0.85F + 0.15F * sinf(1.3F * time + TAU * phase);
    *LIST_ADD(signs->list) = (struct sign){
        .at = v3_add(spot->at, V3(0, 0, 0.8F)),
        .radius = GLOW_RADIUS * pulse,
        .lift = 3,
        .shape = SHAPE_BLOB,
        .colour = colour_faded(RGB(0xFF5A14), 0.075F * strength),
    };
    const float age = 3 * fmodf(time / 5 + phase, 1);
    if (age > 1)
        return;
    const v3 drift = facing(TAU * chance_of(spot->key, 1), 0);
    *LIST_ADD(signs->list) = (struct sign){
        .at = v3_add(v3_along(spot->at, drift, 1.5F * age), V3(0, 0, 0.5F + 5 * age)),
        .radius = 0.22F,
        .shape = SHAPE_BLOB,
        .colour = colour_faded(RGB(0xFFC860), (1 - age) * strength),
    };
}

/* `age` runs from 0 to 1. */
static void add_puff(struct signs *signs, v3 from, uint32_t key, float age, float rise,
                     float opacity)
{
    const v3 drift = facing(TAU * chance_of(key, 2), 0);
    *LIST_ADD(signs->list) = (struct sign){
        .at = v3_add(v3_along(from, drift, 0.4F + 1.3F * age), V3(0, 0, rise * age)),
        .radius = 0.8F + (0.6F + 0.18F * rise) * sqrtf(age),
        .lift = 1.5F,
        .shape = SHAPE_DUST,
        .colour = colour_faded(RGB(0xF8FAFA), opacity * glm_smoothstep(0, 0.12F, age) * (1 - age)),
    };
}

static void add_spray(struct signs *signs, const struct spot *spot, float time, float strength)
{
    for (uint32_t puff = 0; puff < PUFFS; puff++) {
        const float age = fmodf(time / 1.2F + chance_of(spot->key, 0) + (float)puff / PUFFS, 1);
        add_puff(signs, spot->at, spot->key * PUFFS + puff, age, 1.6F, 0.6F * strength);
    }
}

static void add_spots(struct vapours *vapours, const struct spots *spots, const struct view *view,
                      const struct sight *sight)
{
    const bool sees_caves = sight->underground || view->control->cutaway < view->game->size[2];
    for (size_t i = 0; i < spots->list.count; i++) {
        const struct spot *spot = &spots->list.items[i];
        const float away = hypotf(spot->at.x - sight->focus.x, spot->at.y - sight->focus.y);
        const float strength = glm_smoothstep(0, 2 * SIDE, REACH - away);
        struct signs *signs = spot->lava ? &vapours->glow : &vapours->mist;
        if (strength == 0 || (spot->roofed && !sees_caves) || signs->list.count >= vapours->most ||
            spot->at.z > (float)view->control->cutaway ||
            !frustum_sees_ball(&sight->camera, spot->at, GLOW_RADIUS))
            continue;
        (spot->lava ? add_glow : add_spray)(signs, spot, view->seconds, strength);
    }
}

static void add_steam(struct vapours *vapours, const struct view *view)
{
    const thorp_frame *latest = game_ask(view->game, "hardenings", NULL);
    const int32_t *cells = column_integers(latest, "cell");
    for (size_t row = thorp_frame_rows(latest); row-- > 0;) {
        const double since =
            view->game->seconds - cell_number(latest, "tick", row) / THORP_TICKS_PER_SECOND;
        if (since > 2 * STEAM_SECONDS || vapours->mist.list.count >= vapours->most / 2)
            return;
        const int32_t *cell = &cells[3 * row];
        const uint32_t key = scramble((uint32_t)cell[0] << 16 | (uint32_t)cell[1]);
        for (uint32_t puff = 0; puff < PUFFS && cell[2] < view->control->cutaway; puff++) {
            const float delay = ((float)puff + chance_of(key, puff)) * 0.5F * (float)puff / PUFFS;
            const float age = (float)since / STEAM_SECONDS - delay * 0.6F;
            if (age > 0 && age < 1)
                add_puff(&vapours->mist, v3_add(cell_middle(cell), V3(0, 0, 0.5F)), key + puff, age,
                         9, 0.45F);
        }
    }
}

static void follow_edits(struct vapours *vapours, const struct game *game)
{
    thorp_frame *dirty = game_edited_chunks(game, &vapours->version);
    const int32_t *xs = column_integers(dirty, "x");
    const int32_t *ys = column_integers(dirty, "y");
    for (size_t row = 0; row < thorp_frame_rows(dirty); row++)
        vapours->chunks[xs[row] * vapours->counts[1] + ys[row]].fresh = false;
    thorp_frame_release(dirty);
}

static float update(void *self, const struct view *view, const struct sight *sight, double deadline,
                    struct tally *tally)
{
    (void)tally;
    struct vapours *vapours = self;
    follow_edits(vapours, view->game);
    vapours->glow.list.count = vapours->mist.list.count = 0;
    add_steam(vapours, view);
    const int32_t x = (int32_t)sight->focus.x / SIDE, y = (int32_t)sight->focus.y / SIDE;
    const int32_t reach = REACH / SIDE;
    size_t searched = 0, waiting = 0;
    for (int32_t i = MAX(x - reach, 0); i < MIN(x + reach + 1, vapours->counts[0]); i++) {
        for (int32_t j = MAX(y - reach, 0); j < MIN(y + reach + 1, vapours->counts[1]); j++) {
            struct spots *spots = &vapours->chunks[i * vapours->counts[1] + j];
            if (!spots->fresh && (searched++ == 0 || clock_now() < deadline))
                spots_find(spots, view->game, &vapours->materials, vapours->falling, i, j);
            waiting += !spots->fresh;
            add_spots(vapours, spots, view, sight);
        }
    }
    return 1 - (float)waiting / (float)((2 * reach + 1) * (2 * reach + 1));
}

static void draw(void *self, const struct view *view, struct tally *tally)
{
    (void)view;
    const struct vapours *vapours = self;
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    signs_draw(&vapours->glow, tally);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    signs_draw(&vapours->mist, tally);
}

const struct layer VAPOURS_LAYER = {
    .create = create, .destroy = destroy, .update = update, .draw[PASS_TRANSLUCENT] = draw};
