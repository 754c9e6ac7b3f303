#include "game/arguments.h"

#include "common/memory.h"

#include <cjson/cJSON.h>

static cJSON *object_of(const struct argument *arguments);

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the arguments */
static cJSON *value_of(const struct argument *argument)
{
    switch (argument->kind) {
    case ARGUMENT_FLAG:
        return cJSON_CreateBool(argument->number != 0);
    case ARGUMENT_TEXT:
        return cJSON_CreateString(argument->text);
    case ARGUMENT_INTEGERS:
        return cJSON_CreateIntArray(argument->integers, argument->count);
    case ARGUMENT_OBJECT:
        return object_of(argument->members);
    default:
        return cJSON_CreateNumber(argument->number);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise */
static cJSON *object_of(const struct argument *arguments)
{
    cJSON *object = present(cJSON_CreateObject());
    for (; arguments != NULL && arguments->name != NULL; arguments++) {
        if (arguments->kind != ARGUMENT_ABSENT)
            cJSON_AddItemToObject(object, arguments->name, present(value_of(arguments)));
    }
    return object;
}

char *arguments_to_json(const struct argument *arguments)
{
    cJSON *object = object_of(arguments);
    char *json = present(cJSON_PrintUnformatted(object));
    cJSON_Delete(object);
    return json;
}
