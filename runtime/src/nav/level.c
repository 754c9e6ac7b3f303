#include "nav/level.h"

/* After a straight step, a turn to one side is needed only if the cell behind on that side is shut,
 * since otherwise a diagonal step from the cell before would have been no dearer. */
static unsigned turns_to_side(unsigned steps, int direction, int32_t side)
{
    const int32_t dx = DIRECTION_X[direction], dy = DIRECTION_Y[direction];
    const int32_t side_x = side * dy, side_y = side * dx;
    if (has_direction(steps, direction_of(side_x - dx, side_y - dy)))
        return 0;
    return 1U << direction_of(side_x, side_y) | 1U << direction_of(side_x + dx, side_y + dy);
}

void level_list_turns(struct graph *graph)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (unsigned steps = 0; steps <= ALL_DIRECTIONS; steps++) {
            unsigned onward = 1U << direction | SIDES[direction];
            if (direction < STRAIGHT_DIRECTIONS)
                onward |= turns_to_side(steps, direction, 1) | turns_to_side(steps, direction, -1);
            graph->onward[direction][steps] = (uint8_t)(onward & steps);
        }
    }
}

void level_mark_runs(const struct graph *graph, struct sheet *sheet, uint32_t slot)
{
    const struct footing footing = sheet->footings[slot];
    const unsigned open = footing.level ? ~leaving_sheet(graph, sheet, slot) : 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
        const struct run_bit at = run_bit_of(slot, direction);
        const unsigned runs_on = (graph->onward[direction][footing.steps] == 1U << direction) &
                                 has_direction(open, direction);
        uint16_t *line = &sheet->runs[direction][at.line];
        *line = (uint16_t)((*line & ~(1U << at.bit)) | runs_on << at.bit);
    }
}
