#include "draw/fittings/pieces.h"

enum {
    FLAME_SIDES = 5,
    TONGUES = 3
};

static const float POST = 0.32F, LEAF = 0.22F;
static const float WIDEST_LEAF = 5.5F;
static const float WIDE_OPEN = 1.62F; /* radians */
#define IRON RGB(0x34302E)
#define BRASS RGB(0xD9AE55)

/* A place and three unit axes. */
struct bearing {
    v3 origin, across, through, up;
};

static v3 place_in(const struct bearing *bearing, v3 local)
{
    const v3 level = v3_along(bearing->origin, bearing->across, local.x);
    return v3_along(v3_along(level, bearing->through, local.y), bearing->up, local.z);
}

static void add_block(struct pieces *pieces, const struct bearing *bearing, v3 low, v3 high,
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
            *LIST_ADD(pieces->corners) =
                (struct corner){place_in(bearing, local), v3_scale(axes[axis], face % 2 ? 1 : -1),
                                V3(local.x, local.z, (float)stuff), colour};
        }
    }
}

/* From 0 to 1, by how near anyone is to walking through. */
static float openness(const struct people *people, const struct bearing *doorway, v3 size)
{
    const v3 middle = place_in(doorway, V3(size.x / 2, 0, size.z / 2));
    float most = 0;
    for (size_t row = 0; row < people->list.count; row++) {
        const struct person *person = &people->list.items[row];
        const v3 off = v3_sub(v3_along(person->at, V3(0, 0, 1), people->height / 2), middle);
        const float ahead = fabsf(v3_dot(off, doorway->through)) - size.y / 2;
        const float aside = fmaxf(fabsf(v3_dot(off, doorway->across)) - size.x / 2,
                                  fabsf(v3_dot(off, doorway->up)) - size.z / 2);
        const float near = 1 - glm_smoothstep(size.x * 0.6F + 1, size.x * 0.6F + 5, ahead);
        if (person->gesture != GESTURE_LIE || ahead < 1)
            most = fmaxf(most, near * (1 - glm_smoothstep(0, 3, aside)));
    }
    return most;
}

/* `hinge.across` points along the shut leaf. */
static void add_leaf(struct pieces *pieces, struct bearing hinge, v2 size, float angle,
                     struct colour colour)
{
    const v3 shut = hinge.across;
    hinge.across = v3_along(v3_scale(shut, cosf(angle)), hinge.through, sinf(angle));
    hinge.through = v3_along(v3_scale(hinge.through, cosf(angle)), shut, -sinf(angle));
    add_block(pieces, &hinge, V3(0, -LEAF / 2, 0), V3(size.x, LEAF / 2, size.y), STUFF_PLANKS,
              colour);
    for (int band = 0; band < 2; band++) {
        const float z = size.y * (band == 0 ? 0.2F : 0.78F);
        add_block(pieces, &hinge, V3(-0.03F, -LEAF * 0.7F, z),
                  V3(size.x * 0.72F, LEAF * 0.7F, z + 0.28F), STUFF_PLAIN, IRON);
    }
    const v3 knob = V3(size.x * 0.84F, 0, size.y * 0.48F), half = V3(0.14F, LEAF * 1.5F, 0.14F);
    add_block(pieces, &hinge, v3_sub(knob, half), v3_add(knob, half), STUFF_PLAIN, BRASS);
}

/* It stands proud of the wall, whose edges are rounded. */
static void add_frame(struct pieces *pieces, const struct bearing *doorway, v3 size,
                      bool has_lintel, struct colour colour)
{
    const float deep = size.y / 2 + 0.14F, beyond = 0.45F;
    add_block(pieces, doorway, V3(-beyond, -deep, -0.3F), V3(POST / 2, deep, size.z), STUFF_PLAIN,
              colour);
    add_block(pieces, doorway, V3(size.x - POST / 2, -deep, -0.3F),
              V3(size.x + beyond, deep, size.z), STUFF_PLAIN, colour);
    if (has_lintel)
        add_block(pieces, doorway, V3(-beyond - 0.2F, -deep - 0.06F, size.z - POST / 2),
                  V3(size.x + beyond + 0.2F, deep + 0.06F, size.z + beyond), STUFF_PLAIN, colour);
}

void pieces_add_door(struct pieces *pieces, const struct view *view, v3 low, v3 high, float swing,
                     struct colour colour)
{
    const v3 axes[3] = {V3(1, 0, 0), V3(0, 1, 0), V3(0, 0, 1)};
    const v3 extent = v3_sub(high, low);
    const int through = door_way_through(extent);
    const int across = through == 0 ? 1 : 0, up = 3 - through - across;
    const v3 size = V3(extent.raw[across], extent.raw[through], extent.raw[up]);
    const struct bearing doorway = {v3_along(low, axes[through], size.y / 2), axes[across],
                                    v3_scale(axes[through], swing), axes[up]};
    add_frame(pieces, &doorway, size, high.z <= (float)view->control->cutaway,
              colour_mix(colour, RGB(0x241810), 0.5F));

    const int leaves = size.x > WIDEST_LEAF ? 2 : 1;
    const v2 leaf = V2((size.x - POST) / (float)leaves - 0.03F, size.z - POST / 2);
    const float angle = WIDE_OPEN * openness(&view->game->people, &doorway, size);
    for (int i = 0; i < leaves; i++) {
        struct bearing hinge = doorway;
        hinge.origin =
            place_in(&doorway, V3(i == 0 ? POST / 2 : size.x - POST / 2, size.y / 2 - 0.3F, 0));
        hinge.across = v3_scale(doorway.across, i == 0 ? 1 : -1);
        add_leaf(pieces, hinge, leaf, angle, colour);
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

void pieces_add_hearth(struct pieces *pieces, v3 at, float seconds, struct colour colour)
{
    const struct bearing top = {at, V3(1, 0, 0), V3(0, 1, 0), V3(0, 0, 1)};
    add_block(pieces, &top, V3(-0.58F, -0.58F, -1), V3(0.58F, 0.58F, 0.02F), STUFF_PLAIN, colour);
    for (int tongue = 0; tongue < TONGUES; tongue++) {
        const float phase = at.x * 2.3F + at.y * 4.1F + (float)tongue * TAU / TONGUES;
        const float flicker = sinf(seconds * 9 + phase * 3) * sinf(seconds * 5.3F + phase);
        const v3 foot = v3_along(V3(at.x, at.y, at.z - 0.15F), facing(phase, 0), 0.22F);
        const v3 lean = v3_scale(facing(phase + seconds * 3, 0), 0.15F);
        add_tongue(pieces, foot, v3_add(foot, V3(lean.x, lean.y, 1.3F + 0.6F * flicker)), 0.27F);
    }
}
