/* What a piece does to the voxels, and whether that would hold. */
#include "base/error.h"
#include "work/construction/parts.h"
#include "world/collapse.h"
#include "world/filter.h"
#include "world/plants.h"

enum {
    MAX_RIVALS = 16
};

/* The planned doors and fixtures that a piece leaves room for. */
struct rivals {
    const struct construction_rules *rules;
    uint8_t rank;
    size_t count;
    thorp_box boxes[MAX_RIVALS];
};

static bool note_rival(void *visitor, const struct piece *piece)
{
    struct rivals *rivals = visitor;
    const struct construction_rules *rules = rivals->rules;
    if (piece->stage == PIECE_FITTING &&
        rules->rank[rules->structures[piece->structure].terrain] > rivals->rank)
        rivals->boxes[rivals->count++] = piece->box;
    return rivals->count == MAX_RIVALS;
}

static bool is_left_to_rival(const struct rivals *rivals, struct cell cell)
{
    for (size_t i = 0; i < rivals->count; i++) {
        if (box_holds(&rivals->boxes[i], cell))
            return true;
    }
    return false;
}

/* Whether natural ground lies under a cell, no deeper than just under the box. */
static bool is_over_ground(const thorp_world *world, const thorp_box *box, struct cell cell)
{
    while (--cell.z >= MAX(box->min[2] - 1, 0)) {
        if (is_natural(&world->terrains, terrain_at(&world->voxels, cell)))
            return true;
    }
    return false;
}

/* A floor that was let into the ground leaves earth behind. */
static uint8_t what_is_left(const struct construction_rules *rules, const thorp_world *world,
                            struct cell cell)
{
    const uint8_t below = terrain_or_air(&world->voxels, cell_beside(cell, FACE_BOTTOM));
    const bool floor = rules->rank[terrain_at(&world->voxels, cell)] == RANK_FLOOR;
    return floor && is_natural(&world->terrains, below) ? rules->fill : AIR;
}

static uint8_t terrain_wanted(const thorp_world *world, const struct piece *piece,
                              const struct rivals *rivals, struct cell cell)
{
    const struct construction_rules *rules = rivals->rules;
    const struct terrains *terrains = &world->terrains;
    const uint8_t was = terrain_at(&world->voxels, cell);
    if (cell.z == 0 || (terrains->closes[was] && !terrains->breaks[was]))
        return was;
    switch (piece->stage) {
    case PIECE_CLEAR:
        return is_natural(terrains, was) ? AIR : was;
    case PIECE_FILL:
        return !terrains->closes[was] && is_over_ground(world, &piece->box, cell) ? rules->fill
                                                                                  : was;
    case PIECE_STRIP:
    case PIECE_LIFT:
        return terrains->built[was] ? what_is_left(rules, world, cell) : was;
    default:
        return rules->rank[was] >= rivals->rank || is_left_to_rival(rivals, cell)
                   ? was
                   : rules->structures[piece->structure].terrain;
    }
}

static bool is_near_rock(const thorp_world *world, const thorp_box *box)
{
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    const thorp_box around = box_grown(box, 0, 1, 1);
    const thorp_box chunks = sections_of_box(box);
    const thorp_box flat = box_layers(&chunks, 0, 1);
    FOR_CELLS (chunk, &flat) {
        struct row_range rows = rocks_in_chunk(rocks, chunk.x, chunk.y);
        for (; (rows.first = rocks_next_near(rocks, rows, &around)) < rows.end; rows.first++) {
            const struct rock rock = rocks_get(rocks, rows.first);
            const thorp_box bounds = rock_bounds(&rock);
            if (box_meets(&bounds, &around))
                return true;
        }
    }
    return false;
}

void change_find(const struct construction *construction, int32_t map, const struct piece *piece,
                 struct change *out)
{
    const thorp_world *world = site_map(construction, map)->world;
    const struct construction_rules *rules = &construction->rules;
    const bool *solid = world->terrains.solid;
    out->piece = *piece;
    out->count = 0;
    out->moves_walls = out->removes = out->near_rock = false;
    if (piece->furniture >= 0)
        return;
    struct rivals rivals = {.rules = rules};
    if (piece->structure >= 0) {
        rivals.rank = rules->rank[rules->structures[piece->structure].terrain];
        (void)pieces_visit(construction, map, &piece->box, note_rival, &rivals);
    }
    out->near_rock = is_near_rock(world, &piece->box);
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    FOR_CELLS (cell, &piece->box) {
        const struct swap swap = {cell_pack(cell), terrain_at(&world->voxels, cell),
                                  terrain_wanted(world, piece, &rivals, cell)};
        const bool rocky = out->near_rock && rocks_blocking(rocks, cell) >= 0 &&
                           (piece->stage == PIECE_CLEAR || swap.was != swap.now);
        if (swap.was == swap.now && !rocky)
            continue;
        out->list[out->count++] = swap;
        out->moves_walls |= rocky || solid[swap.was] != solid[swap.now];
        out->removes |= rocky || (solid[swap.was] && !solid[swap.now]);
    }
}

thorp_box piece_clearing(const struct piece *piece)
{
    return box_grown(&piece->box, 0, 0, piece->stage == PIECE_FLOOR);
}

bool change_is_empty(const struct construction *construction, int32_t map,
                     const struct change *change)
{
    const struct plants *plants = world_part(site_map(construction, map)->world, &PLANTS_PART);
    const struct piece *piece = &change->piece;
    return change->count == 0 && piece->furniture < 0 &&
           (piece->stage != PIECE_CLEAR || plants_claiming(plants, &piece->box) < 0);
}

/* Earth takes the place of as much of its core as lies below `level`. */
static thorp_status dig_rock(thorp_world *world, struct cell cell, const struct rock *rock,
                             int32_t level, uint8_t fill, thorp_box *changed, thorp_error *error)
{
    thorp_box gone;
    TRY(rocks_dig(world, cell, &gone, error));
    box_include(changed, &gone);
    const thorp_box bounds = rock_bounds(rock);
    const thorp_box columns = box_layers(&bounds, 0, 1);
    FOR_CELLS (column, &columns) {
        const struct span core = rock_core(rock, column.x, column.y);
        const thorp_box own = box_of_cell(column);
        const thorp_box hollow = box_layers(&own, core.low, MIN(core.end, level));
        const thorp_box inside = box_within(&hollow, world->voxels.size);
        if (box_volume(&inside) > 0)
            TRY(collapse_fill(world, &inside, fill, changed, error));
    }
    return THORP_OK;
}

static thorp_status dig_rocks(thorp_world *world, const struct change *change, uint8_t fill,
                              thorp_box *changed, thorp_error *error)
{
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    const struct piece *piece = &change->piece;
    const bool underfoot = piece->stage == PIECE_FILL || piece->stage == PIECE_FLOOR;
    const int32_t level = underfoot ? piece->box.end[2] : piece->box.min[2];
    for (size_t i = 0; change->near_rock && i < change->count; i++) {
        const struct cell cell = cell_unpack(change->list[i].cell);
        const int64_t row = rocks_blocking(rocks, cell);
        if (row < 0)
            continue;
        const struct rock rock = rocks_get(rocks, (size_t)row);
        TRY(dig_rock(world, cell, &rock, piece->stage == PIECE_ROOF ? 0 : level, fill, changed,
                     error));
    }
    return THORP_OK;
}

/* A whole piece of one terrain is one edit, and any other an edit for each run of a column. */
static thorp_status write_cells(thorp_world *world, const struct change *change, thorp_box *changed,
                                thorp_error *error)
{
    const struct swap *list = change->list;
    if (change->count == box_volume(&change->piece.box) && !is_stripping(&change->piece) &&
        !change->near_rock)
        return collapse_fill(world, &change->piece.box, list[0].now, changed, error);
    for (size_t first = 0, end = 1; first < change->count; first = end++) {
        while (end < change->count && list[end].cell == list[end - 1].cell + 1 &&
               list[end].now == list[first].now)
            end++;
        const thorp_box run =
            box_between(cell_unpack(list[first].cell), cell_unpack(list[end - 1].cell));
        TRY(collapse_fill(world, &run, list[first].now, changed, error));
    }
    return THORP_OK;
}

static thorp_status put_back(thorp_world *world, struct swap swap, thorp_box *changed,
                             thorp_error *error)
{
    const thorp_box cell = box_of_cell(cell_unpack(swap.cell));
    return collapse_fill(world, &cell, swap.was, changed, error);
}

thorp_status change_undo(thorp_world *world, const struct change *change, thorp_box *changed,
                         thorp_error *error)
{
    for (size_t i = 0; i < change->count; i++)
        TRY(put_back(world, change->list[i], changed, error));
    return THORP_OK;
}

/* Whether all that it lays stands on natural ground, so that no span matters. */
static bool is_grounded(const thorp_world *world, const struct change *change)
{
    for (size_t i = 0; i < change->count; i++) {
        struct cell cell = cell_unpack(change->list[i].cell);
        if (i > 0 && change->list[i].cell == change->list[i - 1].cell + 1)
            continue;
        while (cell.z > 0 && world->terrains.span[terrain_at(&world->voxels, cell)] > 0)
            cell.z--;
        if (!world->terrains.closes[change->list[i].now] ||
            (world->terrains.solid[change->list[i].now] &&
             !world->terrains.solid[terrain_at(&world->voxels, cell)]))
            return false;
    }
    return true;
}

/* A voxel that does not hold bears no other, so the rest stay as they are without these. */
static thorp_status take_back_overhangs(struct collapse *collapse, thorp_world *world,
                                        struct change *change, thorp_box *changed, bool *others,
                                        thorp_error *error)
{
    collapse_start(collapse, world, changed);
    const size_t unborne = spans_find(collapse), count = change->count;
    change->count = 0;
    for (size_t i = 0; i < count; i++) {
        const struct swap swap = change->list[i];
        if (bsearch(&swap.cell, collapse->stack, unborne, sizeof swap.cell, cell_compare_packed))
            TRY(put_back(world, swap, changed, error));
        else
            change->list[change->count++] = swap;
    }
    *others = unborne > count - change->count;
    return THORP_OK;
}

static bool would_fall(struct collapse *collapse, const thorp_world *world,
                       const thorp_box *changed)
{
    collapse_start(collapse, world, changed);
    if (collapse_next(collapse))
        return true;
    collapse_start(collapse, world, changed);
    return spans_find(collapse) > 0;
}

static bool replaces_solids(const thorp_world *world, const struct change *change)
{
    for (size_t i = 0; i < change->count; i++) {
        if (world->terrains.solid[change->list[i].was])
            return true;
    }
    return false;
}

thorp_status change_write(const struct construction *construction, thorp_world *world,
                          struct change *change, thorp_box *changed, enum obstacle *out,
                          thorp_error *error)
{
    struct collapse *collapse = construction->mining->collapse;
    bool others = false;
    *out = OBSTACLE_NONE;
    TRY(dig_rocks(world, change, construction->rules.fill, changed, error));
    TRY(write_cells(world, change, changed, error));
    if (change->piece.structure >= 0 && !is_grounded(world, change))
        TRY(take_back_overhangs(collapse, world, change, changed, &others, error));
    if (change->count == 0)
        *out = OBSTACLE_UNSUPPORTED;
    else if ((change->removes || (others && replaces_solids(world, change))) &&
             would_fall(collapse, world, changed))
        *out = OBSTACLE_BEARS_LOAD;
    return THORP_OK;
}
