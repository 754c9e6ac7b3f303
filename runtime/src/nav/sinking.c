#include "nav/sinking.h"

/* Footings of one column are more than a body's height apart. If that is more than two steps span,
 * a column that has one a stride from a footing has no other that matters to it. */
static bool has_one_way_to_each_side(const thorp_walker *walker)
{
    return walker->step_up + walker->max_drop < walker->height;
}

uint32_t sinking_find(const struct nav *nav)
{
    const struct graph *graph = &nav->graph;
    const thorp_walker *walker = &nav->ground.walker;
    const struct change *lost = nav->update.changes;
    if (nav->update.change_count != 2 || !has_one_way_to_each_side(walker))
        return NO_NODE;
    const struct change *made = lost + 1;
    if (lost->speed > 0 || made->speed == 0 ||
        !cell_equal(cell_beside(lost->cell, FACE_BOTTOM), made->cell))
        return NO_NODE;
    const uint32_t node = node_at(graph, lost->cell);
    if (*two_way_of(graph, node) != ALL_DIRECTIONS)
        return NO_NODE;
    const int32_t stride = MIN(walker->step_up, walker->max_drop);
    bool stays = true;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        stays &=
            abs(footing_of(graph, node_after(graph, node, direction))->z - made->cell.z) <= stride;
    return stays ? node : NO_NODE;
}

static bool is_like(const struct footing *a, const struct footing *b)
{
    return a->z == b->z && a->speed == b->speed;
}

static bool is_level(const struct graph *graph, uint32_t node)
{
    const struct footing *own = footing_of(graph, node);
    FOR_DIRECTIONS (direction, own->steps) {
        if (!is_like(own, footing_of(graph, node_beyond(graph, node, *own, direction))))
            return false;
    }
    return true;
}

static bool set_level(struct graph *graph, uint32_t node, bool level)
{
    if (footing_of(graph, node)->level == level)
        return true;
    NEED(graph_own(graph, node));
    footing_of(graph, node)->level = level;
    level_mark_runs(graph, sheet_of(graph, node), node % SHEET_SLOTS);
    return true;
}

bool sinking_apply(struct nav *nav, uint32_t node)
{
    struct graph *graph = &nav->graph;
    const struct change made = nav->update.changes[1];
    const uint32_t chunk = column_of(graph, node) / SHEET_SLOTS;
    NEED(graph_own(graph, node));
    graph_set_footing(graph, node, made.cell.z, made.speed);
    nav->fastest = MAX(nav->fastest, made.speed);
    nav->chunk_versions[chunk] = nav->version;
    tracts_forget(&nav->tracts, chunk);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint32_t next = node_after(graph, node, direction);
        nav->chunk_versions[column_of(graph, next) / SHEET_SLOTS] = nav->version;
        const bool is_even = is_like(footing_of(graph, node), footing_of(graph, next));
        NEED(set_level(graph, next, is_even && is_level(graph, next)));
    }
    return set_level(graph, node, is_level(graph, node));
}
