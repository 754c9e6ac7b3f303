/* What each person means to do in each hour of the day. The ladder acts on it. */
#ifndef THORP_WORK_LIVING_SCHEDULES_H
#define THORP_WORK_LIVING_SCHEDULES_H

#include "elements/calendar.h"
#include "work/board.h"

/* In the order of the schema's choices. */
enum hour {
    HOUR_ANYTHING,
    HOUR_WORK,
    HOUR_SLEEP,
    HOUR_LEISURE,
    HOUR_KINDS
};

struct schedules {
    const struct rules_file *rules;
    struct board *board;
    int64_t first_tick; /* after midnight, at which a day starts */

    int32_t *schedule; /* of each person: a row of Schedules.csv, or -1 once it has been painted */
    uint8_t (*hours)[HOURS_PER_DAY];
};

extern const struct system SCHEDULES_SYSTEM;

static inline enum hour schedules_hour(const struct schedules *schedules, size_t person,
                                       int64_t tick)
{
    const int64_t hour = (schedules->first_tick + tick) / TICKS_PER_HOUR % HOURS_PER_DAY;
    return (enum hour)schedules->hours[person][hour];
}

/* Gives some people, by their rows, a row of Schedules.csv. */
void schedules_give(struct schedules *schedules, const size_t *people, size_t count, size_t row);

/* The tick at which the sleep hours that `now` is in end, a day on at most; or else `now`. */
int64_t schedules_time_to_rise(const struct schedules *schedules, size_t person, int64_t now);

#endif
