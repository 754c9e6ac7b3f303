/* One step of the rooms that are awake. It is implicit, so that no step is too long for a room. */
#include "elements/heat/parts.h"

#include <math.h>

/* A room is pulled towards `pull / grip` degrees. */
struct balance {
    double pull, grip;
};

static void add_pull(struct balance *balance, double conductance, double temperature)
{
    balance->pull += conductance * temperature;
    balance->grip += conductance;
}

static size_t first_link(const struct heat *heat, size_t row)
{
    return first_at_least(heat->room, heat->links->rows, heat->rooms->id[row]);
}

static bool is_link_of(const struct heat *heat, size_t link, size_t row)
{
    return link < heat->links->rows && heat->room[link] == heat->rooms->id[row];
}

static struct balance balance_of(const struct heat *heat, size_t row)
{
    const struct rooms *rooms = heat->rooms;
    struct balance balance = {.pull = heat->wild_watts[row]};
    add_pull(&balance, heat->to_air[row], air_in_the_open(&rooms->air, rooms->map[row]));
    add_pull(&balance, heat->to_ground[row], air_in_the_ground(&rooms->air, rooms->map[row]));
    for (size_t link = first_link(heat, row); is_link_of(heat, link, row); link++)
        add_pull(&balance, heat->conductance[link],
                 rooms->temperature[rooms_row_of_id(rooms, heat->other[link])]);
    return balance;
}

/* Tended sources give no more than it takes to keep a room warm. */
static double outcome_of(const struct heat *heat, size_t row, struct balance balance)
{
    const double untended = balance.pull / balance.grip;
    const double tended = (balance.pull + heat->tended_watts[row]) / balance.grip;
    const double kept = MIN(tended, heat->rules.tended_warmth);
    return CLAMP(MAX(untended, kept), -MOST_DEGREES, heat->rules.hottest);
}

static void find_next(struct heat *heat, size_t row)
{
    const double now = heat->rooms->temperature[row];
    const double seconds = (double)heat->rules.step_ticks / TICKS_PER_SECOND;
    const double capacity = heat->rules.capacity * (double)heat->rooms->shapes.items[row]->volume;
    struct balance balance = balance_of(heat, row);
    const double steady = balance.grip > 0 ? outcome_of(heat, row, balance) : now;
    add_pull(&balance, capacity / seconds, now);
    const double next = outcome_of(heat, row, balance);
    heat->awake[row] = fabs(next - steady) > heat->rules.settled_within;
    heat->next[row] = heat->awake[row] ? next : steady;
}

static void tell_neighbours(struct heat *heat, size_t row)
{
    heat->told[row] = heat->next[row];
    for (size_t link = first_link(heat, row); is_link_of(heat, link, row); link++)
        heat->awake[rooms_row_of_id(heat->rooms, heat->other[link])] = *heat->any_awake = 1;
}

static void mind_weather(struct heat *heat, int32_t map)
{
    const struct rooms *rooms = heat->rooms;
    const float air = air_in_the_open(&rooms->air, map);
    if (fabsf(air - heat->noted_air[map]) <= heat->rules.wakes_at)
        return;
    heat->noted_air[map] = air;
    for (size_t row = 0; row < rooms->table->rows; row++) {
        if (rooms->map[row] == map && heat->to_air[row] > 0)
            heat->awake[row] = *heat->any_awake = 1;
    }
}

thorp_status heat_step(struct heat *heat, thorp_error *error)
{
    struct rooms *rooms = heat->rooms;
    if (*rooms->any_disturbed)
        TRY(heat_survey(heat, error));
    for (size_t map = 0; map < rooms->maps->count; map++)
        mind_weather(heat, (int32_t)map);
    if (!*heat->any_awake)
        return THORP_OK;
    *heat->any_awake = 0;
    for (size_t row = 0; row < rooms->table->rows; row++) {
        if (heat->awake[row])
            find_next(heat, row);
    }
    for (size_t row = 0; row < rooms->table->rows; row++) {
        rooms->temperature[row] = heat->next[row];
        *heat->any_awake |= heat->awake[row];
        if (fabs(heat->next[row] - heat->told[row]) > heat->rules.settled_within)
            tell_neighbours(heat, row);
    }
    return THORP_OK;
}
