/* Typed orders: from text to tasks on the board. */
#ifndef THORP_ORDERS_ORDERS_H
#define THORP_ORDERS_ORDERS_H

#include "base/system.h"

#include <thorp/extensions.h>

enum {
    MAX_VERB_ARGUMENTS = 3
};

extern const struct system ORDERS_SYSTEM;

/* What the verbs of extensions go to. Nothing has changed when it is called. */
typedef thorp_status verb_function(void *self, const char *verb, const struct parameter *parameters,
                                   const struct argument *arguments, thorp_error *error);

struct orders;
void orders_enrol(struct orders *orders, verb_function *function, void *self);
verb_function orders_call; /* whose `self` is the orders */

/* Whether the rules have such a verb. */
bool orders_verb_calls(const thorp_rules *rules, const char *verb, thorp_verb_object takes);
thorp_status orders_refuse_unhandled(const char *verb, thorp_error *error);

#define ORDER_TEXT_PARAMETER                                                                \
    {                                                                                       \
        .name = "text", .type = ARGUMENT_TEXT, .description = "The order, as it was typed." \
    }
#define ORDER_SELECTED_PARAMETER                                       \
    {                                                                  \
        .name = "selected", .type = ARGUMENT_PERSON, .optional = true, \
        .description = "Whom it is for if it names nobody."            \
    }

struct command;
struct vocabulary;

/* The words as they are now. They are lent until a name changes. */
thorp_status orders_vocabulary(const void *orders, const struct context *context,
                               const struct vocabulary **out, thorp_error *error);

/* Answers a query with a command's `json` and `read_as`. */
thorp_status orders_show_command(const struct command *command, struct table *out,
                                 thorp_error *error);

#endif
