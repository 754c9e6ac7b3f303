/* Keeping the horde apart: each slides past those ahead, waits if they are too close, and edges
 * away from all whom it overlaps. */
#include "combat/hordes/parts.h"

enum {
    MOST_MINDED = 32 /* neighbours, which bounds the work in a heap of them */
};

static const float TIGHTEST = 0.2F;   /* the overlap with someone ahead that stops them */
static const float IN_THE_WAY = 0.5F; /* the cosine of the widest angle at which someone is */

/* Those whose cells are near enough to overlap, without a branch for each of the others. */
static size_t list_neighbours(const struct hordes *hordes, size_t row, uint32_t *out)
{
    const struct horde *horde = hordes->horde;
    const struct crowd *crowd = &hordes->combatants->horde_by_cell[horde->map[row]];
    const struct cell *cells = horde->cell;
    const struct cell at = cells[row];
    const float reach = hordes->rules.spacing + 1;
    const int32_t square = (int32_t)(reach * reach);
    const struct crowd_walk near = crowd_around(crowd, at, (int32_t)reach);
    size_t count = 0;
    for (int32_t x = near.x; x <= near.last_x; x++) {
        for (int32_t y = near.first_y; y <= near.last_y; y++) {
            for (int32_t link = crowd->first[x * crowd->squares[1] + y];
                 link != 0 && count < MOST_MINDED; link = crowd->next[link - 1]) {
                out[count] = (uint32_t)link - 1;
                count += cell_flat_square(cells[link - 1], at) <= square;
            }
        }
    }
    return count;
}

struct flat hordes_jostle(const struct hordes *hordes, size_t row, struct flat urge)
{
    const struct horde *horde = hordes->horde;
    const float spacing = hordes->rules.spacing;
    const int32_t height = hordes->combatants->bodies->maps->walker.height;
    const struct flat on = flat_scaled(urge, 1 / MAX(flat_length(urge), LEAST_URGE));
    uint32_t neighbours[MOST_MINDED];
    struct flat shove = {0, 0};
    float leeway = 1;
    for (size_t i = 0, count = list_neighbours(hordes, row, neighbours); i < count; i++) {
        const size_t other = neighbours[i];
        const struct flat way = horde_way_to(horde, row, horde->cell[other], horde->offset[other]);
        const float square = way.x * way.x + way.y * way.y;
        if (square >= spacing * spacing || other == row ||
            abs(horde->cell[other].z - horde->cell[row].z) >= height)
            continue;
        const float gap = sqrtf(square);
        const struct flat to = gap > 0.001F ? flat_scaled(way, 1 / gap)
                                            : hordes_bearing(horde->key[row] - horde->key[other]);
        const float overlap = 1 - gap / spacing;
        if (on.x * to.x + on.y * to.y > IN_THE_WAY) {
            const float into = MAX(urge.x * to.x + urge.y * to.y, 0);
            urge = (struct flat){urge.x - into * to.x, urge.y - into * to.y};
            leeway = MIN(leeway, MAX(1 - overlap / TIGHTEST, 0));
        }
        shove = (struct flat){shove.x - overlap * to.x, shove.y - overlap * to.y};
    }
    return (struct flat){leeway * urge.x + shove.x, leeway * urge.y + shove.y};
}
