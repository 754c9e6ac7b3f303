/* The trades of building and of taking down: where to stand, and the work of one piece. */
#include "base/draw.h"
#include "base/error.h"
#include "work/trades/construction/parts.h"
#include "world/filter.h"
#include "world/plants.h"

enum {
    DRAW_WORKMANSHIP = 0x860
};

static struct job job_in_row(const struct construction *construction, size_t row)
{
    const struct board *board = construction->board;
    const struct works works =
        works_of_task(construction, (size_t)board_task_row(board, board->jobs.task[row]));
    const size_t number = row - works.first_job;
    return (struct job){works, number, board->tasks.map[works.task],
                        works_piece(construction, works, number)};
}

static struct job job_of_person(const struct construction *construction, size_t person)
{
    return job_in_row(construction, (size_t)construction->board->claims.job[person] - 1);
}

static bool in_reach(const void *self, struct cell feet, struct cell target)
{
    const struct construction *construction = self;
    return reaches(construction->rules.reach, feet, target);
}

static double effort(const void *self, int32_t map, struct cell target)
{
    const struct construction *construction = self;
    const ptrdiff_t row = board_job_on(construction->board, SUBJECT_SITE, map, target);
    return row < 0 ? 0 : job_in_row(construction, (size_t)row).piece.seconds;
}

static enum obstacle approach(const void *self, size_t person, struct cell from, size_t row,
                              struct cell *stand)
{
    const struct job job = job_in_row(self, row);
    return job_is_in_mid_air(self, &job) ? OBSTACLE_UNSUPPORTED
                                         : stance_choose(self, person, from, &job, stand);
}

/* The others would find the same, each after a search of their own. */
static void set_aside_alike(const struct construction *construction, const struct job *job,
                            enum obstacle obstacle, int64_t now)
{
    struct board *board = construction->board;
    for (size_t number = 0; number < job->works.count; number++) {
        const size_t row = job->works.first_piece + number;
        if (board->jobs.state[job->works.first_job + number] == JOB_OPEN &&
            construction->pieces.structure[row] == job->piece.structure &&
            construction->pieces.furniture[row] == job->piece.furniture)
            board_set_aside(board, job->works.first_job + number, obstacle, false, now);
    }
}

static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)target, (void)error;
    struct construction *construction = self;
    const struct job job = job_of_person(construction, person);
    const size_t blueprint = job.works.blueprint;
    struct change change;
    change_find(construction, job.map, &job.piece, &change);
    if (returned)
        board_reopen(construction->board, job.works.task, false);
    outcome->done = change_is_empty(construction, job.map, &change);
    if (outcome->done)
        works_open_next(construction, job.works, (ptrdiff_t)job.number);
    const struct wants needed = supplies_needed(construction, blueprint, &change);
    if (outcome->done || needed.count == 0)
        return THORP_OK;
    outcome->refused = stance_choose(construction, person, construction->bodies->cell[person], &job,
                                     &construction->blueprints.depot[blueprint]);
    if (outcome->refused != OBSTACLE_NONE)
        return THORP_OK;
    const enum obstacle lack = supplies_fetch(construction, person, blueprint, needed);
    if (lack != OBSTACLE_NONE && !supplies_suffice(construction, blueprint, &needed)) {
        outcome->refused = lack;
        set_aside_alike(construction, &job, lack, *context->tick);
    }
    return THORP_OK;
}

static thorp_status fell_plants(struct construction *construction, const struct job *job,
                                thorp_error *error)
{
    const struct plants *plants = world_part(site_map(construction, job->map)->world, &PLANTS_PART);
    const thorp_box box = piece_clearing(&job->piece);
    for (int64_t row = 0; (row = plants_claiming(plants, &box)) >= 0;) {
        const struct felling felling = {.map = job->map, .plant = (size_t)row, .cause = CAUSE_CUT};
        TRY(gathering_fell_plant(construction->gathering, felling, error));
    }
    return THORP_OK;
}

struct disturbance {
    const struct furniture *furniture;
    const struct terrains *terrains;
    const struct change *change;
    enum obstacle obstacle;
};

static bool is_disturbed(void *visitor, size_t piece)
{
    struct disturbance *found = visitor;
    const struct placing placing = furniture_placing(found->furniture, piece);
    const thorp_box box = furniture_box(found->furniture, &placing);
    const thorp_box floor = box_layers(&box, box.min[2] - 1, box.min[2]);
    for (size_t i = 0; i < found->change->count; i++) {
        const struct swap swap = found->change->list[i];
        const bool solid = found->terrains->solid[swap.now];
        if (box_holds(solid ? &box : &floor, cell_unpack(swap.cell)))
            found->obstacle = solid ? OBSTACLE_OCCUPIED : OBSTACLE_BEARS_LOAD;
    }
    return found->obstacle != OBSTACLE_NONE;
}

/* What it would do to furniture that stands. */
static enum obstacle disturbance_by(const struct construction *construction, int32_t map,
                                    const struct change *change)
{
    struct disturbance found = {construction->furniture,
                                &site_map(construction, map)->world->terrains, change,
                                OBSTACLE_NONE};
    const thorp_box near = box_grown(&change->piece.box, 0, 0, 1);
    if (change->moves_walls)
        (void)furniture_visit_meeting(construction->furniture, map, &near, is_disturbed, &found);
    return found.obstacle;
}

static thorp_status change_voxels(struct construction *construction, struct context *context,
                                  size_t person, struct change *change, struct outcome *outcome,
                                  thorp_error *error)
{
    const int32_t map = construction->bodies->map[person];
    const size_t wanted = change->count;
    outcome->refused = disturbance_by(construction, map, change);
    if (outcome->refused == OBSTACLE_NONE)
        TRY(change_make(construction, context, person, change, outcome, error));
    if (outcome->refused != OBSTACLE_NONE)
        return THORP_OK;
    const size_t blueprint = job_of_person(construction, person).works.blueprint;
    const struct cell feet = construction->bodies->cell[person];
    construction->blueprints.depot[blueprint] = feet;
    if (change->count < wanted) {
        outcome->refused =
            is_stripping(&change->piece) ? OBSTACLE_BEARS_LOAD : OBSTACLE_UNSUPPORTED;
        outcome->passing = true;
    }
    if (is_stripping(&change->piece))
        return salvage_voxels(construction, change, on_ground(map, feet), error);
    *construction->laid_today += change->piece.structure >= 0 ? (int64_t)change->count : 0;
    return supplies_spend_on_voxels(construction, blueprint, change, error);
}

/* That of which the store has most for the first of its costs; or -1. */
static int32_t material_for(const struct construction *construction, const struct job *job)
{
    const struct wants *cost = &construction->furniture->kinds[job->piece.furniture].cost;
    if (cost->count == 0)
        return -1;
    const int32_t item = supplies_commonest(construction, job->works.blueprint, cost->list[0].good);
    return item < 0 ? -1 : construction->items->catalogue.kinds[item].material;
}

static thorp_status put_up(struct construction *construction, struct context *context,
                           size_t person, struct outcome *outcome, thorp_error *error)
{
    const struct board *board = construction->board;
    const struct job job = job_of_person(construction, person);
    const struct placing placing = {job.piece.furniture, job.map, box_foot(&job.piece.box),
                                    job.piece.facing};
    if (furniture_check_site(construction->furniture, &placing, NULL) != THORP_OK) {
        const thorp_world *world = site_map(construction, job.map)->world;
        const uint8_t floor =
            terrain_or_air(&world->voxels, cell_beside(placing.cell, FACE_BOTTOM));
        outcome->refused = world->terrains.solid[floor] ? OBSTACLE_OCCUPIED : OBSTACLE_UNSUPPORTED;
        return THORP_OK;
    }
    const int32_t skill = board->kinds.list[board->tasks.kind[job.works.task]].skill;
    const int32_t quality = catalogue_roll_quality(
        &construction->items->catalogue, skills_mastery(construction->skills, person, skill),
        draw(*context->seed, DRAW_WORKMANSHIP, life_key(board->life, person),
             (uint64_t)*context->tick));
    TRY(furniture_place(construction->furniture, context, &placing,
                        material_for(construction, &job), quality, error));
    return supplies_spend_on_furniture(construction, job.works.blueprint,
                                       construction->furniture->table->rows - 1, error);
}

static thorp_status dismantle(struct construction *construction, struct context *context,
                              const struct job *job, thorp_error *error)
{
    const struct cell cell = box_foot(&job->piece.box);
    const ptrdiff_t piece = furniture_at(construction->furniture, job->map, cell);
    if (piece < 0 || construction->furniture->kind[piece] != job->piece.furniture)
        return THORP_OK;
    TRY(salvage_furniture(construction, (size_t)piece, on_ground(job->map, cell), error));
    return furniture_remove(construction->furniture, context, (size_t)piece, error);
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)target;
    struct construction *construction = self;
    struct job job = job_of_person(construction, person);
    struct change change;
    change_find(construction, job.map, &job.piece, &change);
    const struct wants needed = supplies_needed(construction, job.works.blueprint, &change);
    if (!supplies_suffice(construction, job.works.blueprint, &needed)) {
        *outcome = (struct outcome){.refused = OBSTACLE_NO_MATERIALS, .passing = true};
        return THORP_OK;
    }
    if (job.piece.stage < PIECE_STRIP)
        TRY(fell_plants(construction, &job, error));
    if (job.piece.stage == PIECE_FURNITURE)
        TRY(put_up(construction, context, person, outcome, error));
    else if (job.piece.stage == PIECE_DISMANTLE)
        TRY(dismantle(construction, context, &job, error));
    else if (change.count > 0)
        TRY(change_voxels(construction, context, person, &change, outcome, error));
    if (outcome->refused != OBSTACLE_NONE)
        return THORP_OK;
    job = job_of_person(construction, person);
    works_open_next(construction, job.works, (ptrdiff_t)job.number);
    blueprints_stir(construction, job.map, &job.piece.box);
    return THORP_OK;
}

const struct trade BUILDING = {.approach = approach,
                               .in_reach = in_reach,
                               .begin = begin,
                               .effort = effort,
                               .finish = finish,
                               .end = blueprint_end,
                               .any_order = true};

const struct trade DECONSTRUCTING = {.approach = approach,
                                     .in_reach = in_reach,
                                     .effort = effort,
                                     .finish = finish,
                                     .end = blueprint_end};
