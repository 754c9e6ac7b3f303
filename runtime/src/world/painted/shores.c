/* A chamfer distance transform: one sweep over the lines each way. */
#include "world/painted/shores.h"

#include "base/macros.h"

enum {
    DIAGONAL = 14,
    KNIGHT = 22,
    UNREACHED = 30000 /* far past where any slope levels off, and safe to add to in 16 bits */
};

/* Marks both tiles of each pair, `apart` in memory, whose forms differ. */
static void mark_changes(const uint8_t *biomes, const int8_t *forms, uint16_t *out, size_t count,
                         size_t apart)
{
    for (size_t i = 0; i < count; i++) {
        if (biomes[i] != biomes[i + apart] && forms[biomes[i]] != forms[biomes[i + apart]])
            out[i] = out[i + apart] = STEPS_PER_TILE / 2;
    }
}

/* Offers `line` the way through the tiles of `from` that are `aside` to its left and right. */
static void reach(uint16_t *restrict line, const uint16_t *restrict from, int32_t length,
                  int32_t aside, uint16_t cost)
{
    for (int32_t y = 0; y < length - aside; y++)
        line[y] = MIN(line[y], (uint16_t)(from[y + aside] + cost));
    for (int32_t y = aside; y < length; y++)
        line[y] = MIN(line[y], (uint16_t)(from[y - aside] + cost));
}

/* `direction` is 1 from the first tile, or -1 from the last. */
static void sweep(uint16_t *line, int32_t lines, int32_t length, ptrdiff_t direction)
{
    const ptrdiff_t step = direction * length;
    for (int32_t done = 0; done < lines; done++) {
        uint16_t *here = line + done * step;
        if (done >= 1) {
            reach(here, here - step, length, 0, STEPS_PER_TILE);
            reach(here, here - step, length, 1, DIAGONAL);
            reach(here, here - step, length, 2, KNIGHT);
        }
        if (done >= 2)
            reach(here, here - 2 * step, length, 1, KNIGHT);
        uint16_t *start = direction > 0 ? here : here + length - 1;
        int32_t distance = UNREACHED;
        for (int32_t y = 0; y < length; y++) {
            distance = MIN(distance + STEPS_PER_TILE, start[y * direction]);
            start[y * direction] = (uint16_t)distance;
        }
    }
}

void measure_shores(const thorp_grid *tiles, const int8_t *forms, uint16_t *out)
{
    const uint8_t *biomes = tiles->values;
    const size_t length = (size_t)tiles->shape[1];
    const size_t count = (size_t)tiles->shape[0] * length;
    for (size_t tile = 0; tile < count; tile++)
        out[tile] = UNREACHED;
    for (size_t first = 0; first < count; first += length)
        mark_changes(biomes + first, forms, out + first, length - 1, 1);
    mark_changes(biomes, forms, out, count - length, length);
    sweep(out, tiles->shape[0], tiles->shape[1], 1);
    sweep(out + count - length, tiles->shape[0], tiles->shape[1], -1);
}
