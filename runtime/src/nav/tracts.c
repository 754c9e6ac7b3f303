/* Finding the tracts of the chunks that have changed, and their neighbours. */
#include "base/error.h"
#include "nav/parts.h"

#include <string.h>

/* Runs a statement for each footing of a chunk. */
#define FOR_FOOTINGS(node, graph, chunk)                                    \
    FOR_SLOTS (first, (graph), (chunk)*SHEET_SLOTS)                         \
        for (uint32_t node = first; (node) < first + SHEET_SLOTS; (node)++) \
            if (footing_of((graph), node)->speed > 0)

static unsigned ways_out(const struct graph *graph, uint32_t node)
{
    return *two_way_of(graph, node) & graph->off_sheet[node % SHEET_SLOTS];
}

static bool flood(struct tracts *tracts, const struct graph *graph, uint32_t seed, uint32_t number)
{
    struct list *found = &tracts->flood;
    found->count = 0;
    *tract_of(tracts, graph, seed) = number;
    NEED(list_add(found, seed));
    for (size_t i = 0; i < found->count; i++) {
        const uint32_t node = found->items[i];
        FOR_DIRECTIONS (direction, *two_way_of(graph, node) & ~ways_out(graph, node)) {
            const uint32_t next = node_after(graph, node, direction);
            uint32_t *own = tract_of(tracts, graph, next);
            NEED(*own == number || list_add(found, next));
            *own = number;
        }
    }
    return true;
}

static void describe(struct tract *tract, const struct graph *graph, const struct list *nodes)
{
    struct cell sum = {0};
    tract->name = UINT32_MAX;
    for (size_t i = 0; i < nodes->count; i++) {
        const struct cell cell = cell_of(graph, nodes->items[i]);
        sum = (struct cell){sum.x + cell.x, sum.y + cell.y, sum.z + cell.z};
        tract->name = MIN(tract->name, cell_pack(cell));
    }
    const int32_t count = MAX((int32_t)nodes->count, 1);
    tract->middle = (struct cell){sum.x / count, sum.y / count, sum.z / count};
}

static bool add_tract(struct tracts *tracts, const struct graph *graph, struct parcel *parcel,
                      uint32_t seed)
{
    NEED(RESERVE(tracts->all, tracts->room, tracts->count + 1));
    struct list *unused = &tracts->unused;
    const uint32_t number =
        unused->count > 0 ? unused->items[--unused->count] : (uint32_t)tracts->count++;
    NEED(list_add(&parcel->tracts, number) && flood(tracts, graph, seed, number));
    describe(&tracts->all[number], graph, &tracts->flood);
    return true;
}

static bool clear_parcel(struct tracts *tracts, const struct graph *graph, uint32_t chunk)
{
    struct parcel *parcel = &tracts->parcels[chunk];
    while (parcel->tracts.count > 0)
        NEED(list_add(&tracts->unused, parcel->tracts.items[--parcel->tracts.count]));
    size_t slots = SHEET_SLOTS;
    FOR_SLOTS (node, graph, chunk * SHEET_SLOTS)
        slots = ((size_t)sheet_of(graph, node)->layer + 1) * SHEET_SLOTS;
    NEED(RESERVE(parcel->by_slot, parcel->room, slots));
    for (size_t slot = 0; slot < slots; slot++)
        parcel->by_slot[slot] = NO_TRACT;
    return true;
}

static void unlink_around(const struct tracts *tracts, const struct graph *graph, uint32_t chunk)
{
    const struct cell middle = {(int32_t)(chunk / graph->chunks_along_y),
                                (int32_t)(chunk % graph->chunks_along_y), 0};
    const thorp_box own = box_of_cell(middle), around = box_grown(&own, 1, 0, 0);
    FOR_CELLS (at, &around) {
        if (graph_has_column(graph, at.x * SECTION, at.y * SECTION))
            tracts->parcels[column_at(graph, at.x * SECTION, at.y * SECTION) / SHEET_SLOTS]
                .is_linked = false;
    }
}

static bool divide_chunk(struct tracts *tracts, const struct graph *graph, uint32_t chunk)
{
    NEED(tracts_own(tracts, graph) && clear_parcel(tracts, graph, chunk));
    FOR_FOOTINGS (node, graph, chunk)
        NEED(*tract_of(tracts, graph, node) != NO_TRACT ||
             add_tract(tracts, graph, &tracts->parcels[chunk], node));
    unlink_around(tracts, graph, chunk);
    tracts->is_divided[chunk] = true;
    return true;
}

static bool add_neighbour(const struct tracts *tracts, struct list *list, uint32_t other)
{
    size_t place = 0;
    while (place < list->count && tracts->all[list->items[place]].name < tracts->all[other].name)
        place++;
    if (place < list->count && list->items[place] == other)
        return true;
    NEED(list_add(list, other));
    memmove(list->items + place + 1, list->items + place,
            (list->count - 1 - place) * sizeof *list->items);
    list->items[place] = other;
    return true;
}

static bool link_chunk(const struct tracts *tracts, const struct graph *graph, uint32_t chunk)
{
    struct parcel *parcel = &tracts->parcels[chunk];
    for (size_t i = 0; i < parcel->tracts.count; i++)
        tracts->all[parcel->tracts.items[i]].neighbours.count = 0;
    FOR_FOOTINGS (node, graph, chunk) {
        FOR_DIRECTIONS (direction, ways_out(graph, node))
            NEED(add_neighbour(tracts, &tracts->all[*tract_of(tracts, graph, node)].neighbours,
                               *tract_of(tracts, graph, node_after(graph, node, direction))));
    }
    parcel->is_linked = true;
    return true;
}

static bool renew(struct tracts *tracts, const struct nav *nav)
{
    const struct graph *graph = &nav->graph;
    if (tracts->is_divided == NULL)
        tracts->is_divided = calloc(graph->chunks, sizeof *tracts->is_divided);
    NEED(tracts->is_divided != NULL);
    for (uint32_t chunk = 0; chunk < graph->chunks; chunk++)
        NEED(tracts->is_divided[chunk] || divide_chunk(tracts, graph, chunk));
    for (uint32_t chunk = 0; chunk < graph->chunks; chunk++)
        NEED(tracts->parcels[chunk].is_linked ||
             (tracts_own(tracts, graph) && link_chunk(tracts, graph, chunk)));
    tracts->version = nav->version;
    return true;
}

thorp_status nav_renew_tracts(struct nav *nav, thorp_error *error)
{
    const bool renewed = nav->tracts.version == nav->version || renew(&nav->tracts, nav);
    return renewed ? THORP_OK : OUT_OF_MEMORY(error);
}
