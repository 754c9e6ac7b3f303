/* The standable cells of a world, called footings, and the steps between them.
 *
 * A sheet has one slot for each column of a chunk, and a chunk has as many layers of sheets as its
 * fullest column needs. A node is the number of a slot. Which layer a footing is in depends on past
 * edits, so no answer may depend on the order of nodes. Forks share sheets until one writes. */
#ifndef THORP_NAV_GRAPH_H
#define THORP_NAV_GRAPH_H

#include "nav/list.h"
#include "world/cell.h"
#include "world/voxels.h"

enum {
    SHEET_SLOTS = SECTION * SECTION,
    DIRECTIONS = 8,
    STRAIGHT_DIRECTIONS = 4, /* they come first */
    NO_REGION = 0
};

#define NO_NODE UINT32_MAX

/* Each direction is next to its opposite. */
static const int8_t DIRECTION_X[DIRECTIONS] = {1, -1, 0, 0, 1, -1, 1, -1};
static const int8_t DIRECTION_Y[DIRECTIONS] = {0, 0, 1, -1, 1, -1, -1, 1};

static inline int opposite(int direction)
{
    return direction ^ 1;
}

/* `dx` and `dy` are from -1 to 1, and not both 0. */
static inline int direction_of(int32_t dx, int32_t dy)
{
    static const int8_t directions[3][3] = {{5, 1, 7}, {3, 0, 2}, {6, 0, 4}};
    return directions[dx + 1][dy + 1];
}

/* Runs a statement with `direction` set to each bit of a mask, lowest first. */
#define FOR_DIRECTIONS(direction, mask)     \
    for (int left_ = (mask), direction = 0; \
         left_ != 0 && ((direction) = __builtin_ctz((unsigned)left_), true); left_ &= left_ - 1)

struct footing {
    uint8_t layers[DIRECTIONS]; /* where each step lands */
    float speed;                /* 0 in an empty slot */
    uint8_t z;
    uint8_t steps;   /* a bit for each direction */
    uint8_t two_way; /* those of them that can be taken back */
};

struct sheet {
    struct footing footings[SHEET_SLOTS]; /* y varies fastest */
    uint32_t regions[SHEET_SLOTS];
    atomic_size_t references;
    int32_t x, y; /* of its first column */
};

struct graph {
    int32_t size[3];
    uint32_t chunks_along_y, chunks;
    uint32_t layer_slots;                     /* the nodes of one layer of the whole world */
    uint32_t layers;                          /* that any chunk uses */
    struct sheet **sheets;                    /* by layer, then chunk; NULL above a chunk's last */
    int32_t offsets[SHEET_SLOTS][DIRECTIONS]; /* from a slot to the columns around it */
};

/* `graph` starts as zeros, and is released whatever happens. */
bool graph_create(struct graph *graph, const int32_t size[3], int32_t walker_height);

/* `graph` is fresh, and made with the same arguments as `source`. */
void graph_share(struct graph *graph, const struct graph *source);
void graph_free(struct graph *graph);

/* Puts a footing in the first empty slot of its column, whose steps and region stay as they were.
 * Threads may fill different chunks at once. NO_NODE if memory ran out. */
uint32_t graph_place(struct graph *graph, struct cell cell, float speed);

/* Brings `layers` up to date after footings were placed in a node's chunk. */
void graph_count_layers(struct graph *graph, uint32_t node);

bool graph_unshare(struct graph *graph, uint32_t node);

static inline struct sheet *sheet_of(const struct graph *graph, uint32_t node)
{
    return graph->sheets[node / SHEET_SLOTS];
}

/* Call it before writing to a node. It may move the node's sheet. */
static inline bool graph_own(struct graph *graph, uint32_t node)
{
    return sheet_of(graph, node)->references == 1 || graph_unshare(graph, node);
}

static inline struct footing *footing_of(const struct graph *graph, uint32_t node)
{
    return &sheet_of(graph, node)->footings[node % SHEET_SLOTS];
}

static inline uint32_t *region_of(const struct graph *graph, uint32_t node)
{
    return &sheet_of(graph, node)->regions[node % SHEET_SLOTS];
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
    return node < graph->layer_slots ? node : node % graph->layer_slots;
}

/* The column must have a neighbour there. */
static inline uint32_t column_beside(const struct graph *graph, uint32_t column, int direction)
{
    return column + (uint32_t)graph->offsets[column % SHEET_SLOTS][direction];
}

/* Runs a statement for each slot of a column, empty ones too. */
#define FOR_SLOTS(node, graph, column) \
    for (uint32_t node = (column); sheet_of((graph), node) != NULL; (node) += (graph)->layer_slots)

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
    return footing->steps >> direction & 1;
}

/* The node must have that step. */
static inline uint32_t node_after(const struct graph *graph, uint32_t node, int direction)
{
    return column_beside(graph, column_of(graph, node), direction) +
           footing_of(graph, node)->layers[direction] * graph->layer_slots;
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
