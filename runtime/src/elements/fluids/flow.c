/* The update of one cell: it hardens, or takes the amount that its neighbours give it, and spreads.
 */
#include "base/error.h"
#include "elements/fluids/parts.h"

static struct filling beside(const struct flow *flow, struct cell cell, size_t face)
{
    return filling_at(flow->fluids, flow->voxels, cell_beside(cell, face));
}

static thorp_status change(const struct flow *flow, struct cell cell, uint8_t terrain,
                           thorp_error *error)
{
    struct fluids *fluids = flow->fluids;
    TRY(edits_set(&fluids->edits, &fluids->maps->list[flow->map], cell, terrain, error));
    return wake_around(fluids, flow->map, cell, error);
}

thorp_status flow_enter(const struct flow *flow, struct cell cell, uint8_t terrain,
                        thorp_error *error)
{
    struct fluids *fluids = flow->fluids;
    struct map *map = &fluids->maps->list[flow->map];
    const struct plants *plants = world_part(map->world, &PLANTS_PART);
    const thorp_box own = box_of_cell(cell);
    const int64_t plant = plants_claiming(plants, &own);
    if (plant >= 0 && flow->fluid->removes[standing_kind(&plants->standing, (size_t)plant)])
        TRY(edits_uproot(&fluids->edits, map, (size_t)plant, error));
    ++*fluids->flooded_today;
    *fluids->have_run |= flow->fluid->stuff == STUFF_WATER;
    return change(flow, cell, terrain, error);
}

static thorp_status harden(const struct flow *flow, struct cell cell, uint8_t terrain,
                           thorp_error *error)
{
    struct hardenings *latest = &flow->fluids->hardenings;
    TRY(table_reserve(latest->table, 1, error));
    if (latest->table->rows == KEPT_HARDENINGS)
        table_remove(latest->table, 0);
    table_append(latest->table, 1);
    const size_t row = latest->table->rows - 1;
    latest->map[row] = flow->map;
    latest->cell[row] = cell;
    latest->terrain[row] = terrain;
    latest->tick[row] = flow->now;
    return change(flow, cell, terrain, error);
}

static bool is_quenched(const struct flow *flow, struct cell cell)
{
    for (size_t face = 0; face < FACES_OF_CELL; face++) {
        if (face != BOTTOM && beside(flow, cell, face).stuff == STUFF_WATER)
            return true;
    }
    return false;
}

/* Air, once there is nothing left. */
static uint8_t one_further(const struct fluid *fluid, int32_t amount)
{
    return fluid->flowing[MAX(amount - fluid->drop_off, 0)];
}

/* Of a cell that is no source. */
static uint8_t terrain_due(const struct flow *flow, struct cell cell)
{
    const struct fluid *fluid = flow->fluid;
    int32_t highest = 0;
    int sources = 0;
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct filling next = beside(flow, cell, side);
        if (next.stuff != fluid->stuff)
            continue;
        highest = MAX(highest, next.amount);
        sources += next.source;
    }
    if (sources >= 2 && fluid->makes_sources) {
        const struct filling below = beside(flow, cell, BOTTOM);
        if (below.stuff == STUFF_SOLID || (below.stuff == fluid->stuff && below.source))
            return fluid->source;
    }
    return beside(flow, cell, TOP).stuff == fluid->stuff ? fluid->falling
                                                         : one_further(fluid, highest);
}

static thorp_status fall(const struct flow *flow, struct cell cell, thorp_error *error)
{
    const struct fluid *fluid = flow->fluid;
    const struct cell under = cell_beside(cell, BOTTOM);
    const struct filling below = beside(flow, cell, BOTTOM);
    if (below.stuff == STUFF_OPEN)
        return flow_enter(flow, under, fluid->falling, error);
    if (below.stuff == fluid->stuff && below.amount < FULL)
        return change(flow, under, fluid->falling, error);
    if (below.stuff == STUFF_WATER && fluid->stuff == STUFF_LAVA)
        return harden(flow, under, flow->fluids->hard_water, error);
    return THORP_OK;
}

static thorp_status spread(const struct flow *flow, struct cell cell, int32_t amount,
                           thorp_error *error)
{
    const uint8_t terrain = one_further(flow->fluid, amount);
    unsigned sides = 0;
    for (size_t side = 0; side < SIDES_OF_CELL; side++)
        sides |= (unsigned)(beside(flow, cell, side).stuff == STUFF_OPEN) << side;
    if (terrain == AIR || sides == 0)
        return THORP_OK;
    sides &= flow_downhill(flow, cell);
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        if (sides >> side & 1)
            TRY(flow_enter(flow, cell_beside(cell, side), terrain, error));
    }
    return THORP_OK;
}

thorp_status flow_update(const struct flow *flow, struct cell cell, thorp_error *error)
{
    const struct fluids *fluids = flow->fluids;
    const uint8_t terrain = voxels_get(flow->voxels, cell.x, cell.y, cell.z);
    struct filling own = fluids->fillings[terrain];
    if (own.stuff != flow->fluid->stuff)
        return THORP_OK;
    if (own.stuff == STUFF_LAVA && is_quenched(flow, cell))
        return harden(flow, cell, own.source ? fluids->hard_source : fluids->hard_flow, error);
    const uint8_t due = own.source ? terrain : terrain_due(flow, cell);
    if (due != terrain)
        TRY(change(flow, cell, due, error));
    if (due == AIR)
        return THORP_OK;
    own = fluids->fillings[due];
    const bool spreads = own.source || !flow_can_drop(flow, cell);
    TRY(fall(flow, cell, error));
    return spreads ? spread(flow, cell, own.amount, error) : THORP_OK;
}
