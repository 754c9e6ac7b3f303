/* Each of the horde takes a turn every few ticks, to attack or to set a course, and keeps to that
 * course in between. */
#include "combat/hordes/parts.h"

/* In voxels a tick. */
static float pace_of(const struct hordes *hordes, size_t row)
{
    const struct horde *horde = hordes->horde;
    const struct combatants *combatants = hordes->combatants;
    const struct condition condition = health_condition(combatants->health, horde->id[row]);
    const float body =
        hordes_crawls(hordes, &condition) ? hordes->rules.crawl_share : condition.moving;
    const float ground =
        nav_speed(hordes_nav(hordes, row), horde->cell[row]) *
        overlays_pace(combatants->bodies->overlays, horde->map[row], horde->cell[row]);
    return MIN(hordes->rules.paces[horde->xenotype[row]] * body * ground, LONGEST_STRIDE);
}

/* They go no further than `room` before their next turn. */
static void set_course(struct hordes *hordes, size_t row, struct flat urge, float room)
{
    const float strength = flat_length(urge);
    if (strength < LEAST_URGE)
        return;
    hordes->course[row] = flat_scaled(urge, 1 / strength);
    hordes->stride[row] = MIN(pace_of(hordes, row) * MIN(strength, 1), room / TICKS_PER_TURN);
}

static void head_for(struct hordes *hordes, size_t row, struct flat way)
{
    const float left = flat_length(way);
    if (left > LEAST_URGE)
        hordes->horde->heading[row] = flat_scaled(way, 1 / left);
    const struct flat urge = flat_scaled(hordes->horde->heading[row], MIN(left, 1));
    set_course(hordes, row, hordes_jostle(hordes, row, urge), MAX(left, 1));
}

/* Between blows. They back away from prey that the crowd has pushed them into. */
static void hold_ground(struct hordes *hordes, size_t row, float gap)
{
    const struct flat shove = hordes_jostle(hordes, row, (struct flat){0, 0});
    const float overlap = MAX((float)hordes->combatants->bodies->maps->walker.width - gap, 0);
    const struct flat on = flat_scaled(hordes->horde->heading[row], overlap);
    set_course(hordes, row, (struct flat){shove.x - on.x, shove.y - on.y}, 1);
}

static thorp_status pursue(struct hordes *hordes, struct context *context,
                           const struct combatant *self, const struct combatant *prey,
                           struct poise poise, thorp_error *error)
{
    const size_t row = self->row;
    struct flat way = {prey->place.x - self->place.x, prey->place.y - self->place.y};
    if (blows_can_strike(hordes->blows, self, prey)) {
        if (poise.ready)
            return blows_attack(hordes->blows, context, self, prey, -1, error);
        combatants_face(hordes->combatants, self, prey->place);
        hold_ground(hordes, row, flat_length(way));
        return THORP_OK;
    }
    if (poise.pinned)
        return THORP_OK;
    struct cell point;
    if (hordes->gait[row] == GAIT_TRAILING && hordes_follow_trail(hordes, row, &point))
        way = horde_way_to(hordes->horde, row, point, (struct flat){0, 0});
    else if (hordes->gait[row] == GAIT_TRAILING)
        hordes->gait[row] = GAIT_LURCHING;
    head_for(hordes, row, way);
    return THORP_OK;
}

static bool find_prey(const struct hordes *hordes, size_t row, struct combatant *prey)
{
    return hordes->prey[row] != 0 && combatants_find(hordes->combatants, hordes->prey[row], prey) &&
           combatants_is_standing(hordes->combatants, prey);
}

static thorp_status take_turn(struct hordes *hordes, struct context *context, size_t row,
                              thorp_error *error)
{
    const bool looks = hordes_is_due(hordes, row, *context->tick, hordes->rules.look_ticks);
    if (looks)
        hordes_look(hordes, context, row);
    hordes->stride[row] = 0;
    if (hordes->gait[row] == GAIT_IDLE && !looks)
        return THORP_OK;
    const struct combatant self = combatant_of_horde(hordes->combatants, row);
    const struct poise poise = blows_poise(hordes->blows, &self, *context->tick);
    if (poise.stunned || poise.acting)
        return THORP_OK;
    struct combatant prey;
    if (find_prey(hordes, row, &prey))
        return pursue(hordes, context, &self, &prey, poise, error);
    const float share = hordes->gait[row] == GAIT_SHAMBLING ? hordes->rules.shamble_share : 0;
    set_course(hordes, row, hordes_jostle(hordes, row, flat_scaled(self.heading, share)),
               LONGEST_STRIDE);
    return THORP_OK;
}

thorp_status hordes_steer(void *self, struct context *context, thorp_error *error)
{
    struct hordes *hordes = self;
    const size_t rows = hordes->horde->table->rows;
    const int64_t now = *context->tick;
    if (rows == 0)
        return context_sleep(context, UNTIL_WOKEN);
    for (size_t row = 0; row < rows; row++) {
        if (hordes_is_due(hordes, row, now, TICKS_PER_TURN) && hordes_is_afoot(hordes, row))
            TRY(take_turn(hordes, context, row, error));
    }
    return hordes_plan_routes(hordes, now, error);
}

void hordes_stride(const struct hordes *hordes, size_t row, struct cell *cell, struct flat *offset)
{
    float ground = 0;
    const struct stance stance = {hordes_nav(hordes, row), cell, offset, &ground};
    (void)stance_push(stance, hordes->course[row], hordes->stride[row]);
}

/* Most strides end in the cell where they began. */
static inline void stride_on(struct hordes *hordes, size_t row)
{
    const struct horde *horde = hordes->horde;
    const struct flat move = flat_scaled(hordes->course[row], hordes->stride[row]);
    const struct flat offset = {horde->offset[row].x + move.x, horde->offset[row].y + move.y};
    if (flat_is_within(offset, 0.5F)) {
        horde->offset[row] = offset;
        return;
    }
    hordes_stride(hordes, row, &horde->cell[row], &horde->offset[row]);
    combatants_file(hordes->combatants, row);
}

thorp_status hordes_move(void *self, struct context *context, thorp_error *error)
{
    struct hordes *hordes = self;
    const size_t rows = hordes->horde->table->rows;
    if (rows == 0)
        return context_sleep(context, UNTIL_WOKEN);
    for (size_t row = 0; row < rows; row++) {
        if (hordes_is_afoot(hordes, row))
            stride_on(hordes, row);
        else
            TRY(hordes_flounder(hordes, context, row, error));
    }
    return THORP_OK;
}
