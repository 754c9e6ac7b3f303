#include "elements/calendar.h"

#include "base/error.h"
#include "rules/keys.h"

#include <math.h>

enum {
    MAX_SEASONS = 255 /* repeats the schema's limit */
};

struct calendar {
    const struct rules_file *seasons;
    int64_t starts[MAX_SEASONS + 1]; /* the days of a year before each season, and in all */
    double first_hour;
    double mean_rain; /* of the seasons' factors, over the days of a year */
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct calendar *calendar = self;
    calendar->first_hour =
        rules_number(rules_file(context->rules, "Simulation"), 0, "DayStartsAtHour");
    calendar->seasons = rules_file(context->rules, "Calendar");
    for (size_t season = 0; season < rules_rows(calendar->seasons); season++) {
        const int64_t days = (int64_t)rules_number(calendar->seasons, season, "Days");
        calendar->starts[season + 1] = calendar->starts[season] + days;
        calendar->mean_rain += (double)days * rules_number(calendar->seasons, season, "Rain");
    }
    calendar->mean_rain /= (double)calendar_days_a_year(calendar);
    return THORP_OK;
}

int64_t calendar_days_a_year(const struct calendar *calendar)
{
    return calendar->starts[rules_rows(calendar->seasons)];
}

double calendar_hour(const struct calendar *calendar, int64_t tick)
{
    const double share = (double)(tick % TICKS_PER_DAY) / TICKS_PER_DAY;
    return fmod(calendar->first_hour + share * HOURS_PER_DAY, HOURS_PER_DAY);
}

double calendar_share_of_year(const struct calendar *calendar, int64_t tick)
{
    const int64_t ticks = calendar_days_a_year(calendar) * TICKS_PER_DAY;
    return (double)(tick % ticks) / (double)ticks;
}

static int32_t season_of(const struct calendar *calendar, int64_t day)
{
    const int64_t passed = day % calendar_days_a_year(calendar);
    int32_t season = 0;
    while (calendar->starts[season + 1] <= passed)
        season++;
    return season;
}

int32_t calendar_season(const struct calendar *calendar, int64_t tick)
{
    return season_of(calendar, tick / TICKS_PER_DAY);
}

double calendar_rain(const struct calendar *calendar, int64_t tick)
{
    const size_t season = (size_t)calendar_season(calendar, tick);
    return rules_number(calendar->seasons, season, "Rain") / calendar->mean_rain;
}

static thorp_status tell_date(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    (void)arguments;
    const struct calendar *calendar = self;
    TRY(table_grow(out, 1, error));
    int64_t *year = TABLE_VALUES(out, "year", int64_t);
    int32_t *season = column_values(keys_add_column(out, "season", calendar->seasons));
    int64_t *day = TABLE_VALUES(out, "day", int64_t);
    int64_t *day_of_year = TABLE_VALUES(out, "day_of_year", int64_t);
    double *time_of_day = TABLE_VALUES(out, "time_of_day", double);
    double *hour = TABLE_VALUES(out, "hour", double);
    TRY(table_check_complete(out, error));

    const int64_t days_a_year = calendar_days_a_year(calendar);
    const int64_t passed = *context->day % days_a_year;
    *season = season_of(calendar, *context->day);
    *year = *context->day / days_a_year + 1;
    *day = passed - calendar->starts[*season] + 1;
    *day_of_year = passed + 1;
    *time_of_day = (double)(*context->tick % TICKS_PER_DAY) / TICKS_PER_DAY;
    *hour = calendar_hour(calendar, *context->tick);
    return THORP_OK;
}

static const struct request CALENDAR_QUERY = {
    .name = "calendar",
    .description = "The year, the season and the day in each, counted from 1, the share of the "
                   "day that has passed, and the hour on the clock.",
    .answer = tell_date,
};

static const struct request *const REQUESTS[] = {&CALENDAR_QUERY, NULL};

const struct system CALENDAR_SYSTEM = {
    .size = sizeof(struct calendar),
    .colony_only = true,
    .declare = declare,
    .requests = REQUESTS,
};
