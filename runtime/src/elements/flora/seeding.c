/* New plants. Seeds fall where and as thickly as the generator would put their kind, but several
 * times as fast as plants die. What holds them back is the want of a parent, crowding and room. */
#include "base/draw.h"
#include "base/error.h"
#include "elements/flora/parts.h"

#include <math.h>

enum {
    SAMPLES = 5,               /* along each side of a neighbourhood */
    WIDEST_NEIGHBOURHOOD = 48, /* columns from its middle */
    COLUMNS_A_SEED = 16        /* a batch has no more seeds than one for so many */
};

/* The draws within one seed's. */
enum seed_draw {
    SEED_X,
    SEED_Y,
    SEED_KIND,
    SEED_GROVE,
    SEED_ROOM,
    SEED_RAIN
};

struct batch {
    struct flora *flora;
    int32_t map;
    const thorp_world *world;
    const struct plants *plants;
    const struct wilds *wilds;
    uint32_t lanes;
    size_t seedlings;

    /* The kinds that can seed. */
    struct candidate {
        uint8_t kind;
        float chance_up_to; /* its storey's chance must reach this on a terrain that suits it */
        float rate_up_to;   /* the plants a column and day that die of it and those before */
    } candidates[MAX_PLANT_KINDS];
    size_t candidate_count;
};

static float roll(uint64_t luck, enum seed_draw which)
{
    return (float)(draw_within(luck, which) >> 40) * 0x1p-24F;
}

static thorp_status read_wilds(struct flora *flora, int32_t map, thorp_error *error)
{
    if (flora->wilds[map] != NULL)
        return THORP_OK;
    struct wilds *wilds = flora->wilds[map] = calloc(1, sizeof *wilds);
    if (wilds == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_world *world = flora->maps->list[map].world;
    wilds->is_open = habitat_of(world, &wilds->habitat);
    for (enum storey storey = STOREY_WIDE; storey < STOREYS; storey++)
        wild_kinds_read(world, &wilds->habitat, storey, &wilds->storeys[storey]);
    return THORP_OK;
}

/* Gives the rate of them all. */
static float list_candidates(struct batch *batch)
{
    float rate = 0;
    for (enum storey storey = STOREY_WIDE; storey < STOREYS; storey++) {
        const struct wild_kinds *kinds = &batch->wilds->storeys[storey];
        for (size_t i = 0; i < kinds->count; i++) {
            const float chance = kinds->chance_before[i + 1] - kinds->chance_before[i];
            const float life = batch->flora->rules.kinds[kinds->kind[i]].life_days;
            if (chance == 0 || life == 0)
                continue;
            rate += chance / life;
            batch->candidates[batch->candidate_count++] =
                (struct candidate){kinds->kind[i], kinds->chance_before[i + 1], rate};
        }
    }
    return rate;
}

/* Of any of a storey's kinds in a column, whose `z` it sets: 0 unless it is open, natural ground.
 */
static float chance_in(const struct batch *batch, enum storey storey, struct cell *cell)
{
    const struct voxels *voxels = &batch->world->voxels;
    if (!voxels_contain(voxels, cell->x, cell->y, 0))
        return 0;
    cell->z = voxels_surface(voxels, cell->x, cell->y);
    if (cell->z == 0 || cell->z == voxels->size[2] ||
        voxels_get(voxels, cell->x, cell->y, cell->z) != AIR)
        return 0;
    const uint8_t ground = voxels_get(voxels, cell->x, cell->y, cell->z - 1);
    const uint8_t category = batch->world->terrains.category[ground];
    if (category == TERRAIN_ROAD || category == TERRAIN_FLOOR ||
        (storey == STOREY_WIDE && !plants_fit_level(voxels, *cell, 1)))
        return 0;
    return batch->wilds->storeys[storey].chance_on[ground];
}

/* From 1 where a storey is missing to 0 where it is Crowding times as thick as on a new map. */
static float room_around(const struct batch *batch, enum storey storey, struct cell cell,
                         float gathering, float chance)
{
    const struct flora_rules *rules = &batch->flora->rules;
    const float half_side = sqrtf(rules->neighbours / (chance * gathering)) / 2;
    const int32_t reach = (int32_t)CLAMP(half_side, 2, WIDEST_NEIGHBOURHOOD);
    const int32_t side = 2 * reach + 1;
    float chances = 0;
    for (int32_t i = 0; i < SAMPLES * SAMPLES; i++) {
        struct cell sample = {cell.x + (i / SAMPLES - SAMPLES / 2) * side / SAMPLES,
                              cell.y + (i % SAMPLES - SAMPLES / 2) * side / SAMPLES, 0};
        chances += chance_in(batch, storey, &sample);
    }
    const float usual = chances / (SAMPLES * SAMPLES) * gathering * (float)(side * side);
    int32_t standing = 0;
    for (struct plant_walk near = plants_around(batch->plants, cell, reach); plant_next(&near);)
        standing += rules->kinds[standing_kind(near.standing, near.row)].storey == storey;
    return 1 - (float)standing / (rules->crowding * usual);
}

static bool has_parent(const struct batch *batch, struct seedling seed)
{
    const int32_t range = batch->flora->rules.kinds[seed.kind].seed_range;
    for (struct plant_walk near = plants_around(batch->plants, seed.cell, range);
         plant_next(&near);) {
        if (standing_kind(near.standing, near.row) == seed.kind &&
            flora_growth(batch->flora, batch->map, near.row) == 1)
            return true;
    }
    return false;
}

/* Sites are checked against the map as it was, so no two of a batch may be near enough to matter to
 * each other. They come in the order of x. */
static bool is_apart(const struct batch *batch, struct cell cell)
{
    const int32_t near = MAX(batch->flora->maps->walker.width, 3) + 1;
    const struct seedling *earlier = batch->flora->seedlings;
    for (size_t i = batch->seedlings; i-- > 0 && cell.x - earlier[i].cell.x <= near;) {
        if (cell_columns_apart(earlier[i].cell, cell) <= near)
            return false;
    }
    return true;
}

static thorp_box bounds_of(const struct plants *plants, struct seedling seed)
{
    const thorp_box stem = plants_stem(plants, seed.kind, seed.cell);
    return box_grown(&stem, plants->reach[seed.kind], 0, 0);
}

/* Where a plant that blocks leaves no room for feet. */
static thorp_box footings_lost(const struct batch *batch, struct seedling seed)
{
    const struct plant_kind *kind = &batch->flora->rules.kinds[seed.kind];
    const int32_t width = kind->has_trunk ? batch->flora->maps->walker.width : 1;
    const int32_t reach = kind->impassable ? batch->plants->reach[seed.kind] : 0;
    thorp_box lost = plants_stem(batch->plants, seed.kind, seed.cell);
    for (int axis = 0; axis < 2; axis++) {
        lost.min[axis] -= MAX(width / 2, reach);
        lost.end[axis] += MAX((width - 1) / 2, reach);
    }
    return lost;
}

static bool is_objected_to(const struct flora *flora, int32_t map, const thorp_box *bounds,
                           bool blocks)
{
    for (size_t i = 0; i < flora->objector_count; i++) {
        if (flora->objectors[i].objects(flora->objectors[i].self, map, bounds, blocks))
            return true;
    }
    return false;
}

static bool may_stand(const struct batch *batch, struct seedling seed)
{
    const struct flora *flora = batch->flora;
    const struct plant_kind *kind = &flora->rules.kinds[seed.kind];
    const bool blocks = kind->has_trunk || kind->impassable;
    const thorp_box bounds = bounds_of(batch->plants, seed);
    const thorp_box lost = footings_lost(batch, seed);
    return is_apart(batch, seed.cell) &&
           plants_check_site(batch->world, seed.kind, seed.cell, NULL) == THORP_OK &&
           !is_objected_to(flora, batch->map, &bounds, blocks) &&
           (!blocks ||
            leaves_ways_open(flora->maps->list[batch->map].nav, &flora->maps->walker, &lost));
}

/* The cheapest questions come first. */
static bool takes_root(const struct batch *batch, const struct candidate *candidate, uint64_t luck,
                       struct seedling *seed)
{
    const struct flora *flora = batch->flora;
    const struct habitat *habitat = &batch->wilds->habitat;
    const enum storey storey = flora->rules.kinds[seed->kind].storey;
    const float chance = chance_in(batch, storey, &seed->cell);
    if (chance < candidate->chance_up_to)
        return false;
    const float gathering =
        habitat_gathering(batch->world, habitat, storey, seed->cell, batch->lanes);
    if (roll(luck, SEED_GROVE) * (1 + habitat->grove_contrast) >= gathering)
        return false;
    const float welcome = overlays_growth(flora->overlays, batch->map, seed->cell.x, seed->cell.y);
    if (!(roll(luck, SEED_ROOM) <
          welcome * room_around(batch, storey, seed->cell, gathering, chance)))
        return false;
    const bool from_afar = batch->wilds->is_open && roll(luck, SEED_RAIN) < flora->rules.seed_rain;
    return (from_afar || has_parent(batch, *seed)) && may_stand(batch, *seed);
}

/* Each falls in a strip of its own, from one side of the map to the other. */
static void scatter(struct batch *batch, uint64_t batch_luck, size_t seeds, float rate)
{
    const int32_t *size = batch->world->voxels.size;
    for (size_t i = 0; i < seeds; i++) {
        const uint64_t luck = draw_within(batch_luck, i);
        const float pick = roll(luck, SEED_KIND) * rate;
        const struct candidate *candidate = batch->candidates;
        while (candidate->rate_up_to < pick)
            candidate++;
        const double across = ((double)i + roll(luck, SEED_X)) / (double)seeds;
        struct seedling seed = {.cell = {(int32_t)(across * size[0]),
                                         (int32_t)(roll(luck, SEED_Y) * (float)size[1]), 0},
                                .kind = candidate->kind};
        if (takes_root(batch, candidate, luck, &seed))
            batch->flora->seedlings[batch->seedlings++] = seed;
    }
}

static thorp_status make_room(struct flora *flora, size_t room, thorp_error *error)
{
    if (room <= flora->seedling_room)
        return THORP_OK;
    struct seedling *seedlings = realloc(flora->seedlings, room * sizeof *seedlings);
    if (seedlings == NULL)
        return OUT_OF_MEMORY(error);
    flora->seedlings = seedlings;
    flora->seedling_room = room;
    return THORP_OK;
}

thorp_status flora_seed(struct flora *flora, struct context *context, int32_t map, float days,
                        thorp_error *error)
{
    thorp_world *world = flora->maps->list[map].world;
    TRY(read_wilds(flora, map, error));
    struct batch batch = {.flora = flora,
                          .map = map,
                          .world = world,
                          .plants = plants_of(flora, map),
                          .wilds = flora->wilds[map],
                          .lanes = context->lanes};
    if (!batch.wilds->is_open && batch.plants->standing.table->rows == 0)
        return THORP_OK;
    const float rate = list_candidates(&batch);
    const double thickest = 1 + batch.wilds->habitat.grove_contrast;
    const double each_column = thickest * rate * flora->rules.vigour * days;
    const double columns = world->voxels.size[0] * world->voxels.size[1];
    const uint64_t luck = draw(*context->seed, DRAW_SEED, (uint64_t)map, (uint64_t)*context->tick);
    const size_t seeds =
        (size_t)(columns * MIN(each_column, 1.0 / COLUMNS_A_SEED) + draw_unit(luck));
    TRY(make_room(flora, seeds, error));
    scatter(&batch, luck, seeds, rate);
    return flora_sprout(flora, context, map, flora->seedlings, batch.seedlings, error);
}

thorp_status flora_sprout(const struct flora *flora, struct context *context, int32_t map,
                          struct seedling *seedlings, size_t count, thorp_error *error)
{
    if (count == 0)
        return THORP_OK;
    thorp_world *world = flora->maps->list[map].world;
    TRY(plants_replant(world, seedlings, count, (float)flora->clock[map], error));
    for (size_t i = 0; i < count; i++) {
        const thorp_box bounds = bounds_of(plants_of(flora, map), seedlings[i]);
        TRY(flora_announce(flora, context, map, &bounds, error));
    }
    return THORP_OK;
}
