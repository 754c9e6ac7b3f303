/* Now and then each of the horde looks round: for prey, and for how to get at it. */
#include "combat/hordes/parts.h"

struct hunter {
    const struct hordes *hordes;
    const struct nav *nav;
    struct combatant self;
    bool may_search;
};

static bool has_way_to(const void *asker, const struct combatant *foe)
{
    const struct hunter *hunter = asker;
    const struct cell from = hunter->self.cell;
    const bool leads_there = hunter->may_search
                                 ? nav_reaches(hunter->nav, from, foe->cell)
                                 : nav_can_walk_straight(hunter->nav, from, foe->cell);
    return leads_there || blows_can_strike(hunter->hordes->blows, &hunter->self, foe);
}

static bool still_has_prey(const struct hunter *hunter, struct combatant *prey)
{
    const struct hordes *hordes = hunter->hordes;
    const struct combatants *combatants = hordes->combatants;
    const int32_t radius = hordes->rules.chase_radius;
    const int32_t id = hordes->prey[hunter->self.row];
    return id != 0 && combatants_find(combatants, id, prey) && prey->map == hunter->self.map &&
           cell_square(prey->cell, hunter->self.cell) <= radius * radius &&
           combatants_are_enemies(combatants, hunter->self.faction, prey->faction) &&
           combatants_is_standing(combatants, prey);
}

/* Someone who can be got at comes before anyone who is nearer. One whose patience has run out
 * notices nobody else. */
static bool choose_prey(const struct hunter *hunter, struct combatant *prey)
{
    const struct hordes *hordes = hunter->hordes;
    const bool patient = hordes->thwarted[hunter->self.row] < hordes->rules.patience_ticks;
    struct foe_search search = {hordes->rules.aggro_radius, has_way_to, hunter};
    if (!combatants_are_at_odds(hordes->combatants))
        return false;
    if (combatants_nearest_foe(hordes->combatants, &hunter->self, &search, prey))
        return true;
    if (!patient)
        return false;
    search.accepts = NULL;
    return still_has_prey(hunter, prey) ||
           combatants_nearest_foe(hordes->combatants, &hunter->self, &search, prey);
}

static void hunt(struct hordes *hordes, const struct hunter *hunter, const struct combatant *prey)
{
    const size_t row = hunter->self.row;
    hordes->prey[row] = prey->creature.id;
    hordes->waiting[row] = 0;
    if (nav_can_walk_straight(hunter->nav, hunter->self.cell, prey->cell) ||
        blows_can_strike(hordes->blows, &hunter->self, prey)) {
        hordes->gait[row] = GAIT_CHARGING;
        hordes->thwarted[row] = 0;
    } else if (hordes->gait[row] != GAIT_TRAILING ||
               !hordes_trail_serves(hordes, row, prey->cell)) {
        hordes->gait[row] = GAIT_LURCHING;
        hordes->waiting[row] =
            hunter->may_search && nav_reaches(hunter->nav, hunter->self.cell, prey->cell);
        if (!hordes->waiting[row])
            hordes->thwarted[row] += (int32_t)hordes->rules.look_ticks;
    }
}

/* A point of the unit disc, so that no bearing is likelier than another. */
struct flat hordes_bearing(uint64_t luck)
{
    for (uint64_t attempt = 0;; attempt += 2) {
        const struct flat point = {(float)(2 * draw_unit(draw_within(luck, attempt)) - 1),
                                   (float)(2 * draw_unit(draw_within(luck, attempt + 1)) - 1)};
        const float length = flat_length(point);
        if (length > 0.1F && length <= 1)
            return flat_scaled(point, 1 / length);
    }
}

static void loiter(struct hordes *hordes, const struct context *context, size_t row)
{
    const struct horde *horde = hordes->horde;
    const uint64_t luck =
        draw(*context->seed, DRAW_HORDE_WHIM, horde->key[row], (uint64_t)*context->tick);
    if (hordes->gait[row] == GAIT_SHAMBLING) {
        if (draw_unit(luck) < hordes->rules.rest_chance)
            hordes_set_aside(hordes, row, GAIT_IDLE);
    } else if (hordes->gait[row] != GAIT_IDLE || draw_unit(luck) < hordes->rules.rise_chance) {
        hordes_set_aside(hordes, row, GAIT_SHAMBLING);
        horde->heading[row] = hordes_bearing(luck);
    }
}

void hordes_look(struct hordes *hordes, const struct context *context, size_t row)
{
    const struct hunter hunter = {
        .hordes = hordes,
        .nav = hordes_nav(hordes, row),
        .self = combatant_of_horde(hordes->combatants, row),
        .may_search = *context->tick >= hordes->retry[row],
    };
    struct combatant prey;
    if (choose_prey(&hunter, &prey))
        hunt(hordes, &hunter, &prey);
    else
        loiter(hordes, context, row);
}
