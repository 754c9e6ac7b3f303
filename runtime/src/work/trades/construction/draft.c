/* Adding pieces to a draft, with their work, their cost and a cell for each one's job. */
#include "work/trades/construction/draft.h"

#include "base/error.h"
#include "world/plants.h"

thorp_status draft_settle(struct draft *draft, thorp_box columns, thorp_error *error)
{
    const struct construction *construction = draft->construction;
    const int32_t most = construction->rules.max_side;
    const int32_t width = columns.end[0] - columns.min[0], length = columns.end[1] - columns.min[1];
    if (width > most || length > most)
        return REFUSE(draft, error,
                      "it is %d by %d, and the longest side allowed is %d; split it up", width,
                      length, most);
    TRY(check_edge_rule_for(construction->mining, "build", draft->plan.map, &columns, "it",
                            draft->refusal, error));
    draft->columns = box_layers(&columns, 0, 1);
    ground_choose_level(draft);
    draft->estimate.level = draft->level;
    draft->estimate.box = box_layers(&columns, draft->level, draft->level + 1);
    return THORP_OK;
}

static thorp_status add_cost(struct draft *draft, int32_t good, int64_t thousandths,
                             thorp_error *error)
{
    struct wants *cost = &draft->estimate.cost;
    size_t i = 0;
    while (i < cost->count && cost->list[i].good != good)
        i++;
    if (i == MAX_WANTS)
        return REFUSE(draft, error, "it takes more than %d kinds of thing; give it less furniture",
                      MAX_WANTS);
    cost->count = MAX(cost->count, i + 1);
    draft->thousandths[i] += thousandths;
    const int64_t count = (draft->thousandths[i] + THOUSANDTHS - 1) / THOUSANDTHS;
    cost->list[i] = (struct want){good, (int32_t)MIN(count, INT32_MAX)};
    return THORP_OK;
}

static double seconds_of_plants(const struct draft *draft, const thorp_box *box)
{
    const struct construction_rules *rules = &draft->construction->rules;
    const struct plants *plants = world_part(draft->map->world, &PLANTS_PART);
    double seconds = 0;
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        const struct row_range rows =
            standing_find(&plants->standing, 1, x, box->min[1], box->end[1] - 1);
        for (size_t row = rows.first; row < rows.end; row++) {
            const size_t kind = (size_t)standing_kind(&plants->standing, row);
            const thorp_box bounds = plants_bounds(plants, row, draft->map->world);
            if (*standing_flag(&plants->standing, row) && box_meets(&bounds, box))
                seconds += rules_number(rules->plants, kind, "bBlocksMovement") != 0
                               ? rules->trunk_seconds
                               : rules->plant_seconds;
        }
    }
    return seconds;
}

static double seconds_of(const struct draft *draft, const struct change *change)
{
    const struct construction_rules *rules = &draft->construction->rules;
    const struct piece *piece = &change->piece;
    const double share = piece->stage >= PIECE_STRIP ? rules->deconstruct_work : 1;
    if (piece->furniture >= 0)
        return share * draft->construction->furniture->kinds[piece->furniture].effort;
    double seconds = piece->stage == PIECE_CLEAR ? seconds_of_plants(draft, &piece->box) : 0;
    for (size_t i = 0; i < change->count; i++) {
        const int32_t row =
            is_stripping(piece) ? rules->cheapest[change->list[i].was] : piece->structure;
        seconds += share * (row < 0 ? rules->earth_seconds : rules->structures[row].seconds);
    }
    return seconds;
}

static thorp_status add_costs(struct draft *draft, const struct change *change, thorp_error *error)
{
    const struct construction *construction = draft->construction;
    const struct piece *piece = &change->piece;
    if (piece->stage == PIECE_FURNITURE) {
        const struct wants *cost = &construction->furniture->kinds[piece->furniture].cost;
        for (const struct want *want = cost->list; want < cost->list + cost->count; want++)
            TRY(add_cost(draft, want->good, (int64_t)want->count * THOUSANDTHS, error));
    }
    if (piece->structure < 0 || construction->rules.structures[piece->structure].cost == 0)
        return THORP_OK;
    const struct structure *structure = &construction->rules.structures[piece->structure];
    return add_cost(draft, structure->good, (int64_t)change->count * structure->cost, error);
}

static bool is_free_target(const struct draft *draft, struct cell cell)
{
    for (size_t i = 0; i < draft->estimate.pieces; i++) {
        if (cell_equal(draft->pieces[i].target, cell))
            return false;
    }
    return maps_contain(draft->construction->bodies->maps, draft->plan.map, cell) &&
           board_job_on(draft->construction->board, SUBJECT_SITE, draft->plan.map, cell) < 0;
}

/* The middle of its lowest layer, or of the highest for a filling; or else a cell
 * beside that, since no two jobs may have the same. */
static thorp_status find_target(const struct draft *draft, struct piece *piece, thorp_error *error)
{
    struct cell middle = box_foot(&piece->box);
    if (piece->stage == PIECE_FILL)
        middle.z = piece->box.end[2] - 1;
    for (int32_t columns = 0; columns <= 2; columns++) {
        const thorp_box own = box_of_cell(middle);
        const thorp_box near = box_grown(&own, columns, 0, 0);
        FOR_CELLS (cell, &near) {
            piece->target = cell;
            if (is_free_target(draft, cell))
                return THORP_OK;
        }
    }
    return REFUSE(draft, error, "too many blueprints overlap at %d %d %d; cancel some of them",
                  middle.x, middle.y, middle.z);
}

static thorp_status make_room(struct draft *draft, thorp_error *error)
{
    if (draft->estimate.pieces < draft->room)
        return THORP_OK;
    const size_t room = 2 * draft->room + 32;
    struct piece *pieces = realloc(draft->pieces, room * sizeof *pieces);
    if (pieces == NULL)
        return OUT_OF_MEMORY(error);
    draft->pieces = pieces;
    draft->room = room;
    return THORP_OK;
}

static thorp_status check_place(const struct draft *draft, const struct piece *piece,
                                thorp_error *error)
{
    const thorp_box *box = &piece->box;
    const int32_t sky = draft->map->world->voxels.size[2];
    if (box->min[2] < 1 || box->end[2] > sky)
        return REFUSE(draft, error, "it reaches z = %d; keep it from 1 to %d",
                      box->min[2] < 1 ? box->min[2] : box->end[2] - 1, sky - 1);
    if (ground_is_furnished(draft->construction, draft->plan.map, box))
        return REFUSE(draft, error,
                      "furniture stands or is planned between %d %d and %d %d; take that away, or "
                      "move the plan",
                      box->min[0], box->min[1], box->end[0] - 1, box->end[1] - 1);
    return THORP_OK;
}

thorp_status draft_add(struct draft *draft, struct piece piece, thorp_error *error)
{
    const bool builds = piece.structure >= 0 || piece.stage == PIECE_FURNITURE;
    if (box_volume(&piece.box) == 0)
        return THORP_OK;
    if (builds) {
        TRY(check_place(draft, &piece, error));
        box_include(&draft->estimate.box, &piece.box);
    }
    struct change change;
    change_find(draft->construction, draft->plan.map, &piece, &change);
    if (change_is_empty(draft->construction, draft->plan.map, &change))
        return THORP_OK;
    piece.seconds = (float)seconds_of(draft, &change);
    TRY(add_costs(draft, &change, error));
    TRY(find_target(draft, &piece, error));
    TRY(make_room(draft, error));
    draft->pieces[draft->estimate.pieces++] = piece;
    draft->estimate.seconds += piece.seconds;
    return THORP_OK;
}

static int32_t patches_along(const struct draft *draft, const thorp_box *box, int axis)
{
    const int32_t side = draft->construction->rules.patch_side;
    return (MAX(box->end[axis] - box->min[axis], 0) + side - 1) / side;
}

int32_t patch_count(const struct draft *draft, const thorp_box *box)
{
    return patches_along(draft, box, 0) * patches_along(draft, box, 1);
}

thorp_box patch_of(const struct draft *draft, const thorp_box *box, int32_t number)
{
    thorp_box patch = *box;
    for (int axis = 0; axis < 2; axis++) {
        const int32_t count = MAX(patches_along(draft, box, axis), 1);
        const int32_t size = box->end[axis] - box->min[axis];
        patch.min[axis] = box->min[axis] + size * (number % count) / count;
        patch.end[axis] = box->min[axis] + size * (number % count + 1) / count;
        number /= count;
    }
    return patch;
}

/* Splits a piece into patches. */
static thorp_status draft_add_patches(struct draft *draft, struct piece piece, thorp_error *error)
{
    const thorp_box whole = piece.box;
    for (int32_t number = 0; number < patch_count(draft, &whole); number++) {
        piece.box = patch_of(draft, &whole, number);
        TRY(draft_add(draft, piece, error));
    }
    return THORP_OK;
}

thorp_status draft_lay(struct draft *draft, enum stage stage, int32_t structure, thorp_box box,
                       thorp_error *error)
{
    const struct piece piece = {
        .stage = (int32_t)stage, .structure = structure, .furniture = -1, .box = box};
    return draft_add_patches(draft, piece, error);
}

thorp_status draft_furnish(struct draft *draft, const struct placing *placing, thorp_error *error)
{
    const struct piece piece = {.stage = PIECE_FURNITURE,
                                .structure = -1,
                                .furniture = placing->kind,
                                .facing = placing->facing,
                                .box = furniture_box(draft->construction->furniture, placing)};
    draft->estimate.beds += draft->construction->furniture->kinds[placing->kind].use == USE_BED;
    return draft_add(draft, piece, error);
}
