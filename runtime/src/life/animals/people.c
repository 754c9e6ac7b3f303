/* How near the nearest person is. */
#include "life/animals/parts.h"
#include "life/holds.h"

#include <math.h>

enum {
    FEW_PEOPLE = 64, /* are quicker to go through than the squares of the map */
    FIRST_SWEEP = 20 /* columns */
};

struct nearest_person {
    int32_t square;
    size_t row;
};

/* Among equals, the least id wins. */
static void consider(struct nearest_person *nearest, const struct bodies *bodies, struct cell cell,
                     size_t row)
{
    const int32_t square = cell_square(bodies->cell[row], cell);
    if (square < nearest->square || (square == nearest->square && row < nearest->row))
        *nearest = (struct nearest_person){square, row};
}

/* A town's people, who are mostly dormant, do not make every herd of every map keep a close watch.
 */
bool people_are_few(const struct bodies *bodies)
{
    return bodies->life->people->rows <= FEW_PEOPLE ||
           (bodies->maps->count > ROAD_MAP && life_count_own(bodies->life) <= FEW_PEOPLE);
}

/* Mostly nobody is anywhere near a herd, which whole lines of squares show at once. */
static bool is_deserted(struct crowd_walk around)
{
    int32_t any = 0;
    for (int32_t x = around.x; x <= around.last_x; x++) {
        const int32_t *line = around.crowd->first + (ptrdiff_t)x * around.crowd->squares[1];
        for (int32_t y = around.first_y; y <= around.last_y; y++)
            any |= line[y];
    }
    return any == 0;
}

float distance_to_people(const struct bodies *bodies, int32_t map, struct cell cell, float within,
                         struct cell *out)
{
    const size_t people = bodies->life->people->rows;
    const bool are_few = people_are_few(bodies);
    struct nearest_person nearest = {.square = INT32_MAX};
    for (size_t row = 0; are_few && row < people; row++) {
        if (bodies->map[row] == map && !holds_have(bodies, row, HOLD_DORMANT))
            consider(&nearest, bodies, cell, row);
    }
    for (int32_t sweep = FIRST_SWEEP; !are_few; sweep *= 2) {
        const int32_t columns = MIN(sweep, (int32_t)within);
        struct crowd_walk near = bodies_around(bodies, map, cell, columns);
        for (const bool any = !is_deserted(near); any && crowd_next(&near);)
            consider(&nearest, bodies, cell, near.member);
        if (columns < sweep || nearest.square <= columns * columns)
            break;
    }
    const float distance = sqrtf((float)nearest.square);
    if (distance >= within)
        return within;
    if (out != NULL)
        *out = bodies->cell[nearest.row];
    return distance;
}
