/* Putting a blueprint on the board, and taking pieces off it. */
#include "base/error.h"
#include "work/trades/construction/draft.h"

enum {
    PIECES_PER_WORKER = 8,
    FEWEST_WORKERS = 2
};

thorp_status construction_check(const struct construction *construction,
                                const struct building_plan *plan, thorp_status refusal,
                                struct estimate *out, thorp_error *error)
{
    struct draft draft;
    const thorp_status status = draft_make(construction, plan, refusal, &draft, error);
    free(draft.pieces);
    if (out != NULL)
        *out = draft.estimate;
    return status;
}

void pieces_write(const struct pieces *pieces, size_t row, const struct piece *piece)
{
    pieces->stage[row] = piece->stage;
    pieces->structure[row] = piece->structure;
    pieces->furniture[row] = piece->furniture;
    pieces->facing[row] = piece->facing;
    pieces->min[row] = box_corner(&piece->box);
    pieces->max[row] = box_last(&piece->box);
    pieces->seconds[row] = piece->seconds;
}

/* `targets` are sorted. */
static thorp_status add_blueprint(struct construction *construction, const struct draft *draft,
                                  int32_t id, const struct cell *targets, thorp_error *error)
{
    const struct blueprints *blueprints = &construction->blueprints;
    const struct building_plan *plan = &draft->plan;
    const size_t row = blueprints->table->rows, first = construction->pieces.table->rows;
    const size_t count = draft->estimate.pieces;
    TRY(table_grow(blueprints->table, 1, error));
    TRY(table_grow(construction->pieces.table, count, error));
    thorp_box box = draft->pieces[0].box;
    for (const struct piece *piece = draft->pieces; piece < draft->pieces + count; piece++) {
        pieces_write(&construction->pieces,
                     first + board_place_of_target(targets, count, piece->target), piece);
        box_include(&box, &piece->box);
    }
    blueprints->id[row] = id;
    blueprints->kind[row] = (int32_t)plan->kind;
    blueprints->structure[row] = plan->kind < PLAN_FURNITURE ? plan->row : -1;
    blueprints->furniture[row] = plan->kind == PLAN_FURNITURE ? plan->row : -1;
    blueprints->design[row] = plan->kind == PLAN_DESIGN ? plan->row : -1;
    blueprints->map[row] = plan->map;
    blueprints->min[row] = box_corner(&box);
    blueprints->max[row] = box_last(&box);
    blueprints->level[row] = draft->level;
    blueprints->first_piece[row] = (int32_t)first;
    blueprints->store[row] = items_new_store(construction->items);
    blueprints->depot[row] = targets[count - 1];
    const struct wants *cost = &draft->estimate.cost;
    blueprints->supply_count[row] = (int32_t)cost->count;
    for (size_t i = 0; i < cost->count; i++)
        blueprints->supplies[row].list[i] =
            (struct supply){.good = cost->list[i].good, .wanted = cost->list[i].count};
    return THORP_OK;
}

static thorp_status post(struct construction *construction, struct context *context,
                         const struct draft *draft, struct posting *posting, int32_t *id,
                         thorp_error *error)
{
    struct board *board = construction->board;
    const size_t count = posting->target_count;
    for (size_t i = 0; i < count; i++)
        posting->targets[i] = draft->pieces[i].target;
    if (posting->max_workers == 0) {
        const size_t crew = MAX(count / PIECES_PER_WORKER, posting->people_count);
        posting->max_workers = (int32_t)MAX(MIN(crew, (size_t)board->crew_size), FEWEST_WORKERS);
    }
    TRY(board_check_room(board, 1, count, error));
    TRY(board_post(board, context, posting, id, error));
    TRY(add_blueprint(construction, draft, *id, posting->targets, error));
    const struct works works = works_of(construction, construction->blueprints.table->rows - 1);
    for (size_t job = works.first_job; job < works.first_job + count; job++)
        board_set_aside(board, job, OBSTACLE_NOT_YET, false, *context->tick);
    works_open_next(construction, works, -1);
    return THORP_OK;
}

thorp_status construction_post(struct construction *construction, struct context *context,
                               const struct building_plan *plan, const struct posting *crew,
                               int32_t *id, thorp_error *error)
{
    struct draft draft;
    thorp_status status = draft_make(construction, plan, THORP_ERR_ACTION, &draft, error);
    struct posting posting = {
        .kind = plan->kind == PLAN_DECONSTRUCT ? construction->rules.deconstruct_job
                                               : construction->rules.build_job,
        .map = plan->map,
        .targets = calloc(draft.estimate.pieces + 1, sizeof(struct cell)),
        .target_count = draft.estimate.pieces,
        .people = crew->people,
        .people_count = crew->people_count,
        .forced = crew->forced,
        .automatic = crew->automatic,
        .max_workers = crew->max_workers,
    };
    if (status == THORP_OK)
        status = posting.targets == NULL ? OUT_OF_MEMORY(error)
                                         : post(construction, context, &draft, &posting, id, error);
    free(posting.targets);
    free(draft.pieces);
    return status;
}

/* The last piece to go takes the blueprint with it. */
static thorp_status cancel_pieces(struct construction *construction, struct context *context,
                                  size_t row, const thorp_box *box, thorp_error *error)
{
    struct board *board = construction->board;
    const int32_t id = construction->blueprints.id[row];
    const int32_t map = construction->blueprints.map[row];
    const bool whole = construction->blueprints.kind[row] == PLAN_DESIGN;
    for (size_t number = works_of(construction, row).count; number-- > 0;) {
        const struct works works = works_of(construction, row);
        const struct piece piece = works_piece(construction, works, number);
        if (!works_has_left(construction, works, number) || !(whole || box_meets(&piece.box, box)))
            continue;
        const thorp_box target = box_of_cell(piece.target);
        TRY(board_cancel_jobs(board, context, board_effect(board, works.task), map, &target,
                              error));
        if (board_task_row(board, id) < 0)
            return THORP_OK;
    }
    works_open_next(construction, works_of(construction, row), -1);
    return THORP_OK;
}

thorp_status construction_cancel(struct construction *construction, struct context *context,
                                 int32_t map, const thorp_box *box, thorp_error *error)
{
    for (size_t row = construction->blueprints.table->rows; row-- > 0;) {
        if (blueprint_meets(construction, row, map, box))
            TRY(cancel_pieces(construction, context, row, box, error));
    }
    blueprints_stir(construction, map, box);
    return THORP_OK;
}
