/* Years and seasons. They follow from the tick, so they have no state. */
#ifndef THORP_ELEMENTS_CALENDAR_H
#define THORP_ELEMENTS_CALENDAR_H

#include "base/system.h"

enum {
    HOURS_PER_DAY = 24,
    TICKS_PER_HOUR = TICKS_PER_DAY / HOURS_PER_DAY
};

struct calendar;

extern const struct system CALENDAR_SYSTEM;

int64_t calendar_days_a_year(const struct calendar *calendar);

/* On the clock, from 0 to 24. */
double calendar_hour(const struct calendar *calendar, int64_t tick);
double calendar_share_of_year(const struct calendar *calendar, int64_t tick);

/* A row of Calendar.csv. */
int32_t calendar_season(const struct calendar *calendar, int64_t tick);

/* How wet the season is. It averages 1 over a year. */
double calendar_rain(const struct calendar *calendar, int64_t tick);

#endif
