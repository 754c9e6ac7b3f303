#include "life/harm.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self, (void)context, (void)error;
    return THORP_OK;
}

const struct system HARM_SYSTEM = {.size = 1, .colony_only = true, .declare = declare};

thorp_status harm_person(struct harm *harm, struct context *context, size_t row,
                         enum harm_kind kind, float amount, thorp_error *error)
{
    (void)harm, (void)context, (void)row, (void)kind, (void)amount, (void)error;
    return THORP_OK;
}
