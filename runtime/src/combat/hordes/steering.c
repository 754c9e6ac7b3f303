/* Each of the horde takes a turn every few ticks, to attack or to set a course, and keeps to that
 * course in between. */
#include "combat/hordes/parts.h"

static const float LEAST_URGE = 0.1F; /* a weaker one leaves them standing */
static const float TIGHTEST = 0.2F;   /* the overlap with someone ahead that stops them */
static const float IN_THE_WAY = 0.5F; /* the cosine of the widest angle at which someone is */

static struct flat way_to(const struct horde *horde, size_t row, struct cell cell,
                          struct flat offset)
{
    return (struct flat){(float)(cell.x - horde->cell[row].x) + offset.x - horde->offset[row].x,
                         (float)(cell.y - horde->cell[row].y) + offset.y - horde->offset[row].y};
}

/* What is left of an urge, at most 1 long, once they slide past those ahead and edge away from
 * all who are too close. */
static struct flat jostle(const struct hordes *hordes, size_t row, struct flat urge)
{
    const struct horde *horde = hordes->horde;
    const struct cell at = horde->cell[row];
    const float spacing = hordes->rules.spacing;
    const int32_t height = hordes->combatants->bodies->maps->walker.height;
    const struct flat on = flat_scaled(urge, 1 / MAX(flat_length(urge), LEAST_URGE));
    const struct crowd *crowd = &hordes->combatants->horde_by_cell[horde->map[row]];
    struct flat shove = {0, 0};
    float leeway = 1;
    for (struct crowd_walk near = crowd_around(crowd, at, (int32_t)ceilf(spacing));
         crowd_next(&near);) {
        const size_t other = near.member;
        const struct flat way = way_to(horde, row, horde->cell[other], horde->offset[other]);
        const float square = way.x * way.x + way.y * way.y;
        if (square >= spacing * spacing || other == row ||
            abs(horde->cell[other].z - at.z) >= height)
            continue;
        const float gap = sqrtf(square);
        const struct flat to = gap > 0.001F ? flat_scaled(way, 1 / gap)
                                            : hordes_bearing(horde->key[row] - horde->key[other]);
        const float into = MAX(urge.x * to.x + urge.y * to.y, 0);
        const float overlap = 1 - gap / spacing;
        if (on.x * to.x + on.y * to.y > IN_THE_WAY) {
            urge = (struct flat){urge.x - into * to.x, urge.y - into * to.y};
            leeway = MIN(leeway, MAX(1 - overlap / TIGHTEST, 0));
        }
        shove = (struct flat){shove.x - overlap * to.x, shove.y - overlap * to.y};
    }
    return (struct flat){leeway * urge.x + shove.x, leeway * urge.y + shove.y};
}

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
    set_course(hordes, row, jostle(hordes, row, urge), MAX(left, 1));
}

/* Between blows. They back away from prey that the crowd has pushed them into. */
static void hold_ground(struct hordes *hordes, size_t row, float gap)
{
    const struct flat shove = jostle(hordes, row, (struct flat){0, 0});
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
        way = way_to(hordes->horde, row, point, (struct flat){0, 0});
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
    set_course(hordes, row, jostle(hordes, row, flat_scaled(self.heading, share)), LONGEST_STRIDE);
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
