/* Checking a request's JSON arguments against its parameters. */
#ifndef THORP_SIM_ARGUMENTS_H
#define THORP_SIM_ARGUMENTS_H

#include "base/json.h"
#include "base/system.h"

struct arguments {
    struct argument of[MAX_ARGUMENTS];
    cJSON *json; /* owns the texts */
};

/* `arguments` starts as zeros and is released whatever happens. */
thorp_status arguments_read(struct arguments *arguments, const struct request *request,
                            const char *json, const struct context *context, thorp_error *error);
void arguments_release(struct arguments *arguments);

/* An action's faults are THORP_ERR_ACTION, and a query's THORP_ERR_ARGUMENT. */
static inline thorp_status refusal_of(bool action)
{
    return action ? THORP_ERR_ACTION : THORP_ERR_ARGUMENT;
}

#endif
