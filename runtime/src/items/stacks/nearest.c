/* The nearest stack of a good. Chunks, and then the columns of each, are taken outwards from the
 * asker, line by line, for as long as they could hold something nearer than the best so far. */
#include "items/stacks/index.h"

struct finding {
    const struct items *items;
    const struct item_search *search;
    const struct stack_map *map;
    int32_t low[2], high[2]; /* the first and last columns to look in */
    ptrdiff_t best;
    int32_t best_square;
};

/* From a coordinate to the nearest in a chunk. */
static int32_t gap_to_chunk(int32_t from, int32_t chunk)
{
    return abs(CLAMP(from, chunk * SECTION, chunk * SECTION + SECTION - 1) - from);
}

static void try_column(struct finding *finding, stack_link lowest)
{
    const struct items *items = finding->items;
    const struct item_search *search = finding->search;
    for (stack_link link = lowest; link != 0; link = items->index->above[link - 1]) {
        const size_t stack = link - 1;
        const int32_t square = cell_square(items->stacks.cell[stack], search->near);
        const bool better = square != finding->best_square
                                ? square < finding->best_square
                                : items->stacks.id[stack] < items->stacks.id[finding->best];
        if (!better || !stack_offers(items, stack, search->good))
            continue;
        if (search->accepts == NULL || search->accepts(search->asker, stack)) {
            finding->best = (ptrdiff_t)stack;
            finding->best_square = square;
        }
    }
}

/* `middle` is the asker's y, counted from the chunk's edge. */
static void try_columns(struct finding *finding, const stack_link lowest[SECTION], uint32_t marks,
                        int32_t middle, int32_t across)
{
    const uint32_t before = (1U << CLAMP(middle, 0, SECTION)) - 1;
    for (uint32_t left = marks & ~before; left != 0; left &= left - 1) {
        const int32_t y = __builtin_ctz(left);
        if (across + (y - middle) * (y - middle) > finding->best_square)
            break;
        try_column(finding, lowest[y]);
    }
    for (uint32_t left = marks & before; left != 0;) {
        const int32_t y = 31 - __builtin_clz(left);
        if (across + (y - middle) * (y - middle) > finding->best_square)
            break;
        try_column(finding, lowest[y]);
        left ^= 1U << y;
    }
}

/* The bits from `first` to `last`, as far as they are in a word. */
static uint64_t bits_between(int32_t first, int32_t last)
{
    if (last < 0 || first > 63)
        return 0;
    return UINT64_MAX << MAX(first, 0) & UINT64_MAX >> (63 - MIN(last, 63));
}

static void try_chunk(struct finding *finding, int32_t chunk_x, int32_t chunk_y)
{
    const struct stack_chunk *chunk = *chunk_slot(finding->map, chunk_x, chunk_y);
    const uint16_t *lines = chunk->marks[chunk->marks_of[finding->search->good] - 1].lines;
    const struct cell corner = {chunk_x * SECTION, chunk_y * SECTION, 0};
    const struct cell near = finding->search->near;
    const uint32_t wanted =
        (uint16_t)bits_between(finding->low[1] - corner.y, finding->high[1] - corner.y);
    const int32_t first = MAX(finding->low[0] - corner.x, 0);
    const int32_t last = MIN(finding->high[0] - corner.x, SECTION - 1);
    const int32_t start = CLAMP(near.x - corner.x, first, last);
    const int32_t along = gap_to_chunk(near.y, chunk_y);
    for (int32_t way = 1; way >= -1; way -= 2) {
        for (int32_t x = way > 0 ? start : start - 1; x >= first && x <= last; x += way) {
            const int32_t across = (corner.x + x - near.x) * (corner.x + x - near.x);
            if (across + along * along > finding->best_square)
                break;
            if ((lines[x] & wanted) != 0)
                try_columns(finding, chunk->lowest[x], lines[x] & wanted, near.y - corner.y,
                            across);
        }
    }
}

/* False if that chunk, and so any beyond it, is too far. */
static bool try_chunk_if_near(struct finding *finding, int32_t x, int32_t y, int32_t across)
{
    const int32_t along = gap_to_chunk(finding->search->near.y, y);
    if (across + along * along > finding->best_square)
        return false;
    try_chunk(finding, x, y);
    return true;
}

/* The same of a whole line of chunks. */
static bool try_line(struct finding *finding, int32_t x)
{
    const int32_t gap = gap_to_chunk(finding->search->near.x, x);
    if (gap * gap > finding->best_square)
        return false;
    const uint64_t *stocked = stocked_line(finding->map, finding->search->good, x);
    const int32_t first = finding->low[1] / SECTION;
    const int32_t last = finding->high[1] / SECTION;
    const int32_t start = CLAMP(finding->search->near.y / SECTION, first, last);
    for (int32_t base = start / 64 * 64; base <= last; base += 64) {
        uint64_t left = stocked[base / 64] & bits_between(start - base, last - base);
        while (left != 0 && try_chunk_if_near(finding, x, base + __builtin_ctzll(left), gap * gap))
            left &= left - 1;
    }
    for (int32_t base = start / 64 * 64; base + 63 >= first; base -= 64) {
        uint64_t left = stocked[base / 64] & bits_between(first - base, start - 1 - base);
        while (left != 0) {
            const int32_t bit = 63 - __builtin_clzll(left);
            if (!try_chunk_if_near(finding, x, base + bit, gap * gap))
                break;
            left ^= (uint64_t)1 << bit;
        }
    }
    return true;
}

ptrdiff_t items_nearest(const struct items *items, const struct item_search *search)
{
    const struct stack_map *map = &items->index->maps[search->map];
    if (map->chunks == NULL || items_available(items, search->good) == 0)
        return -1;
    const int32_t reach = MIN(search->columns, THORP_MAX_WORLD_SIDE);
    const int32_t near[2] = {search->near.x, search->near.y};
    struct finding finding = {items, search, map, .best = -1, .best_square = INT32_MAX};
    for (int axis = 0; axis < 2; axis++) {
        finding.low[axis] = MAX(near[axis] - reach, 0);
        finding.high[axis] = MIN(near[axis] + reach, map->chunks_along[axis] * SECTION - 1);
        if (finding.low[axis] > finding.high[axis])
            return -1;
    }
    const int32_t first = finding.low[0] / SECTION;
    const int32_t last = finding.high[0] / SECTION;
    int32_t right = CLAMP(near[0] / SECTION, first, last);
    int32_t left = right - 1;
    while (right <= last || left >= first) {
        if (right <= last)
            right = try_line(&finding, right) ? right + 1 : last + 1;
        if (left >= first)
            left = try_line(&finding, left) ? left - 1 : first - 1;
    }
    return finding.best;
}
