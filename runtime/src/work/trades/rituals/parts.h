/* What the files of rituals share. */
#ifndef THORP_WORK_TRADES_RITUALS_PARTS_H
#define THORP_WORK_TRADES_RITUALS_PARTS_H

#include "elements/flora.h"
#include "elements/weather.h"
#include "life/needs.h"
#include "work/trades/rituals.h"
#include "work/trades/workplaces.h"

enum {
    MAX_RITUALS = 255 /* repeats the schema's limit */
};

/* In the order of the schema's choices. */
enum ritual_effect {
    RITUAL_MOOD,
    RITUAL_NEED,
    RITUAL_GROW,
    RITUAL_WEATHER,
    RITUAL_CONJURE,
    RITUAL_PRESERVE
};

/* A row of Rituals.csv. */
struct ritual {
    enum ritual_effect effect;
    struct wants cost, products;
    double work, least_level, amount, hours;
    int64_t rest_ticks;
    int32_t radius;
    int32_t need, spell; /* rows of the rules, or -1 */
    bool needs_shrine;
};

struct rituals {
    struct workplaces places;
    struct needs *needs;
    struct flora *flora;
    const struct weather *weather;
    const struct rules_file *rules;
    int32_t job;   /* a row of Jobs.csv, or -1 */
    int32_t event; /* a row of SocialEvents.csv, or -1 */
    size_t count;
    struct ritual list[MAX_RITUALS];

    /* A row for each ritual, of which the colony holds one at a time. */
    struct table *table;
    int32_t *task;  /* an id, or 0 */
    int64_t *ready; /* the tick from which it may be asked for again */
    int64_t *held;
    int64_t *held_today;
};

/* effects.c. `leader` has held it at a piece. */
thorp_status ritual_take_effect(const struct rituals *rituals, struct context *context,
                                const struct ritual *ritual, size_t piece, size_t leader,
                                thorp_error *error);

extern const struct trade RITUAL_TRADE;
extern const struct request RITUAL_ACTION, RITUALS_QUERY;

#endif
