/* The social system's state. docs/simulations.md describes each table. */
#ifndef THORP_SOCIAL_TABLES_H
#define THORP_SOCIAL_TABLES_H

#include "life/life.h"
#include "social/tuning.h"

struct social_tables {
    struct column *district, *reputation;
    struct column *district_seat, *society_seat, *acquaintances, *next_chat;
    struct column *stances[MAX_SUBJECTS];
    struct column *convictions[MAX_SUBJECTS];
    struct table *relations;
    struct column *other, *opinion, *causes;
    struct column *chats, *memories;
    struct column *fade, *events_logged, *arranged_talks;

    /* A ring once it has `log_size` rows. */
    struct table *log;
    struct column *log_day, *log_event, *log_who, *log_about, *log_witnesses;
    struct column *log_tick; /* NULL in a society */
    size_t log_size;
};

extern const char *const OPINION_CAUSE_NAMES[];

thorp_status social_tables_declare(struct social_tables *tables, const struct tuning *tuning,
                                   const struct life *life, struct context *context,
                                   thorp_error *error);

#endif
