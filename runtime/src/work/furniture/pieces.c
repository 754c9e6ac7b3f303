/* What one piece is like, and how it comes and goes. */
#include "base/error.h"
#include "elements/edits.h"
#include "work/furniture/parts.h"
#include "world/plants.h"

static const float LEAST_FACTOR = 0.001F; /* work is divided by it */

const struct event_kind FURNITURE_PLACED = {"furniture placed"};
const struct event_kind FURNITURE_REMOVED = {"furniture removed"};
const struct event_kind STORE_CLOSED = {"store closed"};

thorp_box furniture_box(const struct furniture *furniture, const struct placing *placing)
{
    return furniture_kind_box(&furniture->kinds[placing->kind], placing->cell, placing->facing);
}

struct placing furniture_placing(const struct furniture *furniture, size_t piece)
{
    return (struct placing){furniture->kind[piece], furniture->map[piece], furniture->cell[piece],
                            furniture->facing[piece]};
}

struct berth furniture_store(const struct furniture *furniture, size_t piece)
{
    return (struct berth){KEPT_IN_STORE, furniture->store[piece], furniture->map[piece],
                          furniture->cell[piece]};
}

bool furniture_accepts(const struct furniture *furniture, int32_t kind, int32_t material)
{
    const struct catalogue *catalogue = &furniture->items->catalogue;
    const struct wants *cost = &furniture->kinds[kind].cost;
    return cost->count > 0 &&
           catalogue_fits(catalogue, cost->list[0].good, catalogue->material_kinds[material].item);
}

float furniture_factor(const struct furniture *furniture, size_t piece)
{
    const int32_t quality = furniture->quality[piece];
    const float factor =
        furniture_kind_of(furniture, piece)->factor *
        (quality < 0 ? 1 : furniture->items->catalogue.quality_kinds[quality].stat);
    return MAX(factor, LEAST_FACTOR);
}

float furniture_beauty(const struct furniture *furniture, size_t piece)
{
    const struct catalogue *catalogue = &furniture->items->catalogue;
    const int32_t quality = furniture->quality[piece];
    const int32_t material = furniture->material[piece];
    return furniture_kind_of(furniture, piece)->beauty *
           (quality < 0 ? 1 : catalogue->quality_kinds[quality].beauty) *
           (material < 0 ? 1 : catalogue->material_kinds[material].beauty);
}

static thorp_status announce(const struct furniture *furniture, struct context *context,
                             const struct event_kind *kind, size_t piece, thorp_error *error)
{
    const struct placing placing = furniture_placing(furniture, piece);
    const struct event event = {.kind = kind,
                                .what = furniture->id[piece],
                                .map = placing.map,
                                .box = furniture_box(furniture, &placing)};
    return events_emit(&context->events, &event, error);
}

static thorp_status uproot(const struct furniture *furniture, struct context *context,
                           const struct placing *placing, struct edits *edits, thorp_error *error)
{
    struct maps *maps = furniture->items->maps;
    struct map *map = &maps->list[placing->map];
    const struct plants *plants = world_part(map->world, &PLANTS_PART);
    const thorp_box box = furniture_box(furniture, placing);
    for (int64_t plant; (plant = plants_claiming(plants, &box)) >= 0;)
        TRY(edits_uproot(edits, map, (size_t)plant, error));
    return edits_commit(edits, context, maps, placing->map, error);
}

thorp_status furniture_place(struct furniture *furniture, struct context *context,
                             const struct placing *placing, int32_t material, int32_t quality,
                             thorp_error *error)
{
    struct edits edits = {0};
    const thorp_status cleared = uproot(furniture, context, placing, &edits, error);
    edits_release(&edits);
    TRY(cleared);
    const size_t piece = furniture->table->rows;
    const bool was_indexed = furniture->indexed == furniture->table->generation + 1;
    TRY(table_grow(furniture->table, 1, error));
    furniture->id[piece] = ++*furniture->last_id;
    furniture->kind[piece] = placing->kind;
    furniture->material[piece] = material;
    furniture->quality[piece] = quality;
    furniture->map[piece] = placing->map;
    furniture->cell[piece] = placing->cell;
    furniture->facing[piece] = placing->facing;
    furniture->store[piece] = items_new_store(furniture->items);
    TRY(was_indexed ? furniture_index_last(furniture, error) : furniture_index(furniture, error));
    return announce(furniture, context, &FURNITURE_PLACED, piece, error);
}

thorp_status furniture_remove(struct furniture *furniture, struct context *context, size_t piece,
                              thorp_error *error)
{
    TRY(table_reserve(furniture->table, 0, error));
    const struct event closed = {.kind = &STORE_CLOSED,
                                 .what = furniture->store[piece],
                                 .map = furniture->map[piece],
                                 .box = box_of_cell(furniture->cell[piece])};
    TRY(events_emit(&context->events, &closed, error));
    TRY(announce(furniture, context, &FURNITURE_REMOVED, piece, error));
    table_remove(furniture->table, piece);
    return furniture_index(furniture, error);
}
