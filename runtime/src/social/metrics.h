/* The social columns of the daily metrics. */
#ifndef THORP_SOCIAL_METRICS_H
#define THORP_SOCIAL_METRICS_H

#include "base/system.h"
#include "social/kernels.h"

enum metric {
    METRIC_INTERACTIONS,
    METRIC_OPINION,
    METRIC_FRIENDS,
    METRIC_FOES,
    METRIC_MEMBERS,
    METRIC_OPPONENTS,
    METRIC_ISOLATED,
    METRIC_POPULATION,
    METRIC_ACQUAINTANCES,
    METRIC_MOOD,
    METRIC_OPINION_SPREAD,
    METRIC_STANCE_SPREAD,
    METRIC_CHAT_INEQUALITY,
    METRIC_FERVOUR,
    METRIC_COUNT
};

struct social_metrics {
    struct column *fixed[METRIC_COUNT];
    struct column *influence[MAX_TOPICS];
    struct column *power[MAX_GROUPS];
    struct column *fervour[MAX_GROUPS];
    struct column *clustering; /* these two are NULL unless asked for */
    struct column *modularity;
};

struct group_standing {
    int64_t members;
    int64_t opponents;
    double power;
    double fervour;
};

struct social;

thorp_status metrics_declare(struct social_metrics *metrics, const struct tuning *tuning,
                             struct context *context, thorp_error *error);

/* Writes a row from the first tally and the groups' standings. */
void metrics_record(const struct social *social, size_t row);

/* Writes the costly metrics of the last row. They stay NaN if memory runs out. */
thorp_status metrics_measure(void *self, struct context *context, thorp_error *error);

void tally_clear(struct tally *tally, const struct tuning *tuning);
void tally_merge(struct tally *total, const struct tally *part, const struct tuning *tuning);
struct group_standing group_standing_of(const struct group_tally *tally, size_t people);

#endif
