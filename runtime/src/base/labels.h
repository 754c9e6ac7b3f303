/* The names that users give to people and places. */
#ifndef THORP_BASE_LABELS_H
#define THORP_BASE_LABELS_H

#include <thorp/status.h>

/* Refuses a name that is empty, or is not one line of UTF-8. `whose` is like "a zone's". */
thorp_status label_check(const char *name, const char *whose, thorp_status refusal,
                         thorp_error *error);

#endif
