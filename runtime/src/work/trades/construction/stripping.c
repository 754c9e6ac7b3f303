/* The pieces of what is to be taken down: in each patch, its roofs, walls and floors apart. */
#include "base/error.h"
#include "work/trades/construction/draft.h"
#include "world/filter.h"

/* RANK_FLOOR for a layer with any floor or roof. `built` grows to hold what is. */
static enum rank survey_layer(const struct draft *draft, const thorp_box *patch, int32_t z,
                              thorp_box *built)
{
    const thorp_world *world = draft->map->world;
    const thorp_box layer = box_layers(patch, z, z + 1);
    enum rank rank = RANK_NONE;
    FOR_CELLS (cell, &layer) {
        const uint8_t terrain = terrain_at(&world->voxels, cell);
        if (!world->terrains.built[terrain])
            continue;
        const thorp_box own = box_of_cell(cell);
        if (rank == RANK_NONE)
            *built = own;
        box_include(built, &own);
        const bool floor = draft->construction->rules.rank[terrain] == RANK_FLOOR;
        rank = floor || rank == RANK_FLOOR ? RANK_FLOOR : RANK_WALL;
    }
    return rank;
}

static thorp_status strip_patch(struct draft *draft, const thorp_box *patch, thorp_error *error)
{
    const int32_t tallest = draft->construction->rules.reach.up - 1;
    struct piece band = {.stage = PIECE_STRIP, .structure = -1, .furniture = -1};
    enum rank last = RANK_NONE;
    for (int32_t z = patch->min[2]; z < patch->end[2]; z++) {
        thorp_box built = {0};
        const enum rank rank = survey_layer(draft, patch, z, &built);
        if (rank != RANK_NONE && rank == last && z - band.box.min[2] < tallest) {
            box_include(&band.box, &built);
            continue;
        }
        TRY(draft_add(draft, band, error));
        band.box = built;
        band.stage = rank == RANK_FLOOR ? PIECE_LIFT : PIECE_STRIP;
        last = rank;
    }
    return draft_add(draft, band, error);
}

struct dismantling {
    struct draft *draft;
    thorp_status status;
    thorp_error *error;
};

static bool add_furniture(void *visitor, size_t row)
{
    struct dismantling *job = visitor;
    const struct furniture *furniture = job->draft->construction->furniture;
    const struct placing placing = furniture_placing(furniture, row);
    const struct piece piece = {.stage = PIECE_DISMANTLE,
                                .structure = -1,
                                .furniture = placing.kind,
                                .facing = placing.facing,
                                .box = furniture_box(furniture, &placing)};
    job->status = draft_add(job->draft, piece, job->error);
    return job->status != THORP_OK;
}

thorp_box plan_area(const struct construction *construction, const struct building_plan *plan)
{
    const thorp_box box = box_between(plan->at, plan->to);
    const int32_t sky = site_map(construction, plan->map)->world->voxels.size[2];
    return plan->at.z < 0 || plan->to.z < 0 ? box_layers(&box, 0, sky) : box;
}

thorp_status stripping_lay_out(struct draft *draft, thorp_error *error)
{
    const thorp_box box = plan_area(draft->construction, &draft->plan);
    TRY(draft_settle(draft, box, error));
    draft->estimate.box = box;
    for (int32_t number = 0; number < patch_count(draft, &box); number++) {
        const thorp_box patch = patch_of(draft, &box, number);
        TRY(strip_patch(draft, &patch, error));
    }
    if (draft->plan.keeps_furniture)
        return THORP_OK;
    struct dismantling job = {draft, THORP_OK, error};
    (void)furniture_visit_meeting(draft->construction->furniture, draft->plan.map, &box,
                                  add_furniture, &job);
    return job.status;
}
