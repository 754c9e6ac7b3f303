/* A blueprint's materials: what is needed, fetching and spending it, and what comes back. */
#include "base/error.h"
#include "work/construction/parts.h"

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

thorp_status supplies_spend(struct construction *construction, size_t blueprint,
                            const struct change *change, thorp_error *error)
{
    const struct wants needed = supplies_needed(construction, blueprint, change);
    for (const struct want *want = needed.list; want < needed.list + needed.count; want++) {
        TRY(items_spend_held(construction->items, KEPT_IN_STORE,
                             construction->blueprints.store[blueprint], *want, CAUSE_BUILT, error));
        struct supply *supply = supply_of(construction, blueprint, want->good);
        if (supply == NULL)
            continue;
        if (change->piece.structure >= 0)
            supply->credit = want->count * THOUSANDTHS - owed_for(construction, blueprint, change);
        supply->spent += MIN(want->count, INT32_MAX - supply->spent);
        supply->wanted = MAX(supply->wanted, supply->spent);
    }
    return THORP_OK;
}

static bool goods_overlap(const struct catalogue *catalogue, int32_t good, int32_t other)
{
    for (int32_t item = -1; (item = catalogue_next_member(catalogue, good, item)) >= 0;) {
        if (catalogue_fits(catalogue, other, item))
            return true;
    }
    return false;
}

int32_t supplies_stored(const struct construction *construction, size_t blueprint, int32_t number)
{
    const struct supply *list = construction->blueprints.supplies[blueprint].list;
    int32_t stored[MAX_WANTS] = {0};
    for (int32_t i = 0; i <= number; i++) {
        int64_t spare = supplies_delivered(construction, blueprint, list[i].good);
        for (int32_t earlier = 0; earlier < i; earlier++) {
            if (goods_overlap(&construction->items->catalogue, list[earlier].good, list[i].good))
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
            if (goods_overlap(&construction->items->catalogue, supply.good, good))
                lack += supply.wanted - supply.spent - supplies_stored(construction, row, i);
        }
    }
    return lack;
}

/* `item` is -1 for the good's first. */
static thorp_status give_back(struct construction *construction, int32_t good, int32_t item,
                              int64_t thousandths, struct berth ground, thorp_error *error)
{
    const struct catalogue *catalogue = &construction->items->catalogue;
    const double count = (double)thousandths * construction->rules.salvage_share / THOUSANDTHS;
    if (item < 0 || !catalogue_fits(catalogue, good, item))
        item = catalogue_next_member(catalogue, good, -1);
    if (item < 0 || count < 1)
        return THORP_OK;
    const struct batch batch = {.ware = catalogue_plain(catalogue, item), .count = (int32_t)count};
    return items_make(construction->items, batch, ground, CAUSE_SALVAGED, error);
}

thorp_status salvage_voxels(struct construction *construction, const struct change *change,
                            struct berth ground, thorp_error *error)
{
    const struct construction_rules *rules = &construction->rules;
    int64_t voxels[TERRAIN_IDS] = {0};
    for (size_t i = 0; i < change->count; i++)
        voxels[change->list[i].was]++;
    for (size_t terrain = 0; terrain < TERRAIN_IDS; terrain++) {
        if (voxels[terrain] == 0 || rules->cheapest[terrain] < 0)
            continue;
        const struct structure *structure = &rules->structures[rules->cheapest[terrain]];
        if (structure->cost > 0)
            TRY(give_back(construction, structure->good, -1, voxels[terrain] * structure->cost,
                          ground, error));
    }
    return THORP_OK;
}

thorp_status salvage_furniture(struct construction *construction, size_t piece, struct berth ground,
                               thorp_error *error)
{
    const struct furniture *furniture = construction->furniture;
    const struct wants *cost = &furniture->kinds[furniture->kind[piece]].cost;
    const int32_t material = furniture->material[piece];
    const int32_t item =
        material < 0 ? -1 : construction->items->catalogue.material_kinds[material].item;
    for (const struct want *want = cost->list; want < cost->list + cost->count; want++)
        TRY(give_back(construction, want->good, item, (int64_t)want->count * THOUSANDTHS, ground,
                      error));
    return THORP_OK;
}
