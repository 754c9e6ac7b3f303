#include "nav/graph.h"

#include "nav/level.h"

#include <string.h>

#define FOR_CHUNKS_OF_STRIP(chunk, graph, strip)             \
    for (uint32_t chunk = (strip) * (graph)->chunks_along_y; \
         (chunk) < ((strip) + 1) * (graph)->chunks_along_y; (chunk)++)

static void find_offsets(struct graph *graph)
{
    /* Any chunk would do. This one has no negative neighbour. */
    for (int32_t slot = 0; slot < SHEET_SLOTS; slot++) {
        const int32_t x = SECTION + slot / SECTION, y = SECTION + slot % SECTION;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint32_t beside =
                column_at(graph, x + DIRECTION_X[direction], y + DIRECTION_Y[direction]);
            graph->offsets[slot][direction] = (int32_t)beside - (int32_t)column_at(graph, x, y);
            if (beside / SHEET_SLOTS != column_at(graph, x, y) / SHEET_SLOTS)
                graph->off_sheet[slot] |= (uint8_t)(1 << direction);
        }
    }
}

static void list_masks(struct graph *graph)
{
    for (unsigned mask = 0; mask <= ALL_DIRECTIONS; mask++) {
        FOR_DIRECTIONS (direction, mask)
            graph->listed[mask][graph->counted[mask]++] = (uint8_t)direction;
    }
}

static uint32_t strip_count(const struct graph *graph)
{
    return graph->chunks / graph->chunks_along_y;
}

static atomic_size_t *sole_holder(void)
{
    atomic_size_t *holders = malloc(sizeof *holders);
    if (holders != NULL)
        atomic_init(holders, 1);
    return holders;
}

/* If it fails, `sheets` is NULL. */
static bool make_empty_layers(struct graph *graph)
{
    const size_t count = (size_t)graph->layer_room * graph->chunks;
    graph->spans = calloc(count, sizeof *graph->spans);
    graph->sheets = graph->spans != NULL ? calloc(count, sizeof(struct sheet *)) : NULL;
    return graph->sheets != NULL;
}

bool graph_create(struct graph *graph, const int32_t size[3], int32_t walker_height)
{
    memcpy(graph->size, size, sizeof graph->size);
    graph->chunks_along_y = (uint32_t)ROUND_UP(size[1], SECTION) / SECTION;
    graph->chunks = graph->chunks_along_y * ((uint32_t)ROUND_UP(size[0], SECTION) / SECTION);
    graph->layer_slots = graph->chunks * SHEET_SLOTS;
    find_offsets(graph);
    list_masks(graph);
    level_list_turns(graph);
    /* A footing takes a floor and a body's height. One more layer stays NULL. */
    graph->layer_room = (uint32_t)(size[2] / (walker_height + 1)) + 2;
    NEED(make_empty_layers(graph));
    for (uint32_t strip = 0; strip < strip_count(graph); strip++) {
        graph->holders[strip] = sole_holder();
        NEED(graph->holders[strip] != NULL);
    }
    return true;
}

bool graph_share(struct graph *graph, const struct graph *source)
{
    *graph = *source;
    NEED(make_empty_layers(graph));
    const size_t count = (size_t)source->layers * source->chunks;
    memcpy(graph->sheets, source->sheets, count * sizeof(struct sheet *));
    memcpy(graph->spans, source->spans, count * sizeof *graph->spans);
    for (uint32_t strip = 0; strip < strip_count(graph); strip++)
        ++*graph->holders[strip];
    return true;
}

static void release_sheet(struct sheet *sheet)
{
    if (--sheet->references == 0)
        free(sheet);
}

static void release_strip(const struct graph *graph, uint32_t strip)
{
    if (graph->holders[strip] == NULL || --*graph->holders[strip] > 0)
        return;
    FOR_CHUNKS_OF_STRIP (chunk, graph, strip) {
        FOR_SLOTS (node, graph, chunk * SHEET_SLOTS)
            release_sheet(sheet_of(graph, node));
    }
    free(graph->holders[strip]);
}

void graph_free(struct graph *graph)
{
    for (uint32_t strip = 0; graph->sheets != NULL && strip < strip_count(graph); strip++)
        release_strip(graph, strip);
    free(graph->sheets);
    free(graph->spans);
}

static bool own_strip(struct graph *graph, uint32_t strip)
{
    if (*graph->holders[strip] == 1)
        return true;
    atomic_size_t *own = sole_holder();
    NEED(own != NULL);
    FOR_CHUNKS_OF_STRIP (chunk, graph, strip) {
        FOR_SLOTS (node, graph, chunk * SHEET_SLOTS)
            sheet_of(graph, node)->references++;
    }
    release_strip(graph, strip);
    graph->holders[strip] = own;
    return true;
}

bool graph_unshare(struct graph *graph, uint32_t node)
{
    struct sheet *shared = sheet_of(graph, node);
    NEED(own_strip(graph, (uint32_t)shared->x / SECTION));
    struct sheet *own = malloc(sizeof *own);
    NEED(own != NULL);
    /* Other threads may be changing the count that comes first. */
    const size_t rest = offsetof(struct sheet, x);
    memcpy((char *)own + rest, (char *)shared + rest, sizeof *own - rest);
    atomic_init(&own->references, 1);
    release_sheet(shared);
    graph->sheets[node / SHEET_SLOTS] = own;
    return true;
}

static bool add_sheet(struct graph *graph, uint32_t node, struct cell cell)
{
    struct sheet *sheet = calloc(1, sizeof *sheet);
    NEED(sheet != NULL);
    atomic_init(&sheet->references, 1);
    sheet->x = cell.x / SECTION * SECTION;
    sheet->y = cell.y / SECTION * SECTION;
    sheet->layer = node / graph->layer_slots;
    graph->spans[node / SHEET_SLOTS] = (struct sheet_span){(uint8_t)cell.z, (uint8_t)cell.z};
    graph->sheets[node / SHEET_SLOTS] = sheet;
    return true;
}

void graph_set_footing(struct graph *graph, uint32_t node, int32_t z, float speed)
{
    /* Written only when it widens, since its neighbours in memory are other threads'. */
    struct sheet_span *span = &graph->spans[node / SHEET_SLOTS];
    if (z < span->lowest)
        span->lowest = (uint8_t)z;
    if (z > span->highest)
        span->highest = (uint8_t)z;
    struct sheet *sheet = sheet_of(graph, node);
    sheet->footings[node % SHEET_SLOTS].z = (uint8_t)z;
    sheet->footings[node % SHEET_SLOTS].speed = speed;
}

uint32_t graph_place(struct graph *graph, struct cell cell, float speed)
{
    uint32_t node = column_at(graph, cell.x, cell.y);
    if (!own_strip(graph, (uint32_t)cell.x / SECTION))
        return NO_NODE;
    while (sheet_of(graph, node) != NULL && footing_of(graph, node)->speed > 0)
        node += graph->layer_slots;
    if (!(sheet_of(graph, node) != NULL ? graph_own(graph, node) : add_sheet(graph, node, cell)))
        return NO_NODE;
    graph_set_footing(graph, node, cell.z, speed);
    return node;
}

void graph_count_layers(struct graph *graph, uint32_t column)
{
    while (sheet_of(graph, column + graph->layers * graph->layer_slots) != NULL)
        graph->layers++;
}

bool next_one_way_arrival(const struct graph *graph, uint32_t node, struct arrival *step)
{
    const struct cell cell = cell_of(graph, node);
    for (; step->direction < DIRECTIONS; step->direction++, step->started = false) {
        const int direction = step->direction;
        const uint32_t first = step->started ? step->from + graph->layer_slots
                                             : column_towards(graph, cell, opposite(direction));
        if (first == NO_NODE)
            continue;
        FOR_SLOTS (from, graph, first) {
            const bool two_way = has_direction(*two_way_of(graph, from), direction);
            if (!two_way && steps_to(graph, from, direction, node)) {
                *step = (struct arrival){from, direction, .started = true};
                return true;
            }
        }
    }
    return false;
}
