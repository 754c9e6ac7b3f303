#include "town/placement.h"

#include <string.h>

/* Where the layout's own x and y lead in the world. */
struct frame {
    bool swapped;    /* its x runs along the world's y */
    bool flipped[2]; /* each of its own axes runs against the world's */
};

static struct frame frame_of(const struct placement *placement)
{
    const int32_t facing = placement->facing;
    const bool turns_x = facing == SIDE_BACK || facing == SIDE_LEFT;
    return (struct frame){
        .swapped = facing < SIDE_BACK,
        .flipped = {turns_x != placement->mirrored, facing == SIDE_BACK || facing == SIDE_RIGHT},
    };
}

struct cell placement_cell(const struct placement *placement, struct cell cell)
{
    const struct frame frame = frame_of(placement);
    const int32_t *size = placement->layout->size;
    const int32_t x = frame.flipped[0] ? size[0] - 1 - cell.x : cell.x;
    const int32_t y = frame.flipped[1] ? size[1] - 1 - cell.y : cell.y;
    const struct cell corner = placement->corner;
    return (struct cell){corner.x + (frame.swapped ? y : x), corner.y + (frame.swapped ? x : y),
                         corner.z + cell.z};
}

thorp_box placement_box(const struct placement *placement, const thorp_box *box)
{
    const struct cell last = {box->end[0] - 1, box->end[1] - 1, box->end[2] - 1};
    return box_between(placement_cell(placement, box_corner(box)), placement_cell(placement, last));
}

int32_t placement_side(const struct placement *placement, int32_t side)
{
    const struct frame frame = frame_of(placement);
    return side ^ frame.flipped[side / 2] ^ (frame.swapped ? 2 : 0);
}

thorp_box placement_bounds(const struct placement *placement)
{
    const int32_t *size = placement->layout->size;
    return placement_box(placement, &(thorp_box){.end = {size[0], size[1], size[2]}});
}

void placement_paint(const struct placement *placement, int32_t chunk_x, int32_t chunk_y,
                     struct chunk *chunk)
{
    const struct layout *layout = placement->layout;
    const struct frame frame = frame_of(placement);
    uint8_t terrains[FABRICS];
    memcpy(terrains, layout->style.terrains, sizeof terrains);
    if (placement->other_roof)
        terrains[FABRIC_ROOF] = layout->style.other_roof;

    const thorp_box bounds = placement_bounds(placement);
    const thorp_box columns = {{chunk_x * SECTION, chunk_y * SECTION, 0},
                               {(chunk_x + 1) * SECTION, (chunk_y + 1) * SECTION, MAX_HEIGHT}};
    const thorp_box part = box_overlap(&bounds, &columns);
    for (int32_t x = part.min[0]; x < part.end[0]; x++) {
        for (int32_t y = part.min[1]; y < part.end[1]; y++) {
            int32_t own[2];
            own[frame.swapped] = x - bounds.min[0];
            own[!frame.swapped] = y - bounds.min[1];
            for (int axis = 0; axis < 2; axis++)
                own[axis] = frame.flipped[axis] ? layout->size[axis] - 1 - own[axis] : own[axis];
            const uint8_t *fabrics = layout_column(layout, own[0], own[1]);
            uint8_t *cells = chunk->cells[x % SECTION][y % SECTION] + bounds.min[2];
            for (int32_t z = 0; z < layout->tops[own[0] * layout->size[1] + own[1]]; z++)
                cells[z] = fabrics[z] == FABRIC_NONE ? cells[z] : terrains[fabrics[z]];
        }
    }
}
