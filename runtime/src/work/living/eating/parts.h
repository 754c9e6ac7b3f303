/* What the files of eating share. */
#ifndef THORP_WORK_LIVING_EATING_PARTS_H
#define THORP_WORK_LIVING_EATING_PARTS_H

#include "life/deaths.h"
#include "life/needs.h"
#include "work/furniture.h"
#include "work/habit.h"
#include "work/living/eating.h"
#include "work/town/residents.h"
#include "work/trips.h"

enum {
    DRAW_POISON = 0x820
};

/* Eating.csv. What is "a check" is for the ticks from one look at a person's health to the next. */
struct eating_rules {
    int32_t food, meals, raw_food; /* goods, or -1 */
    int32_t search_radius, reserve_radius, meal_walk;
    double dire_below;
    float raw_mood, fine_mood, lavish_mood, table_mood;
    float fine_value, lavish_value;
    int32_t mood_ticks;
    int32_t seat_radius, table_reach;
    float sound_rot, rot_poison;
    int32_t sick_ticks;
    float sick_pace, starved_pace;
    int64_t period;
    double sick_drain, starving, mending; /* a check */

    int32_t need; /* or -1 */
    double urgent_below, seek_below;
};

/* Arrays are by a person's row. */
struct eating {
    struct eating_rules rules;
    struct bodies *bodies;
    struct needs *needs;
    struct harm *harm;
    struct deaths *deaths;
    struct items *items;
    struct trips *trips;
    const struct furniture *furniture;
    const struct residents *residents;

    int32_t *sick_ticks; /* that are left */
    uint8_t *cut_off;    /* at their last check they were hungry, and could get at no food */

    int64_t *checks_today, *hungry_today, *poisonings_today;
    double *eaten_today, *hunger_by_day, *malnutrition_by_day;
};

static inline double eating_level(const struct eating *eating, size_t person)
{
    return eating->needs->list[eating->rules.need].level[person];
}

/* From 0; at 1 they die. */
static inline double eating_malnutrition(const struct eating *eating, size_t person)
{
    return harm_ailment(eating->harm, person, HARM_STARVATION);
}

/* choosing.c. These give a stack or -1, and any thread may ask. */
bool choosing_has_any_on_ground(const struct eating *eating);
ptrdiff_t choosing_on_ground(const struct eating *eating, size_t person, struct cell from,
                             int32_t columns);
ptrdiff_t choosing_held(const struct eating *eating, size_t person, enum keeping keeping);

/* As many of a stack's item as the need has room for, and at least one. */
int32_t choosing_helping(const struct eating *eating, size_t person, size_t stack);

/* seats.c: a free seat by a table near a person, and whether they are at such a seat. */
bool seats_find(const struct eating *eating, size_t person, struct cell *out);
bool seats_is_at_table(const struct eating *eating, size_t person);

/* meals.c */
extern const struct habit EATING_HABIT;

/* health.c */
step_function health_check_people;
extern const struct request NUTRITION_QUERY;

/* Before `count` of a stack are eaten: the person may fall ill of them. */
thorp_status health_risk_poison(struct eating *eating, struct context *context, size_t person,
                                size_t stack, int32_t count, thorp_error *error);

#endif
