/* What a piece does to the voxels. */
#include "work/trades/construction/parts.h"
#include "world/filter.h"
#include "world/plants.h"
#include "world/rocks.h"

enum {
    MAX_RIVALS = 16
};

/* The planned doors and fixtures that a piece leaves room for. */
struct rivals {
    const struct construction_rules *rules;
    uint8_t rank;
    size_t count;
    thorp_box boxes[MAX_RIVALS];
};

static bool note_rival(void *visitor, const struct piece *piece)
{
    struct rivals *rivals = visitor;
    const struct construction_rules *rules = rivals->rules;
    if (piece->stage == PIECE_FITTING &&
        rules->rank[rules->structures[piece->structure].terrain] > rivals->rank)
        rivals->boxes[rivals->count++] = piece->box;
    return rivals->count == MAX_RIVALS;
}

static bool is_left_to_rival(const struct rivals *rivals, struct cell cell)
{
    for (size_t i = 0; i < rivals->count; i++) {
        if (box_holds(&rivals->boxes[i], cell))
            return true;
    }
    return false;
}

/* Whether natural ground lies under a cell, no deeper than just under the box. */
static bool is_over_ground(const thorp_world *world, const thorp_box *box, struct cell cell)
{
    while (--cell.z >= MAX(box->min[2] - 1, 0)) {
        if (is_natural(&world->terrains, terrain_at(&world->voxels, cell)))
            return true;
    }
    return false;
}

/* A floor that was let into the ground leaves earth behind. */
static uint8_t what_is_left(const struct construction_rules *rules, const thorp_world *world,
                            struct cell cell)
{
    const uint8_t below = terrain_or_air(&world->voxels, cell_beside(cell, FACE_BOTTOM));
    const bool floor = rules->rank[terrain_at(&world->voxels, cell)] == RANK_FLOOR;
    return floor && is_natural(&world->terrains, below) ? rules->fill : AIR;
}

static uint8_t terrain_wanted(const thorp_world *world, const struct piece *piece,
                              const struct rivals *rivals, struct cell cell)
{
    const struct construction_rules *rules = rivals->rules;
    const struct terrains *terrains = &world->terrains;
    const uint8_t was = terrain_at(&world->voxels, cell);
    if (cell.z == 0 || (terrains->closes[was] && !terrains->breaks[was]))
        return was;
    switch (piece->stage) {
    case PIECE_CLEAR:
        return is_natural(terrains, was) ? AIR : was;
    case PIECE_FILL:
        return !terrains->closes[was] && is_over_ground(world, &piece->box, cell) ? rules->fill
                                                                                  : was;
    case PIECE_STRIP:
    case PIECE_LIFT:
        return terrains->built[was] ? what_is_left(rules, world, cell) : was;
    default:
        return rules->rank[was] >= rivals->rank || is_left_to_rival(rivals, cell)
                   ? was
                   : rules->structures[piece->structure].terrain;
    }
}

void change_find(const struct construction *construction, int32_t map, const struct piece *piece,
                 struct change *out)
{
    const thorp_world *world = site_map(construction, map)->world;
    const struct construction_rules *rules = &construction->rules;
    const bool *solid = world->terrains.solid;
    out->piece = *piece;
    out->count = 0;
    out->moves_walls = out->removes = out->near_rock = false;
    if (piece->furniture >= 0)
        return;
    struct rivals rivals = {.rules = rules};
    if (piece->structure >= 0) {
        rivals.rank = rules->rank[rules->structures[piece->structure].terrain];
        (void)pieces_visit(construction, map, &piece->box, note_rival, &rivals);
    }
    out->near_rock = rocks_are_near(world, &piece->box);
    const struct rocks *rocks = world_part(world, &ROCKS_PART);
    FOR_CELLS (cell, &piece->box) {
        const struct swap swap = {cell_pack(cell), terrain_at(&world->voxels, cell),
                                  terrain_wanted(world, piece, &rivals, cell)};
        const bool rocky = out->near_rock && rocks_blocking(rocks, cell) >= 0 &&
                           (piece->stage == PIECE_CLEAR || swap.was != swap.now);
        if (swap.was == swap.now && !rocky)
            continue;
        out->list[out->count++] = swap;
        out->moves_walls |= rocky || solid[swap.was] != solid[swap.now];
        out->removes |= rocky || (solid[swap.was] && !solid[swap.now]);
    }
}

thorp_box piece_clearing(const struct piece *piece)
{
    return box_grown(&piece->box, 0, 0, piece->stage == PIECE_FLOOR);
}

bool change_is_empty(const struct construction *construction, int32_t map,
                     const struct change *change)
{
    const struct plants *plants = world_part(site_map(construction, map)->world, &PLANTS_PART);
    const struct piece *piece = &change->piece;
    return change->count == 0 && piece->furniture < 0 &&
           (piece->stage != PIECE_CLEAR || plants_claiming(plants, &piece->box) < 0);
}
