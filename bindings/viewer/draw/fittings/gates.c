/* What a town has besides hinged doors: sliding ones, portcullises, winches and field gates. */
#include "draw/fittings/pieces.h"

#include "game/town.h"

static const float BAR = 0.13F, BAR_SPACING = 1.1F;
static const float TEETH = 1.2F;       /* what shows of a raised portcullis */
static const float AXLE_HEIGHT = 0.6F; /* of a winch's box, as in its sketch */
static const float TURNS = 2, LINK = 0.5F;

enum {
    SPOKES = 3 /* each crosses its wheel */
};

static void add_slider(struct pieces *pieces, const struct doorway *doorway, float opening)
{
    const v3 size = doorway->size;
    const float shown = size.x / 2 * (1 - 0.94F * opening);
    const struct colour edge = colour_mix(doorway->colour, RGB(0xFFFFFF), 0.55F);
    for (int side = 0; side < 2; side++) {
        struct bearing jamb = doorway->bearing;
        jamb.origin = v3_along(jamb.origin, jamb.across, (float)side * size.x);
        jamb.across = v3_scale(jamb.across, side == 0 ? 1 : -1);
        pieces_add_block(pieces, &jamb, V3(0, -0.15F, 0), V3(shown - 0.1F, 0.15F, size.z),
                         STUFF_PLAIN, doorway->colour);
        pieces_add_block(pieces, &jamb, V3(shown - 0.16F, -0.2F, 0),
                         V3(shown - 0.02F, 0.2F, size.z), STUFF_PLAIN, edge);
        pieces_add_block(pieces, &jamb, V3(shown - 0.9F, -0.18F, 0.58F * size.z),
                         V3(shown - 0.4F, 0.18F, 0.84F * size.z), STUFF_PLAIN, edge);
    }
}

/* It rises into the wall, so only what is still in the opening is drawn. */
static void add_portcullis(struct pieces *pieces, const struct doorway *doorway, float opening)
{
    const v3 size = doorway->size;
    const float foot = opening * (size.z - TEETH);
    const int bars = (int)(size.x / BAR_SPACING);
    for (int bar = 0; bar < bars; bar++) {
        const float x = size.x * ((float)bar + 0.5F) / (float)bars;
        pieces_add_block(pieces, &doorway->bearing, V3(x - BAR, -BAR, foot),
                         V3(x + BAR, BAR, size.z), STUFF_PLAIN, doorway->colour);
    }
    for (int rail = 0; rail < (int)((size.z - foot) / BAR_SPACING); rail++) {
        const float z = foot + ((float)rail + 0.7F) * BAR_SPACING;
        pieces_add_block(pieces, &doorway->bearing, V3(0, -1.4F * BAR, z - BAR),
                         V3(size.x, 1.4F * BAR, z + BAR), STUFF_PLAIN, doorway->colour);
    }
}

static void add_field_gate(struct pieces *pieces, const struct doorway *doorway, float opening)
{
    enum {
        RAILS = 4,
        STILES = 3
    };
    const struct bearing leaf = bearing_swung(doorway->bearing, opening);
    const v2 size = V2(doorway->size.x, fminf(doorway->size.z, 4));
    for (int rail = 1; rail <= RAILS; rail++) {
        const float z = size.y * ((float)rail - 0.3F) / RAILS;
        pieces_add_block(pieces, &leaf, V3(0, -0.1F, z - 0.17F), V3(size.x, 0.1F, z + 0.17F),
                         STUFF_PLAIN, doorway->colour);
    }
    for (int stile = 0; stile < STILES; stile++) {
        const float x = (size.x - 0.4F) * (float)stile / (STILES - 1);
        pieces_add_block(pieces, &leaf, V3(x, -0.16F, 0.3F), V3(x + 0.4F, 0.16F, size.y + 0.2F),
                         STUFF_PLAIN, doorway->colour);
    }
}

static void add_spokes(struct pieces *pieces, struct bearing axle, float radius, float angle)
{
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        const float turn = angle + TAU / 2 * (float)spoke / SPOKES;
        struct bearing own = axle;
        own.through = v3_along(v3_scale(axle.through, cosf(turn)), axle.up, sinf(turn));
        own.up = v3_along(v3_scale(axle.up, cosf(turn)), axle.through, -sinf(turn));
        pieces_add_block(pieces, &own, V3(-BAR, -BAR, -radius), V3(BAR, BAR, radius), STUFF_PLANKS,
                         RGB(0xB08D57));
    }
}

/* Every other link is seen edge on. */
static void add_chain(struct pieces *pieces, const struct bearing *axle, float length, float shift)
{
    for (int link = 0; (float)(link - 2) * LINK < length; link++) {
        const float z = (float)link * LINK - fmodf(shift, 2 * LINK);
        const v2 half = link % 2 == 0 ? V2(0.2F, 0.05F) : V2(0.05F, 0.2F);
        pieces_add_block(pieces, axle, V3(-half.x, -half.y, fmaxf(z, 0)),
                         V3(half.x, half.y, fmaxf(z + 1.15F * LINK, 0)), STUFF_PLAIN, IRON);
    }
}

void pieces_add_winch(struct pieces *pieces, const thorp_box *box, v3 way, float ceiling,
                      float opening)
{
    const v3 size = v3_sub(box_high(box), box_low(box));
    const struct bearing axle = {v3_along(box_foot(box), V3(0, 0, size.z), AXLE_HEIGHT),
                                 V3(way.y, -way.x, 0), way, V3(0, 0, 1)};
    const float half = fabsf(v3_dot(size, axle.across)) / 2;
    const float angle = TAU * TURNS * opening;
    for (int end = -1; end <= 1; end += 2) {
        struct bearing hub = axle;
        hub.origin = v3_along(axle.origin, axle.across, (float)end * (half + BAR));
        add_spokes(pieces, hub, 1.1F * half, angle);
    }
    add_chain(pieces, &axle, ceiling - axle.origin.z, angle * LINK);
}

void pieces_add_closure(struct pieces *pieces, const struct doorway *doorway, enum closure closure,
                        float opening)
{
    static void (*const ADD[CLOSURES])(struct pieces *, const struct doorway *, float) = {
        pieces_add_door, add_slider, add_portcullis, add_field_gate};
    ADD[closure](pieces, doorway, opening);
}
