/* A blueprint's materials: what is needed, and fetching and spending it. */
#include "base/error.h"
#include "work/trades/construction/parts.h"

/* NULL if the blueprint was not planned with that good. */
static struct supply *supply_of(const struct construction *construction, size_t blueprint,
                                int32_t good)
{
    const struct blueprints *blueprints = &construction->blueprints;
    for (int32_t i = 0; i < blueprints->supply_count[blueprint]; i++) {
        if (blueprints->supplies[blueprint].list[i].good == good)
            return &blueprints->supplies[blueprint].list[i];
    }
    return NULL;
}

static int32_t supplies_delivered(const struct construction *construction, size_t blueprint,
                                  int32_t good)
{
    return items_count_held(construction->items, KEPT_IN_STORE,
                            construction->blueprints.store[blueprint], good);
}

/* In thousandths, beyond what earlier pieces have left over; so it may be negative. */
static int32_t owed_for(const struct construction *construction, size_t blueprint,
                        const struct change *change)
{
    const struct structure *structure = &construction->rules.structures[change->piece.structure];
    const struct supply *supply = supply_of(construction, blueprint, structure->good);
    return structure->cost * (int32_t)change->count - (supply == NULL ? 0 : supply->credit);
}

struct wants supplies_needed(const struct construction *construction, size_t blueprint,
                             const struct change *change)
{
    const struct piece *piece = &change->piece;
    if (piece->stage == PIECE_FURNITURE)
        return construction->furniture->kinds[piece->furniture].cost;
    if (piece->structure < 0 || construction->rules.structures[piece->structure].cost == 0)
        return (struct wants){0};
    const int32_t count =
        (owed_for(construction, blueprint, change) + THOUSANDTHS - 1) / THOUSANDTHS;
    return (struct wants){1, {{construction->rules.structures[piece->structure].good, count}}};
}

bool supplies_suffice(const struct construction *construction, size_t blueprint,
                      const struct wants *needed)
{
    for (size_t i = 0; i < needed->count; i++) {
        if (supplies_delivered(construction, blueprint, needed->list[i].good) <
            needed->list[i].count)
            return false;
    }
    return true;
}

enum obstacle supplies_fetch(struct construction *construction, size_t person, size_t blueprint,
                             struct wants needed)
{
    const struct blueprints *blueprints = &construction->blueprints;
    for (struct want *want = needed.list; want < needed.list + needed.count; want++) {
        const struct supply *supply = supply_of(construction, blueprint, want->good);
        if (supply != NULL)
            want->count = MAX(want->count, supply->wanted - supply->spent);
    }
    const struct berth store = {KEPT_IN_STORE, blueprints->store[blueprint],
                                blueprints->map[blueprint], blueprints->depot[blueprint]};
    return trips_plan_fetch(construction->trips, person, &needed, store);
}

int32_t supplies_commonest(const struct construction *construction, size_t blueprint, int32_t good)
{
    const struct items *items = construction->items;
    int32_t commonest = -1, most = 0;
    FOR_HELD (stack, items, KEPT_IN_STORE, construction->blueprints.store[blueprint]) {
        const int32_t item = items->stacks.item[stack];
        const int32_t count = supplies_delivered(construction, blueprint, item);
        if (catalogue_fits(&items->catalogue, good, item) && count > most) {
            commonest = item;
            most = count;
        }
    }
    return commonest;
}

/* Spends up to `want` in one item, and says in `out` what that came to. */
static thorp_status spend_some(struct construction *construction, size_t blueprint,
                               struct want want, struct want *out, thorp_error *error)
{
    *out = (struct want){.good = supplies_commonest(construction, blueprint, want.good)};
    if (out->good < 0)
        return THORP_OK;
    const int32_t delivered = supplies_delivered(construction, blueprint, out->good);
    out->count = MIN(want.count, delivered);
    struct supply *supply = supply_of(construction, blueprint, want.good);
    if (supply != NULL) {
        supply->spent += MIN(out->count, INT32_MAX - supply->spent);
        supply->wanted = MAX(supply->wanted, supply->spent);
    }
    return items_spend_held(construction->items, KEPT_IN_STORE,
                            construction->blueprints.store[blueprint], *out, CAUSE_BUILT, error);
}

/* Takes the cost of one voxel out of a supply's credit, which it tops up an item at a time. */
static thorp_status pay_for_voxel(struct construction *construction, size_t blueprint,
                                  struct supply *supply, struct making voxel, thorp_error *error)
{
    for (int32_t owed = voxel.thousandths; owed > 0; owed -= voxel.thousandths) {
        if (supply->credit == 0) {
            struct want spent;
            TRY(spend_some(construction, blueprint, (struct want){supply->good, 1}, &spent, error));
            if (spent.count == 0)
                break;
            supply->item = spent.good;
            supply->credit = THOUSANDTHS;
        }
        voxel.item = supply->item;
        voxel.thousandths = MIN(owed, supply->credit);
        supply->credit -= voxel.thousandths;
        if (catalogue_is_group(&construction->items->catalogue, supply->good))
            TRY(makings_note(construction, voxel, error));
    }
    return THORP_OK;
}

thorp_status supplies_spend_on_voxels(struct construction *construction, size_t blueprint,
                                      const struct change *change, thorp_error *error)
{
    const int32_t map = construction->blueprints.map[blueprint];
    TRY(makings_forget(construction, map, change, error));
    if (change->piece.structure < 0)
        return THORP_OK;
    const struct structure *structure = &construction->rules.structures[change->piece.structure];
    struct supply unplanned = {.good = structure->good};
    struct supply *supply = supply_of(construction, blueprint, structure->good);
    supply = supply == NULL ? &unplanned : supply;
    for (size_t i = 0; i < change->count; i++) {
        const struct making voxel = {
            .map = map, .cell = cell_unpack(change->list[i].cell), .thousandths = structure->cost};
        TRY(pay_for_voxel(construction, blueprint, supply, voxel, error));
    }
    return THORP_OK;
}

thorp_status supplies_spend_on_furniture(struct construction *construction, size_t blueprint,
                                         size_t piece, thorp_error *error)
{
    const struct furniture *furniture = construction->furniture;
    const struct wants *cost = &furniture_kind_of(furniture, piece)->cost;
    struct making making = {.piece = furniture->id[piece],
                            .map = furniture->map[piece],
                            .cell = furniture->cell[piece]};
    for (size_t i = 0; i < cost->count; i++) {
        struct want spent = {0};
        for (struct want left = cost->list[i]; left.count > 0; left.count -= spent.count) {
            TRY(spend_some(construction, blueprint, left, &spent, error));
            if (spent.count == 0)
                break;
            making.item = spent.good;
            making.thousandths = spent.count * THOUSANDTHS;
            TRY(makings_note(construction, making, error));
        }
    }
    return THORP_OK;
}

int32_t supplies_stored(const struct construction *construction, size_t blueprint, int32_t number)
{
    const struct supply *list = construction->blueprints.supplies[blueprint].list;
    int32_t stored[MAX_WANTS] = {0};
    for (int32_t i = 0; i <= number; i++) {
        int64_t spare = supplies_delivered(construction, blueprint, list[i].good);
        for (int32_t earlier = 0; earlier < i; earlier++) {
            if (catalogue_shared_item(&construction->items->catalogue, list[earlier].good,
                                      list[i].good) >= 0)
                spare -= stored[earlier];
        }
        stored[i] = (int32_t)CLAMP(spare, 0, list[i].wanted - list[i].spent);
    }
    return stored[number];
}

int64_t construction_lack(const struct construction *construction, size_t home, int32_t good)
{
    const struct blueprints *blueprints = &construction->blueprints;
    int64_t lack = 0;
    for (size_t row = 0; row < blueprints->table->rows; row++) {
        if ((size_t)construction->board->tasks.home[works_of(construction, row).task] != home)
            continue;
        for (int32_t i = 0; i < blueprints->supply_count[row]; i++) {
            const struct supply supply = blueprints->supplies[row].list[i];
            if (catalogue_shared_item(&construction->items->catalogue, supply.good, good) >= 0)
                lack += supply.wanted - supply.spent - supplies_stored(construction, row, i);
        }
    }
    return lack;
}
