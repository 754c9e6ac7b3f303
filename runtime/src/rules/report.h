/* Refusals and warnings that say where the trouble is. */
#ifndef THORP_RULES_REPORT_H
#define THORP_RULES_REPORT_H

#include <thorp/status.h>

struct place {
    const char *source; /* a path or a parameter's name */
    size_t line;        /* 0 for none */
    const char *column; /* NULL for none */
    const char *key;    /* of the row; NULL for none */
};

#define PLACE(name) (&(struct place){.source = (name)})
#define PLACE_LINE(name, number) (&(struct place){.source = (name), .line = (number)})

enum {
    PLACE_TEXT_SIZE = 512,
    MOST_WARNINGS = 100,
    MOST_PROBLEMS = 1000
};

/* Writes, for example, "Data/Groups.csv, line 3 (Seekers), column Rival", and returns `out`. */
const char *place_text(const struct place *place, char out[PLACE_TEXT_SIZE]);

void error_write_at(thorp_error *error, thorp_status status, const struct place *place,
                    const char *format, ...) __attribute__((format(printf, 4, 5)));

#define FAIL_AT(error, status, place, ...) \
    (error_write_at((error), (status), (place), __VA_ARGS__), (status))
#define REFUSE(error, place, ...) FAIL_AT((error), THORP_ERR_RULES, (place), __VA_ARGS__)

/* Starts zeroed. The last that fits says that there were more. */
struct warnings {
    char *messages[MOST_WARNINGS];
    size_t count;
    struct table *problems; /* borrowed while a mod is checked; it then takes every message */
};

/* An empty table of problems, or NULL if memory ran out. */
struct table *problems_create(void);
bool problems_have_error(const struct table *problems);

/* Gives `status`, unless a mod is being checked and there is room to note the refusal and go on. */
thorp_status warnings_tolerate(struct warnings *warnings, thorp_status status, thorp_error *error);
#define TOLERATE(warnings, call, error) TRY(warnings_tolerate((warnings), (call), (error)))

bool warnings_are_full(const struct warnings *warnings);

/* Fails only if memory ran out. */
thorp_status warnings_add(struct warnings *warnings, thorp_error *error, const struct place *place,
                          const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Frees all but the first `count`. */
void warnings_keep(struct warnings *warnings, size_t count);

#endif
