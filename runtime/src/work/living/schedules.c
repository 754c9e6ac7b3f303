#include "work/living/schedules.h"

#include "base/error.h"
#include "base/text.h"
#include "life/arrivals.h"
#include "rules/keys.h"

#include <stdio.h>

static const char *const HOUR_NAMES[HOUR_KINDS] = {"anything", "work", "sleep", "leisure"};

int64_t schedules_time_to_rise(const struct schedules *schedules, size_t person, int64_t now)
{
    int64_t tick = now;
    while (tick < now + TICKS_PER_DAY && schedules_hour(schedules, person, tick) == HOUR_SLEEP)
        tick += TICKS_PER_HOUR - (schedules->first_tick + tick) % TICKS_PER_HOUR;
    return tick;
}

static void follow(struct schedules *schedules, size_t person, size_t row)
{
    schedules->schedule[person] = (int32_t)row;
    for (int hour = 0; hour < HOURS_PER_DAY; hour++) {
        char column[16];
        (void)snprintf(column, sizeof column, "H%02d", hour);
        schedules->hours[person][hour] = (uint8_t)rules_index(schedules->rules, row, column);
    }
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct schedules *schedules = self;
    schedules->rules = rules_file(context->rules, "Schedules");
    schedules->board = context_system(context, &BOARD_SYSTEM);
    const double first_hour = calendar_hour(context_system(context, &CALENDAR_SYSTEM), 0);
    schedules->first_tick = (int64_t)(first_hour * TICKS_PER_HOUR + 0.5);
    struct table *people = schedules->board->life->people;
    struct table *table = state_add_follower(&context->state, "schedules", people, 1);
    column_bind(keys_add_column(table, "schedule", schedules->rules), &schedules->schedule);
    table = state_add_follower(&context->state, "hours", people, HOURS_PER_DAY);
    column_bind(table_add(table, "plan", THORP_UINT8), &schedules->hours);
    return THORP_OK;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    (void)error;
    for (size_t person = 0; person < life_founders(context); person++)
        follow(self, person, 0);
    return THORP_OK;
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    (void)error;
    struct schedules *schedules = self;
    follow(schedules, (size_t)life_row_of_id(schedules->board->life, event->who), 0);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct schedules *schedules = self;
    bool sound = true;
    for (size_t person = 0; person < schedules->board->life->people->rows; person++) {
        for (size_t hour = 0; hour < HOURS_PER_DAY; hour++)
            sound &= schedules->hours[person][hour] < HOUR_KINDS;
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

void schedules_give(struct schedules *schedules, const size_t *people, size_t count, size_t row)
{
    for (size_t i = 0; i < count; i++) {
        follow(schedules, people[i], row);
        board_rouse(schedules->board, people[i]);
    }
}

static thorp_status set_schedule(void *self, struct context *context,
                                 const struct argument *arguments, thorp_error *error)
{
    (void)context;
    (void)error;
    schedules_give(self, arguments[0].rows, arguments[0].count, arguments[1].row);
    return THORP_OK;
}

static const struct request SET_SCHEDULE_ACTION = {
    .name = "People.SetSchedule",
    .description = "Gives people the hours of a row of Schedules.csv.",
    .act = set_schedule,
    .parameters = {{.name = "who", .type = ARGUMENT_PEOPLE, .description = "A person or a list."},
                   {.name = "schedule",
                    .type = ARGUMENT_KEY,
                    .file = "Schedules",
                    .description = "A row of Schedules.csv."}},
};

static thorp_status set_hours(void *self, struct context *context, const struct argument *arguments,
                              thorp_error *error)
{
    (void)context;
    struct schedules *schedules = self;
    const size_t person = arguments[0].row;
    uint8_t plan = 0;
    while (plan < HOUR_KINDS && !text_same_name(arguments[1].text, HOUR_NAMES[plan]))
        plan++;
    if (plan == HOUR_KINDS)
        return FAIL(error, THORP_ERR_ACTION,
                    "People.SetHours: plan is '%s'; give anything, work, sleep or leisure",
                    EXCERPT(arguments[1].text));
    const int first = (int)arguments[2].number;
    const int last = arguments[3].given ? (int)arguments[3].number : first;
    for (int hour = first; hour <= last + (last < first ? HOURS_PER_DAY : 0); hour++)
        schedules->hours[person][hour % HOURS_PER_DAY] = plan;
    schedules->schedule[person] = -1;
    board_rouse(schedules->board, person);
    return THORP_OK;
}

static const struct request SET_HOURS_ACTION = {
    .name = "People.SetHours",
    .description = "Says what a person does in some hours of each day.",
    .act = set_hours,
    .parameters = {PERSON_PARAMETER("who", "The one whose hours they are."),
                   {.name = "plan",
                    .type = ARGUMENT_TEXT,
                    .description = "anything, work, sleep or leisure."},
                   {.name = "first_hour",
                    .type = ARGUMENT_INTEGER,
                    .high = HOURS_PER_DAY - 1,
                    .description = "On the clock, from 0 to 23."},
                   {.name = "last_hour",
                    .type = ARGUMENT_INTEGER,
                    .optional = true,
                    .high = HOURS_PER_DAY - 1,
                    .description = "It is included, and may be past midnight. By default the "
                                   "first."}},
};

static thorp_status list_hours(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    const struct schedules *schedules = self;
    TRY(table_grow(out, HOURS_PER_DAY, error));
    int32_t *hour = TABLE_VALUES(out, "hour", int32_t);
    int32_t *plan = TABLE_LABELLED_VALUES(out, "plan", HOUR_NAMES);
    TRY(table_check_complete(out, error));
    for (int32_t row = 0; row < HOURS_PER_DAY; row++) {
        hour[row] = row;
        plan[row] = schedules->hours[arguments[0].row][row];
    }
    return THORP_OK;
}

static const struct request SCHEDULE_QUERY = {
    .name = "schedule",
    .description = "What a person means to do in each hour on the clock.",
    .answer = list_hours,
    .parameters = {PERSON_PARAMETER("who", "The one whose hours they are.")},
};

static const struct request *const REQUESTS[] = {&SET_SCHEDULE_ACTION, &SET_HOURS_ACTION,
                                                 &SCHEDULE_QUERY, NULL};

const struct system SCHEDULES_SYSTEM = {
    .size = sizeof(struct schedules),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .verify = verify,
    .hear = hear,
    .hears = {&PERSON_JOINED},
    .requests = REQUESTS,
};
