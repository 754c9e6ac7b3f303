/* Turned shapes with as many rings and sides as a level of detail can pay for. */
#include "draw/figures/parts.h"

size_t shape_sides(struct bench bench, size_t sides)
{
    static const size_t DIVISORS[RANGES] = {4, 2, 1};
    static const size_t LEAST[RANGES] = {3, 4, 4};
    const size_t share = sides / DIVISORS[bench.range];
    return share > LEAST[bench.range] ? share : LEAST[bench.range];
}

size_t shape_turned(struct bench bench, const struct stripe *stripes, size_t count, size_t sides,
                    struct placing placing)
{
    struct ring *outline = allocate(count, sizeof *outline);
    size_t rings = 0;
    for (size_t i = 0; i < count; i++) {
        if (stripes[i].from <= bench.range)
            outline[rings++] = (struct ring){stripes[i].radius, stripes[i].z};
    }
    sides = shape_sides(bench, sides);
    const size_t first =
        model_add_turned(bench.model, outline, rings, sides, placing, (struct paint){0});
    free(outline);
    /* A triangle takes the dye of its last corner, which is on its upper ring. */
    struct model_vertex *vertex = &bench.model->vertices.items[first];
    for (const struct stripe *stripe = stripes; stripe < stripes + count; stripe++) {
        if (stripe->from > bench.range)
            continue;
        for (size_t side = 0; side < (stripe->radius > 0 ? sides : 1); side++)
            (vertex++)->paint = paint_of(bench.bone, stripe->dye, false);
    }
    return first;
}

size_t shape_ball(struct bench bench, enum dye dye, size_t sides, struct placing placing)
{
    sides = shape_sides(bench, sides);
    return model_add_ball(bench.model, (sides + 1) / 2, sides, placing,
                          paint_of(bench.bone, dye, false));
}

void shape_lock(struct bench bench, enum dye dye, struct placing placing)
{
    const struct stripe lock[] = {
        {0, -0.1F, dye, RANGE_FAR},      {0.7F, 0.08F, dye, RANGE_NEAR},
        {1, 0.33F, dye, RANGE_FAR},      {0.85F, 0.58F, dye, RANGE_NEAR},
        {0.42F, 0.84F, dye, RANGE_NEAR}, {0, 1, dye, RANGE_FAR},
    };
    shape_turned(bench, lock, COUNT_OF(lock), 8, placing);
}
