/* What has gone into walls, floors and furniture, and the share of it that comes back. */
#include "base/error.h"
#include "work/trades/construction/parts.h"
#include "world/filter.h"

/* In thousandths, by item. */
struct amounts {
    int64_t of_item[MAX_ITEM_KINDS];
};

thorp_status makings_note(struct construction *construction, struct making making,
                          thorp_error *error)
{
    const struct makings *makings = &construction->makings;
    const size_t row = makings->table->rows;
    TRY(table_grow(makings->table, 1, error));
    makings->piece[row] = making.piece;
    makings->map[row] = making.map;
    makings->cell[row] = making.cell;
    makings->item[row] = making.item;
    makings->thousandths[row] = making.thousandths;
    return THORP_OK;
}

/* What a change does to the voxel of a row of the makings, or NULL. */
static const struct swap *swap_of_making(const struct makings *makings, size_t row, int32_t map,
                                         const struct change *change)
{
    if (makings->piece[row] != 0 || makings->map[row] != map ||
        !box_holds(&change->piece.box, makings->cell[row]))
        return NULL;
    for (size_t i = 0; i < change->count; i++) {
        if (change->list[i].cell == cell_pack(makings->cell[row]))
            return &change->list[i];
    }
    return NULL;
}

static bool still_stands(const struct construction *construction, size_t row)
{
    const struct makings *makings = &construction->makings;
    if (makings->piece[row] != 0)
        return furniture_row_of_id(construction->furniture, makings->piece[row]) >= 0;
    const thorp_world *world = site_map(construction, makings->map[row])->world;
    return world->terrains.built[terrain_at(&world->voxels, makings->cell[row])];
}

thorp_status makings_forget(struct construction *construction, int32_t map,
                            const struct change *change, thorp_error *error)
{
    const struct makings *makings = &construction->makings;
    size_t kept = 0;
    TRY(table_reserve(makings->table, 0, error));
    for (size_t row = 0; row < makings->table->rows; row++) {
        if (swap_of_making(makings, row, map, change) != NULL || !still_stands(construction, row))
            continue;
        if (kept != row)
            table_copy_row(makings->table, row, kept);
        kept++;
    }
    table_truncate(makings->table, kept);
    return THORP_OK;
}

static thorp_status give_back(struct construction *construction, const struct amounts *tally,
                              struct berth ground, thorp_error *error)
{
    const struct catalogue *catalogue = &construction->items->catalogue;
    for (int32_t item = 0; (size_t)item < catalogue->item_count; item++) {
        const double share =
            (double)tally->of_item[item] * construction->rules.salvage_share / THOUSANDTHS;
        if (share < 1)
            continue;
        const struct batch batch = {.ware = catalogue_plain(catalogue, item),
                                    .count = (int32_t)MIN(share, INT32_MAX)};
        TRY(items_make(construction->items, batch, ground, CAUSE_SALVAGED, error));
    }
    return THORP_OK;
}

/* That which a terrain is taken to be. */
static struct structure structure_of(const struct construction_rules *rules, size_t terrain)
{
    const int16_t row = rules->cheapest[terrain];
    return row >= 0 ? rules->structures[row] : (struct structure){0};
}

/* A voxel that could be of several items gives only what is on record, so none turns into another.
 */
thorp_status salvage_voxels(struct construction *construction, const struct change *change,
                            struct berth ground, thorp_error *error)
{
    const struct catalogue *catalogue = &construction->items->catalogue;
    const struct makings *makings = &construction->makings;
    struct amounts tally = {0};
    for (size_t i = 0; i < change->count; i++) {
        const struct structure structure = structure_of(&construction->rules, change->list[i].was);
        if (structure.cost > 0 && !catalogue_is_group(catalogue, structure.good))
            tally.of_item[structure.good] += structure.cost;
    }
    for (size_t row = 0; row < makings->table->rows; row++) {
        const struct swap *swap = swap_of_making(makings, row, ground.map, change);
        if (swap == NULL)
            continue;
        const struct structure structure = structure_of(&construction->rules, swap->was);
        if (structure.cost > 0 && catalogue_is_group(catalogue, structure.good) &&
            catalogue_fits(catalogue, structure.good, makings->item[row]))
            tally.of_item[makings->item[row]] += makings->thousandths[row];
    }
    TRY(makings_forget(construction, ground.map, change, error));
    return give_back(construction, &tally, ground, error);
}

/* Furniture that nobody built is of its material where that fits, or else of each good's first. */
static void tally_cost(const struct furniture *furniture, size_t piece, struct amounts *tally)
{
    const struct catalogue *catalogue = &furniture->items->catalogue;
    const struct wants *cost = &furniture_kind_of(furniture, piece)->cost;
    const int32_t material = furniture->material[piece];
    for (const struct want *want = cost->list; want < cost->list + cost->count; want++) {
        int32_t item = material < 0 ? -1 : catalogue->material_kinds[material].item;
        if (item < 0 || !catalogue_fits(catalogue, want->good, item))
            item = catalogue_next_member(catalogue, want->good, -1);
        if (item >= 0)
            tally->of_item[item] += (int64_t)want->count * THOUSANDTHS;
    }
}

thorp_status salvage_furniture(struct construction *construction, size_t piece, struct berth ground,
                               thorp_error *error)
{
    const struct makings *makings = &construction->makings;
    struct amounts tally = {0};
    bool is_on_record = false;
    for (size_t row = 0; row < makings->table->rows; row++) {
        if (makings->piece[row] != construction->furniture->id[piece])
            continue;
        tally.of_item[makings->item[row]] += makings->thousandths[row];
        is_on_record = true;
    }
    if (!is_on_record)
        tally_cost(construction->furniture, piece, &tally);
    return give_back(construction, &tally, ground, error);
}
