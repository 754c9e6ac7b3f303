/* Finding and setting values by a parameter's name. */
#ifndef THORP_RULES_PARAMETER_H
#define THORP_RULES_PARAMETER_H

#include <thorp/rules.h>

thorp_status parameter_find(const thorp_rules *rules, const char *name, thorp_rules_address *out,
                            thorp_error *error);

/* `type` is that of the value as given: a number, a flag or text. */
thorp_status parameter_set(thorp_rules *draft, const char *name, thorp_rules_type type,
                           thorp_rules_value given, thorp_error *error);

/* As thorp_rules_default_at, for an address that exists. */
const thorp_rules_value *parameter_default(const thorp_rules *rules, thorp_rules_address address);

#endif
