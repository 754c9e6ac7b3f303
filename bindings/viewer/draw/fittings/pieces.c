#include "draw/fittings/pieces.h"

#include "game/town.h"

enum {
    FLAME_SIDES = 5,
    TONGUES = 3
};

static const float POST = 0.32F, LEAF = 0.22F;
static const float WIDEST_LEAF = 5.5F;
static const float WIDE_OPEN = 1.62F; /* radians */
#define BRASS RGB(0xD9AE55)
static const float LEAST_PIXELS = 0.6F; /* of a voxel, below which nothing is drawn */

v3 bearing_place(const struct bearing *bearing, v3 local)
{
    const v3 level = v3_along(bearing->origin, bearing->across, local.x);
    return v3_along(v3_along(level, bearing->through, local.y), bearing->up, local.z);
}

void pieces_add_block(struct pieces *pieces, const struct bearing *bearing, v3 low, v3 high,
                      enum stuff stuff, struct colour colour)
{
    static const int ROUND[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    const v3 axes[3] = {bearing->across, bearing->through, bearing->up};
    const v3 ends[2] = {low, high};
    for (int face = 0; face < 6; face++) {
        const int axis = face / 2, first = (axis + 1) % 3, second = (axis + 2) % 3;
        for (size_t i = 0; i < COUNT_OF(ROUND); i++) {
            v3 local = ends[face % 2];
            local.raw[first] = ends[ROUND[i][0]].raw[first];
            local.raw[second] = ends[ROUND[i][1]].raw[second];
            *LIST_ADD(pieces->corners) = (struct corner){
                bearing_place(bearing, local), v3_scale(axes[axis], face % 2 ? 1 : -1),
                V3(local.x, local.z, (float)stuff), colour};
        }
    }
}

struct bearing bearing_swung(struct bearing hinge, float opening)
{
    const float angle = WIDE_OPEN * opening;
    const v3 shut = hinge.across;
    hinge.across = v3_along(v3_scale(shut, cosf(angle)), hinge.through, sinf(angle));
    hinge.through = v3_along(v3_scale(hinge.through, cosf(angle)), shut, -sinf(angle));
    return hinge;
}

struct doorway doorway_of(const struct view *view, const thorp_box *box, v3 inwards,
                          struct colour colour)
{
    const v3 axes[3] = {V3(1, 0, 0), V3(0, 1, 0), V3(0, 0, 1)};
    const v3 extent = v3_sub(box_high(box), box_low(box));
    const int through = inwards.z != 0 ? 2 : inwards.y != 0;
    const int across = through == 0 ? 1 : 0, up = 3 - through - across;
    const v3 size = V3(extent.raw[across], extent.raw[through], extent.raw[up]);
    const v3 origin = v3_along(box_low(box), axes[through], size.y / 2);
    return (struct doorway){{origin, axes[across], inwards, axes[up]},
                            size,
                            colour,
                            box->end[2] <= view->control->cutaway};
}

bool fitting_is_seen(const struct view *view, const struct sight *sight, const thorp_box *box)
{
    const v3 low = box_low(box), high = box_high(box);
    return box->min[2] < view->control->cutaway &&
           sight_pixels(sight, view, v3_mix(low, high, 0.5F), v3_length(v3_sub(high, low)) + 2) >
               LEAST_PIXELS;
}

/* `hinge.across` points along the leaf. */
static void add_leaf(struct pieces *pieces, struct bearing hinge, v2 size, struct colour colour)
{
    pieces_add_block(pieces, &hinge, V3(0, -LEAF / 2, 0), V3(size.x, LEAF / 2, size.y),
                     STUFF_PLANKS, colour);
    for (int band = 0; band < 2; band++) {
        const float z = size.y * (band == 0 ? 0.2F : 0.78F);
        pieces_add_block(pieces, &hinge, V3(-0.03F, -LEAF * 0.7F, z),
                         V3(size.x * 0.72F, LEAF * 0.7F, z + 0.28F), STUFF_PLAIN, IRON);
    }
    const v3 knob = V3(size.x * 0.84F, 0, size.y * 0.48F), half = V3(0.14F, LEAF * 1.5F, 0.14F);
    pieces_add_block(pieces, &hinge, v3_sub(knob, half), v3_add(knob, half), STUFF_PLAIN, BRASS);
}

/* It stands proud of the wall, whose edges are rounded. */
static void add_frame(struct pieces *pieces, const struct bearing *doorway, v3 size,
                      bool has_lintel, struct colour colour)
{
    const float deep = size.y / 2 + 0.14F, beyond = 0.45F;
    pieces_add_block(pieces, doorway, V3(-beyond, -deep, -0.3F), V3(POST / 2, deep, size.z),
                     STUFF_PLAIN, colour);
    pieces_add_block(pieces, doorway, V3(size.x - POST / 2, -deep, -0.3F),
                     V3(size.x + beyond, deep, size.z), STUFF_PLAIN, colour);
    if (has_lintel)
        pieces_add_block(pieces, doorway, V3(-beyond - 0.2F, -deep - 0.06F, size.z - POST / 2),
                         V3(size.x + beyond + 0.2F, deep + 0.06F, size.z + beyond), STUFF_PLAIN,
                         colour);
}

void pieces_add_door(struct pieces *pieces, const struct doorway *doorway, float opening)
{
    const v3 size = doorway->size;
    add_frame(pieces, &doorway->bearing, size, doorway->has_lintel,
              colour_mix(doorway->colour, RGB(0x241810), 0.5F));
    const int leaves = size.x > WIDEST_LEAF ? 2 : 1;
    const v2 leaf = V2((size.x - POST) / (float)leaves - 0.03F, size.z - POST / 2);
    for (int i = 0; i < leaves; i++) {
        struct bearing hinge = doorway->bearing;
        hinge.origin =
            bearing_place(&hinge, V3(i == 0 ? POST / 2 : size.x - POST / 2, size.y / 2 - 0.3F, 0));
        hinge.across = v3_scale(hinge.across, i == 0 ? 1 : -1);
        add_leaf(pieces, bearing_swung(hinge, opening), leaf, doorway->colour);
    }
}

static void add_flame_corner(struct pieces *pieces, v3 position, float height)
{
    *LIST_ADD(pieces->corners) =
        (struct corner){.position = position, .grain = V3(0, height, STUFF_FLAME)};
}

static void add_tongue(struct pieces *pieces, v3 foot, v3 tip, float radius)
{
    for (int side = 0; side < FLAME_SIDES; side++) {
        v3 belly[2];
        for (int i = 0; i < 2; i++)
            belly[i] = v3_along(v3_mix(foot, tip, 0.3F),
                                facing(TAU * (float)(side + i) / FLAME_SIDES, 0), radius);
        for (int end = 0; end < 2; end++) {
            add_flame_corner(pieces, belly[0], 0.3F);
            add_flame_corner(pieces, belly[1], 0.3F);
            add_flame_corner(pieces, end == 0 ? foot : tip, (float)end);
        }
    }
}

static void add_flames(struct pieces *pieces, v3 at, float seconds)
{
    for (int tongue = 0; tongue < TONGUES; tongue++) {
        const float phase = at.x * 2.3F + at.y * 4.1F + (float)tongue * TAU / TONGUES;
        const float flicker = sinf(seconds * 9 + phase * 3) * sinf(seconds * 5.3F + phase);
        const v3 foot = v3_along(V3(at.x, at.y, at.z - 0.15F), facing(phase, 0), 0.22F);
        const v3 lean = v3_scale(facing(phase + seconds * 3, 0), 0.15F);
        add_tongue(pieces, foot, v3_add(foot, V3(lean.x, lean.y, 1.3F + 0.6F * flicker)), 0.27F);
    }
}

void pieces_add_hearth(struct pieces *pieces, v3 at, float seconds, struct colour colour)
{
    const struct bearing top = {at, V3(1, 0, 0), V3(0, 1, 0), V3(0, 0, 1)};
    pieces_add_block(pieces, &top, V3(-0.58F, -0.58F, -1), V3(0.58F, 0.58F, 0.02F), STUFF_PLAIN,
                     colour);
    add_flames(pieces, at, seconds);
}

void pieces_add_fireplace(struct pieces *pieces, const thorp_box *box, v3 way, bool is_lit,
                          float seconds)
{
    const struct bearing floor = {box_foot(box), V3(way.y, -way.x, 0), way, V3(0, 0, 1)};
    const float half = fabsf(v3_dot(v3_sub(box_high(box), box_low(box)), floor.across)) / 2;
    pieces_add_block(pieces, &floor, V3(-half - 0.5F, -0.5F, 0), V3(half + 0.5F, 1.4F, 0.1F),
                     STUFF_PLAIN, IRON);
    for (int log = 0; log < 2; log++) {
        const float y = 0.5F * (float)log - 0.3F;
        pieces_add_block(pieces, &floor, V3(0.5F - half, y, 0.1F), V3(half - 0.5F, y + 0.4F, 0.45F),
                         STUFF_PLANKS, RGB(0x4A3222));
    }
    for (int fire = 0; is_lit && fire < (int)(2 * half); fire++)
        add_flames(pieces,
                   bearing_place(&floor, V3(0.7F * ((float)fire + 0.5F - half), 0.2F, 0.5F)),
                   seconds);
}
