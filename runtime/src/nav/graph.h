/* The standable cells of a world, called footings, and the steps between them.
 *
 * A sheet has one slot for each column of a chunk, and a chunk has as many layers of sheets as its
 * fullest column needs. A node is the number of a slot. Which layer a footing is in depends on past
 * edits, so no answer may depend on the order of nodes. Forks share sheets until one writes,
 * and hold them a strip at a time, as they do voxels. */
#ifndef THORP_NAV_GRAPH_H
#define THORP_NAV_GRAPH_H

#include "nav/directions.h"
#include "nav/list.h"
#include "world/cell.h"
#include "world/voxels.h"

enum {
    SHEET_SLOTS = SECTION * SECTION,
    NO_REGION = 0
};

#define NO_NODE UINT32_MAX

/* What a search reads most. */
struct footing {
    float speed; /* 0 in an empty slot */
    uint8_t z;
    uint8_t steps;    /* a mask of directions */
    uint8_t crossing; /* those of them that land in another layer */
    bool level;       /* see level.h */
};

struct sheet {
    atomic_size_t references;
    int32_t x, y; /* of its first column */
    uint32_t layer;
    uint16_t runs[STRAIGHT_DIRECTIONS][SECTION]; /* see level.h */
    struct footing footings[SHEET_SLOTS];        /* y varies fastest */
    uint32_t regions[SHEET_SLOTS];
    uint8_t two_way[SHEET_SLOTS]; /* the steps that can be taken back */
    uint64_t layers[SHEET_SLOTS]; /* a byte for each step: where it lands */
};

/* No footing of a sheet has a z outside these. */
struct sheet_span {
    uint8_t lowest, highest;
};

struct graph {
    int32_t size[3];
    uint32_t chunks_along_y, chunks;
    uint32_t layer_slots; /* the nodes of one layer of the whole world */
    uint32_t layers;      /* that any chunk uses */
    uint32_t layer_room;
    struct sheet **sheets; /* by layer, then chunk; NULL above a chunk's last */
    /* In the same order. They are kept apart, so that a cave's sheet stays unread. */
    struct sheet_span *spans;
    /* For the chunks of each x: how many graphs have just these sheets there. Together they are one
     * of each sheet's references. */
    atomic_size_t *holders[MAX_STRIPS];
    uint8_t off_sheet[SHEET_SLOTS];           /* the directions from a slot into other chunks */
    int32_t offsets[SHEET_SLOTS][DIRECTIONS]; /* from a slot to the columns around it */
    /* For each mask, its directions and their number. */
    uint8_t listed[ALL_DIRECTIONS + 1][DIRECTIONS], counted[ALL_DIRECTIONS + 1];
    uint8_t onward[DIRECTIONS][ALL_DIRECTIONS + 1]; /* see level.h */
};

/* `graph` starts as zeros, and is released whatever happens. */
bool graph_create(struct graph *graph, const int32_t size[3], int32_t walker_height);

/* Makes a copy instead. */
bool graph_share(struct graph *graph, const struct graph *source);
void graph_free(struct graph *graph);

/* Puts a footing in the first empty slot of its column, whose steps and region stay as they were.
 * Threads may fill different chunks at once. NO_NODE if memory ran out. */
uint32_t graph_place(struct graph *graph, struct cell cell, float speed);

/* Of a node that is the graph's own. Its steps and region stay as they were. */
void graph_set_footing(struct graph *graph, uint32_t node, int32_t z, float speed);

/* Brings `layers` up to date after footings were placed in a column's chunk. */
void graph_count_layers(struct graph *graph, uint32_t column);

bool graph_unshare(struct graph *graph, uint32_t node);

static inline struct sheet *sheet_of(const struct graph *graph, uint32_t node)
{
    return graph->sheets[node / SHEET_SLOTS];
}

/* Call it before writing to a node. It may move the node's sheet. */
static inline bool graph_own(struct graph *graph, uint32_t node)
{
    const struct sheet *sheet = sheet_of(graph, node);
    return (*graph->holders[sheet->x / SECTION] == 1 && sheet->references == 1) ||
           graph_unshare(graph, node);
}

static inline struct footing *footing_of(const struct graph *graph, uint32_t node)
{
    return &sheet_of(graph, node)->footings[node % SHEET_SLOTS];
}

static inline uint32_t *region_of(const struct graph *graph, uint32_t node)
{
    return &sheet_of(graph, node)->regions[node % SHEET_SLOTS];
}

static inline uint8_t *two_way_of(const struct graph *graph, uint32_t node)
{
    return &sheet_of(graph, node)->two_way[node % SHEET_SLOTS];
}

/* False if no footing in a node's sheet has a z from `low` to `high`. */
static inline bool sheet_spans(const struct graph *graph, uint32_t node, int32_t low, int32_t high)
{
    const struct sheet_span span = graph->spans[node / SHEET_SLOTS];
    return high >= span.lowest && low <= span.highest;
}

/* From a slot to its neighbour in the same sheet. */
static inline int32_t slot_offset(int direction)
{
    return DIRECTION_X[direction] * SECTION + DIRECTION_Y[direction];
}

/* Past the sheet's edge it gives some other slot, so that a loop can read first and ask later. */
static inline uint32_t slot_beside(uint32_t slot, int direction)
{
    return (slot + (uint32_t)slot_offset(direction)) % SHEET_SLOTS;
}

static inline struct cell cell_in_sheet(const struct sheet *sheet, uint32_t slot)
{
    return (struct cell){sheet->x + (int32_t)(slot / SECTION), sheet->y + (int32_t)(slot % SECTION),
                         sheet->footings[slot].z};
}

static inline struct cell cell_of(const struct graph *graph, uint32_t node)
{
    return cell_in_sheet(sheet_of(graph, node), node % SHEET_SLOTS);
}

static inline bool graph_has_column(const struct graph *graph, int32_t x, int32_t y)
{
    return (uint32_t)x < (uint32_t)graph->size[0] && (uint32_t)y < (uint32_t)graph->size[1];
}

/* A column is named by its node in the first layer. */
static inline uint32_t column_at(const struct graph *graph, int32_t x, int32_t y)
{
    const uint32_t along = (uint32_t)x, across = (uint32_t)y;
    const uint32_t chunk = along / SECTION * graph->chunks_along_y + across / SECTION;
    return chunk * SHEET_SLOTS + along % SECTION * SECTION + across % SECTION;
}

static inline uint32_t column_of(const struct graph *graph, uint32_t node)
{
    return node - sheet_of(graph, node)->layer * graph->layer_slots;
}

/* The column must have a neighbour there. */
static inline uint32_t column_beside(const struct graph *graph, uint32_t column, int direction)
{
    return column + (uint32_t)graph->offsets[column % SHEET_SLOTS][direction];
}

/* Runs a statement for each slot of a column, empty ones too. */
#define FOR_SLOTS(node, graph, column) \
    for (uint32_t node = (column); sheet_of((graph), node) != NULL; (node) += (graph)->layer_slots)

/* The same, but it may pass over slots whose z is not from `low` to `high`. */
#define FOR_SLOTS_NEAR(node, graph, column, low, high) \
    FOR_SLOTS (node, graph, column)                    \
        if (sheet_spans((graph), node, (low), (high)))

/* NO_NODE unless the cell, which may be anywhere, is standable. */
static inline uint32_t node_at(const struct graph *graph, struct cell cell)
{
    if (!graph_has_column(graph, cell.x, cell.y))
        return NO_NODE;
    FOR_SLOTS (node, graph, column_at(graph, cell.x, cell.y)) {
        const struct footing *footing = footing_of(graph, node);
        if (footing->z == cell.z && footing->speed > 0)
            return node;
    }
    return NO_NODE;
}

static inline bool has_step(const struct footing *footing, int direction)
{
    return has_direction(footing->steps, direction);
}

static inline uint32_t layer_towards(uint64_t layers, int direction)
{
    return (uint8_t)(layers >> 8 * direction);
}

/* The node, whose footing is given, must have that step. */
static inline uint32_t node_beyond(const struct graph *graph, uint32_t node, struct footing footing,
                                   int direction)
{
    const uint32_t beside = column_beside(graph, node, direction);
    if (!has_direction(footing.crossing, direction))
        return beside;
    const struct sheet *sheet = sheet_of(graph, node);
    return beside + (layer_towards(sheet->layers[node % SHEET_SLOTS], direction) - sheet->layer) *
                        graph->layer_slots;
}

/* The steps from a slot that land in another sheet. */
static inline unsigned leaving_sheet(const struct graph *graph, const struct sheet *sheet,
                                     uint32_t slot)
{
    return graph->off_sheet[slot] | sheet->footings[slot].crossing;
}

static inline uint32_t node_after(const struct graph *graph, uint32_t node, int direction)
{
    return node_beyond(graph, node, *footing_of(graph, node), direction);
}

static inline bool steps_to(const struct graph *graph, uint32_t from, int direction, uint32_t to)
{
    return has_step(footing_of(graph, from), direction) && node_after(graph, from, direction) == to;
}

/* The column beside a cell, or NO_NODE at the world's edge. */
static inline uint32_t column_towards(const struct graph *graph, struct cell cell, int direction)
{
    const int32_t x = cell.x + DIRECTION_X[direction], y = cell.y + DIRECTION_Y[direction];
    return graph_has_column(graph, x, y) ? column_at(graph, x, y) : NO_NODE;
}

/* A step into a node. */
struct arrival {
    uint32_t from;
    int direction;
    bool started;
};

/* Goes through the steps into a node that cannot be taken back. `step` starts as zeros. */
bool next_one_way_arrival(const struct graph *graph, uint32_t node, struct arrival *step);

#endif
