/* What a town has besides hinged doors: sliding ones, portcullises and field gates. */
#include "draw/fittings/pieces.h"

static const float BAR = 0.13F, BAR_SPACING = 1.1F;
static const float TEETH = 1.2F; /* what shows of a raised portcullis */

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

void pieces_add_closure(struct pieces *pieces, const struct doorway *doorway, enum closure closure,
                        float opening)
{
    static void (*const ADD[CLOSURES])(struct pieces *, const struct doorway *, float) = {
        pieces_add_door, add_slider, add_portcullis, add_field_gate};
    ADD[closure](pieces, doorway, opening);
}
