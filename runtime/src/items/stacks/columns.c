/* The stacks of each column, and the marks that say where each good is to be had. */
#include "base/draw.h"
#include "items/stacks/index.h"
#include "nav/list.h"
#include "world/filter.h"

#include <string.h>

static bool make_map(struct stack_map *map, const struct voxels *voxels, size_t goods)
{
    struct stack_map made = {.chunks_along = {voxels->sections[0], voxels->sections[1]},
                             .line_words = ((size_t)voxels->sections[1] + 63) / 64};
    made.chunks = calloc(voxels_chunk_count(voxels), sizeof(struct stack_chunk *));
    made.stocked = calloc(goods * (size_t)voxels->sections[0] * made.line_words, sizeof(uint64_t));
    made.signatures = calloc(voxels_chunk_count(voxels), sizeof *made.signatures);
    if (made.chunks == NULL || made.stocked == NULL || made.signatures == NULL) {
        free(made.chunks);
        free(made.signatures);
        free(made.stocked);
        return false;
    }
    *map = made;
    return true;
}

void columns_release(struct stack_map *map)
{
    for (int32_t i = 0; i < map->chunks_along[0] * map->chunks_along[1]; i++) {
        if (map->chunks[i] != NULL)
            free(map->chunks[i]->marks);
        free(map->chunks[i]);
    }
    free(map->chunks);
    free(map->signatures);
    free(map->stocked);
}

static struct stack_chunk **slot_of(const struct items *items, size_t stack)
{
    const struct cell cell = items->stacks.cell[stack];
    return chunk_slot(&items->index->maps[items->stacks.map[stack]], cell.x / SECTION,
                      cell.y / SECTION);
}

static stack_link *lowest_beside(const struct items *items, size_t stack)
{
    const struct cell cell = items->stacks.cell[stack];
    return &(*slot_of(items, stack))->lowest[cell.x % SECTION][cell.y % SECTION];
}

/* Afterwards, marking this stack needs no memory. */
static bool make_chunk(struct items *items, size_t stack)
{
    const struct catalogue *catalogue = &items->catalogue;
    const int32_t map = items->stacks.map[stack];
    if (items->index->maps[map].chunks == NULL)
        NEED(make_map(&items->index->maps[map], &world_of(items, map)->voxels,
                      catalogue->good_count));
    struct stack_chunk **slot = slot_of(items, stack);
    if (*slot == NULL)
        *slot = calloc(1, sizeof **slot + catalogue->good_count * sizeof(uint16_t));
    struct stack_chunk *chunk = *slot;
    NEED(chunk != NULL);
    for (size_t nth = 0; nth <= kind_of(items, stack)->group_count; nth++) {
        const int32_t good = nth_good_of(catalogue, items->stacks.item[stack], nth);
        if (chunk->marks_of[good] != 0)
            continue;
        NEED(RESERVE(chunk->marks, chunk->mark_room, chunk->mark_count + 1));
        chunk->marks_of[good] = (uint16_t)++chunk->mark_count;
    }
    return true;
}

static bool column_offers(const struct items *items, stack_link lowest, int32_t good)
{
    for (stack_link link = lowest; link != 0; link = items->index->above[link - 1]) {
        if (stack_offers(items, link - 1, good))
            return true;
    }
    return false;
}

void columns_mark(struct items *items, size_t stack)
{
    static const struct column_marks none;
    const struct cell cell = items->stacks.cell[stack];
    const struct stack_map *map = &items->index->maps[items->stacks.map[stack]];
    struct stack_chunk *chunk = *slot_of(items, stack);
    const stack_link lowest = *lowest_beside(items, stack);
    const uint16_t column_bit = (uint16_t)(1U << (cell.y % SECTION));
    const uint64_t chunk_bit = (uint64_t)1 << (cell.y / SECTION % 64);
    for (size_t nth = 0; nth <= kind_of(items, stack)->group_count; nth++) {
        const int32_t good = nth_good_of(&items->catalogue, items->stacks.item[stack], nth);
        struct column_marks *marks = &chunk->marks[chunk->marks_of[good] - 1];
        uint64_t *stocked = &stocked_line(map, good, cell.x / SECTION)[cell.y / SECTION / 64];
        if (column_offers(items, lowest, good)) {
            marks->lines[cell.x % SECTION] |= column_bit;
            *stocked |= chunk_bit;
            continue;
        }
        marks->lines[cell.x % SECTION] &= (uint16_t)~column_bit;
        if (memcmp(marks, &none, sizeof none) == 0)
            *stocked &= ~chunk_bit;
    }
}

void columns_sign(struct items *items, size_t stack)
{
    const struct stacks *stacks = &items->stacks;
    const uint64_t which = (uint64_t)stacks->id[stack] << 32 | cell_pack(stacks->cell[stack]);
    const uint64_t what =
        (uint64_t)stacks->item[stack] << 48 | (uint64_t)(stacks->material[stack] + 1) << 32 |
        (uint64_t)(stacks->quality[stack] + 1) << 24 | (uint64_t)stacks->count[stack];
    const uint64_t mark = draw_within(draw_mix(which), what);
    const struct stack_map *map = &items->index->maps[stacks->map[stack]];
    const struct cell cell = stacks->cell[stack];
    *chunk_signature(map, cell.x / SECTION, cell.y / SECTION) ^= mark;
    (*slot_of(items, stack))->line_signatures[cell.x % SECTION] ^= mark;
}

static bool lies_below(const struct stacks *stacks, size_t stack, size_t other)
{
    const int32_t rise = stacks->cell[other].z - stacks->cell[stack].z;
    return rise != 0 ? rise > 0 : stack < other;
}

/* The link that leads to a stack, or would. */
static stack_link *link_to(const struct items *items, size_t stack)
{
    stack_link *link = lowest_beside(items, stack);
    while (*link != 0 && lies_below(&items->stacks, *link - 1, stack))
        link = &items->index->above[*link - 1];
    return link;
}

static void note_change(struct items *items, size_t stack)
{
    if (items->stacks.keeping[stack] != KEPT_ON_GROUND)
        return;
    columns_mark(items, stack);
    columns_sign(items, stack);
}

thorp_status columns_add(struct items *items, size_t stack, thorp_error *error)
{
    if (!make_chunk(items, stack))
        return OUT_OF_MEMORY(error);
    stack_link *link = link_to(items, stack);
    items->index->above[stack] = *link;
    *link = (stack_link)stack + 1;
    note_change(items, stack);
    return THORP_OK;
}

void columns_drop(struct items *items, size_t stack)
{
    *link_to(items, stack) = items->index->above[stack];
    note_change(items, stack);
}

stack_link columns_lowest(const struct items *items, int32_t map, struct cell cell)
{
    const struct stack_map *own = &items->index->maps[map];
    const uint32_t x = (uint32_t)cell.x;
    const uint32_t y = (uint32_t)cell.y;
    if (x / SECTION >= (uint32_t)own->chunks_along[0] ||
        y / SECTION >= (uint32_t)own->chunks_along[1])
        return 0;
    const struct stack_chunk *chunk = *chunk_slot(own, cell.x / SECTION, cell.y / SECTION);
    return chunk != NULL ? chunk->lowest[x % SECTION][y % SECTION] : 0;
}

ptrdiff_t items_at(const struct items *items, int32_t map, struct cell cell)
{
    const struct stacks *stacks = &items->stacks;
    for (stack_link link = columns_lowest(items, map, cell); link != 0;
         link = items->index->above[link - 1]) {
        if (stacks->cell[link - 1].z == cell.z && stacks->keeping[link - 1] == KEPT_ON_GROUND)
            return (ptrdiff_t)link - 1;
    }
    return -1;
}

/* The chunks that a box meets, with a z of 0. There are none in a map that never had a stack. */
static thorp_box chunks_met(const struct items *items, int32_t map, const thorp_box *box)
{
    const thorp_box inside = box_within(box, world_of(items, map)->voxels.size);
    if (items->index->maps[map].chunks == NULL || box_volume(&inside) == 0)
        return (thorp_box){0};
    thorp_box chunks = sections_of_box(&inside);
    chunks.min[2] = 0;
    chunks.end[2] = 1;
    return chunks;
}

static const struct stack_chunk *chunk_or_none(const struct items *items, int32_t map, int32_t x,
                                               int32_t y)
{
    static const struct stack_chunk none;
    const struct stack_map *own = &items->index->maps[map];
    const struct stack_chunk *chunk = own->chunks != NULL ? *chunk_slot(own, x, y) : NULL;
    return chunk != NULL ? chunk : &none;
}

void items_expect_column(const struct items *items, int32_t map, struct cell cell)
{
    const struct stack_chunk *chunk = chunk_or_none(items, map, cell.x / SECTION, cell.y / SECTION);
    __builtin_prefetch(&chunk->lowest[cell.x % SECTION][cell.y % SECTION]);
}

uint64_t items_signature(const struct items *items, int32_t map, int32_t chunk_x, int32_t chunk_y)
{
    const struct stack_map *own = &items->index->maps[map];
    return own->signatures != NULL ? *chunk_signature(own, chunk_x, chunk_y) : 0;
}

uint32_t items_changed_lines(const struct items *items, int32_t map, struct cell chunk,
                             struct chunk_signatures *seen)
{
    const uint64_t whole = items_signature(items, map, chunk.x, chunk.y);
    if (whole == seen->whole)
        return 0;
    const uint64_t *lines = chunk_or_none(items, map, chunk.x, chunk.y)->line_signatures;
    uint32_t changed = 0;
    for (size_t x = 0; x < SECTION; x++)
        changed |= (uint32_t)(lines[x] != seen->lines[x]) << x;
    seen->whole = whole;
    memcpy(seen->lines, lines, sizeof seen->lines);
    return changed;
}

/* Most lines are, and this takes a few vector instructions. */
static bool is_bare(const stack_link line[SECTION])
{
    stack_link any = 0;
    for (size_t y = 0; y < SECTION; y++)
        any |= line[y];
    return any == 0;
}

static bool visit_chunk(const struct items *items, const struct stack_chunk *chunk,
                        const thorp_box *part, stack_visitor *visit, void *visitor)
{
    const struct stacks *stacks = &items->stacks;
    for (int32_t x = part->min[0]; x < part->end[0]; x++) {
        const stack_link *line = chunk->lowest[x % SECTION];
        if (is_bare(line))
            continue;
        for (int32_t y = part->min[1]; y < part->end[1]; y++) {
            for (stack_link link = line[y % SECTION]; link != 0;
                 link = items->index->above[link - 1]) {
                if (stacks->keeping[link - 1] == KEPT_ON_GROUND &&
                    box_holds(part, stacks->cell[link - 1]) && visit(visitor, link - 1))
                    return true;
            }
        }
    }
    return false;
}

bool items_visit(const struct items *items, int32_t map, const thorp_box *box, stack_visitor *visit,
                 void *visitor)
{
    const thorp_box chunks = chunks_met(items, map, box);
    FOR_CELLS (at, &chunks) {
        if (*chunk_signature(&items->index->maps[map], at.x, at.y) == 0)
            continue;
        const struct stack_chunk *chunk = *chunk_slot(&items->index->maps[map], at.x, at.y);
        thorp_box whole = box_of_section(at);
        whole.end[2] = MAX_HEIGHT;
        const thorp_box part = box_overlap(&whole, box);
        if (visit_chunk(items, chunk, &part, visit, visitor))
            return true;
    }
    return false;
}
