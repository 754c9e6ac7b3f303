/* What is finer than a voxel: sills, glazing bars, the lips of steps, mantels and joists. */
#include "draw/masonry/quads.h"

enum {
    JOIST_SPACING = 4
};

static const float BAR = 0.035F, BAR_SHADE = 0.45F, JOIST_DEPTH = 0.5F;

/* One side of a voxel. */
struct spot {
    int32_t x, y, z;
    const int *way;
};

/* `along` is to its right or left, as the axes rise. */
static struct voxel voxel_by(const struct block *block, struct spot spot, int out, int along,
                             int up)
{
    return VOXEL(block, spot.x + out * spot.way[0] + along * abs(spot.way[1]),
                 spot.y + out * spot.way[1] + along * abs(spot.way[0]), spot.z + up);
}

static bool is_clear(struct voxel voxel)
{
    return (voxel.traits & ~TRAIT_INDOORS) == 0;
}

/* From the side's lower corner: outwards, along it and up. */
static v3 point_by(struct spot spot, v3 offset)
{
    const v3 out = V3((float)spot.way[0], (float)spot.way[1], 0);
    const v3 corner =
        V3((float)(spot.x + (out.x > 0)), (float)(spot.y + (out.y > 0)), (float)spot.z + offset.z);
    return v3_along(v3_along(corner, out, offset.x), V3(fabsf(out.y), fabsf(out.x), 0), offset.y);
}

struct ledge {
    bool (*suits)(const struct block *block, struct spot spot, int along);
    enum fineness fineness; /* the least that has it */
    float reach, low, high, beyond, shade;
};

static bool is_sill(const struct block *block, struct spot spot, int along)
{
    return (voxel_by(block, spot, 0, along, 1).traits & TRAIT_WINDOW) != 0;
}

static bool is_mantel(const struct block *block, struct spot spot, int along)
{
    return (voxel_by(block, spot, 0, along, -1).traits & TRAIT_FIREBOX) != 0;
}

/* It stands on a lower step, and leads to a higher. */
static bool is_tread(const struct block *block, struct spot spot, int along)
{
    return is_clear(voxel_by(block, spot, 0, along, 1)) &&
           (voxel_by(block, spot, 0, along, 0).traits & (TRAIT_BOXED | TRAIT_CUT)) == TRAIT_BOXED &&
           is_clear(voxel_by(block, spot, 1, along, 0)) &&
           (voxel_by(block, spot, 1, along, -1).traits & TRAIT_BOXED) != 0;
}

static const struct ledge LEDGES[] = {
    {is_sill, FINENESS_SHADED, 0.4F, 0.7F, 1, 0.25F, 1.2F},
    {is_mantel, FINENESS_SHADED, 0.7F, 0.9F, 1.4F, 0.6F, 0.85F},
    {is_tread, FINENESS_WHOLE, 0.16F, 0.8F, 1, 0, 1.12F},
};

/* The first voxel of a run in this chunk adds it for them all. */
static void add_ledge(struct quads *quads, const struct ledge *ledge, struct spot spot,
                      struct finish finish)
{
    const struct block *block = &quads->block;
    const int32_t place = spot.way[0] != 0 ? spot.y : spot.x;
    if (quads->fineness < ledge->fineness || !ledge->suits(block, spot, 0) ||
        (place > 0 && ledge->suits(block, spot, -1)))
        return;
    int length = 1;
    while (place + length < SIDE && ledge->suits(block, spot, length))
        length++;
    finish.shade = ledge->shade;
    quads_add_box(quads, point_by(spot, V3(0, -ledge->beyond, ledge->low)),
                  point_by(spot, V3(ledge->reach, (float)length + ledge->beyond, ledge->high)),
                  V3((float)-spot.way[0], (float)-spot.way[1], 0), finish);
}

/* Between two corners, which are along the side and up it. */
static void add_bar(struct quads *quads, struct spot spot, v2 low, v2 high, struct finish finish)
{
    const v3 bar[4] = {
        point_by(spot, V3(-0.5F, low.x, low.y)), point_by(spot, V3(-0.5F, high.x, low.y)),
        point_by(spot, V3(-0.5F, high.x, high.y)), point_by(spot, V3(-0.5F, low.x, high.y))};
    finish.shade = BAR_SHADE;
    quads_add_flat(quads, bar, V3((float)spot.way[0], (float)spot.way[1], 0), finish);
}

static void add_bars(struct quads *quads, struct spot spot, struct finish finish)
{
    if ((voxel_by(&quads->block, spot, 0, -1, 0).traits & TRAIT_WINDOW) != 0)
        add_bar(quads, spot, V2(-BAR, 0), V2(BAR, 1), finish);
    if ((voxel_by(&quads->block, spot, 0, 0, -1).traits & TRAIT_WINDOW) != 0)
        add_bar(quads, spot, V2(0, -BAR), V2(1, BAR), finish);
}

static void trim_side(struct quads *quads, struct spot spot)
{
    const struct voxel own = voxel_by(&quads->block, spot, 0, 0, 0);
    const struct voxel front = voxel_by(&quads->block, spot, 1, 0, 0);
    const bool is_indoors = (front.traits & TRAIT_INDOORS) != 0;
    if (!is_clear(front) || (is_indoors && !quads_show_indoors(quads, spot.z)))
        return;
    const struct finish finish = {block_fabric(&quads->block, own),
                                  is_indoors ? FACE_INDOORS : FACE_OUTDOORS, 1};
    if ((own.traits & TRAIT_WINDOW) != 0 && is_indoors && quads->fineness == FINENESS_WHOLE)
        add_bars(quads, spot, finish);
    for (size_t i = 0; (own.traits & TRAIT_BOXED) != 0 && i < COUNT_OF(LEDGES); i++)
        add_ledge(quads, &LEDGES[i], spot, finish);
}

static bool is_ceiling(const struct block *block, int32_t x, int32_t y, int32_t z)
{
    return (VOXEL(block, x, y, z).traits & TRAIT_BOXED) != 0 &&
           VOXEL(block, x, y, z - 1).traits == TRAIT_INDOORS;
}

/* Those of one line of columns, at one height. */
static void add_joists(struct quads *quads, int32_t y, int32_t z)
{
    const struct block *block = &quads->block;
    for (int32_t x = 0; x < SIDE; x++) {
        const int32_t first = x;
        while (x < SIDE && is_ceiling(block, x, y, z))
            x++;
        if (x > first)
            quads_add_box(quads, V3((float)first, (float)y + 0.2F, (float)z - JOIST_DEPTH),
                          V3((float)x, (float)y + 0.8F, (float)z), V3(0, 0, 1),
                          (struct finish){block_fabric(block, VOXEL(block, first, y, z)),
                                          FACE_INDOORS, 0.62F});
    }
}

void add_trim(struct quads *quads)
{
    const struct block *block = &quads->block;
    for (int32_t z = block->low; quads->fineness > FINENESS_PLAIN && z < block->end; z++) {
        for (int32_t column = 0; column < SIDE * SIDE; column++) {
            const int32_t x = column / SIDE, y = column % SIDE;
            if ((VOXEL(block, x, y, z).traits & (TRAIT_BOXED | TRAIT_WINDOW)) == 0)
                continue;
            for (size_t side = 0; side < COUNT_OF(WAYS); side++)
                trim_side(quads, (struct spot){x, y, z, WAYS[side]});
        }
        for (int32_t y = 0; quads->fineness == FINENESS_WHOLE && y < SIDE; y += JOIST_SPACING)
            add_joists(quads, y, z);
    }
}
