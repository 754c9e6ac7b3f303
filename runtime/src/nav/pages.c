#include "nav/pages.h"

#include <string.h>

enum {
    CACHE_LINE = 64
};

static void close_all(struct pages *pages)
{
    while (pages->used != NULL) {
        struct page *page = pages->used;
        pages->used = page->next;
        pages->by_sheet[page->number] = NULL;
        page->next = pages->spare;
        pages->spare = page;
    }
}

bool pages_start(struct pages *pages, const struct nav *nav, const struct landmarks *landmarks)
{
    close_all(pages);
    pages->nav = nav;
    pages->landmarks = landmarks;
    const size_t sheets = (size_t)nav->graph.layers * nav->graph.chunks;
    return sheets <= pages->room ||
           array_grow(&pages->by_sheet, &pages->room, sheets, sizeof(struct page *));
}

void pages_release(struct pages *pages)
{
    close_all(pages);
    while (pages->spare != NULL) {
        struct page *page = pages->spare;
        pages->spare = page->next;
        free(page);
    }
    free(pages->by_sheet);
}

/* A search reads much of a sheet, and one line at a time it would wait for each. */
static inline __attribute__((always_inline)) void prefetch(const void *memory, size_t size)
{
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)memory + at, 0, 2);
}

struct page *pages_open(struct pages *pages, uint32_t sheet)
{
    struct page *page = pages->spare != NULL ? pages->spare : calloc(1, sizeof *page);
    if (page == NULL)
        return NULL;
    pages->spare = page->next;
    page->sheet = pages->nav->graph.sheets[sheet];
    page->bearings =
        pages->landmarks != NULL ? landmarks_at(pages->landmarks, sheet * SHEET_SLOTS) : NULL;
    prefetch(page->sheet, offsetof(struct sheet, regions));
    if (page->bearings != NULL)
        prefetch(page->bearings, SHEET_SLOTS * sizeof *page->bearings);
    page->next = pages->used;
    page->number = sheet;
    if (page->has_tolls)
        memset(page->tolls, 0, sizeof page->tolls);
    page->has_tolls = false;
    for (size_t slot = 0; slot < SHEET_SLOTS; slot++)
        page->costs[slot] = UNREACHED;
    return pages->used = pages->by_sheet[sheet] = page;
}

static bool charge_node(struct pages *pages, uint32_t node, int64_t toll)
{
    struct page *page = page_for(pages, node);
    NEED(page != NULL);

    page->has_tolls = true;
    page->tolls[node % SHEET_SLOTS] += toll;
    return true;
}

bool pages_charge(struct pages *pages, const struct held_cell *held, uint32_t goal)
{
    const struct graph *graph = &pages->nav->graph;
    const int64_t half = (int64_t)(held->cost * (COST_UNIT / 2));
    const thorp_box own = box_of_cell(held->cell);
    const int32_t height = pages->nav->ground.walker.height;
    const thorp_box around = box_grown(&own, HELD_REACH, height, height);
    const thorp_box inside = box_within(&around, graph->size);
    for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
        for (int32_t y = inside.min[1]; y < inside.end[1]; y++) {
            FOR_SLOTS_NEAR (node, graph, column_at(graph, x, y), around.min[2], around.end[2]) {
                const struct cell cell = {x, y, footing_of(graph, node)->z};
                const int halves = held_halves(pages->nav, held->cell, cell);
                NEED(halves == 0 || node == goal || charge_node(pages, node, half * halves));
            }
        }
    }
    return true;
}
