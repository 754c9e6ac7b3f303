/* Following an edit: first the footings, then the steps around them, then the regions. */
#include "base/error.h"
#include "nav/sinking.h"

static bool note_change(struct update *update, struct cell cell, float speed)
{
    NEED(RESERVE(update->changes, update->change_room, update->change_count + 1));
    update->changes[update->change_count++] = (struct change){cell, speed};
    return true;
}

static bool compare_column(struct nav *nav, int32_t x, int32_t y)
{
    const struct patch *patch = &nav->update.patch;
    const int32_t low = patch->cells.min[2];
    uint64_t room = patch_room(patch, &nav->ground, x, y);
    FOR_SLOTS_NEAR (node, &nav->graph, column_at(&nav->graph, x, y), low, patch->cells.end[2]) {
        const struct footing *old = footing_of(&nav->graph, node);
        if (old->speed == 0 || old->z < low || old->z >= patch->cells.end[2])
            continue;
        const struct cell cell = {x, y, old->z};
        const uint64_t bit = (uint64_t)1 << (old->z - low);
        const float speed = (room & bit) != 0 ? patch_speed(patch, &nav->ground, cell) : 0;
        NEED(speed == old->speed || note_change(&nav->update, cell, speed));
        room &= ~bit;
    }
    for (; room != 0; room &= room - 1) {
        const struct cell cell = {x, y, low + __builtin_ctzll(room)};
        const float speed = patch_speed(patch, &nav->ground, cell);
        NEED(speed == 0 || note_change(&nav->update, cell, speed));
    }
    return true;
}

static bool compare_patch(struct nav *nav, const thorp_box *cells)
{
    patch_read(&nav->update.patch, &nav->ground, cells);
    for (int32_t x = cells->min[0]; x < cells->end[0]; x++) {
        for (int32_t y = cells->min[1]; y < cells->end[1]; y++)
            NEED(compare_column(nav, x, y));
    }
    return true;
}

static bool find_changes(struct nav *nav, const thorp_box *changed)
{
    const thorp_walker *walker = &nav->ground.walker;
    const thorp_box touched = box_grown(changed, walker->width / 2, walker->height - 1, 1);
    const thorp_box cells = box_within(&touched, nav->graph.size);
    const int32_t height = patch_height(&nav->ground);
    for (int32_t x = cells.min[0]; x < cells.end[0]; x += SECTION) {
        for (int32_t y = cells.min[1]; y < cells.end[1]; y += SECTION) {
            for (int32_t z = cells.min[2]; z < cells.end[2]; z += height) {
                const thorp_box whole = {{x, y, z}, {x + SECTION, y + SECTION, z + height}};
                const thorp_box part = box_within(&whole, cells.end);
                NEED(compare_patch(nav, &part));
            }
        }
    }
    return true;
}

/* A wall is in the way of the bodies beside it only above the height of a step. Where the ground is
 * solid below that, as all round most digs, nobody can stand there, so just one column changes. */
static bool find_changes_of_dig(struct nav *nav, const thorp_box *dug)
{
    const thorp_walker *walker = &nav->ground.walker;
    const thorp_box touched = box_grown(dug, 0, walker->height - 1, 1);
    const thorp_box column = box_within(&touched, nav->graph.size);
    if (walker->width % 2 == 0 || walker->height >= patch_height(&nav->ground))
        return find_changes(nav, dug);
    patch_read(&nav->update.patch, &nav->ground, &column);
    return patch_is_solid(&nav->update.patch, column.min[2], dug->end[2] - walker->step_up)
               ? compare_column(nav, dug->min[0], dug->min[1])
               : find_changes(nav, dug);
}

static void forget_tracts(const struct nav *nav, uint32_t node)
{
    tracts_forget(&nav->tracts, column_of(&nav->graph, node) / SHEET_SLOTS);
}

/* Its steps and its region stay for now, in case a new footing takes the slot and most of them. */
static bool remove_footing(struct nav *nav, struct cell cell)
{
    const uint32_t node = node_at(&nav->graph, cell);
    NEED(graph_own(&nav->graph, node));
    footing_of(&nav->graph, node)->speed = 0;
    forget_tracts(nav, node);
    return list_add(&nav->update.emptied, node);
}

static bool set_footing(struct nav *nav, struct change change)
{
    struct graph *graph = &nav->graph;
    nav->fastest = MAX(nav->fastest, change.speed);
    uint32_t node = node_at(graph, change.cell);
    if (node != NO_NODE) {
        NEED(graph_own(graph, node));
        footing_of(graph, node)->speed = change.speed;
        return true;
    }
    node = graph_place(graph, change.cell, change.speed);
    NEED(node != NO_NODE);
    forget_tracts(nav, node);
    graph_count_layers(graph, column_of(graph, node));
    if (*region_of(graph, node) != NO_REGION)
        return true;
    const uint32_t region = regions_add(&nav->regions);
    return region != NO_REGION && regions_move(&nav->regions, graph, node, region);
}

/* Removals come first, so that no column needs more slots than it can have footings. */
static bool apply_changes(struct nav *nav)
{
    const struct change *changes = nav->update.changes;
    for (size_t i = 0; i < nav->update.change_count; i++)
        NEED(changes[i].speed > 0 || remove_footing(nav, changes[i].cell));
    for (size_t i = 0; i < nav->update.change_count; i++)
        NEED(changes[i].speed == 0 || set_footing(nav, changes[i]));
    return true;
}

/* After a step has appeared, with a `change` of 1, or before it goes, with -1. */
static bool account_for_step(struct nav *nav, uint32_t node, int direction, int change)
{
    struct graph *graph = &nav->graph;
    const uint32_t next = node_after(graph, node, direction);
    forget_tracts(nav, node);
    if (!steps_to(graph, next, opposite(direction), node))
        return regions_count_step(&nav->regions, graph, node, next, change);
    NEED(graph_own(graph, next));
    *two_way_of(graph, node) ^= (uint8_t)(1 << direction);
    *two_way_of(graph, next) ^= (uint8_t)(1 << opposite(direction));
    struct list *ends = change > 0 ? &nav->update.joined : &nav->update.splits.ends;
    NEED(list_add(ends, node) && list_add(ends, next));
    return regions_count_step(&nav->regions, graph, next, node, -change);
}

static bool renew_steps(struct nav *nav, uint32_t node)
{
    struct graph *graph = &nav->graph;
    const struct steps old = steps_of(graph, node), new = steps_find(graph, &nav->ground, node);
    if (old.layers == new.layers && old.taken == new.taken &&old.level == new.level)
        return true;
    NEED(graph_own(graph, node));
    unsigned kept = old.taken & new.taken;
    FOR_DIRECTIONS (direction, (old.crossing | new.crossing) & kept) {
        if (layer_towards(old.layers, direction) != layer_towards(new.layers, direction))
            kept ^= 1U << direction;
    }
    FOR_DIRECTIONS (direction, old.taken & ~kept)
        NEED(account_for_step(nav, node, direction, -1));
    steps_set(graph, node, new);
    FOR_DIRECTIONS (direction, new.taken & ~kept)
        NEED(account_for_step(nav, node, direction, 1));
    return true;
}

/* Of every node that could step to one of these cells, or past it. */
static bool renew_steps_around(struct nav *nav, const thorp_box *cells)
{
    const struct graph *graph = &nav->graph;
    const int32_t reach = MAX(nav->ground.walker.step_up, nav->ground.walker.max_drop);
    const thorp_box around = box_grown(cells, 1, reach, reach);
    const thorp_box inside = box_within(&around, graph->size);
    for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
        for (int32_t y = inside.min[1]; y < inside.end[1]; y++) {
            const uint32_t column = column_at(graph, x, y);
            nav->chunk_versions[column / SHEET_SLOTS] = nav->version;
            FOR_SLOTS_NEAR (node, graph, column, inside.min[2], inside.end[2]) {
                const int32_t z = footing_of(graph, node)->z;
                if (z >= inside.min[2] && z < inside.end[2])
                    NEED(renew_steps(nav, node));
            }
        }
    }
    return true;
}

/* Joining comes before splitting, so that nothing is split only to be joined again. */
static bool renew_regions(struct nav *nav)
{
    struct update *update = &nav->update;
    struct graph *graph = &nav->graph;
    for (size_t i = 0; i < update->emptied.count; i++) {
        const uint32_t node = update->emptied.items[i];
        if (footing_of(graph, node)->speed == 0)
            NEED(regions_move(&nav->regions, graph, node, NO_REGION));
    }
    const uint32_t *joined = update->joined.items;
    for (size_t i = 0; i < update->joined.count; i += 2)
        NEED(regions_join(&nav->regions, graph, joined[i], joined[i + 1]));
    return splits_resolve(&update->splits, &nav->regions, graph);
}

static bool follow(struct nav *nav, const thorp_box *changed, bool dug)
{
    struct update *update = &nav->update;
    update->change_count = update->emptied.count = update->joined.count = 0;
    NEED(dug ? find_changes_of_dig(nav, changed) : find_changes(nav, changed));
    const bool steps_read_voxels = steps_span_floors(&nav->ground.walker);
    if (update->change_count == 0 && !steps_read_voxels)
        return true;
    const uint32_t sunk = steps_read_voxels ? NO_NODE : sinking_find(nav);
    if (sunk != NO_NODE)
        return sinking_apply(nav, sunk);
    thorp_box cells = steps_read_voxels ? *changed : box_of_cell(update->changes[0].cell);
    for (size_t i = 0; i < update->change_count; i++) {
        const thorp_box one = box_of_cell(update->changes[i].cell);
        box_include(&cells, &one);
    }
    return apply_changes(nav) && renew_steps_around(nav, &cells) && renew_regions(nav);
}

static thorp_status update_all(struct nav *nav, const thorp_box *changed, bool dug,
                               thorp_error *error)
{
    for (; nav != NULL; nav = nav->shut) {
        nav->version++;
        if (!follow(nav, changed, dug))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

thorp_status nav_update(struct nav *nav, const thorp_box *changed, thorp_error *error)
{
    return update_all(nav, changed, false, error);
}

thorp_status nav_update_dug(struct nav *nav, struct cell cell, thorp_error *error)
{
    const thorp_box box = box_of_cell(cell);
    return update_all(nav, &box, true, error);
}

/* A line of the cache holds several columns along y, so the two ends of a row cover it. */
static inline __attribute__((always_inline)) void
expect_column(const struct nav *nav, struct cell cell, const thorp_box *near)
{
    const struct voxels *voxels = &nav->ground.world->voxels;
    const int32_t ends[] = {near->min[2], near->end[2] - 1};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const struct section *section =
            voxels_slot(voxels, cell.x / SECTION, cell.y / SECTION, ends[i] / SECTION)->section;
        if (section != NULL)
            __builtin_prefetch(section->cells[cell.x % SECTION][cell.y % SECTION]);
    }
    const struct graph *graph = &nav->graph;
    FOR_SLOTS_NEAR (node, graph, column_at(graph, cell.x, cell.y), ends[0], cell.z + 1) {
        __builtin_prefetch(footing_of(graph, node));
        __builtin_prefetch(&sheet_of(graph, node)->layers[node % SHEET_SLOTS]);
        __builtin_prefetch(region_of(graph, node));
    }
}

void nav_expect_edit(const struct nav *nav, struct cell cell)
{
    const struct voxels *voxels = &nav->ground.world->voxels;
    const int32_t height = nav->ground.walker.height;
    const thorp_box own = box_of_cell(cell);
    const thorp_box around = box_grown(&own, 1, height, height);
    const thorp_box near = box_within(&around, nav->graph.size);
    for (int32_t x = near.min[0]; x < near.end[0]; x++) {
        expect_column(nav, (struct cell){x, near.min[1], cell.z}, &near);
        expect_column(nav, (struct cell){x, near.end[1] - 1, cell.z}, &near);
        __builtin_prefetch(&voxels_surface_line(voxels, x)[cell.y]);
        standing_expect(&nav->ground.plants->standing, x, cell.y);
    }
}
