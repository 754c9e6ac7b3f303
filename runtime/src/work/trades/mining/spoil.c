/* What a dig leaves lying: chunks, ores and the like, by MiningYields.csv. */
#include "base/draw.h"
#include "base/error.h"
#include "items/items.h"
#include "rules/keys.h"
#include "work/trades/mining/parts.h"
#include "work/trades/node_yields.h"

enum {
    DRAW_SPOIL = 0x850
};

void spoil_read(struct spoil_rules *rules, const thorp_rules *source)
{
    const struct rules_file *file = rules_file(source, "MiningYields");
    rules->nodes = rules_file(source, "NodeYields");
    keys_invert(file, "Terrains", rules->of_terrain, TERRAIN_IDS);
    keys_invert(file, "Rocks", rules->of_rock, MAX_ROCK_KINDS);
    for (size_t row = 0; row < rules_rows(file); row++) {
        struct spoil_row *own = &rules->rows[row];
        own->items = rules_list(file, row, "Items", &own->count);
    }
}

static int32_t voxels_of(const struct rock *rock)
{
    thorp_box columns = rock_bounds(rock);
    columns.end[2] = columns.min[2] + 1;
    int32_t count = 0;
    FOR_CELLS (cell, &columns) {
        const struct span span = rock_blocked(rock, cell.x, cell.y);
        count += MAX(span.end - span.low, 0);
    }
    return count;
}

struct spoil spoil_at(const struct mining *mining, const thorp_world *world, struct cell cell)
{
    const struct spoil_rules *rules = &mining->spoil;
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    const int64_t row = rocks_blocking(rocks, cell);
    if (row < 0)
        return (struct spoil){
            rules->of_terrain[voxels_get(&world->voxels, cell.x, cell.y, cell.z)], 1,
            node_yield_at(rules->nodes, world, cell_beside(cell, FACE_TOP), NODE_MINED)};
    const struct rock rock = rocks_get(rocks, (size_t)row);
    return (struct spoil){rules->of_rock[rock.kind], voxels_of(&rock), -1};
}

static thorp_status drop_row(const struct mining *mining, const struct spoil_row *row,
                             int32_t times, uint64_t luck, struct berth ground, thorp_error *error)
{
    for (size_t i = 0; i < row->count; i++) {
        const int32_t count = draw_whole(row->items[i].number * times, draw_within(luck, i));
        if (count == 0)
            continue;
        const struct ware ware = catalogue_plain(&mining->items->catalogue, row->items[i].index);
        TRY(items_make(mining->items, (struct batch){.ware = ware, .count = count}, ground,
                       CAUSE_MINED, error));
    }
    return THORP_OK;
}

/* The luck is the cell's, so the same ground holds the same ore whenever it is dug. */
thorp_status spoil_drop(const struct mining *mining, uint64_t seed, struct spoil spoil, int32_t map,
                        struct cell cell, thorp_error *error)
{
    const uint64_t luck = draw(seed, DRAW_SPOIL, cell_pack(cell), (uint64_t)map);
    if (spoil.row >= 0)
        TRY(drop_row(mining, &mining->spoil.rows[spoil.row], spoil.voxels, luck,
                     on_ground(map, cell), error));
    if (spoil.node < 0)
        return THORP_OK;
    struct spoil_row node = {0};
    node.items = rules_list(mining->spoil.nodes, (size_t)spoil.node, "Items", &node.count);
    return drop_row(mining, &node, 1, luck, on_ground(map, cell), error);
}
