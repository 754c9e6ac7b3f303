/* Actions and queries: what a system lets the outside change and ask. */
#ifndef THORP_BASE_REQUEST_H
#define THORP_BASE_REQUEST_H

#include "base/table.h"

enum {
    MAX_ARGUMENTS = 6
};

enum argument_type {
    ARGUMENT_PERSON,
    ARGUMENT_NUMBER,
    ARGUMENT_INTEGER,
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
};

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
