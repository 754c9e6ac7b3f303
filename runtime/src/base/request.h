/* Actions and queries: what a system lets the outside change and ask. */
#ifndef THORP_BASE_REQUEST_H
#define THORP_BASE_REQUEST_H

#include "base/table.h"

enum {
    MAX_ARGUMENTS = 12
};

enum argument_type {
    ARGUMENT_PERSON,
    ARGUMENT_CREATURE, /* a person's name or any id, which is its number; only a person is sure to
                          exist */
    ARGUMENT_PEOPLE,   /* one person or a list of them */
    ARGUMENT_ROLL,     /* a list of people that keeps its order and its repeats */
    ARGUMENT_FLAG,     /* its number is 0 or 1 */
    ARGUMENT_PLACE,    /* from `low` to `high` whole numbers: x, y and perhaps z */
    ARGUMENT_NUMBER,
    ARGUMENT_NUMBERS, /* a list, or packed text */
    ARGUMENT_INTEGER,
    ARGUMENT_MAP, /* an integer that comes last; see nav/map_asked.h */
    ARGUMENT_TEXT,
    ARGUMENT_KEY,   /* the key of a row of `file` */
    ARGUMENT_VALUES /* an object with a number for any of the rows of `file` */
};

struct parameter {
    const char *name; /* NULL ends the list */
    enum argument_type type;
    bool optional;
    double low, high; /* of a number, an integer or each of the values */
    const char *file;
    const char *description;
};

/* A checked argument, at the place of its parameter. */
struct argument {
    bool given;
    size_t row; /* of the person or the key */
    double number;
    const char *text;
    double *values; /* NaN for each row that was left out */
    size_t *rows;   /* of the people; except in a roll, rising and without repeats */
    float *numbers;
    size_t count; /* of those rows or numbers, or of the numbers in `place` */
    int32_t place[3];
};

#define PERSON_PARAMETER(parameter, text)                                   \
    {                                                                       \
        .name = (parameter), .type = ARGUMENT_PERSON, .description = (text) \
    }
#define CELL_PARAMETER(parameter, text)                                                         \
    {                                                                                           \
        .name = (parameter), .type = ARGUMENT_PLACE, .low = 3, .high = 3, .description = (text) \
    }

struct context;

/* An action first does everything that can fail, and only then changes state. */
typedef thorp_status action_function(void *system, struct context *context,
                                     const struct argument *arguments, thorp_error *error);

/* A query fills the empty table `out` and changes no state. */
typedef thorp_status query_function(const void *system, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error);

struct request {
    const char *name;
    const char *description;
    struct parameter parameters[MAX_ARGUMENTS + 1];
    action_function *act; /* one of these two */
    query_function *answer;
};

#endif
