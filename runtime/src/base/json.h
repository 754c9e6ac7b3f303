/* Strict JSON reading on cJSON. */
#ifndef THORP_BASE_JSON_H
#define THORP_BASE_JSON_H

#include <cjson/cJSON.h>
#include <thorp/status.h>

/* Parses UTF-8 text that holds one object and nothing else; the caller deletes `*out`. Bad text
 * fails with `refusal` and a message that starts with `place`; more than 64 levels fail with
 * THORP_ERR_LIMIT. */
thorp_status json_parse_object(const char *text, size_t length, const char *place,
                               thorp_status refusal, cJSON **out, thorp_error *error);

#endif
