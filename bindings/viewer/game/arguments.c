#include "game/arguments.h"

#include "common/memory.h"

#include <cjson/cJSON.h>

static cJSON *value_of(const struct argument *argument)
{
    switch (argument->kind) {
    case ARGUMENT_FLAG:
        return cJSON_CreateBool(argument->number != 0);
    case ARGUMENT_TEXT:
        return cJSON_CreateString(argument->text);
    case ARGUMENT_INTEGERS:
        return cJSON_CreateIntArray(argument->integers, argument->count);
    default:
        return cJSON_CreateNumber(argument->number);
    }
}

char *arguments_to_json(const struct argument *arguments)
{
    cJSON *object = present(cJSON_CreateObject());
    for (; arguments != NULL && arguments->name != NULL; arguments++) {
        if (arguments->kind != ARGUMENT_ABSENT)
            cJSON_AddItemToObject(object, arguments->name, present(value_of(arguments)));
    }
    char *json = present(cJSON_PrintUnformatted(object));
    cJSON_Delete(object);
    return json;
}
