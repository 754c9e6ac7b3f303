/* A gatehouse wherever a street meets the wall, and its portcullis and winch. */
#include "town/outskirts/wall.h"

#include "world/gates.h"

enum {
    APPROACH = 3, /* how far beyond a gatehouse a street must keep clear of its piers */
    GROOVE = 3,   /* from a passage's outer end to its portcullis */
    NICHE = 4     /* and from its inner end to the winch */
};

/* Until all streets are seen, a passage is only the box of their points near the wall. */
static thorp_status note_crossing(struct wall *wall, struct cell point, thorp_error *error)
{
    const struct area own = area_of_cell(point);
    for (size_t i = 0; i < wall->towers.count; i++) {
        struct area *passage = &wall->towers.items[i].passage;
        if (area_meets(area_grown(own, 3 * GATEHOUSE), *passage)) {
            *passage = area_joined(*passage, own);
            return THORP_OK;
        }
    }
    if (!LIST_RESERVE(wall->towers))
        return OUT_OF_MEMORY(error);
    wall->towers.items[wall->towers.count++] = (struct tower){.passage = own};
    return THORP_OK;
}

/* The way in which the wall's depth grows most from one end of the crossing to the other. */
static int32_t way_out(const struct town *town, struct area crossing)
{
    const struct cell middle = area_middle(crossing);
    return side_towards(ring_depth(town, crossing.end[0] - 1, middle.y) -
                            ring_depth(town, crossing.min[0], middle.y),
                        ring_depth(town, middle.x, crossing.end[1] - 1) -
                            ring_depth(town, middle.x, crossing.min[1]));
}

static struct area widened(const struct town *town, struct area area, int32_t facing, int32_t by)
{
    const int32_t across = (facing / 2) ^ 1;
    area.min[across] -= by;
    area.end[across] += by;
    return area_within(area, town->side);
}

static void shape_gatehouse(const struct wall *wall, struct tower *gate)
{
    const struct town *town = wall->town;
    gate->facing = way_out(town, gate->passage);
    const int32_t along = gate->facing / 2;
    if (gate->passage.end[along] - gate->passage.min[along] > 2 * (GATEHOUSE + APPROACH)) {
        gate->passage.min[along] += APPROACH;
        gate->passage.end[along] -= APPROACH;
    }
    gate->passage =
        widened(town, gate->passage, gate->facing, town->tuning.widths[STREET_MAIN] / 2 + 1);
    gate->area = widened(town, gate->passage, gate->facing, GATEHOUSE);
    FOR_COLUMNS (x, y, gate->passage)
        gate->crown = MAX(gate->crown, ground_at(town, x, y)->grade + ARCH + wall->taller);
}

/* A street that only comes near the wall needs no gate. */
static bool reaches_wall(const struct wall *wall, struct area crossing)
{
    FOR_COLUMNS (x, y, crossing) {
        if (abs(ring_depth(wall->town, x, y)) <= wall->curtain + 2)
            return true;
    }
    return false;
}

thorp_status find_gates(struct wall *wall, thorp_error *error)
{
    const struct town *town = wall->town;
    const struct streets *streets = world_part(town->world, &STREETS_PART);
    for (size_t row = 0; row < streets->points->rows; row++) {
        const struct cell point = streets->cell[row];
        if (abs(ring_depth(town, point.x, point.y)) <= GATEHOUSE + APPROACH)
            TRY(note_crossing(wall, point, error));
    }
    for (size_t i = 0; i < wall->towers.count; i++) {
        struct tower gate = wall->towers.items[i];
        if (reaches_wall(wall, gate.passage)) {
            shape_gatehouse(wall, &gate);
            wall->towers.items[wall->gates++] = gate;
        }
    }
    wall->towers.count = wall->gates;
    return THORP_OK;
}

thorp_status pave_passages(struct wall *wall, thorp_error *error)
{
    (void)error;
    for (size_t i = 0; i < wall->gates; i++)
        pave_area(wall->town, wall->towers.items[i].passage,
                  wall->town->tuning.pavings[STREET_MAIN]);
    return THORP_OK;
}

/* The slice of a passage that is `inset` columns from its end on one side. */
static struct area slice_of(struct area passage, int32_t side, int32_t inset)
{
    const int32_t along = side / 2;
    const int32_t at = side % 2 == 0 ? passage.end[along] - 1 - inset : passage.min[along] + inset;
    passage.min[along] = CLAMP(at, passage.min[along], passage.end[along] - 1);
    passage.end[along] = passage.min[along] + 1;
    return passage;
}

/* On a level spot against one side of the passage, within the portcullis. */
static thorp_status furnish_niche(struct town *town, const struct tower *gate, int32_t hand,
                                  int32_t kind, thorp_error *error)
{
    struct cell cell =
        area_middle(slice_of(slice_of(gate->passage, gate->facing ^ 1, NICHE), hand, 1));
    cell.z = ground_at(town, cell.x, cell.y)->level;
    FOR_COLUMNS (x, y, area_grown(area_of_cell(cell), 1))
        ground_at(town, x, y)->level = (uint8_t)cell.z;
    return town_add_fitting(town, kind, cell, hand ^ 1, error);
}

/* A lamp, and the winch across from it. Gives the winch's id, or 0. */
static thorp_status furnish_passage(struct town *town, const struct tower *gate, int32_t *id,
                                    thorp_error *error)
{
    const struct settlement *settlement = world_part(town->world, &SETTLEMENT_PART);
    const int32_t winch = outskirts_row(town, "Winch");
    TRY(furnish_niche(town, gate, gate->facing ^ 3, town->tuning.lamp, error));
    TRY(furnish_niche(town, gate, gate->facing ^ 2, winch, error));
    *id = winch < 0 ? 0 : (int32_t)settlement->fittings.table->rows;
    return THORP_OK;
}

thorp_status hang_portcullises(struct wall *wall, thorp_error *error)
{
    struct town *town = wall->town;
    for (size_t i = 0; i < wall->gates; i++) {
        const struct tower *gate = &wall->towers.items[i];
        const struct area groove = slice_of(gate->passage, gate->facing, GROOVE);
        int32_t winch;
        TRY(furnish_passage(town, gate, &winch, error));
        int32_t sill = gate->crown;
        FOR_COLUMNS (x, y, groove)
            sill = MIN(sill, ground_at(town, x, y)->level);
        const thorp_box opening = box_over(groove, sill, gate->crown);
        const thorp_box within = box_within(&opening, town->world->voxels.size);
        TRY(gates_add(town->world, GATE_PORTCULLIS, &within, gate->facing, winch, error));
    }
    return THORP_OK;
}
