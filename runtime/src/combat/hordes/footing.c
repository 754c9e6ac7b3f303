/* What becomes of one of the horde whose footing goes. They cannot swim, and seek no way out of
 * fire: they catch a ledge that is at hand, or stay where they are. */
#include "combat/hordes/parts.h"

static struct creature creature_in(const struct hordes *hordes, size_t row)
{
    return (struct creature){hordes->horde->id[row], hordes->horde->xenotype[row]};
}

static thorp_status suffer(const struct hordes *hordes, struct context *context, size_t row,
                           struct peril peril, thorp_error *error)
{
    const struct creature creature = creature_in(hordes, row);
    if ((hordes->rules.immunities[creature.kind] >> peril.kind & 1) != 0)
        return THORP_OK;
    return harm_creature(hordes->harm, context, creature, peril.kind, peril.amount, error);
}

/* A reach of a body's width or less crosses no wall. */
static bool scramble(struct hordes *hordes, size_t row, int32_t reach)
{
    const struct horde *horde = hordes->horde;
    const struct map map = hordes_map(hordes, horde->map[row]);
    struct cell footing;
    if (!map_footing_within(&map, horde->cell[row], reach, &footing))
        return false;
    horde->cell[row] = footing;
    horde->offset[row] = (struct flat){0, 0};
    if (!hordes_is_afoot(hordes, row))
        hordes_set_aside(hordes, row, GAIT_IDLE);
    return true;
}

/* The caller files them again. */
static thorp_status settle(struct hordes *hordes, struct context *context, size_t row,
                           thorp_error *error)
{
    const struct map map = hordes_map(hordes, hordes->horde->map[row]);
    const thorp_walker *walker = &hordes->combatants->bodies->maps->walker;
    const struct cell cell = hordes->horde->cell[row];
    const bool stands = nav_standable(map.nav, cell);
    if (!stands && end_of_fall(&map, cell).z < cell.z) {
        hordes_set_aside(hordes, row, GAIT_FALLING);
        return THORP_OK;
    }
    const struct peril fall = {HARM_FALL, harm_of_fall(hordes->harm, hordes->fallen[row])};
    const thorp_box body = body_box(walker, cell);
    hordes->fallen[row] = 0;
    if (!stands && body_is_engulfed(map.world, cell, &body)) {
        hordes_set_aside(hordes, row, GAIT_ENGULFED);
        return THORP_OK;
    }
    if (!stands && !scramble(hordes, row, walker->width))
        return health_slay(hordes->combatants->health, context, creature_in(hordes, row),
                           HARM_CRUSH, error);
    if (!hordes_is_afoot(hordes, row))
        hordes_set_aside(hordes, row, GAIT_IDLE);
    return suffer(hordes, context, row, fall, error);
}

static thorp_status fall(struct hordes *hordes, struct context *context, size_t row,
                         thorp_error *error)
{
    const struct map map = hordes_map(hordes, hordes->horde->map[row]);
    struct cell *cell = &hordes->horde->cell[row];
    const int32_t drop =
        MIN(cell->z - end_of_fall(&map, *cell).z, hordes->combatants->bodies->rules.fall_speed);
    cell->z -= drop;
    hordes->fallen[row] = (uint8_t)(hordes->fallen[row] + drop);
    return settle(hordes, context, row, error);
}

static thorp_status endure(struct hordes *hordes, struct context *context, size_t row,
                           thorp_error *error)
{
    if (!hordes_is_due(hordes, row, *context->tick, hazards_interval(hordes->hazards)))
        return THORP_OK;
    const thorp_walker *walker = &hordes->combatants->bodies->maps->walker;
    const thorp_world *world = hordes_map(hordes, hordes->horde->map[row]).world;
    const struct cell feet = hordes->horde->cell[row];
    const thorp_box body = body_box(walker, feet);
    const struct cell mouth = {feet.x, feet.y, body.end[2] - 1};
    const struct peril peril =
        hazards_peril(hordes->hazards, world, body_scorched_by(world, &body), mouth);
    (void)scramble(hordes, row, (walker->width + 1) / 2);
    return suffer(hordes, context, row, peril, error);
}

thorp_status hordes_flounder(struct hordes *hordes, struct context *context, size_t row,
                             thorp_error *error)
{
    TRY(hordes->gait[row] == GAIT_FALLING ? fall(hordes, context, row, error)
                                          : endure(hordes, context, row, error));
    combatants_file(hordes->combatants, row);
    return THORP_OK;
}

thorp_status hordes_mind_edit(struct hordes *hordes, struct context *context,
                              const struct event *edit, thorp_error *error)
{
    struct combatants *combatants = hordes->combatants;
    const struct horde *horde = hordes->horde;
    const struct surroundings around = surroundings_of(combatants->bodies, &edit->box);
    TRY(combatants_refresh(combatants, error));

    /* Filing one again would upset the walk, so that waits. */
    bool any_moved = false;
    for (struct crowd_walk near =
             crowd_around(&combatants->horde_by_cell[edit->map], around.middle, around.columns);
         crowd_next(&near);) {
        const struct cell was = horde->cell[near.member];
        if (cell_columns_apart(was, around.middle) <= around.columns)
            TRY(settle(hordes, context, near.member, error));
        any_moved |= !cell_equal(was, horde->cell[near.member]);
    }
    for (size_t row = 0; any_moved && row < horde->table->rows; row++)
        combatants_file(combatants, row);
    return THORP_OK;
}
