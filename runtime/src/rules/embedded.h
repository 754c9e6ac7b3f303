/* The base rules, compiled in from data/rules and data/schema by cmake/Embed.cmake. */
#ifndef THORP_RULES_EMBEDDED_H
#define THORP_RULES_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *name;   /* "Social" */
    const char *schema; /* NUL-terminated CSV */
    const char *rows;   /* NUL-terminated CSV */
};

/* Sorted by name, as strcmp orders them. */
extern const struct embedded_file EMBEDDED_FILES[];
extern const size_t EMBEDDED_FILE_COUNT;

#endif
