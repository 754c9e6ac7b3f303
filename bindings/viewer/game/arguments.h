/* The arguments of an action or a query: ARGUMENTS(NUMBER("who", id), CELL("to", cell)). */
#ifndef VIEWER_GAME_ARGUMENTS_H
#define VIEWER_GAME_ARGUMENTS_H

#include <thorp/thorp.h>

enum argument_kind {
    ARGUMENT_ABSENT,
    ARGUMENT_NUMBER,
    ARGUMENT_FLAG,
    ARGUMENT_TEXT,
    ARGUMENT_INTEGERS,
    ARGUMENT_OBJECT
};

struct argument {
    const char *name; /* NULL ends the list */
    enum argument_kind kind;
    int count; /* of the integers */
    double number;
    const char *text;
    const int32_t *integers;
    const struct argument *members; /* of an object */
};

#define ARGUMENTS(...) ((const struct argument[]){__VA_ARGS__, {0}})
#define ARGUMENT(...) ((struct argument){__VA_ARGS__})
#define NUMBER(key, value) ARGUMENT(.name = (key), .kind = ARGUMENT_NUMBER, .number = (value))
#define FLAG(key, value) ARGUMENT(.name = (key), .kind = ARGUMENT_FLAG, .number = (value))
#define TEXT(key, value) ARGUMENT(.name = (key), .kind = ARGUMENT_TEXT, .text = (value))
#define INTEGERS(key, values, length) \
    ARGUMENT(.name = (key), .kind = ARGUMENT_INTEGERS, .integers = (values), .count = (length))
#define COLUMN(key, values) INTEGERS(key, values, 2)
#define CELL(key, values) INTEGERS(key, values, 3)
#define ONLY_IF(condition, argument) ((condition) ? (argument) : ARGUMENT(.name = ""))

/* A JSON object, which the caller frees. `arguments` may be NULL. */
char *arguments_to_json(const struct argument *arguments);

#endif
