/* Finding blueprints and their pieces, the order of those, and a blueprint's end. */
#include "base/error.h"
#include "base/ordering.h"
#include "work/trades/construction/parts.h"

struct works works_of(const struct construction *construction, size_t blueprint)
{
    const struct board *board = construction->board;
    const size_t task = (size_t)board_task_row(board, construction->blueprints.id[blueprint]);
    return (struct works){
        .blueprint = blueprint,
        .task = task,
        .first_piece = (size_t)construction->blueprints.first_piece[blueprint],
        .first_job = (size_t)board->tasks.first_job[task],
        .count = (size_t)board->tasks.total[task],
    };
}

struct works works_of_task(const struct construction *construction, size_t task)
{
    const struct blueprints *blueprints = &construction->blueprints;
    const int32_t id = construction->board->tasks.id[task];
    return works_of(construction,
                    (size_t)row_of_rising_id(blueprints->id, blueprints->table->rows, id));
}

static thorp_box blueprint_box(const struct construction *construction, size_t blueprint)
{
    const struct blueprints *blueprints = &construction->blueprints;
    return box_between(blueprints->min[blueprint], blueprints->max[blueprint]);
}

bool blueprint_meets(const struct construction *construction, size_t blueprint, int32_t map,
                     const thorp_box *box)
{
    const struct blueprints *blueprints = &construction->blueprints;
    return box_meets_between(box, blueprints->min[blueprint], blueprints->max[blueprint]) &&
           blueprints->map[blueprint] == map;
}

static struct box_rows boxes_of(const struct blueprints *blueprints)
{
    const struct table *table = blueprints->table;
    return (struct box_rows){blueprints->min, blueprints->max, table->rows, table->generation + 1};
}

thorp_status blueprints_refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct blueprints *blueprints = &((struct construction *)self)->blueprints;
    return box_index_refresh(&blueprints->index, boxes_of(blueprints), error);
}

ptrdiff_t blueprint_next(const struct construction *construction, int32_t map, const thorp_box *box,
                         ptrdiff_t first)
{
    const struct blueprints *blueprints = &construction->blueprints;
    const struct box_rows rows = boxes_of(blueprints);
    size_t row = box_index_next(&blueprints->index, rows, box, (size_t)first);
    while (row < rows.count && blueprints->map[row] != map)
        row = box_index_next(&blueprints->index, rows, box, row + 1);
    return row < rows.count ? (ptrdiff_t)row : -1;
}

struct piece works_piece(const struct construction *construction, struct works works, size_t number)
{
    const struct pieces *pieces = &construction->pieces;
    const size_t row = works.first_piece + number;
    return (struct piece){
        .stage = pieces->stage[row],
        .structure = pieces->structure[row],
        .furniture = pieces->furniture[row],
        .facing = pieces->facing[row],
        .box = box_between(pieces->min[row], pieces->max[row]),
        .seconds = pieces->seconds[row],
        .target = construction->board->jobs.target[works.first_job + number],
    };
}

static bool visit_works(const struct construction *construction, struct works works,
                        const thorp_box *box, piece_visitor *visit, void *visitor)
{
    const struct cell *min = construction->pieces.min + works.first_piece;
    const struct cell *max = construction->pieces.max + works.first_piece;
    for (size_t number = 0; number < works.count; number++) {
        if (!works_has_left(construction, works, number) ||
            !box_meets_between(box, min[number], max[number]))
            continue;
        const struct piece piece = works_piece(construction, works, number);
        if (visit == NULL || visit(visitor, &piece))
            return true;
    }
    return false;
}

bool pieces_visit(const struct construction *construction, int32_t map, const thorp_box *box,
                  piece_visitor *visit, void *visitor)
{
    FOR_BLUEPRINTS_MEETING (row, construction, map, box) {
        if (visit_works(construction, works_of(construction, (size_t)row), box, visit, visitor))
            return true;
    }
    return false;
}

bool construction_claims(const struct construction *construction, int32_t map, const thorp_box *box)
{
    return pieces_visit(construction, map, box, NULL, NULL);
}

/* A design rises stage by stage once its floor is down. Anything else waits only for what is to be
 * done in its own columns, so that the far side of a terrace is floored while it can be reached.
 *
 * A floor is lifted after all that is over it. A wall may go sooner, as it may be the way in. */
static bool comes_after(const struct piece *piece, const struct piece *other, bool in_design)
{
    const thorp_box columns = box_layers(&piece->box, 0, MAX_HEIGHT);
    if (piece->stage == PIECE_LIFT)
        return other->box.min[2] > piece->box.min[2] && box_meets(&other->box, &columns);
    return piece->stage < PIECE_STRIP && other->stage < piece->stage &&
           ((in_design && piece->stage > PIECE_FLOOR) || box_meets(&other->box, &columns));
}

/* The jobs that are lowest come last, and are the likeliest to be waited for. */
static bool waits_for_others(const struct construction *construction, struct works works,
                             size_t number, ptrdiff_t done)
{
    const struct piece piece = works_piece(construction, works, number);
    const bool in_design = construction->blueprints.kind[works.blueprint] == PLAN_DESIGN;
    for (size_t row = works.count; row-- > 0;) {
        if ((ptrdiff_t)row == done || !works_has_left(construction, works, row))
            continue;
        const struct piece other = works_piece(construction, works, row);
        if (comes_after(&piece, &other, in_design))
            return true;
    }
    return false;
}

void works_open_next(const struct construction *construction, struct works works, ptrdiff_t done)
{
    struct board *board = construction->board;
    const bool in_design = construction->blueprints.kind[works.blueprint] == PLAN_DESIGN;
    const struct piece last = works_piece(construction, works, (size_t)MAX(done, 0));
    for (size_t number = 0; number < works.count; number++) {
        const size_t job = works.first_job + number;
        if (board->jobs.obstacle[job] != OBSTACLE_NOT_YET)
            continue;
        const struct piece piece = works_piece(construction, works, number);
        if ((done < 0 || comes_after(&piece, &last, in_design)) &&
            !waits_for_others(construction, works, number, done))
            board_unbury(board, job);
    }
}

void blueprints_stir(const struct construction *construction, int32_t map, const thorp_box *box)
{
    const struct reach reach = construction->rules.reach;
    const int32_t columns =
        MAX(site_map(construction, map)->world->terrains.longest_span, 2 * reach.columns);
    const thorp_box near = box_grown(box, columns, MAX_HEIGHT, MAX_HEIGHT);
    FOR_BLUEPRINTS_MEETING (row, construction, map, &near)
        construction->board->tasks.advanced[works_of(construction, (size_t)row).task] = 1;
}

thorp_status blueprint_end(void *self, size_t task, thorp_error *error)
{
    struct construction *construction = self;
    const struct blueprints *blueprints = &construction->blueprints;
    struct table *pieces = construction->pieces.table;
    const struct works works = works_of_task(construction, task);
    const size_t row = works.blueprint;
    const thorp_box box = blueprint_box(construction, row);
    blueprints_stir(construction, blueprints->map[row], &box);
    TRY(items_move_held(construction->items, KEPT_IN_STORE, blueprints->store[row],
                        on_ground(blueprints->map[row], blueprints->depot[row]), error));
    TRY(table_reserve(pieces, 0, error));
    const size_t end = works.first_piece + works.count;
    table_copy_rows(pieces, end, works.first_piece, pieces->rows - end);
    table_truncate(pieces, pieces->rows - works.count);
    for (size_t later = row + 1; later < blueprints->table->rows; later++)
        blueprints->first_piece[later] -= (int32_t)works.count;
    TRY(table_reserve(blueprints->table, 0, error));
    table_remove(blueprints->table, row);
    return THORP_OK;
}

static bool is_of_district(const struct construction *construction, struct works works, size_t home)
{
    return (size_t)construction->board->tasks.home[works.task] == home;
}

size_t construction_count_furniture(const struct construction *construction, size_t home,
                                    int32_t kind)
{
    const struct pieces *pieces = &construction->pieces;
    size_t count = 0;
    for (size_t row = 0; row < construction->blueprints.table->rows; row++) {
        const struct works works = works_of(construction, row);
        if (!is_of_district(construction, works, home))
            continue;
        for (size_t number = 0; number < works.count; number++)
            count += pieces->stage[works.first_piece + number] == PIECE_FURNITURE &&
                     pieces->furniture[works.first_piece + number] == kind &&
                     works_has_left(construction, works, number);
    }
    return count;
}
